"""Which table a DM belongs to.

An edit belongs where its message went, and a reply to the message it answers. Anything else goes
to the person's only open prompt, or the only one on a short timer. Failing that, the text and its
time are kept and they are asked.
"""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.messages import Retime, Said, Withdrawn
from bot.tables.editor import TableEditor
from bot.tables.events import Note, Which
from bot.tables.faults import readable
from bot.tables.transaction import Transaction
from bot.text import Phrase, phrase
from db import inbox, tables, waits

SKEW = 2.0
"""Seconds by which Discord's clock may be behind ours."""
TIME_TO_CHOOSE = 20
"""Seconds that a closing round waits for somebody who has been asked which game they meant."""
JUST_NOW = 120
NO_TEXT = phrase("I can only read text, not pictures, files or stickers. Please type your answer.")
NO_GAME = phrase(
    "You have no game open, so that was not entered anywhere. "
    "Join a table in a server, or see /help, then send it again."
)


class DM(NamedTuple):
    """A direct message as it now reads."""

    id: int
    user_id: int
    channel_id: int
    text: str
    created: float
    stamp: float
    """When it was sent or last edited."""
    replies_to: tuple[int, int] | None = None
    """The table and step of the bot's message that it answers."""


def address(custom_ids: Iterable[str]) -> tuple[int, int] | None:
    """The table and step that a message with these buttons belongs to."""
    for custom_id in custom_ids:
        prefix, *parts = custom_id.split(":")
        if prefix == "t":
            return int(parts[0]), int(parts[1])
    return None


def receive(tx: Transaction, dm: DM, *, caught_up: bool) -> bool:
    """Apply a DM or its edit once, and queue the reply.

    False, with nothing done, if its writer's missed DMs must come first to keep them in order.
    """
    row = inbox.Row(dm.id, dm.user_id, dm.stamp, zlib.crc32(dm.text.encode()))
    known = inbox.get(tx.conn, dm.id)
    if known and (known.stamp > row.stamp or known[:4] == row[:4]):
        return True
    theirs = waits.of_person(tx.conn, dm.user_id)
    if not caught_up and any(wait.listening and wait.epoch < tx.epoch for wait in theirs):
        return False
    open_then = [wait for wait in theirs if wait.listening and wait.since - SKEW <= dm.created]
    short = [wait for wait in open_then if wait.short]
    if not dm.text.strip():
        _turn_away(tx, known._replace(stamp=dm.stamp) if known else row, NO_TEXT)
    elif known and known.table_id is not None and known.step is not None:
        kept = dm.text if known.text is not None else None
        _deliver(tx, row._replace(text=kept), dm.text, known.table_id, known.step)
    elif dm.replies_to:
        _deliver(tx, row, dm.text, *dm.replies_to)
    elif len(open_then) == 1 and (short or not _maybe_late(tx, dm, open_then[0])):
        _deliver(tx, row, dm.text, open_then[0].table_id, open_then[0].step)
    elif len(short) == 1:
        tx.origin = replace(tx.origin, guessed=dm.id)
        _deliver(tx, row._replace(text=dm.text), dm.text, short[0].table_id, short[0].step)
    elif open_then:
        inbox.put(tx.conn, row._replace(text=dm.text))
        tx.queue(_which(tx, dm.id, open_then), None, dm.user_id)
        for wait in open_then:
            if wait.until is not None and wait.until < tx.now + TIME_TO_CHOOSE:
                TableEditor(tx, wait.table_id).act(Retime(how="linger", seconds=TIME_TO_CHOOSE))
    else:
        _turn_away(tx, row, _why_not(tx, dm, theirs))
    return True


def choose(tx: Transaction, user_id: int, message_id: int, table_id: int) -> None:
    """Send a kept DM, with its own time, to the table that its writer has picked."""
    row = _kept(tx, user_id, message_id)
    wait = next((w for w in waits.of_person(tx.conn, user_id) if w.table_id == table_id), None)
    if row.table_id is not None:
        raise Refusal("That message has already gone to a game.")
    if wait is None or wait.since - SKEW > row.stamp:
        raise Refusal("That round has closed since, so the message could not be entered.")
    assert row.text is not None
    _say(TableEditor(tx, table_id), row, row.text, wait.step)
    inbox.put(tx.conn, row._replace(table_id=table_id, step=wait.step, text=None))


def take_back(tx: Transaction, user_id: int, message_id: int) -> Which:
    """Withdraw a DM from the table that was guessed, and ask where it belongs."""
    row = _kept(tx, user_id, message_id)
    if row.table_id is not None:
        editor = TableEditor(tx, row.table_id)
        seat = editor.table.seat_of(user_id)
        if seat is not None and editor.state and editor.state.step == row.step:
            editor.act(Withdrawn(seat=seat, message=message_id))
        inbox.put(tx.conn, row._replace(table_id=None, step=None))
    return _which(tx, message_id, [w for w in waits.of_person(tx.conn, user_id) if w.listening])


def _maybe_late(tx: Transaction, dm: DM, only: waits.Row) -> bool:
    """Whether it may have been meant for a timed round elsewhere that has only just closed."""
    for row in tables.of_person(tx.conn, dm.user_id, only_open=False, limit=10):
        recent = row.id != only.table_id and row.state and row.touched > dm.created - JUST_NOW
        if recent and any(t.pace != "relaxed" and dm.user_id in t.people for t in readable([row])):
            return True
    return False


def _kept(tx: Transaction, user_id: int, message_id: int) -> inbox.Row:
    row = inbox.get(tx.conn, message_id)
    if row is None or row.user_id != user_id or row.text is None:
        raise Refusal("That message has already gone to a game.")
    return row


def _deliver(tx: Transaction, row: inbox.Row, text: str, table_id: int, step: int) -> None:
    row = inbox.Row(*row[:4], table_id, step, row.text)
    try:
        _say(TableEditor(tx, table_id), row, text, step)
    except Refusal as refusal:
        tx.saves.pop(table_id, None)
        _turn_away(tx, row, refusal.phrase)
    else:
        inbox.put(tx.conn, row)


def _say(editor: TableEditor, row: inbox.Row, text: str, step: int) -> None:
    seat = editor.table.seat_of(row.user_id)
    if seat is None or not editor.snapshot.is_at(step):
        raise Refusal(
            "That belongs to a round that has closed, so it does not count. What you sent in "
            "time stands. To answer a later round, send a new message."
        )
    editor.act(Said(seat=seat, message=row.id, text=text, stamp=row.stamp))


def _turn_away(tx: Transaction, row: inbox.Row, reason: Phrase) -> None:
    inbox.put(tx.conn, row)
    tx.queue(Note(text=reason), None, row.user_id)


def _which(tx: Transaction, message_id: int, choices: list[waits.Row]) -> Which:
    found = readable(tables.get(tx.conn, wait.table_id) for wait in choices[:25])
    return Which(
        message=message_id,
        choices=[
            (
                t.id,
                phrase(
                    "{game} in {server} (table {number})",
                    game=t.title,
                    server=t.guild_name,
                    number=t.id,
                ),
            )
            for t in found
        ],
    )


def _why_not(tx: Transaction, dm: DM, theirs: list[waits.Row]) -> Phrase:
    if any(wait.listening for wait in theirs):
        return phrase(
            "That message is older than this round, so it does not count. Send a new one."
        )
    for row in tables.of_person(tx.conn, dm.user_id, only_open=False, limit=5):
        table = next(readable([row]), None)
        if table is None or table.seat_of(dm.user_id) is None:
            continue
        where = phrase("{game} in {server}", game=table.title, server=table.guild_name)
        if table.status == "lobby":
            return phrase(
                "{game} has not started. I will send you a prompt when it does.", game=where
            )
        if any(wait.table_id == table.id and wait.owed for wait in theirs):
            return phrase(
                "{game} is not taking typed answers now, so that does not count; what you "
                "sent in time stands. It is waiting for a button: /games has the link.",
                game=where,
            )
        if table.status == "playing" or (table.status == "over" and tx.now - row.touched < 600):
            return phrase(
                "{game} is not taking an answer from you now: time is up, or it is not your "
                "turn. That does not count, and what you sent in time stands.",
                game=where,
            )
    return NO_GAME
