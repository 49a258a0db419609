"""When to remind a player of a long deadline: once, and outside their quiet hours."""

from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.games.contract import Wait
from bot.tables import settings
from bot.tables.table import Table
from bot.tables.transaction import Transaction
from db import people

STEP = 900
"""Quiet hours begin and end on the hour, and every zone's offset is a multiple of this."""
LONGEST_NOTICE = 6 * 3600
SHORTEST_NOTICE = 300


def quiet_hours(tx: Transaction, table: Table, person: people.Person) -> Callable[[float], bool]:
    zone = ZoneInfo(person.zone or settings.house(tx.conn, table.guild_id).zone)
    length = (person.quiet_until - person.quiet_from) % 24
    return lambda at: (datetime.fromtimestamp(at, zone).hour - person.quiet_from) % 24 < length


def plan(tx: Transaction, table: Table, user_id: int, wait: Wait) -> float | None:
    """When to remind: with a quarter of the time left, or the nearest waking moment to that."""
    if wait.short or not wait.owed or wait.until is None or table.pace == "live":
        return None
    if any(seat.kept and seat.user_id == user_id for seat in table.seats):
        return None
    person = people.get(tx.conn, user_id)
    if not (person.reminders and person.dms):
        return None
    quiet = quiet_hours(tx, table, person)
    ideal = wait.until - min(LONGEST_NOTICE, (wait.until - tx.now) / 4)
    # Later than ideal only while an hour's notice remains; otherwise the evening before.
    offsets = sorted(range(-96, 25), key=abs)
    for at in (ideal + offset * STEP for offset in offsets):
        latest = max(ideal, wait.until - 3600)
        if tx.now + SHORTEST_NOTICE < at <= latest and not quiet(at):
            return at
    return None
