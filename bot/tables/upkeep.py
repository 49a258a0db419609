"""Ending tables that cannot go on, and deleting what is no longer needed."""

from datetime import UTC, datetime
from sqlite3 import Connection

import discord

from bot.tables.events import Announcement, Card, Note
from bot.tables.sitting import Sitting
from bot.tables.table import Table, View
from bot.tables.work import Work
from db import guilds, inbox, meta, schedules, tables, waits

KEPT = 30 * 86_400
"""Seconds for which ended tables, and a server that removed the bot, are kept."""
_CHUNK = 200
BROKEN = (
    "Sorry: a fault in Rumpus has stopped this game, and it will not count. "
    "Other tables are not affected. You can start a new one."
)


def stop_broken(work: Work, table_id: int) -> None:
    """Stop a table without reading its state, which stays as it is for diagnosis."""
    row = tables.get(work.conn, table_id)
    if row is None or not (table := Table.from_json(row.frame)).is_open:
        return
    table.status = "broken"
    tables.save(work.conn, row._replace(touched=work.now, frame=table.to_json()))
    tables.index(work.conn, table_id, table.status, None, False, False)
    waits.drop(work.conn, table_id)
    work.queue(Announcement(text=BROKEN), View(table, None))
    work.queue(Card(), View(table, None))


def channel_gone(work: Work, guild_id: int, channel_id: int) -> None:
    """Call off the tables of a deleted channel and tell their players."""
    schedules.remove_in_channel(work.conn, channel_id)
    for sitting in _open_tables(work, guild_id, channel_id):
        table = sitting.table
        sitting.call_off(None)
        text = (
            f"{table.rules.title} in {table.guild_name} has been called off, because its channel "
            "was deleted. It does not count. You can start a new game in another channel."
        )
        for user_id in table.people:
            work.queue(Note(text=text), None, user_id)


def guild_gone(work: Work, guild_id: int) -> None:
    """The bot has been removed: call off its tables and start the 30 days."""
    guilds.mark_removed(work.conn, guild_id, work.now)
    for sitting in _open_tables(work, guild_id, None):
        sitting.call_off(None)


def _open_tables(work: Work, guild_id: int, channel_id: int | None) -> list[Sitting]:
    return [
        Sitting(work, row.id)
        for status in ("lobby", "playing")
        for row in tables.in_guild(work.conn, guild_id, status, channel_id)
    ]


def next_sweep(conn: Connection) -> float:
    return meta.get(conn, "next sweep", 0.0)


def sweep(work: Work) -> None:
    """Delete old data, a little at a time so that answers are not kept waiting."""
    conn, before = work.conn, work.now - KEPT
    oldest_id = discord.utils.time_snowflake(datetime.fromtimestamp(before, UTC))
    if tables.delete_ended(conn, before, _CHUNK) or inbox.delete_before(conn, oldest_id, 5000):
        return
    guilds.erase_removed(conn, before)
    removal = guilds.earliest_removal(conn)
    tomorrow = work.now + 86_400
    meta.put(conn, "next sweep", tomorrow if removal is None else min(tomorrow, removal + KEPT + 1))
