"""Readies a backup to take the place of a database that has gone further."""

import json
from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

from db import daily, meta, schedules

_ENDED = "ended since the backup"
_NUMBERED = ("tables", "schedules")
_FIRST_RELEASE = 1_767_225_600


class Later(NamedTuple):
    """What the database knew after the backup was made."""

    numbers: dict[str, int]
    open_tables: set[int]
    finished: list[tuple[daily.Row, str]]
    """The backup's open attempts at a daily as they were scored, each with its solved puzzle."""
    spent_schedules: list[schedules.Schedule]


def open_tables(conn: Connection) -> set[int]:
    rows = conn.execute("SELECT id FROM tables WHERE status IN ('lobby', 'playing')")
    return {row[0] for row in rows}


def read_later(conn: Connection, backup: Connection) -> Later | None:
    """None if it is another database altogether, such as one made on a new machine."""
    if meta.get(conn, "salt", "") != meta.get(backup, "salt", "?"):
        return None
    numbers = dict(conn.execute("SELECT name, seq FROM sqlite_sequence"))
    return Later(numbers, open_tables(conn), list(_finished(conn, backup)), schedules.spent(conn))


def _finished(conn: Connection, backup: Connection) -> Iterator[tuple[daily.Row, str]]:
    if not backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'daily_attempts'").fetchone():
        return  # It is from before the dailies.
    for attempt_id in daily.open_attempts(backup):
        was = daily.get(backup, attempt_id)
        row = was and daily.find(conn, was.user_id, was.key)
        is_scored = row and row.id == attempt_id and row.points is not None
        if row and is_scored and (puzzle := daily.puzzle(conn, row.key)):
            yield row, puzzle


def prepare(backup: Connection, later: Later | None, now: float) -> None:
    """Old buttons carry their table's number, so no number may be given out twice.

    With nothing to go by, numbering leaps to the seconds since 2026: no bot opens a table a second.
    """
    own = dict(backup.execute("SELECT name, seq FROM sqlite_sequence"))
    for name in _NUMBERED:
        used = later.numbers.get(name, 0) if later else int(now) - _FIRST_RELEASE
        backup.execute("DELETE FROM sqlite_sequence WHERE name = ?", (name,))
        backup.execute(
            "INSERT INTO sqlite_sequence VALUES (?, ?)", (name, max(used, own.get(name, 0)))
        )
    # A table newer than the replaced file is not one that has ended.
    known = {
        table for table in open_tables(backup) if later and table <= later.numbers.get("tables", 0)
    }
    ended = sorted(known - later.open_tables) if later else None
    meta.put(backup, _ENDED, json.dumps(ended))
    for attempt, puzzle in later.finished if later else []:
        daily.put_puzzle(backup, attempt.key, puzzle)
        backup.execute(
            "UPDATE daily_attempts SET due = NULL, points = ?, out_of = ?, answered = ?, body = ?"
            " WHERE id = ?",
            (attempt.points, attempt.out_of, attempt.answered, attempt.body, attempt.id),
        )
    for schedule in later.spent_schedules if later else []:
        schedules.set_next(backup, schedule.id, schedule.next_at)
    meta.drop(backup, "commands")  # Discord may have newer ones.


def ended_since(conn: Connection) -> list[int] | None:
    """Open tables that are known to have ended; None if only Discord can tell."""
    ended: list[int] | None = json.loads(meta.get(conn, _ENDED, "[]"))
    return ended


def finish(conn: Connection) -> None:
    meta.drop(conn, _ENDED)
