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


def _lock(database: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(f"{database.resolve()}.lock")


def is_in_use(database: Path) -> bool:
    if not database.exists():
        return False
    try:
        with _lock(database).acquire(blocking=False):
            return False
    except filelock.Timeout:
        return True
    except OSError as error:
        raise CommandError(f"cannot use {error.filename} ({error.strerror}).") from None


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold the database's lock. The system frees it however the process ends."""
    lock = _lock(database)
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0.3)  # `is_in_use` holds it for an instant.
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
