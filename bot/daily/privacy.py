"""Exporting and erasing one person's dailies, and deleting what is no longer needed."""

from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from bot.daily import attempt as attempts
from bot.daily import days, playing
from bot.tables.transaction import Transaction
from db import daily, daily_boards, nudges

DAYS_KEPT = 30
"""Of puzzles, answers and boards, from the start of their day in UTC."""


def export(conn: Connection, user_id: int) -> dict[str, Any]:
    nudge = nudges.get(conn, user_id)
    return {
        "dailies": [_attempt(conn, row) for row in daily.of_person(conn, user_id)],
        "daily_boards": [
            {
                "chat": str(board.chat_id),
                "number": board.number,
                "kind": board.kind,
                "language": board.language,
                "name": name,
            }
            for board, name in daily_boards.of_person(conn, user_id)
        ],
        "nudge": nudge and {"hour": nudge.hour, "zone": nudge.zone, "language": nudge.language},
    }


def _attempt(conn: Connection, row: daily.Row) -> dict[str, Any]:
    play = attempts.read(conn, row)
    return row.key._asdict() | {
        "date": days.date_of(row.number).isoformat(),
        "started": datetime.fromtimestamp(row.started, UTC).isoformat(timespec="seconds"),
        "points": row.points,
        "out_of": row.out_of,
        "answers": play.attempt.work.texts if play else [],
    }


def erase(tx: Transaction, user_id: int) -> None:
    """All goes but a keyed hash of each attempt whose day has not ended everywhere."""
    conn = tx.conn
    for row in daily.of_person(conn, user_id):
        if (expires := days.over_everywhere(row.number)) > tx.now:
            daily.note_erased(conn, playing.erased_hash(conn, user_id, row.key), expires)
            tx.wake(expires)
    daily.erase(conn, user_id)
    daily_boards.erase(conn, user_id)
    nudges.remove(conn, user_id)


def next_sweep(conn: Connection) -> float | None:
    oldest = daily.oldest_puzzle(conn)
    times = (daily.next_expiry(conn), None if oldest is None else _kept_until(oldest))
    return min((at for at in times if at is not None), default=None)


def sweep(tx: Transaction) -> None:
    """A day at a time, so that answers are not kept waiting."""
    daily.delete_expired(tx.conn, tx.now)
    oldest = daily.oldest_puzzle(tx.conn)
    if oldest is not None and _kept_until(oldest) <= tx.now:
        daily.delete_day(tx.conn, oldest)
        daily_boards.delete_up_to(tx.conn, oldest)


def _kept_until(number: int) -> float:
    return days.hour_of(number + DAYS_KEPT, 0, "UTC")
