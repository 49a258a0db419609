"""The nudge: a DM at a player's own hour, on days when they have not played."""

from bot.daily import days
from bot.daily.events import Nudge
from bot.tables.transaction import Transaction
from db import daily, nudges, people

MOST_IGNORED = 7
TOO_LATE = 2 * 3600
"""Seconds of downtime after which a nudge is skipped, as it is no longer their hour."""
AT_ONCE = 100
LONGEST_GAP = 2 * 86_400


def plan(tx: Transaction, nudge: nudges.Row) -> None:
    """Store a nudge for the next time that its hour comes round."""
    zone = _zone(tx, nudge)
    today = days.number_at(tx.now, zone)
    times = (days.hour_of(day, nudge.hour, zone) for day in (today, today + 1))
    next_at = next(at for at in times if at > tx.now)
    nudges.put(tx.conn, nudge._replace(next_at=next_at))
    tx.wake(next_at)


def follow_zone(tx: Transaction, user_id: int) -> None:
    """A person's zone may have changed."""
    if nudge := nudges.get(tx.conn, user_id):
        plan(tx, nudge)


def bring_back(tx: Transaction) -> None:
    """Mend the nudges that a wrong clock has put further off than their next time."""
    for nudge in nudges.later_than(tx.conn, tx.now + LONGEST_GAP):
        plan(tx, nudge)


def send_due(tx: Transaction) -> None:
    conn = tx.conn
    for nudge in nudges.due(conn, tx.now, AT_ONCE):
        user_id, today = nudge.user_id, days.number_at(tx.now, _zone(tx, nudge))
        if daily.of_person(conn, user_id, since=today) or tx.now - nudge.next_at > TOO_LATE:
            plan(tx, nudge)
            continue
        last = nudge.ignored + 1 >= MOST_IGNORED
        streak = days.streak(daily.days_answered(conn, user_id), today)
        event = Nudge(number=today, language=nudge.language, streak=streak, last=last)
        tx.queue(event, None, user_id)
        if last:
            nudges.remove(conn, user_id)
        else:
            plan(tx, nudge._replace(ignored=nudge.ignored + 1))


def _zone(tx: Transaction, nudge: nudges.Row) -> str:
    return people.get(tx.conn, nudge.user_id).zone or nudge.zone
