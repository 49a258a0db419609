"""Measures, inside the bot's process, how late its event loop runs a timer."""

import asyncio
import time
from pathlib import Path
from typing import Any

import discord

TICK, NOTEWORTHY = 0.005, 0.002
HOOK, FILE = f"{__name__}:watch", "stalls.tsv"


def watch() -> None:
    """Write down each late tick, from the moment the bot connects."""
    connect, notes = discord.AutoShardedClient.connect, Path(FILE).open("w", buffering=1)  # noqa: SIM115

    def tick(due: float) -> None:
        now = time.time()
        if now - due > NOTEWORTHY:
            notes.write(f"{now}\t{now - due}\n")
        asyncio.get_running_loop().call_later(TICK, tick, now + TICK)

    async def connect_watched(self: discord.AutoShardedClient, **options: Any) -> None:
        tick(time.time())
        await connect(self, **options)

    discord.AutoShardedClient.connect = connect_watched  # type: ignore[method-assign]


def longest(folder: Path, start: float, end: float) -> float:
    """The longest stall between two moments, in seconds."""
    rows = (map(float, line.split()) for line in (folder / FILE).read_text().splitlines())
    return max((late for at, late in rows if start <= at <= end), default=NOTEWORTHY)
