"""Days by number, whose midnight counts, and streaks."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from bot.tables import settings
from db import people

FIRST = date(2025, 12, 1)
"""The date of daily number 1, a Monday."""
_LAST_MIDNIGHT = timedelta(hours=36)
"""From a date's start in UTC until it has ended in every zone."""


def zone_of(conn: Connection, user_id: int, guild_id: int | None) -> str:
    """The player's own, else the server's, else UTC."""
    own = people.get(conn, user_id).zone
    return own or (settings.house(conn, guild_id).zone if guild_id else "UTC")


def number_at(at: float, zone: str) -> int:
    return (datetime.fromtimestamp(at, ZoneInfo(zone)).date() - FIRST).days + 1


def date_of(number: int) -> date:
    return FIRST + timedelta(days=number - 1)


def monday_of(number: int) -> int:
    return number - date_of(number).weekday()


def hour_of(number: int, hour: int, zone: str) -> float:
    """When a zone's clocks show that hour on that day. One that they skip comes an hour later."""
    return datetime.combine(date_of(number), time(hour), ZoneInfo(zone)).timestamp()


def over_everywhere(number: int) -> float:
    return (datetime.combine(date_of(number), time(), UTC) + _LAST_MIDNIGHT).timestamp()


def streak(days: Collection[int], today: int) -> int:
    """Days in a row, up to today or, while today is open, yesterday.

    A chat in a zone further east may have been a day ahead.
    """
    last = max((day for day in days if day >= today - 1), default=today)
    count = 0
    while last - count in days:
        count += 1
    return count


def longest_streak(days: Collection[int]) -> int:
    run: dict[int, int] = {}
    for day in sorted(days):
        run[day] = run.get(day - 1, 0) + 1
    return max(run.values(), default=0)
