"""`rumpus play`: the bot on a simulated Discord, in the browser."""

import argparse
import asyncio
import logging
import os
import signal
import socket
import tempfile
import threading
import webbrowser
from pathlib import Path

from bot.app import create_bot
from bot.cli import CommandError
from bot.playground.server import address, listen, serve

DEFAULT_PORT = 8765


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, help=f"port on 127.0.0.1 (default: {DEFAULT_PORT}, or any free one)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> int:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    # simcord repeats its ids, so a database that it has used is good for one launch only.
    with (
        claim_port(arguments.port) as listener,
        tempfile.TemporaryDirectory(prefix="rumpus-playground-") as folder,
    ):
        asyncio.run(_play(listener, Path(folder) / "playground.db", not arguments.no_browser))
    return 0


def claim_port(port: int | None) -> socket.socket:
    if port is not None and not 0 <= port <= 65535:
        raise CommandError(f"{port} is not a port. Choose one from 1024 to 65535.")
    try:
        return listen(DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return listen(0)
        reason = os.strerror(error.errno or 0).lower()
        raise CommandError(f"cannot use port {port}: {reason}. Try another --port.") from error


async def _play(listener: socket.socket, database: Path, open_browser: bool) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with serve(create_bot(database=database), listener):
        url = address(listener)
        print(f"The Rumpus playground is at {url}", flush=True)
        print("It is a simulated Discord, and keeps nothing. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await stop.wait()
