"""The vote for a round's favourite answer, which earns a mention and no points."""

from collections import Counter

from bot.games.contract import Refusal, Turn
from bot.games.scatter.charges import chosen
from bot.games.scatter.marks import group_of
from bot.games.scatter.messages import Favour, Favoured
from bot.games.scatter.state import ScatterState

FEWEST_VOTERS = 3
MOST_SHARING = 3
"""If more answers tie than this, the round has no favourite."""


def is_held(state: ScatterState) -> bool:
    """Two people could only choose each other."""
    return len(state.people) >= FEWEST_VOTERS


def favour(state: ScatterState, action: Favour, turn: Turn) -> None:
    """One vote each, which may be moved until the scores."""
    answer = chosen(state.round.answers, action.answer)
    if answer.slot not in state.slots_out:
        raise Refusal("That is no longer on offer. Open the menu again to see what is.")
    rivals = state.round.in_slot(answer.slot)
    if any(each.seat == action.seat and group_of(each) == group_of(answer) for _, each in rivals):
        raise Refusal("That is your own answer. Choose somebody else's.")
    state.favourites[action.seat] = action.answer
    turn.events.append(Favoured(seat=action.seat, number=len(state.rounds), answer=action.answer))


def crown(state: ScatterState) -> None:
    """Note the winners on the round."""
    played = state.round
    firsts: dict[int, int] = {}
    votes = Counter(
        firsts.setdefault(group_of(played.answers[index]), index)
        for index in state.favourites.values()
    )
    most = max(votes.values(), default=0)
    tied = [index for index in votes if votes[index] == most]
    played.favourites = tied if len(tied) <= MOST_SHARING else []
    played.fans, state.favourites = most, {}
