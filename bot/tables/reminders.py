"""Sends the reminders that are due."""

from bot.games.contract import Wait
from bot.tables import faults
from bot.tables.events import Reminder
from bot.tables.reminder_times import plan, quiet_hours
from bot.tables.transaction import Transaction
from db import people, waits


def send_due(tx: Transaction) -> None:
    """One that downtime has pushed into quiet hours is planned again."""
    for wait in waits.reminders_due(tx.conn, tx.now, limit=100):
        if (snapshot := faults.snapshot_or_set_aside(tx, wait.table_id)) is None:
            continue
        assert wait.until is not None
        table = snapshot.table
        if quiet_hours(tx, table, people.get(tx.conn, wait.user_id))(tx.now):
            at = plan(
                tx,
                table,
                wait.user_id,
                Wait(owed=True, listening=True, short=False, until=wait.until),
            )
            waits.put(tx.conn, [wait._replace(remind_at=at)])
            continue
        waits.mark_reminded(tx.conn, wait.user_id, wait.table_id)
        if wait.until > tx.now:
            reminder = Reminder(until=wait.until, step=wait.step, seat=table.seat_of(wait.user_id))
            tx.queue(reminder, snapshot, wait.user_id)
