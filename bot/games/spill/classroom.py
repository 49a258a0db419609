"""Marking a pupil's sums and spelling for the teacher's report."""

from bot.games.spill.hands import words_of
from bot.games.spill.state import Hand, Round, SpillState, Try, Work

MOST_KEPT = 10
"""Of a hand's marked crosswords, sums and guessed messages."""


def crossword_for(hand: Hand, message: int) -> Try | None:
    """The try that a score belongs to: the one it first answered, or else the latest."""
    if message in hand.sums:
        return next((sent for sent in hand.tries if sent.message == hand.sums[message]), None)
    if not hand.tries:
        return None
    hand.sums = dict([*hand.sums.items(), (message, hand.tries[-1].message)][-MOST_KEPT:])
    return hand.tries[-1]


def mark_sum(state: SpillState, hand: Hand, sent: Try, claimed: int | None) -> Work:
    """Only the first answer for a crossword can be right, since the sum is then shown."""
    if sent.layout is None:
        return Work()
    words, work = words_of(sent), Work()
    right = (sent.layout.score, state.worth(sent.layout))
    if claimed is None:
        claimed = right[0] if words in hand.corrected else hand.marked.get(words)
    elif words not in hand.marked:
        hand.marked = dict([*hand.marked.items(), (words, claimed)][-MOST_KEPT:])
        work = Work(sums=1, sums_right=int(claimed in right))
    elif claimed in right and hand.marked[words] not in right and words not in hand.corrected:
        hand.corrected = [*hand.corrected, words][-MOST_KEPT:]
        work = Work(corrected=1)
    for twin in hand.tries:
        if twin.layout == sent.layout:
            twin.claimed = claimed
    return work


def note(state: SpillState, hand: Hand, seat: int, work: Work, guessed: int | None) -> None:
    """Add to the report. What a guessed message gives waits for the reveal."""
    total = state.players[seat].work
    if total is None or work == Work():
        return
    if guessed is not None and len(hand.unconfirmed) < MOST_KEPT:
        total = hand.unconfirmed.setdefault(guessed, Work())
    total.add(work)


def confirm(state: SpillState, round_: Round) -> None:
    """The guessed messages that still stand were meant for this table."""
    for seat in round_.hands:
        hand = round_.sent_by(seat)
        for work in hand.unconfirmed.values():
            note(state, hand, seat, work, guessed=None)
