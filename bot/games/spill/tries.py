"""What a player's messages do to one spill: tries, talk, commands and a pupil's sums."""

from bot.games import talk
from bot.games.contract import Refusal, Turn
from bot.games.messages import Said
from bot.games.spill import classroom, hands, practice, sums
from bot.games.spill.crossword.reading import TOO_MUCH, share_on_cubes, words_in
from bot.games.spill.messages import Judged, Note, Receipt, Reread
from bot.games.spill.state import Hand, Round, SpillState, Try
from bot.games.window import CLOSE, LATE

LONGEST_TEXT = 600
"""Room for a grid of 15 by 15 with spaces between its cells."""
MOST_UNJUDGED = 20
KEPT = 3
"""Runners-up are kept because an edit can take the best try away."""
CLOCK_SLACK = 5.0
"""How far Discord's clock may be behind ours."""
MOSTLY = 0.8
"""A sentence with this share of its letters in words that the cubes spell is a list of words."""

_NOTES: dict[talk.Command | None, Note] = {
    "help": "help",
    "more_time": "more_time",
    "stop": "stop",
    "leave": "stop",
}


def take(state: SpillState, round_: Round, said: Said, turn: Turn) -> None:
    """Take a message, in place of what it gave before if it is an edit."""
    seat = said.seat
    round_.window.check(state, seat, said.stamp)
    if said.stamp < round_.opened - CLOCK_SLACK:
        raise Refusal(LATE)
    if len(said.text) > LONGEST_TEXT:
        raise Refusal(TOO_MUCH)
    hand = round_.hand(seat)
    if any(t.message == said.message and t.stamp > said.stamp for t in hand.tries):
        return
    _drop(round_, seat, said.message)

    heard = talk.hear(said.text, state.spoken)
    sent = Try(message=said.message, stamp=said.stamp, text=said.text, guessed=said.guessed)
    sent.then_done = heard.command == "done" and bool(heard.rest)
    if state.mode == "classroom":
        words, sent.claimed = sums.read(heard.rest or said.text, round_.letters, state.spoken)
        if sent.claimed is not None:
            sent.text = words
    if sent.claimed is not None and not sent.text:
        turn.events.append(_take_sum(state, round_, seat, sent, turn))
    elif heard.rest or sent.claimed is not None:
        _add(hand, sent)
    elif not heard.sure and _is_more_like_words(state, round_, hand, said.text):
        _add(hand, sent.but(doubted=talk.is_stock(said.text, state.spoken)))
    else:
        turn.events.append(_take_talk(state, round_, seat, sent, heard, turn))


def reread(state: SpillState, round_: Round, asked: Reread, turn: Turn) -> None:
    """Undo a guess at whether a message was talk. It keeps the time at which it was sent."""
    seat, hand = asked.seat, round_.sent_by(asked.seat)
    if not asked.as_words:
        round_.window.check(state, seat, turn.now)
        withdraw(state, round_, seat, asked.message, turn)
    elif (aside := hand.aside) and aside.message == asked.message:
        _drop(round_, seat, aside.message)
        _add(round_.hand(seat), aside)
    else:
        raise Refusal("I no longer have that message. Send its words again.")


def withdraw(state: SpillState, round_: Round, seat: int, message: int, turn: Turn) -> None:
    """Drop what a message gave."""
    if round_.phase != "revealed" and seat in round_.hands:
        _drop(round_, seat, message)
        round_.hand(seat).unconfirmed.pop(message, None)
        turn.events.append(hands.receipt(state, round_, seat))


def settle(state: SpillState, round_: Round, verdict: Judged, turn: Turn) -> None:
    """Record a verdict, unless its message has since been edited or withdrawn."""
    if (seat := verdict.seat) not in round_.hands:
        return
    hand = round_.hand(seat)
    key = (verdict.message, verdict.stamp)
    sent = next((t for t in hand.tries if (t.message, t.stamp) == key and t.text is not None), None)
    if sent is None:
        return
    claimed, sent.claimed = sent.claimed, None
    sent.text, sent.layout = None, verdict.layout
    if state.mode == "classroom":
        work = classroom.mark_sum(state, hand, sent, claimed).but(misspelt=verdict.unknown)
        classroom.note(state, hand, seat, work, sent.message if sent.guessed else None)
    note = None
    if sent.then_done and sent.layout and not _spells_done(state, sent.layout.words):
        note = _finish(state, round_, seat, sent, turn)
    shown = hands.receipt(state, round_, seat, sent).but(
        reasons=verdict.reasons, fault=verdict.fault, hints=verdict.hints, note=note
    )
    turn.events.append(shown.but(doubted=sent.message) if sent.doubted and sent.layout else shown)

    newest = [t for t in hand.tries if t.layout][-1:]
    kept = hands.ranked(state, hand)[:KEPT] + newest + hand.tries[-1:]
    hand.tries = [t for t in hand.tries if t.text is not None or t in kept]


def affinity(state: SpillState, round_: Round, text: str) -> float:
    """Words that these cubes spell are meant for them; talk and commands give no sign."""
    heard = talk.hear(text, state.spoken)
    if state.mode == "classroom" and heard.rest.strip().isdigit():
        return 0.9
    share = share_on_cubes(heard.rest or text, round_.letters, state.spoken)
    return share if heard.rest or (share >= MOSTLY and heard.command is None) else 0.5


def keep_awake(state: SpillState, round_: Round, now: float) -> None:
    """An untimed spill at a live table closes only when nobody has sent anything for its span."""
    close = state.deadlines.get(CLOSE)
    if state.untimed and close and close.held is None and close.grace > 0:
        close.at = max(close.at, now + round_.window.span)


def _add(hand: Hand, sent: Try) -> None:
    if sum(t.text is not None for t in hand.tries) >= MOST_UNJUDGED:
        raise Refusal("Your earlier tries are still being checked. Send it again in a moment.")
    hand.tries.append(sent)
    hand.tries.sort(key=lambda t: t.stamp)


def _is_more_like_words(state: SpillState, round_: Round, hand: Hand, text: str) -> bool:
    """A stock phrase such as "morning" is a try only if it might be the player's best."""
    share = share_on_cubes(text, round_.letters, state.spoken)
    words = words_in(text, state.spoken)
    if not talk.is_stock(text, state.spoken):
        return share >= MOSTLY
    best = hands.best(state, hand)
    to_beat = best.layout.cubes_used if best and best.layout else 0
    return share == 1 and sum(map(len, words)) > to_beat


def _take_talk(
    state: SpillState, round_: Round, seat: int, sent: Try, heard: talk.Heard, turn: Turn
) -> Receipt:
    if heard.command == "done":
        note = _finish(state, round_, seat, sent, turn)
        return hands.receipt(state, round_, seat).but(note=note)
    if heard.command == "hint":
        shown = practice.hint(state, round_, seat)
    else:
        shown = hands.receipt(state, round_, seat).but(note=_NOTES.get(heard.command, "talk"))
    text = sent.text or ""
    share = share_on_cubes(text, round_.letters, state.spoken)
    if share == 1 or (share > 0 and not talk.is_stock(text, state.spoken)):
        round_.hand(seat).aside = sent
        return shown.but(doubted=sent.message)
    return shown


def _take_sum(state: SpillState, round_: Round, seat: int, said: Try, turn: Turn) -> Receipt:
    hand = round_.hand(seat)
    sent = classroom.crossword_for(hand, said.message)
    if sent is None or (sent.text is None and sent.layout is None):
        hand.sums.pop(said.message, None)
        return hands.receipt(state, round_, seat).but(note="no_sum")
    if sent.layout is None:
        sent.claimed = said.claimed
        sent.then_done |= said.then_done and not said.guessed
        return hands.receipt(state, round_, seat)
    work = classroom.mark_sum(state, hand, sent, said.claimed)
    classroom.note(state, hand, seat, work, said.message if said.guessed else None)
    note = _finish(state, round_, seat, said, turn) if said.then_done else None
    return hands.receipt(state, round_, seat, sent).but(note=note)


def _finish(state: SpillState, round_: Round, seat: int, said: Try, turn: Turn) -> Note | None:
    """Being done can close the round, so a guessed message only asks for the button."""
    if seat in round_.window.done:
        return None
    if said.guessed:
        return "confirm_done"
    round_.hand(seat).done_by = said.message
    deadline = round_.window.deadline(state, seat)
    if deadline and deadline.allows(turn.now):
        round_.window.finish(state, seat, turn.now)
    return None


def _spells_done(state: SpillState, words: tuple[str, ...]) -> bool:
    return any(talk.hear(word, state.spoken).command == "done" for word in words)


def _drop(round_: Round, seat: int, message: int) -> None:
    hand = round_.hand(seat)
    hand.tries = [t for t in hand.tries if t.message != message]
    if hand.aside and hand.aside.message == message:
        hand.aside = None
    if hand.done_by == message:
        hand.done_by = None
        round_.window.done = [done for done in round_.window.done if done != seat]
