"""The bot's own few facts: its heartbeat, its gateway epoch, the commands it last synced."""

from sqlite3 import Connection
from typing import TypeVar

T = TypeVar("T", int, float, str)


def get(conn: Connection, key: str, default: T) -> T:
    row = conn.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return default if row is None else type(default)(row[0])


def put(conn: Connection, key: str, value: float | str) -> None:
    conn.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))


def drop(conn: Connection, key: str) -> None:
    conn.execute("DELETE FROM meta WHERE key = ?", (key,))


def keep(conn: Connection, key: str, first: T) -> T:
    """The stored value, which is `first` from now on if there was none."""
    value = get(conn, key, first)
    put(conn, key, value)
    return value
