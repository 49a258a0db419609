"""Daily and weekly rounds, and game nights, at a local time."""

import logging
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal
from bot.tables import lobby
from bot.tables.catalogue import games
from bot.tables.transaction import Transaction
from bot.text import phrase, say
from db import guilds, schedules
from db.schedules import Schedule

log = logging.getLogger(__name__)

NIGHT_LOBBY = 3600
"""Seconds that a game night's lobby stays open."""
TOO_LATE = 3 * 3600
"""A game night that downtime has made later than this is skipped."""
SHORTEST_ROUND = 3600


def next_after(schedule: Schedule, after: float) -> float:
    """Its next time. One that the clocks skip comes an hour later; one they repeat comes once."""
    zone = ZoneInfo(schedule.zone)
    day = datetime.fromtimestamp(after, zone).date() - timedelta(days=1)
    while True:
        at = datetime.combine(day, time(*divmod(schedule.minute, 60)), zone).timestamp()
        if at > after and schedule.weekday in (None, day.weekday()):
            return at
        day += timedelta(days=1)


def move(tx: Transaction, guild_id: int, old: str, new: str) -> tuple[int, int]:
    """Move a server's schedules from one zone to another, at the same local times.

    Returns how many moved, and how many are in neither zone.
    """
    every = schedules.of_guild(tx.conn, guild_id)
    moving = [schedule for schedule in every if schedule.zone == old != new]
    for schedule in moving:
        moved = schedule._replace(zone=new)
        if any(other.slot == moved.slot for other in every):
            schedules.remove(tx.conn, guild_id, schedule.id)
            continue
        # A day that has had its round does not get a second.
        due_on = datetime.fromtimestamp(schedule.next_at, ZoneInfo(old)).date()
        midnight = datetime.combine(due_on, time(), ZoneInfo(new)).timestamp()
        at = next_after(moved, max(tx.now, midnight - 1))
        schedules.set_zone(tx.conn, schedule.id, new)
        schedules.set_next(tx.conn, schedule.id, at)
        tx.wake(at)
    return len(moving), sum(schedule.zone not in (old, new) for schedule in every)


def open_due(tx: Transaction, seed: int) -> None:
    """Open what is due. After downtime that is the latest missed time only."""
    for schedule in schedules.due(tx.conn, tx.now, limit=20):
        if schedule.game not in games():
            log.error("Schedule %d is set aside for a day: its game is missing", schedule.id)
            schedules.set_next(tx.conn, schedule.id, tx.now + 86_400)
            continue
        at = schedule.next_at
        while (following := next_after(schedule, at)) <= tx.now:
            at = following
        schedules.set_next(tx.conn, schedule.id, following)
        if schedule.drop_in:
            worthwhile = following - tx.now >= SHORTEST_ROUND
        else:
            worthwhile = tx.now - at <= TOO_LATE
        if worthwhile and not guilds.is_removed(tx.conn, schedule.guild_id):
            try:
                _open(tx, schedule, at, following, seed)
            except Refusal as refusal:
                deed = say(
                    "could not open schedule {number}: {reason}",
                    number=schedule.id,
                    reason=refusal.phrase,
                )
                guilds.log(tx.conn, schedule.guild_id, guilds.Deed(tx.now, 0, deed, None))


def bring_back(tx: Transaction) -> None:
    """Mend the schedules that a wrong clock has put further off than their next time."""
    for schedule in schedules.later_than(tx.conn, tx.now + 86_400):
        if (at := next_after(schedule, tx.now)) < schedule.next_at:
            schedules.set_next(tx.conn, schedule.id, at)


def check_startable(tx: Transaction, schedule: Schedule) -> None:
    """Refuse a schedule whose game could not be dealt with the channel's settings as they are."""
    table = lobby.draft(tx, games()[schedule.game], _venue(schedule), _pace(schedule), {})
    lobby.check_startable(tx, table.but(drop_in=schedule.drop_in))


def _venue(schedule: Schedule) -> lobby.Venue:
    channel_id = schedule.channel_id
    return lobby.Venue(schedule.guild_id, schedule.guild_name, channel_id, channel_id)


def _pace(schedule: Schedule) -> dict[str, str]:
    return {"pace": "sealed" if schedule.drop_in else "live"}


def _open(tx: Transaction, schedule: Schedule, at: float, following: float, seed: int) -> None:
    game, origin = games()[schedule.game], schedule.origin(at)
    editor = lobby.open_table(tx, game, _venue(schedule), origin, seed, _pace(schedule), {})
    table = editor.table
    table.opened_at = at
    table.lobby_until = tx.now + NIGHT_LOBBY
    if schedule.drop_in:
        # It closes just before the next one opens, so that the new card comes last.
        table.drop_in, table.span = True, int(following - tx.now) - 300
        try:
            lobby.start(editor)
        except Refusal as refusal:
            editor.call_off()
            editor.announce(
                phrase("This scheduled round could not start. {reason}", reason=refusal.phrase)
            )
            raise
    else:
        table.scheduled_at = tx.now
    table.role_id = schedule.role_id
    editor.redraw()
