"""A finished crossword and its score, or the reason why there is none."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Self

from bot.games.data import Data

GAP = "."
Grid = Mapping[tuple[int, int], str]
"""The letter at each (row, column) that holds a cube."""


class BadTry(Exception):
    """A try that does not count. The message is plain text that gives the exact reason."""

    def __init__(self, reason: str, unknown: tuple[str, ...] = ()) -> None:
        super().__init__(reason)
        self.unknown = unknown


class Layout(Data):
    """One connected crossword."""

    rows: tuple[str, ...]
    """Upper case, all of one width, with `.` for a gap."""
    words: tuple[str, ...]
    """Longest first. A word that stands twice is here twice."""
    left: str
    """The unused cubes, in alphabetical order."""

    @classmethod
    def of(cls, grid: Grid, letters: str) -> Self:
        """The layout that a grid makes out of a spill."""
        downs, acrosses = zip(*grid, strict=True)
        rows = tuple(
            "".join(grid.get((y, x), GAP) for x in range(min(acrosses), max(acrosses) + 1))
            for y in range(min(downs), max(downs) + 1)
        )
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        words = re.findall(r"[^.]{2,}", GAP.join([*rows, *columns]))
        left = Counter(letters) - Counter(grid.values())
        return cls(
            rows=rows,
            words=tuple(sorted(words, key=len, reverse=True)),
            left="".join(sorted(left.elements())),
        )

    @property
    def score(self) -> int:
        """Each word's length squared, less the square of the cubes left over."""
        return sum(len(word) ** 2 for word in self.words) - len(self.left) ** 2

    @property
    def cubes_used(self) -> int:
        return sum(len(row) - row.count(GAP) for row in self.rows)


def listed(items: Sequence[str]) -> str:
    """`A`, `A and B`, `A, B and C`."""
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last
