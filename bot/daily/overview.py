"""Where one person stands with today's dailies, and over time."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from bot.daily import attempt as attempts
from bot.daily import days, playing
from bot.daily.attempt import Play, Visitor
from db import daily, nudges
from db.daily import Key, Kind

KINDS: tuple[Kind, ...] = ("spill", "list")


class Entry(NamedTuple):
    key: Key
    play: Play | None
    erased: bool

    @property
    def is_open(self) -> bool:
        return self.play is None and not self.erased


class Overview(NamedTuple):
    number: int
    ends: float
    entries: Sequence[Entry]
    """One of each kind. An attempt that is still running takes the place of today's."""
    streak: int
    nudge_hour: int | None


def overview(conn: Connection, visitor: Visitor, code: str, now: float) -> Overview:
    user_id = visitor.user_id
    zone = days.zone_of(conn, user_id, visitor.guild_id)
    number, running = days.number_at(now, zone), attempts.running(conn, user_id)
    entries = []
    for kind in KINDS:
        key = Key(number, kind, code)
        if running and running.puzzle.key.kind == kind:
            key = running.puzzle.key
        erased = daily.was_erased(conn, playing.erased_hash(conn, user_id, key))
        entries.append(Entry(key, attempts.read(conn, daily.find(conn, user_id, key)), erased))
    nudge = nudges.get(conn, user_id)
    return Overview(
        number=number,
        ends=days.hour_of(number + 1, 0, zone),
        entries=entries,
        streak=days.streak(daily.days_answered(conn, user_id), number),
        nudge_hour=nudge.hour if nudge else None,
    )


class Record(NamedTuple):
    """One kind of daily, over all the days on which it had a real answer."""

    scores: list[tuple[int, int]]
    """Points and what they were out of, oldest first."""
    streak: int
    longest: int


def record(conn: Connection, user_id: int, kind: Kind | None, today: int) -> Record:
    """With no kind, of both together."""
    rows = [r for r in daily.of_person(conn, user_id) if r.answered and kind in (None, r.kind)]
    played = {row.number for row in rows}
    scores = [(row.points or 0, row.out_of or 0) for row in rows]
    return Record(scores, days.streak(played, today), days.longest_streak(played))
