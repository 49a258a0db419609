"""Events that have been committed and not yet sent."""

from sqlite3 import Connection
from typing import NamedTuple


class Row(NamedTuple):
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


def add(conn: Connection, row: Row) -> int:
    """Queue a row, whose own id is ignored; returns the id it gets."""
    cursor = conn.execute("INSERT INTO outbox VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row[1:])
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def pending(conn: Connection) -> list[Row]:
    return [Row(*row) for row in conn.execute("SELECT * FROM outbox ORDER BY id")]


def advance(conn: Connection, row_id: int, part: int) -> None:
    conn.execute("UPDATE outbox SET part = ? WHERE id = ?", (part, row_id))


def remove(conn: Connection, row_id: int) -> None:
    conn.execute("DELETE FROM outbox WHERE id = ?", (row_id,))


def remove_all(conn: Connection, row_ids: list[int]) -> None:
    conn.executemany("DELETE FROM outbox WHERE id = ?", zip(row_ids))


def has_prompts(conn: Connection, table_id: int) -> bool:
    cursor = conn.execute("SELECT 1 FROM outbox WHERE prompt AND table_id = ?", (table_id,))
    return cursor.fetchone() is not None
