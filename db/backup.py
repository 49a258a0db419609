"""Whole, consistent copies of a database that may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Literal


def connect(path: Path, mode: Literal["rw", "ro"] = "rw") -> closing[sqlite3.Connection]:
    """Open a file that must already exist, for use in a `with` block."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True))


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Write a self-contained copy; `target` appears only once it is complete."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(partial)) as conn:
        source.backup(conn)
        conn.execute("PRAGMA journal_mode = DELETE")
    partial.replace(target)


def take(database: Path, target: Path) -> None:
    """Copy a database, and note beside it when that was."""
    with connect(database) as conn:
        copy(conn, target)
    _stamp(database).touch()


def last_taken(database: Path) -> float | None:
    return _stamp(database).stat().st_mtime if _stamp(database).exists() else None


def _stamp(database: Path) -> Path:
    return Path(f"{database.resolve()}.backed-up")


def try_writing(conn: sqlite3.Connection) -> None:
    """Raise if the file cannot be written to. Changes nothing."""
    conn.execute("BEGIN IMMEDIATE")
    conn.rollback()


def damage(conn: sqlite3.Connection) -> str | None:
    """SQLite's first complaint about the file, if it has one."""
    verdict: str = conn.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return None if verdict == "ok" else verdict
