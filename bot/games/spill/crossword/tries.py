"""Judge a player's try."""

from collections import Counter
from collections.abc import Sequence

from bot.games.spill.crossword.arranger import arrange, shortage
from bot.games.spill.crossword.layout import BadTry, Grid, Layout, listed
from bot.games.spill.crossword.reading import LONGEST_SIDE, readings
from bot.games.spill.crossword.vocabulary import Vocabulary
from bot.words.dictionary import words as dictionary

# Every word has two cubes or more, and a cube serves two words at most.
MOST_WORDS = 15


def judge(letters: str, text: str, vocabulary: Vocabulary) -> Layout:
    """The crossword that a list of words or a typed grid makes. Raises `BadTry` if none."""
    refusals = []
    for group in readings(text):
        layouts = []
        for reading in group:
            try:
                if isinstance(reading, list):
                    layouts.append(_judge_list(letters, reading, vocabulary))
                else:
                    layouts.append(_judge_grid(letters, reading, vocabulary))
            except BadTry as refusal:
                refusals.append(refusal)
        if layouts:
            return max(layouts, key=lambda layout: layout.score)
    raise refusals[0]


def _judge_list(letters: str, words: list[str], vocabulary: Vocabulary) -> Layout:
    if len(words) > MOST_WORDS:
        raise BadTry(
            f"That is {len(words)} words, and the cubes cannot make more than {MOST_WORDS}. "
            "Send the words of one crossword."
        )
    _check_words(words, vocabulary)
    return arrange(letters, words)


def _judge_grid(letters: str, grid: Grid, vocabulary: Vocabulary) -> Layout:
    if len(grid) > 2 * len(letters):
        raise BadTry(f"That grid has {len(grid)} letters, and there are {len(letters)} cubes.")
    if any(max(side) - min(side) >= 2 * LONGEST_SIDE for side in zip(*grid, strict=True)):
        raise BadTry("That grid is too big for the cubes. Send one crossword, or just its words.")
    layout = Layout.of(grid, letters)
    _check_words(layout.words, vocabulary)
    pieces = [Layout.of(piece, letters) for piece in _pieces(grid)]
    if len(pieces) > 1:
        main, *apart = [(piece.words or piece.rows)[0] for piece in pieces]
        raise BadTry(
            f"{listed(apart)} {'is' if len(apart) == 1 else 'are'} not joined to {main}. "
            "Make one crossword, with a dot for each gap, or send just the words."
        )
    if short := shortage(letters, Counter(grid.values())):
        raise BadTry(f"That grid needs {short}.")
    return layout


def _pieces(grid: Grid) -> list[Grid]:
    """The grid's connected parts, largest first."""
    left = dict(grid)
    pieces: list[Grid] = []
    while left:
        cells = [min(left)]
        del left[cells[0]]
        for y, x in cells:
            beside = ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
            cells.extend(cell for cell in beside if left.pop(cell, None))
        pieces.append({cell: grid[cell] for cell in cells})
    return sorted(pieces, key=len, reverse=True)


def _check_words(words: Sequence[str], vocabulary: Vocabulary) -> None:
    faults: dict[str, list[str]] = {}
    for word in dict.fromkeys(words):
        if word not in vocabulary:
            faults.setdefault(_fault(word, vocabulary), []).append(word)
    if faults:
        reasons = [
            f"{listed(bad)} {'is' if len(bad) == 1 else 'are'} {fault}."
            for fault, bad in faults.items()
        ]
        unknown = tuple(word for bad in faults.values() for word in bad)
        raise BadTry(" ".join(reasons), unknown)


def _fault(word: str, vocabulary: Vocabulary) -> str:
    if len(word) == 1:
        return "too short: a word has two letters or more"
    if "'" in word:
        return "not allowed: contractions and possessives do not count"
    if word.lower() in vocabulary.banned:
        return "banned on this server"
    if word.lower() in dictionary() or word.lower() in vocabulary.allowed:
        return "not among the simple words of this game"
    return "not in the dictionary"
