"""Whole, consistent copies of a database that may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path


def connect(path: Path) -> closing[sqlite3.Connection]:
    """Open a file that must already exist, for use in a `with` block."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True))


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Write a self-contained copy; `target` appears only once it is complete."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(partial)) as conn:
        source.backup(conn)
        conn.execute("PRAGMA journal_mode = DELETE")
    partial.replace(target)


def try_writing(conn: sqlite3.Connection) -> None:
    """Raise if the file cannot be written to. Changes nothing."""
    conn.execute("BEGIN IMMEDIATE")
    conn.rollback()


def damage(conn: sqlite3.Connection) -> str | None:
    """SQLite's first complaint about the file, if it has one."""
    verdict: str = conn.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return None if verdict == "ok" else verdict
