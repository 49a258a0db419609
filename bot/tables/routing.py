"""Which table a DM belongs to.

An edit belongs where its message went, and a reply to the message it answers. Anything else goes
to the person's only open prompt, or the only one on a short timer. Failing that, the text and its
time are kept and they are asked.
"""

import zlib

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.messages import Retime, Said, Withdrawn
from bot.tables.dms import DM
from bot.tables.events import Note, Which
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from bot.tables.work import Work
from db import inbox, tables, waits

SKEW = 2.0
"""Seconds by which Discord's clock may be behind ours."""
TIME_TO_CHOOSE = 20
"""Seconds that a closing round waits for somebody who has been asked which game they meant."""
JUST_NOW = 120
NO_TEXT = "I can only read text, not pictures, files or stickers. Please type your answer."
NO_GAME = (
    "You have no game open, so that was not entered anywhere. "
    "Join a table in a server, or see /help, then send it again."
)


class Behind(Exception):
    """This person's missed DMs must be read first, to keep their messages in order."""


def receive(work: Work, dm: DM, *, caught_up: bool) -> None:
    """Apply a DM or its edit once, and queue the reply."""
    row = inbox.Row(dm.id, dm.user_id, dm.stamp, zlib.crc32(dm.text.encode()))
    known = inbox.get(work.conn, dm.id)
    if known and (known.stamp > row.stamp or known[:4] == row[:4]):
        return
    theirs = waits.of_person(work.conn, dm.user_id)
    if not caught_up and any(wait.listening and wait.epoch < work.epoch for wait in theirs):
        raise Behind
    open_then = [wait for wait in theirs if wait.listening and wait.since - SKEW <= dm.created]
    short = [wait for wait in open_then if wait.short]
    if not dm.text.strip():
        _turn_away(work, known._replace(stamp=dm.stamp) if known else row, NO_TEXT)
    elif known and known.table_id is not None and known.step is not None:
        kept = dm.text if known.text is not None else None
        _deliver(work, row._replace(text=kept), dm.text, known.table_id, known.step)
    elif dm.replies_to:
        _deliver(work, row, dm.text, *dm.replies_to)
    elif len(open_then) == 1 and (short or not _maybe_late(work, dm, open_then[0])):
        _deliver(work, row, dm.text, open_then[0].table_id, open_then[0].step)
    elif len(short) == 1:
        work.origin = replace(work.origin, guessed=dm.id)
        _deliver(work, row._replace(text=dm.text), dm.text, short[0].table_id, short[0].step)
    elif open_then:
        inbox.put(work.conn, row._replace(text=dm.text))
        work.queue(_which(work, dm.id, open_then), None, dm.user_id)
        for wait in open_then:
            if wait.until is not None and wait.until < work.now + TIME_TO_CHOOSE:
                Sitting(work, wait.table_id).act(Retime(how="linger", seconds=TIME_TO_CHOOSE))
    else:
        _turn_away(work, row, _why_not(work, dm, theirs))


def choose(work: Work, user_id: int, message_id: int, table_id: int) -> None:
    """Send a kept DM, with its own time, to the table that its writer has picked."""
    row = _kept(work, user_id, message_id)
    wait = next((w for w in waits.of_person(work.conn, user_id) if w.table_id == table_id), None)
    if row.table_id is not None:
        raise Refusal("That message has already gone to a game.")
    if wait is None or wait.since - SKEW > row.stamp:
        raise Refusal("That round has closed since, so the message could not be entered.")
    assert row.text is not None
    _say(Sitting(work, table_id), row, row.text, wait.step)
    inbox.put(work.conn, row._replace(table_id=table_id, step=wait.step, text=None))


def take_back(work: Work, user_id: int, message_id: int) -> Which:
    """Withdraw a DM from the table that was guessed, and ask where it belongs."""
    row = _kept(work, user_id, message_id)
    if row.table_id is not None:
        sitting = Sitting(work, row.table_id)
        seat = sitting.table.seat_of(user_id)
        if seat is not None and sitting.state and sitting.state.step == row.step:
            sitting.act(Withdrawn(seat=seat, message=message_id))
        inbox.put(work.conn, row._replace(table_id=None, step=None))
    return _which(work, message_id, [w for w in waits.of_person(work.conn, user_id) if w.listening])


def _maybe_late(work: Work, dm: DM, only: waits.Row) -> bool:
    """Whether it may have been meant for a timed round elsewhere that has only just closed."""
    for row in tables.of_person(work.conn, dm.user_id, only_open=False, limit=10):
        if row.id != only.table_id and row.state and row.touched > dm.created - JUST_NOW:
            table = Table.from_json(row.frame)
            if table.pace != "relaxed" and dm.user_id in table.people:
                return True
    return False


def _kept(work: Work, user_id: int, message_id: int) -> inbox.Row:
    row = inbox.get(work.conn, message_id)
    if row is None or row.user_id != user_id or row.text is None:
        raise Refusal("That message has already gone to a game.")
    return row


def _deliver(work: Work, row: inbox.Row, text: str, table_id: int, step: int) -> None:
    row = inbox.Row(*row[:4], table_id, step, row.text)
    try:
        _say(Sitting(work, table_id), row, text, step)
    except Refusal as refusal:
        work.saves.pop(table_id, None)
        _turn_away(work, row, str(refusal))
    else:
        inbox.put(work.conn, row)


def _say(sitting: Sitting, row: inbox.Row, text: str, step: int) -> None:
    seat = sitting.table.seat_of(row.user_id)
    if seat is None or sitting.table.status != "playing" or sitting.state.step != step:
        raise Refusal(
            "That belongs to a round that has closed, so it does not count. What you sent in "
            "time stands. To answer a later round, send a new message."
        )
    sitting.act(Said(seat=seat, message=row.id, text=text, stamp=row.stamp))


def _turn_away(work: Work, row: inbox.Row, reason: str) -> None:
    inbox.put(work.conn, row)
    work.queue(Note(text=reason), None, row.user_id)


def _which(work: Work, message_id: int, choices: list[waits.Row]) -> Which:
    rows = (tables.get(work.conn, wait.table_id) for wait in choices[:25])
    found = (Table.from_json(row.frame) for row in rows if row)
    return Which(
        message=message_id,
        choices=[(t.id, f"{t.rules.title} in {t.guild_name} (table {t.id})") for t in found],
    )


def _why_not(work: Work, dm: DM, theirs: list[waits.Row]) -> str:
    if any(wait.listening for wait in theirs):
        return "That message is older than this round, so it does not count. Send a new one."
    for row in tables.of_person(work.conn, dm.user_id, only_open=False, limit=5):
        table = Table.from_json(row.frame)
        where = f"{table.rules.title} in {table.guild_name}"
        if table.seat_of(dm.user_id) is None:
            continue
        if table.status == "lobby":
            return f"{where} has not started. I will send you a prompt when it does."
        if any(wait.table_id == table.id and wait.owed for wait in theirs):
            return (
                f"{where} is not taking typed answers now, so that does not count; what you "
                "sent in time stands. It is waiting for a button: /games has the link."
            )
        if table.status == "playing" or (table.status == "over" and work.now - row.touched < 600):
            return (
                f"{where} is not taking an answer from you now: time is up, or it is not your "
                "turn. That does not count, and what you sent in time stands."
            )
    return NO_GAME
