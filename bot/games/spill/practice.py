"""Hints in practice: each shows more of par than the last."""

from bot.games.spill import hands
from bot.games.spill.crossword import Layout
from bot.games.spill.messages import Clue, Receipt
from bot.games.spill.state import Round, SpillState

BLANK = "_"


def hint(state: SpillState, round_: Round, seat: int) -> Receipt:
    """The seat's position, with its next clue."""
    shown = hands.receipt(state, round_, seat)
    if state.mode != "practice" or (round_.par is None and not round_.solving):
        return shown.but(note="no_hints")
    if round_.par is None:
        return shown.but(note="wait")
    every, hand = clues(round_.par.layout), round_.hand(seat)
    hand.hints = min(hand.hints + 1, len(every))
    return shown.but(clue=every[hand.hints - 1])


def clues(par: Layout) -> list[Clue]:
    """The longest word's first letter, its start, most of it and all; the others; the grid."""
    longest, *others = par.words
    size = len(longest)
    steps = [[_begun(longest, shown)] for shown in (1, size // 3, 2 * size // 3, size) if shown]
    steps.append([longest, *(_begun(word, 1) for word in others)])
    distinct = [words for n, words in enumerate(steps) if words not in steps[:n]]
    return [*(Clue(words=words) for words in distinct), Clue(words=list(par.words), layout=par)]


def _begun(word: str, shown: int) -> str:
    return word[:shown].ljust(len(word), BLANK)
