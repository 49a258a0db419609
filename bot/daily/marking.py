"""What follows a player's change, or the passing of time: marks, the close and the score."""

from bot.daily import attempt as attempts
from bot.daily import boards, playing, results
from bot.daily.attempt import Attempt, Work
from bot.daily.events import Receipt, Result
from bot.daily.sheet import ListWork
from bot.tables.deadlines import SLACK
from bot.tables.transaction import Transaction
from db import daily, waits

RETRY = 30
"""Seconds after which an attempt that should have closed is looked at again."""
AT_ONCE = 200


def take_up_due(tx: Transaction) -> None:
    """Hand on the attempts whose time is up."""
    for attempt_id in daily.open_attempts(tx.conn, tx.now, AT_ONCE):
        daily.put_off(tx.conn, attempt_id, tx.now + RETRY)
        tx.attempts.append(attempt_id)


def give_back(tx: Transaction, attempt_id: int, last_online: float) -> None:
    """Return to a running timer the time for which the bot was away, and resume its marking."""
    if (play := attempts.by_id(tx.conn, attempt_id)) is None or play.attempt.scored:
        return
    attempt = play.attempt
    left_at = max(last_online, attempt.touched)
    if not attempt.done and left_at < min(attempt.until, tx.now):
        attempt.until += tx.now - left_at
    playing.follow_up(tx, attempt)


def is_up(attempt: Attempt, now: float) -> bool:
    return attempt.done or attempt.due <= now + 2 * SLACK


def note_marks(tx: Transaction, attempt_id: int, changes: int, marked: Work) -> None:
    """Keep the marks, unless the answers have changed since, and send any receipt that is owed."""
    play = attempts.by_id(tx.conn, attempt_id)
    if play is None or play.attempt.changes != changes:
        return
    attempt = play.attempt
    attempt.work, attempt.marked = marked, changes
    if attempt.done_unless_flagged and not marked.flagged:
        attempt.done, attempt.until = True, min(attempt.until, tx.now)
    if attempt.receipt_owed and not is_up(attempt, tx.now):
        user_id = attempt.began_as.user_id
        rivalled = any(wait.listening for wait in waits.of_person(tx.conn, user_id))
        guessed = attempt.messages[-1] if rivalled and attempt.messages else None
        tx.queue(Receipt(play=play, guessed=guessed), None, user_id)
    attempt.receipt_owed = False
    playing.save(tx, attempt)


def close(tx: Transaction, attempt_id: int) -> None:
    """Score an attempt whose time is up, unless something else must be done first."""
    play = attempts.by_id(tx.conn, attempt_id)
    if play is None or play.attempt.scored or not is_up(play.attempt, tx.now):
        return
    attempt, work, visitor = play.attempt, play.attempt.work, play.attempt.began_as
    if isinstance(work, ListWork) and work.sheet.loose:
        work.place_the_rest(play.puzzle)
        playing.changed(tx, attempt)
    if attempt.marked != attempt.changes or daily.unread(tx.conn, visitor.user_id, tx.epoch):
        return
    attempt.scored = True
    playing.save(tx, attempt)
    daily.score(tx.conn, attempt_id, work.points, work.out_of(play.puzzle), answered=work.answered)
    boards.join(tx.conn, visitor, play.puzzle.key.number)
    if attempt.by_dm and not (attempt.done and attempt.by_press):
        outcome = results.outcome(tx.conn, play, visitor, tx.now)
        tx.queue(Result(outcome=outcome), None, visitor.user_id)
