"""What sending, or failing to send, does to a table."""

import logging

import msgspec

from bot.games.messages import Event, Post
from bot.tables import faults
from bot.tables.editor import TableEditor
from bot.tables.events import Card, Discard, Note
from bot.tables.transaction import Outgoing, Transaction
from bot.text import Phrase, phrase
from db import outbox, tables

log = logging.getLogger(__name__)


def requeue(tx: Transaction, row: outbox.Row) -> None:
    """Take up an event that an earlier process left unsent."""
    snapshot = None if row.table_id is None else faults.snapshot_or_set_aside(tx, row.table_id)
    if row.table_id is not None and snapshot is None:
        outbox.remove(tx.conn, row.id)
        return
    try:
        event = Event.load(row.kind, row.body)
    except (KeyError, TypeError, msgspec.DecodeError) as error:
        log.error("Queued event %d (%s) is set aside as unreadable: %r", row.id, row.kind, error)
        outbox.set_aside(tx.conn, row.id)
        if row.prompt and snapshot:
            TableEditor(tx, snapshot.table.id)  # Its timer waits for this prompt no longer.
    else:
        tx.send(Outgoing(row, event, snapshot, recovered=True))


def note_prompt(tx: Transaction, prompt: Outgoing, *, delivered: bool) -> None:
    """Cross off a prompt. The last one to go starts the table's timers."""
    outbox.remove(tx.conn, prompt.row.id)
    _note_reach(tx, prompt, delivered=delivered)


def go_without(tx: Transaction, prompt: Outgoing) -> None:
    """A prompt is still being tried, but the table waits for it no longer."""
    if outbox.stop_waiting_for(tx.conn, prompt.row.id):
        _note_reach(tx, prompt, delivered=False)


def _note_reach(tx: Transaction, prompt: Outgoing, *, delivered: bool) -> None:
    if prompt.snapshot is None or prompt.row.user_id is None:
        return
    table = prompt.snapshot.table
    seat = table.seat_of(prompt.row.user_id)
    news = seat is not None and (table.seats[seat].no_dms == delivered or prompt.failures)
    if (news or not outbox.has_prompts(tx.conn, table.id)) and tables.get(tx.conn, table.id):
        editor = TableEditor(tx, table.id)
        if seat is not None and editor.table.seats[seat].no_dms == delivered:
            editor.table.seats[seat].no_dms = not delivered
            editor.redraw()


def note_card(tx: Transaction, table_id: int, card_id: int) -> None:
    """Note where a table's card now is, and have the one that it replaces deleted."""
    editor = TableEditor(tx, table_id)
    if editor.table.card_id != card_id:
        _discard_card(editor)
    editor.table.card_id, editor.table.role_id = card_id, None


def enter_thread(tx: Transaction, table_id: int, thread_id: int) -> None:
    table = TableEditor(tx, table_id).table
    table.thread_id, table.card_id, table.role_id = thread_id, None, None


def leave_thread(tx: Transaction, table_id: int) -> None:
    editor = TableEditor(tx, table_id)
    table = editor.table
    _discard_card(editor)
    if table.thread_id and table.thread_id != table.channel_id:
        # The message that it grew from, which says that the game is there.
        tx.queue(Discard(channel=table.channel_id, message=table.thread_id), editor.snapshot)
    table.thread_id = None
    editor.redraw()


def _discard_card(editor: TableEditor) -> None:
    table = editor.table
    if table.card_id:
        editor.tx.queue(Discard(channel=table.posts_in, message=table.card_id), editor.snapshot)
    table.card_id = None


def send_by_dm(tx: Transaction, table_id: int, outgoing: Outgoing, why: Phrase) -> None:
    """The channel will not take a post, so the players get it directly."""
    editor = TableEditor(tx, table_id)
    table = editor.table
    if not isinstance(outgoing.event, Card):
        outbox.remove(tx.conn, outgoing.row.id)
    text = phrase(
        "I can't post in the channel of your {game} game in {server}. {why} "
        "Meanwhile its results will come here.",
        game=table.title,
        server=table.guild_name,
        why=why,
    )
    for user_id in table.people:
        if not table.muted:
            tx.queue(Note(text=text), None, user_id)
        if isinstance(outgoing.event, Post):
            tx.queue(outgoing.event, editor.snapshot, user_id)
    table.muted = True
