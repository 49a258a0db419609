"""The DMs and presses already dealt with."""

from sqlite3 import Connection
from typing import NamedTuple


class Row(NamedTuple):
    id: int
    user_id: int
    stamp: float
    digest: int = 0
    table_id: int | None = None
    step: int | None = None
    text: str | None = None


def get(conn: Connection, message_id: int) -> Row | None:
    row = conn.execute("SELECT * FROM inbox WHERE id = ?", (message_id,)).fetchone()
    return Row(*row) if row else None


def put(conn: Connection, row: Row) -> None:
    conn.execute("REPLACE INTO inbox VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def last_guess(conn: Connection, user_id: int, table_id: int) -> str | None:
    """The text of their latest DM to a table, if it went there on a guess."""
    row = conn.execute(
        "SELECT text FROM inbox WHERE user_id = ? AND table_id = ? ORDER BY id DESC LIMIT 1",
        (user_id, table_id),
    ).fetchone()
    return row[0] if row else None


def texts_of(conn: Connection, user_id: int) -> list[str]:
    rows = conn.execute("SELECT text FROM inbox WHERE user_id = ? AND text NOT NULL", (user_id,))
    return [row[0] for row in rows]


def delete_before(conn: Connection, message_id: int, limit: int) -> int:
    """Delete some older entries (Discord's ids grow with time); returns how many."""
    return conn.execute(
        "DELETE FROM inbox WHERE id IN (SELECT id FROM inbox WHERE id < ? LIMIT ?)",
        (message_id, limit),
    ).rowcount
