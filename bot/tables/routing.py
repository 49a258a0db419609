"""Which table a DM belongs to.

An edit belongs where its message went, and a reply to the message it answers. Anything else goes
where `guesses` says. A guess can be taken back. If no guess is good enough, the text and its time
are kept and its writer is asked; with no answer it goes to the likeliest game, and they are told.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.messages import Retime, Said, Withdrawn
from bot.tables import guesses, naming, no_game
from bot.tables.editor import TableEditor
from bot.tables.events import Note, Which
from bot.tables.guesses import Candidate, Verdict
from bot.tables.transaction import Transaction
from bot.text import Phrase, phrase
from db import inbox, questions, waits

SKEW = 2.0
"""Seconds by which Discord's clock may be behind ours."""
TIME_TO_CHOOSE = 20
"""Seconds that a closing round waits for somebody whose DM may be meant for another game."""
PATIENCE = 60
"""Seconds after which a question with no answer falls back on the likeliest game."""
MOST_CHOICES = 25
NO_TEXT = phrase("I can only read text, not pictures, files or stickers. Please type your answer.")
TALK = phrase(
    "I took that as talk, and entered it nowhere. "
    "If it is an answer, send it as a reply to its game's prompt."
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
    if not dm.text.strip():
        _turn_away(tx, known._replace(stamp=dm.stamp) if known else row, NO_TEXT)
    elif known and known.table_id is not None and known.step is not None:
        guessed = known.text is not None
        _deliver(tx, row, dm.text, known.table_id, known.step, guessed=guessed)
    elif dm.replies_to:
        _deliver(tx, row, dm.text, *dm.replies_to, guessed=False)
    elif listening := _listening(theirs, dm.created):
        _follow(tx, row, dm.text, guesses.weigh(tx, dm.user_id, dm.text, dm.created, listening))
    else:
        _turn_away(tx, row, no_game.why(tx, dm.user_id, dm.text, theirs))
    return True


def choose(tx: Transaction, user_id: int, message_id: int, table_id: int) -> None:
    """Send a kept DM, with its own time, to the table that its writer has picked."""
    row, text = _kept(tx, user_id, message_id)
    listening = _listening(waits.of_person(tx.conn, user_id), row.stamp)
    if (wait := next((wait for wait in listening if wait.table_id == table_id), None)) is None:
        raise Refusal("That round has closed since, so the message could not be entered.")
    if row.table_id != table_id:
        _withdraw(tx, row)
    _say(TableEditor(tx, table_id), row, text, wait.step, guessed=False)
    inbox.put(tx.conn, row._replace(table_id=table_id, step=wait.step, text=None))


def take_back(tx: Transaction, user_id: int, message_id: int) -> Which:
    """Withdraw a DM from the table that was guessed, and ask where it belongs."""
    row, text = _kept(tx, user_id, message_id)
    withdrawn = _withdraw(tx, row)
    inbox.put(tx.conn, row._replace(table_id=None, step=None))
    listening = _listening(waits.of_person(tx.conn, user_id), row.stamp)
    choices = guesses.candidates(tx, user_id, text, listening)
    choices.sort(key=lambda each: each.wait.table_id == row.table_id)
    others = [each.wait for each in choices if each.wait.table_id != row.table_id]
    # With two or more left it would be another guess; they have just shown that they are here.
    likeliest = others[0] if len(others) == 1 and others[0].owed else None
    return _ask(tx, row, choices, likeliest).but(stays=not withdrawn)


def fall_back_due(tx: Transaction) -> None:
    for question in questions.due(tx.conn, tx.now):
        _fall_back(tx, question)


def fall_back_at(tx: Transaction, table_id: int) -> None:
    """A table is about to close: give it the DMs that are likeliest to be its own."""
    for question in questions.at_table(tx.conn, table_id):
        _fall_back(tx, question)


def _listening(theirs: list[waits.Row], sent: float) -> list[waits.Row]:
    return [wait for wait in theirs if wait.listening and wait.since - SKEW <= sent]


def _follow(tx: Transaction, row: inbox.Row, text: str, verdict: Verdict) -> None:
    wait = verdict.likeliest
    if verdict.what == "talk":
        _turn_away(tx, row, TALK)
    elif verdict.what == "ask" or wait is None:
        inbox.put(tx.conn, row._replace(text=text))
        which = _ask(tx, row, verdict.choices, wait)
        which.late_for = verdict.late_for.table.where if verdict.late_for else None
        tx.queue(which, None, row.user_id)
    else:
        _deliver(tx, row, text, wait.table_id, wait.step, guessed=verdict.what != "sure")
        if verdict.what == "blind":
            _linger(tx, wait)


def _ask(
    tx: Transaction, row: inbox.Row, choices: Sequence[Candidate], likeliest: waits.Row | None
) -> Which:
    which = Which(message=row.id, choices=_named(choices, row.user_id))
    if likeliest:
        due = tx.now + PATIENCE
        questions.put(tx.conn, questions.Row(row.id, row.user_id, likeliest.table_id, due))
        tx.wake(due)
        which.likeliest = likeliest.table_id
    for each in choices:
        _linger(tx, each.wait)
    return which


def _named(choices: Sequence[Candidate], user_id: int) -> list[tuple[int, str | Phrase]]:
    """A table's number is added only where nothing else tells two apart."""
    names = [(c.wait.table_id, naming.in_full(c.snapshot, user_id)) for c in choices[:MOST_CHOICES]]
    return [
        (number, phrase("{game} (table {number})", game=name, number=number))
        if sum(name == other for _, other in names) > 1
        else (number, name)
        for number, name in names
    ]


def _linger(tx: Transaction, wait: waits.Row) -> None:
    if wait.until is not None and wait.until < tx.now + TIME_TO_CHOOSE:
        tx.save()
        TableEditor(tx, wait.table_id).act(Retime(how="linger", seconds=TIME_TO_CHOOSE))


def _fall_back(tx: Transaction, question: questions.Row) -> None:
    row, text = _kept(tx, question.user_id, question.message_id)
    listening = _listening(waits.of_person(tx.conn, row.user_id), row.stamp)
    choices = guesses.candidates(tx, row.user_id, text, listening)
    which = Which(message=row.id, choices=_named(choices, row.user_id), unanswered=True)
    questions.drop(tx.conn, row.id)
    wait = next((wait for wait in listening if wait.table_id == question.table_id), None)
    if wait and _enter(tx, row, text, wait.table_id, wait.step, guessed=True):
        which.likeliest = wait.table_id
    tx.save()
    tx.queue(which, None, row.user_id)


def _kept(tx: Transaction, user_id: int, message_id: int) -> tuple[inbox.Row, str]:
    row = inbox.get(tx.conn, message_id)
    if row is None or row.user_id != user_id or row.text is None:
        raise Refusal("That message has already gone to a game.")
    return row, row.text


def _withdraw(tx: Transaction, row: inbox.Row) -> bool:
    """False if the round that it went to has closed on it."""
    if row.table_id is None:
        return True
    editor = TableEditor(tx, row.table_id)
    seat = editor.table.seat_of(row.user_id)
    if seat is None or row.step is None or not editor.snapshot.is_at(row.step):
        del tx.saves[row.table_id]
        return False
    try:
        editor.act(Withdrawn(seat=seat, message=row.id))
    except Refusal:
        del tx.saves[row.table_id]
        return False
    tx.save()
    return True


def _deliver(
    tx: Transaction, row: inbox.Row, text: str, table_id: int, step: int, *, guessed: bool
) -> None:
    """Earlier DMs that are bound for this table go first, unless this one repeats them."""
    for question in questions.of_person(tx.conn, row.user_id):
        if _kept(tx, row.user_id, question.message_id)[1] == text:
            questions.drop(tx.conn, question.message_id)
        elif question.table_id == table_id and question.message_id != row.id:
            _fall_back(tx, question)
    if guessed:
        tx.origin = replace(tx.origin, guessed=row.id)
    _enter(tx, row, text, table_id, step, guessed=guessed)


def _enter(
    tx: Transaction, row: inbox.Row, text: str, table_id: int, step: int, *, guessed: bool
) -> bool:
    """False if the table refused it, which its writer is then told."""
    row = row._replace(table_id=table_id, step=step, text=text if guessed else None)
    try:
        _say(TableEditor(tx, table_id), row, text, step, guessed=guessed)
    except Refusal as refusal:
        tx.saves.pop(table_id, None)
        _turn_away(tx, row, refusal.phrase)
        return False
    inbox.put(tx.conn, row)
    return True


def _say(editor: TableEditor, row: inbox.Row, text: str, step: int, *, guessed: bool) -> None:
    seat = editor.table.seat_of(row.user_id)
    if seat is None or not editor.snapshot.is_at(step):
        theirs = waits.of_person(editor.tx.conn, row.user_id)
        raise Refusal(no_game.at_table(editor.snapshot, row.user_id, theirs) or no_game.NO_GAME)
    editor.act(Said(seat=seat, message=row.id, text=text, stamp=row.stamp, guessed=guessed))


def _turn_away(tx: Transaction, row: inbox.Row, reason: Phrase | None) -> None:
    inbox.put(tx.conn, row)
    if reason:
        tx.queue(Note(text=reason), None, row.user_id)
