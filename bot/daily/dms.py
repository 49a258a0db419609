"""The DMs that are not a table's: answers to a daily, and asking to play.

While an attempt runs, a DM is for it unless it replies to a table, or a table's short timer has
started since. Everything else goes on to `bot.tables.routing`.
"""

import re
import zlib
from functools import cache

from bot.daily import attempt as attempts
from bot.daily import playing
from bot.daily.attempt import Attempt, Play
from bot.daily.events import Offer
from bot.games.contract import Refusal
from bot.games.messages import Said
from bot.languages import languages
from bot.tables import routing
from bot.tables.events import Note
from bot.tables.routing import DM, SKEW
from bot.tables.transaction import Transaction
from bot.words.dictionary import unaccented
from db import daily, inbox, waits

LONGEST_ASKING = 40
JUST_MISSED = 30
"""Seconds after the timer in which a DM is still taken to be meant for the daily."""


def receive(tx: Transaction, dm: DM, *, caught_up: bool) -> bool:
    """As `routing.receive`, for any DM."""
    latest = daily.latest(tx.conn, dm.user_id)
    if latest is None and len(dm.text) > LONGEST_ASKING:
        return routing.receive(tx, dm, caught_up=caught_up)
    if not caught_up and daily.unread(tx.conn, dm.user_id, tx.epoch):
        return False
    known = inbox.get(tx.conn, dm.id)
    listening = [wait for wait in waits.of_person(tx.conn, dm.user_id) if wait.listening]
    play = attempts.read(tx.conn, latest)
    is_new = known is None and dm.replies_to is None
    row = inbox.Row(dm.id, dm.user_id, dm.stamp, zlib.crc32(dm.text.encode()))

    is_timed = any(wait.short for wait in listening) or bool(play and not play.attempt.scored)
    if is_new and not is_timed and (code := _asks_to_play(dm.text)):
        inbox.put(tx.conn, row)
        offer = Offer(language=code, table_listens=bool(listening))
        tx.queue(offer, None, dm.user_id, language=code)
    elif play and known and dm.id in play.attempt.messages:
        if known.stamp <= row.stamp and known[:4] != row[:4]:
            _answer(tx, play, dm, row._replace(text=known.text and dm.text))
    elif play and is_new and dm.text.strip() and _is_meant(play.attempt, dm, listening):
        _answer(tx, play, dm, row._replace(text=dm.text if listening else None))
    else:
        return routing.receive(tx, dm, caught_up=caught_up)
    return True


def _is_meant(attempt: Attempt, dm: DM, listening: list[waits.Row]) -> bool:
    """One that just missed the timer is the daily's too, to be told so."""
    if dm.created < attempt.started - SKEW:
        return False
    if playing.is_in_time(attempt, dm.created):
        return not any(wait.short and attempt.started < wait.since for wait in listening)
    missed = not attempt.done and dm.created < attempt.until + JUST_MISSED
    return missed and not any(wait.short for wait in listening)


def _answer(tx: Transaction, play: Play, dm: DM, row: inbox.Row) -> None:
    inbox.put(tx.conn, row)
    play.attempt.by_dm = play.attempt.receipt_owed = True
    try:
        playing.answer(tx, play, Said(seat=0, message=dm.id, text=dm.text, stamp=dm.stamp))
    except Refusal as refusal:
        tx.queue(Note(text=refusal.phrase), None, dm.user_id)


def _asks_to_play(text: str) -> str | None:
    """The code of the language in which it does."""
    return _askings().get(_plain(text)) if len(text) <= LONGEST_ASKING else None


@cache
def _askings() -> dict[str, str]:
    return {
        _plain(asking): code
        for code, each in reversed(languages().items())
        for line in each.lines("play.txt")
        for asking in line.split(",")
    }


def _plain(text: str) -> str:
    return "".join(re.findall(r"\w", unaccented(text).casefold()))
