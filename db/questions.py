"""DMs whose writer has been asked which game they meant. Storing the DM again ends its question."""

from sqlite3 import Connection
from typing import NamedTuple


class Row(NamedTuple):
    message_id: int
    user_id: int
    table_id: int
    """The likeliest."""
    due: float


def put(conn: Connection, row: Row) -> None:
    conn.execute("REPLACE INTO questions VALUES (?, ?, ?, ?)", row)


def drop(conn: Connection, message_id: int) -> None:
    conn.execute("DELETE FROM questions WHERE message_id = ?", (message_id,))


def of_person(conn: Connection, user_id: int) -> list[Row]:
    return _select(conn, "user_id = ?", user_id)


def at_table(conn: Connection, table_id: int) -> list[Row]:
    return _select(conn, "table_id = ?", table_id)


def due(conn: Connection, now: float) -> list[Row]:
    return _select(conn, "due <= ?", now)


def next_due(conn: Connection) -> float | None:
    at: float | None = conn.execute("SELECT min(due) FROM questions").fetchone()[0]
    return at


def _select(conn: Connection, condition: str, value: float) -> list[Row]:
    rows = conn.execute(f"SELECT * FROM questions WHERE {condition} ORDER BY message_id", (value,))
    return [Row(*row) for row in rows]
