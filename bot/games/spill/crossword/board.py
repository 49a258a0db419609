"""A crossword in the making.

Each word is laid whole, and the cells at its two ends become walls. Each cube then has a loose
end: its other direction, which either gets one whole word or is closed. Settling loose ends one
by one reaches every legal crossword, dense blocks included.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.games.spill.crossword.layout import Layout

# A cell is a number. No crossword of fifteen cubes that starts at START can reach an edge.
WIDTH = 32
ACROSS, DOWN = 1, WIDTH
START = 15 * WIDTH + 15

Slot = range
"""The cells of one word."""
End = tuple[int, int]
"""A cube's cell, and the direction in which it has no word yet."""


def first_slot(length: int) -> Slot:
    """Where the first word goes."""
    return range(START, START + length)


def slot_through(cell: int, step: int, length: int, place: int) -> Slot:
    """The slot of a word that has this cell at a given place."""
    return range(cell - place * step, cell + (length - place) * step, step)


def to_layout(cubes: Mapping[int, str], letters: str) -> Layout:
    return Layout.of({divmod(cell, WIDTH): letter for cell, letter in cubes.items()}, letters)


class Board(NamedTuple):
    cubes: Mapping[int, str] = {}
    walls: frozenset[int] = frozenset()
    loose: tuple[End, ...] = ()

    def lay(self, slot: Slot, word: str) -> "Board":
        """The board with a word in one of its `slots`."""
        step = slot.step
        kept = [end for end in self.loose if end[1] != step or end[0] not in slot]
        fresh = [(cell, ACROSS + DOWN - step) for cell in slot if cell not in self.cubes]
        return Board(
            {**self.cubes, **dict(zip(slot, word, strict=True))},
            self.walls | {slot.start - step, slot.stop},
            (*kept, *fresh),
        )

    def close(self, end: End) -> "Board":
        """The board on which no word will pass through this end."""
        cell, step = end
        loose = tuple(other for other in self.loose if other != end)
        return Board(self.cubes, self.walls | {cell - step, cell + step}, loose)

    def touching(self) -> End | None:
        """A loose end with a cube next to it, which must get a word. None if the board is legal."""
        cubes = self.cubes
        for cell, step in self.loose:
            if cell - step in cubes or cell + step in cubes:
                return cell, step
        return None

    def slots(self, end: End, longest: int) -> Iterator[Slot]:
        """Every place for a whole word through a loose end."""
        cell, step = end
        after = self._reaches(cell, step, longest)
        for back in self._reaches(cell, -step, longest):
            for ahead in after:
                if 0 < back + ahead < longest:
                    yield range(cell - back * step, cell + (ahead + 1) * step, step)

    def needs(self, slot: Slot, word: str) -> str | None:
        """The cubes that the word adds in this slot, or None if it clashes with those there."""
        needed = ""
        for cell, letter in zip(slot, word, strict=True):
            there = self.cubes.get(cell)
            if there is None:
                needed += letter
            elif there != letter:
                return None
        return needed

    def _reaches(self, cell: int, step: int, longest: int) -> list[int]:
        """How many cells past this one a word may run."""
        found = []
        for distance in range(longest):
            cell += step
            if cell not in self.cubes:
                found.append(distance)
                if cell in self.walls:
                    break
        return found


def take(spare: str, needed: str) -> str | None:
    """The spare cubes without the needed ones, or None if some are missing."""
    for letter in needed:
        if letter not in spare:
            return None
        spare = spare.replace(letter, "", 1)
    return spare
