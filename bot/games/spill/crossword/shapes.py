"""The table of the shapes that a crossword can have, without the large ones that score badly.

A score depends on the shape alone. A shape is stored as the cells around its spine, the longest
word, which lies in `first_slot`. A set of shapes is an integer with one bit for each.
`scripts/build_shapes.py` writes the table.
"""

import json
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from itertools import compress, count, product
from operator import and_
from pathlib import Path
from typing import NamedTuple

from bot.games.spill.crossword.board import ACROSS, DOWN, Slot, first_slot, slot_through

CUBES = 15
FLOORS = {13: 82, 14: 88, 15: 90}
"""The fewest points that a shape of so many cubes needs to be listed. Smaller shapes all are."""
TABLE = Path(__file__).with_name("shapes.zip")
_BIT = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]


class Group(NamedTuple):
    """The shapes of a shelf that have one score and leave one number of cubes."""

    score: int
    left: int
    start: int
    stop: int


class Label(NamedTuple):
    """What is on a shelf: shapes with one length of spine and similar points, best first."""

    name: str
    length: int
    cells: list[int]
    groups: list[list[int]]
    """For each series of like shapes: their points, their cubes off the spine, and their number."""

    def scored(self, spilled: int) -> Iterator[Group]:
        """The groups that so many cubes are enough for."""
        start = 0
        for points, added, number in self.groups:
            left = spilled - self.length - added
            if left >= 0:
                yield Group(points - left**2, left, start, start + number)
            start += number


@cache
def labels(spilled: int) -> list[tuple[int, Label]]:
    """The best score on each shelf that a spill can use, and its label, in the order to search."""
    with zipfile.ZipFile(TABLE) as table:
        every = [Label(name, **rest) for name, rest in json.loads(table.read("labels")).items()]
    usable = [
        (max(scores), label)
        for label in every
        if (scores := [group.score for group in label.scored(spilled)])
    ]
    # High bands first, and in each the long spines: they have few words and raise the record fast.
    return sorted(usable, key=lambda pair: (-pair[1].groups[-1][0], -pair[1].length))


@dataclass(frozen=True, eq=False, slots=True)
class Run:
    """A slot, and the shapes that have a word in exactly that slot."""

    cells: tuple[int, ...]
    cell_set: frozenset[int]
    shapes: int


class Shelf:
    """Shapes stored by cell: each cell has a plane of bits, one for each shape that fills it."""

    def __init__(self, label: Label, spilled: int, above: int) -> None:
        """Takes out only the shapes that would beat a score with so many cubes spilled."""
        self.spine = first_slot(label.length)
        self._cells = label.cells
        self._groups = [group for group in label.scored(spilled) if group.score > above]
        self._selected: dict[tuple[int, int], int] = {}
        with zipfile.ZipFile(TABLE) as table:
            self._planes = table.read(label.name)
        self._plane_size = (sum(number for *_, number in label.groups) + 7) // 8
        wanted = self.select(above)
        size = (wanted.bit_length() + 7) // 8
        self._filling = defaultdict(int, dict.fromkeys(self.spine, wanted))
        for cell, start in zip(label.cells, count(0, self._plane_size), strict=False):
            plane = self._planes[start : start + size]
            self._filling[cell] = wanted & int.from_bytes(plane, "little")
        self._runs: dict[Slot, Run] = {}
        self._runs_of_shape: dict[int, list[Run]] = {}

    def select(self, above: int, leaving: int = 0) -> int:
        """The shapes that beat a score and leave at least so many cubes unused."""
        if (above, leaving) not in self._selected:
            self._selected[above, leaving] = sum(
                (1 << group.stop) - (1 << group.start)
                for group in self._groups
                if group.score > above and group.left >= leaving
            )
        return self._selected[above, leaving]

    @cached_property
    def crossings(self) -> list[list[tuple[int, int, int]]]:
        """For each cube of the spine, the words through it: length, its place in them, shapes."""
        lengths = range(2, min(len(self.spine), CUBES + 1 - len(self.spine)) + 1)
        return [
            [
                (length, place, shapes)
                for length in lengths
                for place in range(length)
                if (shapes := self._run(slot_through(cell, DOWN, length, place)).shapes)
            ]
            for cell in self.spine
        ]

    @cached_property
    def off_spine(self) -> dict[int, int]:
        """For each length, the shapes with such a word that has no cube of the spine."""
        found: dict[int, int] = defaultdict(int)
        for step, start in product((ACROSS, DOWN), self._cells):
            shapes = self._filling[start]
            shapes ^= shapes & self._filling[start - step]
            for length, cell in enumerate(count(start + step, step), start=1):
                if not shapes or cell in self.spine:
                    break
                longer = shapes & self._filling[cell]
                if length > 1:
                    found[length] |= shapes ^ longer
                shapes = longer
        return found

    def runs(self, shape: int) -> list[Run]:
        """The words of one shape, other than its spine."""
        found = self._runs_of_shape.get(shape)
        if found is None:
            bits = self._planes[shape >> 3 :: self._plane_size].translate(_BIT[shape & 7])
            cells = {*self.spine, *compress(self._cells, bits)}
            found = []
            for step in (DOWN, ACROSS):
                for cell in cells:
                    if cell + step in cells and cell - step not in cells:
                        stop = cell + 2 * step
                        while stop in cells:
                            stop += step
                        if (slot := range(cell, stop, step)) != self.spine:
                            found.append(self._run(slot))
            found.sort(key=lambda run: -len(run.cells))
            self._runs_of_shape[shape] = found
        return found

    def _run(self, slot: Slot) -> Run:
        found = self._runs.get(slot)
        if found is None:
            shapes = reduce(and_, (self._filling[cell] for cell in slot))
            shapes ^= shapes & (self._filling[slot.start - slot.step] | self._filling[slot.stop])
            found = self._runs[slot] = Run(tuple(slot), frozenset(slot), shapes)
        return found
