"""A finished crossword and its score, or the reason why there is none."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Self

from bot.games.data import Data
from bot.text import Phrase

GAP = "."
Grid = Mapping[tuple[int, int], str]
"""The letter at each (row, column) that holds a cube."""


class BadTry(Exception):
    """A try that does not count, with the exact reasons. They never name a banned word."""

    def __init__(self, *reasons: Phrase, unknown: tuple[str, ...] = ()) -> None:
        super().__init__(*reasons)
        self.reasons = list(reasons)
        self.unknown = unknown
        """Its misspelt words."""

    def __str__(self) -> str:
        return " ".join(map(str, self.reasons))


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
