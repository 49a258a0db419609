"""One bot to a database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from bot.cli import CommandError
from db.migrate import UnusableDatabase


class InUse(CommandError):
    """Another process has the database."""


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold the database's lock. The system frees it however the process ends."""
    lock = filelock.FileLock(f"{database.resolve()}.lock")
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise InUse(
            f"another Rumpus process is using {database}. Stop it, or set RUMPUS_DATABASE."
        ) from None
    except OSError as error:
        raise CommandError(
            f"cannot write in {database.parent} ({error.strerror}). Set RUMPUS_DATABASE."
        ) from None
    try:
        yield
    except UnusableDatabase as error:
        raise CommandError(str(error)) from None
    except sqlite3.Error as error:
        raise CommandError(f"cannot use {database} ({error}). Try `rumpus doctor`.") from None
    finally:
        lock.release()
