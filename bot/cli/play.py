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
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.app import create_bot
from bot.cli import CommandError
from bot.cli.lock import InUse, sole_use
from bot.playground import journal
from bot.playground.server import address, listen, serve

DEFAULT_PORT = 8765


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, help=f"port on 127.0.0.1 (default: {DEFAULT_PORT}, or any free one)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--database", type=Path, metavar="FILE", help="keep the games in this file (default: none)"
    )


def run(arguments: argparse.Namespace) -> int:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    storage = _kept(arguments.database.expanduser()) if arguments.database else _temporary()
    with claim_port(arguments.port) as listener, storage as (database, chat):
        asyncio.run(_play(listener, database, chat, open_browser=not arguments.no_browser))
    return 0


@contextmanager
def _temporary() -> Iterator[tuple[Path, Path | None]]:
    with tempfile.TemporaryDirectory(prefix="rumpus-playground-") as folder:
        yield Path(folder) / "playground.db", None


@contextmanager
def _kept(database: Path) -> Iterator[tuple[Path, Path | None]]:
    """A database and its journal. A real bot's is refused: its servers would all seem gone."""
    if database.is_dir():
        raise CommandError(f"{database} is a folder. Give --database the name of a file.")
    chat = journal.beside(database)
    if database.exists() and not chat.exists():
        raise CommandError(
            f"{database} is not the playground's, as it has no {chat.name} beside it. "
            "Give --database the name of a new file."
        )
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        chat.touch()
    except OSError as error:
        raise CommandError(
            f"cannot write {chat} ({error.strerror}). Try another --database."
        ) from None
    try:
        with sole_use(database):
            if not database.exists():
                chat.write_bytes(b"")
            yield database, chat
    except InUse:
        raise CommandError(f"another Rumpus process is using {database}. Stop it first.") from None
    except journal.Damaged as error:
        raise CommandError(f"{error}. Give --database the name of a new file.") from None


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


async def _play(
    listener: socket.socket, database: Path, chat: Path | None, *, open_browser: bool
) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with serve(create_bot(database=database), listener, chat):
        url = address(listener)
        print(f"The Rumpus playground is at {url}", flush=True)
        keeps = f"its games in {database}" if chat else "nothing"
        print(f"It is a simulated Discord, and keeps {keeps}. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await stop.wait()
