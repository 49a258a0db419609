"""One player's tries at one spill: taking them, keeping the best, and the receipts."""

import re

from bot.games.contract import Refusal, Turn
from bot.games.messages import Said
from bot.games.spill.messages import Judged, Receipt, Shown
from bot.games.spill.state import Hand, Round, SpillState, Try
from bot.games.window import CLOSE, LATE

LONGEST_TEXT = 600
"""Room for a grid of 15 by 15 with spaces between its cells."""
MOST_UNJUDGED = 20
KEPT = 3
"""Runners-up are kept because an edit can take the best try away."""
MOST_MISSPELT = 8
MOST_MARKED = 10
CLOCK_SLACK = 5.0
"""How far Discord's clock may be behind ours."""

_DONE = re.compile(r"\W*(i\W?a?m\s+|all\s+)?(done|finished)\W*", re.IGNORECASE)
_CLAIM = re.compile(r"[=:]?\s*([-−–]?)(\d{1,4})\s*(points?|pts)?[.!]*\s*\Z", re.IGNORECASE)
_WORKING = re.compile(r"[=:(]?\s?\(?\d[-−–+×x*²^()=\d\s]*\Z")


def take(state: SpillState, round_: Round, said: Said, turn: Turn) -> None:
    """Take a message: a try to be judged, "done", or a pupil's own score."""
    seat = said.seat
    round_.window.check(state, seat, said.stamp)
    if said.stamp < round_.opened - CLOCK_SLACK:
        raise Refusal(LATE)
    if len(said.text) > LONGEST_TEXT:
        raise Refusal("That is more than 15 cubes can spell. Send just the words of one crossword.")
    hand = round_.hands.setdefault(seat, Hand())
    if any(t.message == said.message and t.stamp > said.stamp for t in hand.tries):
        return
    _drop(round_, seat, said.message)

    text, claimed = _split_claim(said.text) if state.mode == "classroom" else (said.text, None)
    if _DONE.fullmatch(text):
        hand.done_by = said.message
        deadline = round_.window.deadline(state, seat)
        if deadline and deadline.allows(turn.now):
            round_.window.finish(state, seat, turn.now)
        turn.events.append(receipt(state, round_, seat))
    elif claimed is not None and not text:
        _claim(state, round_, seat, claimed, turn)
    else:
        if sum(t.text is not None for t in hand.tries) >= MOST_UNJUDGED:
            raise Refusal("Your earlier tries are still being checked. Send it again in a moment.")
        hand.tries.append(Try(message=said.message, stamp=said.stamp, text=text, claimed=claimed))
        hand.tries.sort(key=lambda t: t.stamp)


def withdraw(state: SpillState, round_: Round, seat: int, message: int, turn: Turn) -> None:
    """Drop what a message gave."""
    if round_.phase != "revealed" and seat in round_.hands:
        _drop(round_, seat, message)
        turn.events.append(receipt(state, round_, seat))


def settle(state: SpillState, round_: Round, verdict: Judged, turn: Turn) -> None:
    """Record a verdict, unless its message has since been edited or withdrawn."""
    seat, hand = verdict.seat, round_.hands.get(verdict.seat, Hand())
    key = (verdict.message, verdict.stamp)
    sent = next((t for t in hand.tries if (t.message, t.stamp) == key and t.text is not None), None)
    if sent is None:
        return
    claimed, sent.claimed = sent.claimed, None
    sent.text, sent.layout, sent.fault = None, verdict.layout, verdict.fault
    if work := state.players[seat].work:
        work.misspelt = list(dict.fromkeys([*work.misspelt, *verdict.unknown]))[:MOST_MISSPELT]
        _mark(state, hand, seat, sent, claimed)
    shown = receipt(state, round_, seat, sent)
    turn.events.append(shown.but(hints=verdict.hints))

    sent.fault = None
    newest = [t for t in hand.tries if t.layout][-1:]
    kept = _ranked(state, hand)[:KEPT] + newest + hand.tries[-1:]
    hand.tries = [t for t in hand.tries if t.text is not None or t in kept]


def best(state: SpillState, hand: Hand | None) -> Try | None:
    """The legal try that counts."""
    return next(iter(_ranked(state, hand)), None) if hand else None


def has_built(round_: Round, seat: int) -> bool:
    """Whether this seat has a legal try."""
    return seat in round_.hands and any(sent.layout for sent in round_.hands[seat].tries)


def unjudged(round_: Round) -> bool:
    """Whether any try still awaits its verdict."""
    return any(t.text is not None for hand in round_.hands.values() for t in hand.tries)


def receipt(state: SpillState, round_: Round, seat: int, latest: Try | None = None) -> Receipt:
    """This seat's whole position, led by the try that it answers."""
    hand = round_.hands.get(seat, Hand())
    deadline = round_.window.deadline(state, seat)
    closed = deadline is None or deadline.grace <= 0
    ticking = not closed and not state.untimed
    return Receipt(
        seat=seat,
        step=state.step,
        letters=round_.letters,
        until=deadline.at if deadline and ticking and deadline.held is None else None,
        latest=_shown(state, latest),
        fault=latest.fault if latest else None,
        best=_shown(state, best(state, hand)),
        checking=any(t.text is not None for t in hand.tries),
        done=seat in round_.window.done,
        closed=closed,
    )


def keep_awake(state: SpillState, round_: Round, now: float) -> None:
    """An untimed spill at a live table closes only when nobody has sent anything for its span."""
    close = state.deadlines.get(CLOSE)
    if state.untimed and close and close.held is None and close.grace > 0:
        close.at = max(close.at, now + round_.window.span)


def _ranked(state: SpillState, hand: Hand) -> list[Try]:
    def merit(sent: Try) -> tuple[int, int]:
        return state.worth(sent.layout), sent.layout.score if sent.layout else 0

    return sorted((t for t in hand.tries if t.layout), key=merit, reverse=True)


def _shown(state: SpillState, sent: Try | None) -> Shown | None:
    if sent is None or sent.layout is None:
        return None
    hidden = state.mode == "classroom" and sent.claimed is None
    points = None if hidden else state.worth(sent.layout)
    return Shown(layout=sent.layout, points=points, claimed=sent.claimed)


def _drop(round_: Round, seat: int, message: int) -> None:
    hand = round_.hands[seat]
    hand.tries = [t for t in hand.tries if t.message != message]
    if hand.done_by == message:
        hand.done_by = None
        round_.window.done = [done for done in round_.window.done if done != seat]


def _split_claim(text: str) -> tuple[str, int | None]:
    """The words, and the score typed after them. Working such as `49 + 9 - 16 =` is dropped."""
    found = _CLAIM.search(text)
    if found is None:
        return text, None
    words = text[: found.start()]
    if working := _WORKING.search(words):
        if "=" not in found[0]:
            raise Refusal("Finish the sum and send its answer, such as 49 + 9 - 16 = 42.")
        words = words[: working.start()]
    return words.rstrip(), -int(found[2]) if found[1] else int(found[2])


def _claim(state: SpillState, round_: Round, seat: int, claimed: int, turn: Turn) -> None:
    hand = round_.hands[seat]
    sent = next((t for t in reversed(hand.tries) if t.text is not None or t.layout), None)
    if sent is None:
        raise Refusal("Send your words first, then the score that you work out for them.")
    if sent.layout is None:
        sent.claimed = claimed
        return
    _mark(state, hand, seat, sent, claimed)
    turn.events.append(receipt(state, round_, seat, sent))


def _mark(state: SpillState, hand: Hand, seat: int, sent: Try, claimed: int | None) -> None:
    """Only a pupil's first answer for a crossword is marked, since the sum is then shown."""
    work = state.players[seat].work
    if work is None or sent.layout is None:
        return
    words = " ".join(sorted(sent.layout.words))
    if claimed is not None and words not in hand.marked:
        hand.marked = dict([*hand.marked.items(), (words, claimed)][-MOST_MARKED:])
        work.sums += 1
        work.sums_right += claimed in (sent.layout.score, state.worth(sent.layout))
    for twin in hand.tries:
        if twin.layout == sent.layout:
            twin.claimed = hand.marked.get(words)
