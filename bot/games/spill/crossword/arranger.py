"""Fit a player's words into one crossword that has those words and no others."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.games.spill.crossword.board import (
    Board,
    End,
    Slot,
    first_slot,
    slot_through,
    take,
    to_layout,
)
from bot.games.spill.crossword.layout import BadTry, Layout
from bot.text import Phrase, phrase

# Work is counted in steps, never in seconds, so that a try always gets the same verdict.
MOST_STEPS = 30_000
MOST_STEPS_TO_EXPLAIN = 1_500


def arrange(letters: str, words: Sequence[str]) -> Layout:
    """The best crossword of exactly these words, whatever their order."""
    ordered = tuple(sorted(words, key=lambda word: (-len(word), word)))
    _check_letters(letters, ordered)
    _check_shared_letters(ordered)
    fitting = _Fitting(ordered, letters, MOST_STEPS)
    best: Mapping[int, str] = {}
    # The words' points are fixed, so the best crossword is the one that leaves fewest cubes.
    most_cubes = min(
        sum(map(len, words)) - len(words) + 1,
        (Counter(letters) & Counter("".join(words))).total(),
    )
    for cubes in fitting.crosswords():
        best = max(best, cubes, key=len)
        if len(best) == most_cubes:
            break
    if best:
        return to_layout(best, letters)
    if not fitting.steps_left:
        raise BadTry(
            phrase("There are too many ways to try those words. Send them as a grid instead.")
        )
    raise BadTry(_why_not(letters, ordered))


def shortage(letters: str, needed: Counter[str]) -> list[str | Phrase]:
    """The letters that run short."""
    return [
        phrase(
            "{needed} {letter}’s (the spill has {spilled})",
            needed=count,
            letter=letter,
            spilled=letters.count(letter),
        )
        if letter in letters
        else phrase("the letter {letter} (the spill has none)", letter=letter)
        for letter, count in sorted(needed.items())
        if count > letters.count(letter)
    ]


def _check_letters(letters: str, words: Sequence[str]) -> None:
    for word in words:
        if short := shortage(letters, Counter(word)):
            raise BadTry(phrase("{word} needs {letters}.", word=word, letters=short))
    # A cube serves two words at most.
    fewest = Counter({letter: (n + 1) // 2 for letter, n in Counter("".join(words)).items()})
    if short := shortage(letters, fewest):
        raise BadTry(_too_few_to_cross(short))


def _too_few_to_cross(short: list[str | Phrase]) -> Phrase:
    return phrase(
        "Even where they cross, those words need {letters}. Drop or change a word.", letters=short
    )


def _check_shared_letters(words: Sequence[str]) -> None:
    reached = set(words[0])
    for _ in words:
        reached.update(*(word for word in words if not reached.isdisjoint(word)))
    if apart := [word for word in words if reached.isdisjoint(word)]:
        joined = [word for word in words if word not in apart]
        raise BadTry(
            phrase(
                "{words} cannot cross {others}: they share no letter. "
                "All your words must join into one crossword.",
                words=[*apart],
                others=[*joined],
            )
        )


def _why_not(letters: str, words: tuple[str, ...]) -> Phrase:
    """Fit the words again with cubes to spare, to tell a lack of letters from a lack of room."""
    fitting = _Fitting(words, "".join(words), MOST_STEPS_TO_EXPLAIN)
    needs = (Counter(cubes.values()) for cubes in fitting.crosswords())
    spilled = Counter(letters)
    if nearest := min(needs, key=lambda needed: (needed - spilled).total(), default=None):
        return _too_few_to_cross(shortage(letters, nearest))
    return phrase(
        "{words} cannot cross {others} in one crossword. Cubes that touch make a word too: "
        "list every word, even of two letters, or send a grid.",
        words=[*fitting.unplaced],
        others=[*(Counter(words) - Counter(fitting.unplaced)).elements()],
    )


class _Fitting:
    """A search through the crosswords of some words, longest first, within a number of steps."""

    def __init__(self, words: tuple[str, ...], letters: str, steps: int) -> None:
        self.words = words
        self.letters = letters
        self.steps_left = steps
        self.unplaced = words[1:]
        """The fewest words that any legal crossword on the way left out."""

    def crosswords(self) -> Iterator[Mapping[int, str]]:
        first = self.words[0]
        board = Board().lay(first_slot(len(first)), first)
        return self._grow(board, self.words[1:], take(self.letters, first) or "")

    def _grow(
        self, board: Board, words: tuple[str, ...], spare: str
    ) -> Iterator[Mapping[int, str]]:
        if not self.steps_left:
            return
        self.steps_left -= 1
        if end := board.touching():
            yield from self._cross(board, end, words, spare)
            return
        self.unplaced = min(self.unplaced, words, key=len)
        if not words:
            yield board.cubes
            return
        wanted = "".join(words)
        # Letters with no spare cube come first: they can only be crossed where they lie.
        for end in sorted(board.loose, key=lambda end: spare.count(board.cubes[end[0]])):
            if board.cubes[end[0]] in wanted:
                if not _enough(board, words, spare):
                    return
                yield from self._cross(board, end, words, spare)
                board = board.close(end)

    def _cross(
        self, board: Board, end: End, words: tuple[str, ...], spare: str
    ) -> Iterator[Mapping[int, str]]:
        """Go on with each word that can pass through a loose end."""
        cell, step = end
        for index, word in enumerate(words):
            if word in words[:index]:
                continue
            for offset, letter in enumerate(word):
                if letter != board.cubes[cell]:
                    continue
                slot = slot_through(cell, step, len(word), offset)
                rest = _spare_after(board, slot, word, spare)
                if rest is not None:
                    others = words[:index] + words[index + 1 :]
                    yield from self._grow(board.lay(slot, word), others, rest)


def _spare_after(board: Board, slot: Slot, word: str, spare: str) -> str | None:
    if slot.start - slot.step in board.cubes or slot.stop in board.cubes:
        return None
    needed = board.needs(slot, word) if board.walls.isdisjoint(slot) else None
    return None if needed is None else take(spare, needed)


def _enough(board: Board, words: tuple[str, ...], spare: str) -> bool:
    """Whether the words could get their letters: a loose cube serves one, a spare cube two."""
    loose = "".join(board.cubes[cell] for cell, _ in board.loose)
    return take(loose + spare * 2, "".join(words)) is not None
