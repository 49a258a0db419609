"""One reminder before a long deadline, outside the player's quiet hours."""

from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.games.contract import Wait
from bot.tables import settings
from bot.tables.events import Reminder
from bot.tables.table import Table, View
from bot.tables.work import Work
from db import people, tables, waits

STEP = 900
"""Quiet hours begin and end on the hour, and every zone's offset is a multiple of this."""
LONGEST_NOTICE = 6 * 3600
SHORTEST_NOTICE = 300


def _quiet_hours(work: Work, table: Table, person: people.Person) -> Callable[[float], bool]:
    zone = ZoneInfo(person.zone or settings.house(work.conn, table.guild_id).zone)
    length = (person.quiet_until - person.quiet_from) % 24
    return lambda at: (datetime.fromtimestamp(at, zone).hour - person.quiet_from) % 24 < length


def plan(work: Work, table: Table, user_id: int, wait: Wait) -> float | None:
    """When to remind: with a quarter of the time left, or the nearest waking moment to that."""
    if wait.short or not wait.owed or wait.until is None or table.pace == "live":
        return None
    person = people.get(work.conn, user_id)
    if not (person.reminders and person.dms):
        return None
    quiet = _quiet_hours(work, table, person)
    ideal = wait.until - min(LONGEST_NOTICE, (wait.until - work.now) / 4)
    # Later than ideal only while an hour's notice remains; otherwise the evening before.
    offsets = sorted(range(-96, 25), key=abs)
    for at in (ideal + offset * STEP for offset in offsets):
        latest = max(ideal, wait.until - 3600)
        if work.now + SHORTEST_NOTICE < at <= latest and not quiet(at):
            return at
    return None


def ring(work: Work) -> None:
    """Send those that are due. One that downtime has pushed into quiet hours is planned again."""
    for wait in waits.reminders_due(work.conn, work.now, limit=100):
        row = tables.get(work.conn, wait.table_id)
        assert row is not None and wait.until is not None
        table = Table.from_json(row.frame)
        if _quiet_hours(work, table, people.get(work.conn, wait.user_id))(work.now):
            at = plan(work, table, wait.user_id, Wait(True, True, False, wait.until))
            waits.put(work.conn, [wait._replace(remind_at=at)])
            continue
        waits.mark_reminded(work.conn, wait.user_id, wait.table_id)
        if wait.until > work.now:
            work.queue(Reminder(until=wait.until, step=wait.step), View(table, None), wait.user_id)
