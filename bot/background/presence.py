"""A note beside the database, by which `rumpus status` knows that the bot is well."""

import asyncio
import logging
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

log = logging.getLogger(__name__)

LOOK_EVERY, WRITE_EVERY, STALE = 0.5, 15, 60


class Presence(msgspec.Struct):
    """Times are by the host's clock, as `rumpus status` has no other."""

    started: float
    written: float
    connected: bool


def _beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.status")


def read(database: Path) -> Presence | None:
    try:
        return msgspec.json.decode(_beside(database).read_bytes(), type=Presence)
    except (OSError, msgspec.DecodeError):
        return None


async def keep(database: Path, is_connected: Callable[[], bool]) -> None:
    """It is written from the event loop, so a bot that hangs goes stale."""
    path, started, noted = _beside(database), time.time(), None
    draft = path.with_suffix(".status-draft")
    try:
        while True:
            now = Presence(started, time.time(), is_connected())
            fresh = noted and abs(now.written - noted.written) < WRITE_EVERY
            if not (fresh and noted and noted.connected == now.connected):
                noted = now
                try:
                    draft.write_bytes(msgspec.json.encode(now))
                    draft.replace(path)
                except OSError as error:
                    log.warning("Writing %s failed: %s", path, error)
            await asyncio.sleep(LOOK_EVERY)
    finally:
        path.unlink(missing_ok=True)
