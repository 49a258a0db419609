"""The one public way to build the bot."""

import secrets
from os import PathLike
from pathlib import Path

from bot.client import Rumpus


def create_bot(*, database: str | PathLike[str], seed: int | None = None) -> Rumpus:
    """A discord.py bot, ready to log in, on one shard and with no limit on its requests.

    `database` is created or migrated at login. With a `seed`, the same play gets the same dice.
    The solver runs in a spawned process, so a script needs the usual `__main__` guard.
    """
    return Rumpus(Path(database), new_seed() if seed is None else seed, 1, None)


def new_seed() -> int:
    return secrets.randbits(128)
