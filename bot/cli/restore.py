"""`rumpus restore`: put a backup in place of the database, keeping what was there."""

import argparse
import sqlite3
import time
from datetime import UTC, datetime
from pathlib import Path

from bot.cli import CommandError
from bot.cli.environment import load_settings
from bot.cli.lock import sole_use
from db import backup, migrate, restoring


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, help="a file made by `rumpus backup`")


def run(arguments: argparse.Namespace) -> int:
    source: Path = arguments.backup
    database = load_settings().database
    if not source.is_file():
        raise CommandError(f"there is no file at {source}.")
    if source.resolve() == database.resolve():
        raise CommandError("that is the database itself. Name a backup.")
    with sole_use(database):
        ready = database.with_name(f"{database.name}.restoring")
        with backup.connect(source) as conn:
            if not migrate.check(conn, source):
                raise CommandError(f"{source} is empty. Name a backup.")
            if damage := backup.damage(conn):
                raise CommandError(f"{source} is damaged ({damage}). Try an older backup.")
            backup.copy(conn, ready)
        with backup.connect(ready) as conn, conn:
            restoring.prepare(conn, _later(database, conn), time.time())
        _set_aside(database)
        ready.replace(database)
    print(f"Restored {database} from {source}.")
    return 0


def _later(database: Path, restored: sqlite3.Connection) -> restoring.Later | None:
    """None if the file that is being replaced is gone or damaged."""
    try:
        with backup.connect(database, mode="ro") as conn:
            return restoring.read_later(conn, restored)
    except sqlite3.Error:
        return None


def _set_aside(database: Path) -> None:
    """Rename rather than copy, which works for a damaged file too."""
    kept = f"{database}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    if database.exists():
        print(f"The database that was there is now {kept}.")
    for suffix in ("", "-wal", "-shm"):
        if (path := Path(f"{database}{suffix}")).exists():
            path.replace(kept + suffix)
