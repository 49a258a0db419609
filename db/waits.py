"""What each table wants from each person: for routing DMs, /games, reminders and catching up."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple


class Row(NamedTuple):
    user_id: int
    table_id: int
    step: int
    owed: bool
    listening: bool
    short: bool
    until: float | None
    since: float
    epoch: int
    remind_at: float | None
    heard: float | None = None
    """When they last wrote to this round."""


_COLUMNS = ", ".join(Row._fields)


def put(conn: Connection, rows: list[Row]) -> None:
    """Add or update waits. An update keeps when it began, its epoch and a spent reminder."""
    conn.executemany(
        f"INSERT INTO waits ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET owed = excluded.owed, listening = excluded.listening,"
        " short = excluded.short, until = excluded.until,"
        " remind_at = iif(reminded, NULL, excluded.remind_at)",
        rows,
    )


def drop(conn: Connection, table_id: int, user_id: int | None = None) -> None:
    if user_id is None:
        conn.execute("DELETE FROM waits WHERE table_id = ?", (table_id,))
    else:
        conn.execute("DELETE FROM waits WHERE user_id = ? AND table_id = ?", (user_id, table_id))


def mark_heard(conn: Connection, user_id: int, table_id: int, now: float) -> None:
    conn.execute(
        "UPDATE waits SET heard = ? WHERE user_id = ? AND table_id = ?", (now, user_id, table_id)
    )


def mark_closed(conn: Connection, table_id: int, user_ids: Iterable[int], now: float) -> None:
    """Note that a table has stopped listening to these people."""
    rows = [(user_id, table_id, now) for user_id in user_ids]
    conn.executemany("REPLACE INTO closings VALUES (?, ?, ?)", rows)


def closed_since(conn: Connection, user_id: int, since: float) -> dict[int, float]:
    """The last few tables to stop listening to a person after that moment, and when each did."""
    rows = conn.execute(
        "SELECT table_id, at FROM closings WHERE user_id = ? AND at > ? ORDER BY at DESC LIMIT 5",
        (user_id, since),
    )
    return dict(rows)


def of_person(conn: Connection, user_id: int) -> list[Row]:
    rows = conn.execute(f"SELECT {_COLUMNS} FROM waits WHERE user_id = ?", (user_id,))
    return [Row(*row) for row in rows]


def unread_at(conn: Connection, table_id: int, epoch: int) -> list[int]:
    """The people at a table who may have sent DMs that were missed."""
    rows = conn.execute(
        "SELECT user_id FROM waits WHERE table_id = ? AND listening AND epoch < ?",
        (table_id, epoch),
    )
    return [row[0] for row in rows]


def unread(conn: Connection, epoch: int, short: bool, limit: int) -> set[int]:
    """Some of the people, at any table, who may have sent DMs that were missed."""
    rows = conn.execute(
        "SELECT user_id FROM waits WHERE listening AND short = ? AND epoch < ? LIMIT ?",
        (short, epoch, limit),
    )
    return {row[0] for row in rows}


def overdue(conn: Connection, table_id: int, now: float) -> list[int]:
    """The people who owe a table a typed answer, and whose time is up."""
    rows = conn.execute(
        "SELECT user_id FROM waits WHERE table_id = ? AND owed AND listening AND until <= ?",
        (table_id, now),
    )
    return [row[0] for row in rows]


def logged(conn: Connection, table_id: int, kind: str) -> list[str]:
    """A table's actions of one kind, since it began to wait for the people it now waits for."""
    rows = conn.execute(
        "SELECT body FROM actions WHERE table_id = ?1 AND kind = ?2"
        " AND at >= (SELECT min(since) FROM waits WHERE table_id = ?1) ORDER BY number",
        (table_id, kind),
    )
    return [row[0] for row in rows]


def mark_unread(conn: Connection, table_id: int, user_ids: Iterable[int], epoch: int) -> None:
    conn.executemany(
        "UPDATE waits SET epoch = min(epoch, ?) WHERE user_id = ? AND table_id = ?",
        [(epoch - 1, user_id, table_id) for user_id in user_ids],
    )


def mark_read(conn: Connection, user_id: int, epoch: int) -> None:
    conn.execute("UPDATE waits SET epoch = max(epoch, ?) WHERE user_id = ?", (epoch, user_id))


def next_reminder(conn: Connection) -> float | None:
    at: float | None = conn.execute(
        "SELECT min(remind_at) FROM waits WHERE remind_at IS NOT NULL"
    ).fetchone()[0]
    return at


def reminders_due(conn: Connection, now: float, limit: int) -> list[Row]:
    rows = conn.execute(f"SELECT {_COLUMNS} FROM waits WHERE remind_at <= ? LIMIT ?", (now, limit))
    return [Row(*row) for row in rows]


def mark_reminded(conn: Connection, user_id: int, table_id: int) -> None:
    conn.execute(
        "UPDATE waits SET reminded = 1, remind_at = NULL WHERE user_id = ? AND table_id = ?",
        (user_id, table_id),
    )
