"""Who has asked for a daily nudge, and when the next is due."""

from sqlite3 import Connection
from typing import NamedTuple


class Row(NamedTuple):
    user_id: int
    hour: int
    zone: str
    language: str
    next_at: float = 0
    ignored: int = 0


def get(conn: Connection, user_id: int) -> Row | None:
    row = conn.execute("SELECT * FROM nudges WHERE user_id = ?", (user_id,)).fetchone()
    return Row(*row) if row else None


def put(conn: Connection, row: Row) -> None:
    conn.execute("REPLACE INTO nudges VALUES (?, ?, ?, ?, ?, ?)", row)


def remove(conn: Connection, user_id: int) -> None:
    conn.execute("DELETE FROM nudges WHERE user_id = ?", (user_id,))


def mark_heeded(conn: Connection, user_id: int) -> None:
    conn.execute("UPDATE nudges SET ignored = 0 WHERE user_id = ?", (user_id,))


def next_due(conn: Connection) -> float | None:
    at: float | None = conn.execute("SELECT min(next_at) FROM nudges").fetchone()[0]
    return at


def due(conn: Connection, now: float, limit: int) -> list[Row]:
    rows = conn.execute("SELECT * FROM nudges WHERE next_at <= ? LIMIT ?", (now, limit))
    return [Row(*row) for row in rows]


def later_than(conn: Connection, at: float) -> list[Row]:
    return [Row(*row) for row in conn.execute("SELECT * FROM nudges WHERE next_at > ?", (at,))]
