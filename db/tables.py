"""Tables, who sits at them, and their action logs."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple


class Row(NamedTuple):
    id: int
    version: int
    touched: float
    frame: str
    state: str | None


class Entry(NamedTuple):
    number: int
    at: float
    kind: str
    body: str


class StaleWrite(Exception):
    """Somebody else changed the table after it was read."""


_ROWS = "SELECT id, version, touched, frame, state FROM tables"


def create(conn: Connection, guild_id: int, channel_id: int, origin: str, now: float) -> int:
    """Reserve a row, which `fill` must complete in the same transaction."""
    [[table_id]] = conn.execute(
        "INSERT INTO tables (guild_id, channel_id, origin, touched, frame)"
        " VALUES (?, ?, ?, ?, '') RETURNING id",
        (guild_id, channel_id, origin, now),
    )
    return int(table_id)


def fill(conn: Connection, table_id: int, frame: str) -> None:
    conn.execute("UPDATE tables SET frame = ? WHERE id = ?", (frame, table_id))


def get(conn: Connection, table_id: int) -> Row | None:
    row = conn.execute(f"{_ROWS} WHERE id = ?", (table_id,)).fetchone()
    return Row(*row) if row else None


def opened_by(conn: Connection, origin: str) -> int | None:
    row = conn.execute("SELECT id FROM tables WHERE origin = ?", (origin,)).fetchone()
    return int(row[0]) if row else None


def save(conn: Connection, row: Row) -> None:
    """Store a table that was read at `row.version`."""
    cursor = conn.execute(
        "UPDATE tables SET version = version + 1, touched = ?, frame = ?, state = ?"
        " WHERE id = ? AND version = ?",
        (row.touched, row.frame, row.state, row.id, row.version),
    )
    if cursor.rowcount != 1:
        raise StaleWrite(f"table {row.id} is no longer at version {row.version}")


def index(
    conn: Connection,
    table_id: int,
    status: str,
    due: float | None = None,
    *,
    short: bool = False,
    busy: bool = False,
) -> None:
    """Store the facts by which a table is found."""
    conn.execute(
        "UPDATE tables SET status = ?, due = ?, short = ?, busy = ? WHERE id = ?",
        (status, due, short, busy, table_id),
    )


def change_people(
    conn: Connection, table_id: int, *, added: Iterable[int], gone: Iterable[int]
) -> None:
    delete = "DELETE FROM seats WHERE user_id = ? AND table_id = ?"
    conn.executemany(delete, [(user, table_id) for user in gone])
    conn.executemany("INSERT INTO seats VALUES (?, ?)", [(user, table_id) for user in added])


def overdue(conn: Connection, now: float, *, short: bool, limit: int) -> list[int]:
    rows = conn.execute(
        "SELECT id FROM tables WHERE short = ? AND due <= ? ORDER BY due LIMIT ?",
        (short, now, limit),
    )
    return [row[0] for row in rows]


def next_due(conn: Connection, after: float) -> float | None:
    due: float | None = conn.execute(
        "SELECT min(due) FROM (SELECT min(due) AS due FROM tables WHERE short = 0 AND due > ?1"
        " UNION ALL SELECT min(due) FROM tables WHERE short = 1 AND due > ?1)",
        (after,),
    ).fetchone()[0]
    return due


def on_short_timers(conn: Connection, limit: int = -1) -> list[int]:
    rows = conn.execute(
        "SELECT id FROM tables WHERE short = 1 AND due IS NOT NULL LIMIT ?", (limit,)
    )
    return [row[0] for row in rows]


def busy(conn: Connection) -> list[int]:
    return [row[0] for row in conn.execute("SELECT id FROM tables WHERE busy")]


def in_guild(
    conn: Connection, guild_id: int, status: str, channel_id: int | None = None, limit: int = -1
) -> list[Row]:
    """A server's tables with that status, newest first."""
    rows = conn.execute(
        f"{_ROWS} WHERE guild_id = ?1 AND status = ?2 AND (?3 IS NULL OR channel_id = ?3)"
        " ORDER BY id DESC LIMIT ?4",
        (guild_id, status, channel_id, limit),
    )
    return [Row(*row) for row in rows]


def of_person(conn: Connection, user_id: int, *, only_open: bool, limit: int = -1) -> list[Row]:
    """The tables that name a person, newest first."""
    rows = conn.execute(
        f"{_ROWS} JOIN seats ON table_id = id WHERE user_id = ?"
        " AND (NOT ? OR status IN ('lobby', 'playing')) ORDER BY table_id DESC LIMIT ?",
        (user_id, only_open, limit),
    )
    return [Row(*row) for row in rows]


def count_open(conn: Connection, user_id: int) -> int:
    """How many lobbies and games under way name a person."""
    [[count]] = conn.execute(
        "SELECT count(*) FROM seats JOIN tables ON table_id = id"
        " WHERE user_id = ? AND status IN ('lobby', 'playing')",
        (user_id,),
    )
    return int(count)


def append(conn: Connection, table_id: int, entry: Entry) -> None:
    conn.execute("INSERT INTO actions VALUES (?, ?, ?, ?, ?)", (table_id, *entry))


def history(conn: Connection, table_id: int) -> list[Entry]:
    rows = conn.execute(
        "SELECT number, at, kind, body FROM actions WHERE table_id = ? ORDER BY number", (table_id,)
    )
    return [Entry(*row) for row in rows]


def scrub(conn: Connection, table_id: int, seat: int, typed_kind: str) -> None:
    """Delete whatever may quote a seat: the log, but for what others typed, and a dead state."""
    conn.execute(
        "DELETE FROM actions WHERE table_id = ?"
        " AND NOT (kind = ? AND json_extract(body, '$.seat') != ?)",
        (table_id, typed_kind, seat),
    )
    conn.execute(
        "UPDATE tables SET state = NULL WHERE id = ? AND status IN ('broken', 'cancelled')",
        (table_id,),
    )


def delete(conn: Connection, table_id: int) -> None:
    conn.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def delete_ended(conn: Connection, before: float, limit: int) -> int:
    """Delete some tables that ended before then, with their logs; returns how many."""
    return conn.execute(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables"
        " WHERE status NOT IN ('lobby', 'playing') AND touched < ? LIMIT ?)",
        (before, limit),
    ).rowcount
