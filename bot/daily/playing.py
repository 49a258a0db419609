"""What a player does to an attempt: begin it, answer, and finish.

Each change is stored at once, and its slow marking follows: see `bot.daily.marking`.
"""

from sqlite3 import Connection

from bot.daily import attempt as attempts
from bot.daily import days, puzzles
from bot.daily.attempt import Attempt, Play, Visitor
from bot.daily.sheet import ListWork
from bot.daily.spill import SpillWork
from bot.games.contract import Refusal
from bot.games.messages import Said
from bot.games.talk import hear
from bot.games.window import LATE
from bot.tables.transaction import Transaction
from db import daily, nudges
from db.daily import Key, Kind

TIMER = 180
"""Seconds. Longer than a table's, as a form takes time to open and to send."""
MOST_MESSAGES = 50


def today(conn: Connection, visitor: Visitor, now: float) -> int:
    return days.number_at(now, days.zone_of(conn, visitor.user_id, visitor.guild_id))


def erased_hash(conn: Connection, user_id: int, key: Key) -> bytes:
    """What is left of an erased attempt, for as long as its daily can be played."""
    return puzzles.keyed_hash(conn, "attempt", user_id, *key)


def begin(tx: Transaction, visitor: Visitor, kind: Kind, code: str) -> Play:
    """Start the timer on today's daily; or give the attempt that they have made, or are making."""
    conn, user_id = tx.conn, visitor.user_id
    key = Key(today(conn, visitor, tx.now), kind, code)
    if play := attempts.read(conn, daily.find(conn, user_id, key)):
        return play
    if daily.was_erased(conn, erased_hash(conn, user_id, key)):
        raise Refusal("You opened this daily before erasing your data. The next is at midnight.")
    if attempts.running(conn, user_id):
        raise Refusal("Your timer is running on another daily. Finish that first: see /daily.")
    puzzle = puzzles.deal(conn, key)
    attempt = Attempt(
        id=daily.create(conn, user_id, key, tx.now, tx.epoch),
        began_as=visitor,
        started=tx.now,
        until=tx.now + TIMER,
        touched=tx.now,
        work=SpillWork() if kind == "spill" else ListWork(),
        by_dm=visitor.chat_id is None,
    )
    nudges.mark_heeded(conn, user_id)
    tx.short_timers = True
    follow_up(tx, attempt)
    return Play(puzzle=puzzle, attempt=attempt)


def theirs(conn: Connection, user_id: int, key: Key) -> Play:
    if (play := attempts.read(conn, daily.find(conn, user_id, key))) is None:
        raise Refusal("You have no attempt at that daily. /daily has today’s.")
    return play


def is_in_time(attempt: Attempt, stamp: float) -> bool:
    """An answer may bear the very stamp of the Done that followed it."""
    return not attempt.scored and stamp <= attempt.until


def answer(tx: Transaction, play: Play, said: Said) -> None:
    """Take typed text: answers, "done", or both."""
    attempt = play.attempt
    if not is_in_time(attempt, said.stamp):
        raise Refusal(LATE)
    heard = hear(said.text, play.puzzle.language)
    if heard.command == "done" and heard.sure and not heard.rest:
        finish(tx, play, said.stamp)
        return
    commands = attempt.work.take(play.puzzle, said)
    attempt.done_unless_flagged = "done" in commands
    attempt.asked = [command for command in commands if command != "done"]
    attempt.by_press = tx.origin.direct
    attempt.messages = [*attempt.messages, said.message][-MOST_MESSAGES:]
    changed(tx, attempt)


def withdraw(tx: Transaction, play: Play, message: int) -> None:
    """A DM was meant for a table."""
    attempt = play.attempt
    if not attempt.scored:
        attempt.work.withdraw(message)
        attempt.messages = [each for each in attempt.messages if each != message]
        changed(tx, attempt)


def place(tx: Transaction, play: Play, token: int, slot: int | None) -> None:
    """Give the first unplaced answer its category; or, with no slot, drop all that are unplaced."""
    attempt, work = play.attempt, play.attempt.work
    assert isinstance(work, ListWork)
    if attempt.scored:
        return
    if not work.sheet.loose or token != work.sheet.token:
        raise Refusal("Your sheet has changed since I asked that. Use my latest message.")
    if slot is None:
        work.sheet.drop_loose()
    else:
        work.sheet.place_first(slot)
    changed(tx, attempt)


def reread(tx: Transaction, play: Play, message: int, *, as_talk: bool) -> None:
    """Undo the taking of talk for an answer, or of an answer for talk."""
    attempt, work = play.attempt, play.attempt.work
    assert isinstance(work, ListWork)
    if not attempt.scored:
        work.reread(play.puzzle, message, as_talk=as_talk)
        changed(tx, attempt)


def finish(tx: Transaction, play: Play, stamp: float) -> None:
    attempt = play.attempt
    if is_in_time(attempt, stamp):
        attempt.done, attempt.until, attempt.by_press = True, stamp, tx.origin.direct
        follow_up(tx, attempt)


def note_posted(tx: Transaction, play: Play, visitor: Visitor) -> bool:
    """False if the result has been posted to this chat before."""
    if visitor.chat_id is None or visitor.chat_id in play.attempt.posted_in:
        return False
    play.attempt.posted_in.append(visitor.chat_id)
    save(tx, play.attempt)
    return True


def changed(tx: Transaction, attempt: Attempt) -> None:
    attempt.changes += 1
    follow_up(tx, attempt)


def follow_up(tx: Transaction, attempt: Attempt) -> None:
    """Store an attempt, and have whatever it needs next done once that has committed."""
    save(tx, attempt)
    tx.attempts.append(attempt.id)


def save(tx: Transaction, attempt: Attempt) -> None:
    attempt.touched = tx.now
    due = None if attempt.scored else attempt.due
    daily.save(tx.conn, attempt.id, attempt.to_json(), due)
    tx.wake(due)
