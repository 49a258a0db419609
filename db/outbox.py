"""Events that have been committed and not yet sent."""

from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import astuple

_SET_ASIDE = -1
"""In place of the number of parts sent."""


class Row(Struct):
    id: int
    table_id: int | None
    user_id: int | None
    kind: str
    body: str
    at: float
    step: int
    prompt: bool
    guessed: int | None
    part: int


def add(conn: Connection, row: Row) -> None:
    """Queue a row, and give it its id."""
    values = astuple(row)[1:]
    cursor = conn.execute("INSERT INTO outbox VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
    assert cursor.lastrowid is not None
    row.id = cursor.lastrowid


def pending(conn: Connection) -> list[Row]:
    rows = conn.execute("SELECT * FROM outbox WHERE part != ? ORDER BY id", (_SET_ASIDE,))
    return [Row(*row) for row in rows]


def advance(conn: Connection, row_id: int, part: int) -> None:
    conn.execute("UPDATE outbox SET part = ? WHERE id = ?", (part, row_id))


def remove(conn: Connection, row_id: int) -> None:
    conn.execute("DELETE FROM outbox WHERE id = ?", (row_id,))


def remove_table(conn: Connection, table_id: int) -> None:
    conn.execute("DELETE FROM outbox WHERE table_id = ?", (table_id,))


def count(conn: Connection) -> int:
    [[waiting]] = conn.execute("SELECT count(*) FROM outbox WHERE part != ?", (_SET_ASIDE,))
    return int(waiting)


def stop_waiting_for(conn: Connection, row_id: int) -> bool:
    """Whether it was a prompt that held a timer until now."""
    cursor = conn.execute("UPDATE outbox SET prompt = 0 WHERE id = ? AND prompt", (row_id,))
    return cursor.rowcount == 1


def set_aside(conn: Connection, row_id: int) -> None:
    """Keep a row for diagnosis, with nothing waiting for it."""
    conn.execute("UPDATE outbox SET prompt = 0, part = ? WHERE id = ?", (_SET_ASIDE, row_id))


def delete_set_aside(conn: Connection, before: float) -> None:
    conn.execute("DELETE FROM outbox WHERE part = ? AND at < ?", (_SET_ASIDE, before))


def has_prompts(conn: Connection, table_id: int) -> bool:
    cursor = conn.execute("SELECT 1 FROM outbox WHERE prompt AND table_id = ?", (table_id,))
    return cursor.fetchone() is not None
