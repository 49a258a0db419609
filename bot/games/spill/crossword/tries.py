"""Judge a player's try."""

from collections import Counter
from collections.abc import Sequence

from bot.games.spill.crossword.arranger import arrange, shortage
from bot.games.spill.crossword.layout import BadTry, Grid, Layout
from bot.games.spill.crossword.reading import LONGEST_SIDE, TOO_MUCH, readings
from bot.games.spill.crossword.vocabulary import Vocabulary
from bot.text import Phrase, phrase, phrase_plural

# Every word has two cubes or more, and a cube serves two words at most.
MOST_WORDS = 15


def judge(letters: str, text: str, vocabulary: Vocabulary) -> Layout:
    """The crossword that a list of words or a typed grid makes. Raises `BadTry` if none."""
    refusals = []
    for group in readings(text, letters, vocabulary.spoken):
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
        raise BadTry(phrase(TOO_MUCH))
    _check_words(words, vocabulary)
    return arrange(letters, words)


def _judge_grid(letters: str, grid: Grid, vocabulary: Vocabulary) -> Layout:
    too_wide = any(max(side) - min(side) >= 2 * LONGEST_SIDE for side in zip(*grid, strict=True))
    if too_wide or len(grid) > 2 * len(letters):
        raise BadTry(
            phrase("That grid is too big for the cubes. Send one crossword, or just its words.")
        )
    layout = Layout.of(grid, letters)
    _check_words(layout.words, vocabulary)
    pieces = [Layout.of(piece, letters) for piece in _pieces(grid)]
    if len(pieces) > 1:
        main, *apart = [(piece.words or piece.rows)[0] for piece in pieces]
        raise BadTry(
            phrase_plural(
                "{words} is not joined to {main}. "
                "Make one crossword, with a dot for each gap, or send just the words.",
                "{words} are not joined to {main}. "
                "Make one crossword, with a dot for each gap, or send just the words.",
                len(apart),
                words=[*apart],
                main=main,
            )
        )
    if short := shortage(letters, Counter(grid.values())):
        raise BadTry(phrase("That grid needs {letters}.", letters=short))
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
        reasons = [_reason(fault, bad) for fault, bad in faults.items()]
        raise BadTry(*reasons, unknown=(*faults.get("unknown", ()), *faults.get("contraction", ())))


def _fault(word: str, vocabulary: Vocabulary) -> str:
    if any(map(vocabulary.bans, word.split("'"))):
        return "banned"
    if len(word) == 1:
        return "short"
    if "'" in word:
        return "contraction"
    return "hard" if vocabulary.knows(word) else "unknown"


def _reason(fault: str, bad: list[str]) -> Phrase:
    words: list[str | Phrase] = [*bad]
    match fault:
        case "banned":
            return phrase_plural(
                "That has {count} word which is banned on this server.",
                "That has {count} words which are banned on this server.",
                len(bad),
            )
        case "short":
            return phrase("A word has two letters or more, unlike {words}.", words=words)
        case "contraction":
            return phrase("Contractions and possessives do not count: {words}.", words=words)
        case "hard":
            return phrase("This game takes only simple words, and not {words}.", words=words)
    return phrase_plural(
        "{words} is not in the dictionary.",
        "{words} are not in the dictionary.",
        len(bad),
        words=words,
    )
