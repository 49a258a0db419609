"""Ending tables that cannot go on, and deleting what is no longer needed."""

from itertools import chain
from sqlite3 import Connection

from bot.tables import faults
from bot.tables.editor import TableEditor
from bot.tables.events import Note
from bot.tables.transaction import Transaction
from bot.text import Phrase, phrase
from db import guilds, inbox, meta, outbox, schedules, tables

KEPT = 30 * 86_400
"""Seconds for which ended tables, and a server that removed the bot, are kept."""
_CHUNK = 200
_DISCORD_EPOCH = 1_420_070_400


def channel_gone(tx: Transaction, guild_id: int, channel_id: int) -> None:
    """Call off the tables of a deleted channel and tell their players."""
    schedules.remove_in_channel(tx.conn, channel_id)
    for editor in _open_tables(tx, guild_id, channel_id):
        _call_off(editor, phrase("Its channel was deleted."))


def guild_gone(tx: Transaction, guild_id: int) -> None:
    """The bot has been removed: call off its tables and start the 30 days."""
    guilds.mark_removed(tx.conn, guild_id, tx.now)
    for editor in _open_tables(tx, guild_id, None):
        _call_off(editor, phrase("I have been removed from that server."))


def _call_off(editor: TableEditor, why: Phrase) -> None:
    table = editor.table
    editor.call_off()
    text = phrase(
        "{game} in {server} has been called off, and does not count. {why}",
        game=table.title,
        server=table.guild_name,
        why=why,
    )
    for user_id in table.people:
        editor.tx.queue(Note(text=text), None, user_id)


def _open_tables(tx: Transaction, guild_id: int, channel_id: int | None) -> list[TableEditor]:
    rows = (
        tables.in_guild(tx.conn, guild_id, status, channel_id) for status in ("lobby", "playing")
    )
    return faults.edit_each(tx, chain(*rows))


def next_sweep(conn: Connection) -> float:
    return meta.get(conn, "next sweep", 0.0)


def bring_back_sweep(tx: Transaction) -> None:
    """In case a wrong clock has put it further off than tomorrow."""
    if next_sweep(tx.conn) > tx.now + 86_400:
        meta.put(tx.conn, "next sweep", tx.now)


def sweep(tx: Transaction) -> None:
    """Delete old data, a little at a time so that answers are not kept waiting."""
    conn, before, tx.erases = tx.conn, tx.now - KEPT, True
    oldest_id = int((before - _DISCORD_EPOCH) * 1000) << 22  # An id begins with its time.
    if tables.delete_ended(conn, before, _CHUNK) or inbox.delete_before(conn, oldest_id, 5000):
        return
    outbox.delete_set_aside(conn, before)
    guilds.erase_removed(conn, before)
    removal = guilds.earliest_removal(conn)
    tomorrow = tx.now + 86_400
    meta.put(conn, "next sweep", tomorrow if removal is None else min(tomorrow, removal + KEPT + 1))
