"""Numbered migrations. A file's format version is its `user_version`: the last one applied."""

import sqlite3
from pathlib import Path

from db.backup import copy

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = int.from_bytes(b"Rmps")


class UnusableDatabase(Exception):
    """The file must be left alone. The message says why and what to do."""


def _scripts() -> list[Path]:
    return sorted(MIGRATIONS.glob("[0-9][0-9][0-9][0-9]_*.sql"))


def check(conn: sqlite3.Connection, path: Path) -> int:
    """The file's format version (0 if empty), if this release can use it. Writes nothing."""
    try:
        [[version]] = conn.execute("PRAGMA user_version")
        [[owner]] = conn.execute("PRAGMA application_id")
        [[objects]] = conn.execute("SELECT count(*) FROM sqlite_schema")
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(f"{path} cannot be read ({error}).") from error
    if objects and owner != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is not a Rumpus database. Choose another file.")
    if version > len(_scripts()):
        raise UnusableDatabase(
            f"{path} was written by a newer release (format {version}; this one reads up to "
            f"{len(_scripts())}). Upgrade Rumpus, or restore an older backup."
        )
    return int(version)


def migrate(conn: sqlite3.Connection, path: Path) -> None:
    """Bring the file up to date, one whole migration at a time, with a backup before each."""
    version = check(conn, path)
    conn.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(_scripts()[version:], version + 1):
        if number > 1:
            copy(conn, path.with_name(f"{path.name}.before-format-{number}"))
        with conn:
            conn.executescript(
                f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')};"
                f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            )
