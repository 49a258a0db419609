"""Weighing which of a person's games an unaddressed DM was meant for.

In order: how well the text suits each round, such as by its letter; whether the round still waits
for them; a short timer; where their last message went. Rounds that have lately closed on them are
weighed too, so that a late sheet does not land in another game.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from bot.games.talk import Heard, hear
from bot.languages import language
from bot.tables import faults
from bot.tables.table import Snapshot
from bot.tables.transaction import Transaction, isolate_faults
from db import inbox, questions, waits

JUST_NOW, LATELY = 120, 86_400
CLEAR = 0.35
"""A lead in `Game.affinity` that settles it."""
POOR = 0.2
"""A text that suits a round no better than this was hardly meant for it."""


class Candidate(NamedTuple):
    wait: waits.Row
    snapshot: Snapshot
    fit: float


class Verdict(NamedTuple):
    what: Literal["sure", "guess", "blind", "ask", "talk"]
    likeliest: waits.Row | None = None
    """For `ask`, where it goes if there is no answer; None if that could do harm."""
    choices: tuple[Candidate, ...] = ()
    late_for: Snapshot | None = None
    """A round that has closed, and that it may have been meant for."""


def weigh(
    tx: Transaction, user_id: int, text: str, sent: float, listening: list[waits.Row]
) -> Verdict:
    closed = _closed(tx, user_id, sent, listening)
    if len(listening) == 1 and not closed:
        return Verdict("sure", listening[0])
    everything = candidates(tx, user_id, text, listening)
    if not everything:
        return Verdict("ask")
    everything = [each for each in everything if each.fit > 0] or everything
    heard = _hear(text, everything)
    if heard.is_talk and heard.sure and len(everything) > 1:
        return Verdict("talk")
    top = max(each.fit for each in everything)
    suited = [each for each in everything if each.fit > top - CLEAR]
    pool = _narrow(suited, heard, sent)
    best = pool[0]
    if not heard.rest:
        follows_on = best is _written_to(everything, sent) or _owed(everything) == [best]
        if heard.is_talk or follows_on:
            is_sure = follows_on and not _follows_a_doubt(tx, user_id, best, everything, closed)
            return Verdict("sure" if is_sure else "guess", best.wait)
    elif rival := _rival(tx, user_id, text, closed, best):
        snapshot, fit, at = rival
        outdone = fit >= best.fit + CLEAR
        doubtful = best.fit <= POOR or (at > sent - JUST_NOW and fit >= best.fit)
        if outdone or (doubtful and not best.wait.short):
            harmless = not outdone and best.wait.heard is None
            return Verdict("ask", best.wait if harmless else None, _asked(everything), snapshot)
    elif len(everything) == 1 and not (closed and best.wait.heard):
        return Verdict("sure", best.wait)
    if len(pool) > 1 and any(each.wait.owed for each in pool):
        return Verdict("ask", best.wait, _asked(everything))
    return Verdict("blind" if len(_owed(suited)) > 1 else "guess", best.wait)


def candidates(
    tx: Transaction, user_id: int, text: str, listening: Iterable[waits.Row]
) -> list[Candidate]:
    """The likeliest first. Among equals, one with nothing to lose, then the one closing soonest."""
    found = [
        Candidate(wait, snapshot, _fit(snapshot, user_id, text))
        for wait in listening
        if (snapshot := faults.snapshot_or_set_aside(tx, wait.table_id))
    ]
    spoken_for = {question.table_id for question in questions.of_person(tx.conn, user_id)}

    def order(each: Candidate) -> tuple[float, ...]:
        wait = each.wait
        if not wait.owed:
            return -each.fit, True, -(wait.heard or 0)
        # Single answers stay together, and a second sheet goes to another game.
        has_answers = wait.heard is not None or wait.table_id in spoken_for
        return -each.fit, False, has_answers == _is_sheet(text), wait.until or float("inf")

    return sorted(found, key=order)


def _narrow(pool: list[Candidate], heard: Heard, sent: float) -> list[Candidate]:
    def short(pool: list[Candidate]) -> list[Candidate]:
        return [each for each in pool if each.wait.short]

    def last(pool: list[Candidate]) -> list[Candidate]:
        return [each for each in pool if each is _written_to(pool, sent)]

    signs: list[Callable[[list[Candidate]], list[Candidate]]]
    if not heard.rest:
        signs = [_owed, last, short]
    elif sum(each.fit == 1 for each in pool) > 1:
        signs = [_owed]  # A game may play what suits it perfectly, with no way back.
    elif _is_sheet(heard.rest):
        signs = [_owed, short]
    else:
        signs = [_owed, short, last]
    for sign in signs:
        pool = sign(pool) or pool
    return pool


def _owed(pool: list[Candidate]) -> list[Candidate]:
    return [each for each in pool if each.wait.owed]


def _asked(pool: list[Candidate]) -> tuple[Candidate, ...]:
    """Nobody is asked about a game in which they are done, unless there is no other."""
    return tuple(_owed(pool) or pool)


def _written_to(pool: list[Candidate], sent: float) -> Candidate | None:
    latest = max(pool, key=lambda each: each.wait.heard or 0)
    return latest if (latest.wait.heard or 0) > sent - JUST_NOW else None


def _follows_a_doubt(
    tx: Transaction, user_id: int, best: Candidate, pool: list[Candidate], closed: dict[int, float]
) -> bool:
    """Whether their last DM went there on a guess, and would have suited another round as well.

    A `done` after it could publish it in the wrong game.
    """
    if best.wait.heard is None:
        return False
    text = inbox.last_guess(tx.conn, user_id, best.wait.table_id)
    if text is None or not _hear(text, pool).rest:
        return False
    chosen = best._replace(fit=_fit(best.snapshot, user_id, text))
    others = (_fit(each.snapshot, user_id, text) for each in pool if each is not best)
    is_rivalled = any(fit > chosen.fit - CLEAR for fit in others)
    return is_rivalled or _rival(tx, user_id, text, closed, chosen) is not None


def _is_sheet(text: str) -> bool:
    return "\n" in text.strip() or "," in text


def _hear(text: str, pool: list[Candidate]) -> Heard:
    """An answer only if it is one in each game's language."""
    readings = [hear(text, language(code)) for code in {c.snapshot.table.language for c in pool}]
    return min(readings, key=lambda heard: (len(heard.rest), heard.is_talk, not heard.sure))


def _fit(snapshot: Snapshot, user_id: int, text: str) -> float:
    table = snapshot.table
    if (seat := table.seat_of(user_id)) is None or snapshot.state is None:
        return 0.5
    with isolate_faults(table.id):
        return table.rules.affinity(snapshot.state, seat, text)


def _closed(
    tx: Transaction, user_id: int, sent: float, listening: list[waits.Row]
) -> dict[int, float]:
    """When each other table stopped listening. A short timer is rivalled only by its equals."""
    since = sent - LATELY
    if timers := [wait.since for wait in listening if wait.short]:
        since = max(sent - JUST_NOW, min(timers))
    closed = waits.closed_since(tx.conn, user_id, since)
    for wait in listening:
        closed.pop(wait.table_id, None)
    return closed


def _rival(
    tx: Transaction, user_id: int, text: str, closed: dict[int, float], best: Candidate
) -> tuple[Snapshot, float, float] | None:
    """The closed round that suits it best, with its fit and end, unless clearly beaten."""
    rivals = [
        (snapshot, _fit(snapshot, user_id, text), at)
        for table_id, at in closed.items()
        if (snapshot := faults.snapshot_or_set_aside(tx, table_id))
    ]
    rival = max(rivals, key=lambda each: each[1:], default=None)
    return rival if rival and rival[1] > best.fit - CLEAR else None
