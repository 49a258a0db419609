"""Which of the referee's doubts the table is asked about (S16)."""

from collections import Counter

from bot.games.scatter import marks, tally
from bot.games.scatter.state import Dispute, ScatterState

FEWEST_ASKED, MOST_ASKED = 3, 5
"""The allowance for a round, which grows by one for every ten players."""
MOST_IN_CATEGORY = 2


def select(state: ScatterState, doubts: list[Dispute]) -> list[Dispute]:
    """The likeliest few of those that could change a score. The rest are noted on their answers."""
    played = state.round
    most = min(FEWEST_ASKED + len(played.seats) // 10, MOST_ASKED)
    marked = marks.marks(state, played)
    asked: list[Dispute] = []
    in_slot: Counter[int] = Counter()
    for doubt in doubts:
        about = doubt.answers if doubt.other is None else [*doubt.answers, doubt.other]
        if not any(marked[index].points for index in about):
            continue
        for index in about:
            played.answers[index].doubted = played.answers[index].doubted or doubt.charge
        slot = played.answers[about[0]].slot
        if len(asked) < most and in_slot[slot] < MOST_IN_CATEGORY:
            in_slot[slot] += 1
            asked.append(doubt.but())
            tally.set_terms(state, asked[-1])
    return asked
