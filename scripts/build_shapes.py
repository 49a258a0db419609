"""Build the solver's table of shapes. It takes a few minutes and needs no dictionary.

python -m scripts.build_shapes
"""

import json
import zipfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.games.spill.crossword.board import ACROSS, DOWN, WIDTH, first_slot
from bot.games.spill.crossword.shapes import CUBES, FLOORS, TABLE

# A shelf holds the shapes of one spine length between two of these numbers of points.
BANDS = (95, 100, 105, 110, 120, 130)
# Short spines have few good shapes, and those are ruled out faster together.
SHORT_SPINE, SHORT_SPINE_BANDS = 6, (95, 100)

Shape = tuple[int, tuple[int, ...]]
"""The points of a shape's words, and the cells off the spine."""


def shapes(length: int, cubes: int = CUBES) -> list[Shape]:
    """Every shape on a spine of this length that reaches its floor, by Redelmeier's method.

    A shape and its transpose hold the same crosswords, so only one of them is kept.
    """
    spine = first_slot(length)
    filled = [cell in spine for cell in range(WIDTH * WIDTH)]
    frontier = [cell + step for cell in spine for step in (-DOWN, DOWN)]
    seen = {*spine, *frontier}
    points_of = [0, 0, *(n * n for n in range(2, 2 * cubes))]
    floors = [FLOORS.get(cubes - left, 0) for left in range(cubes)]
    found: list[Shape] = []
    outlines: set[bytes] = set()

    def extend(cells: tuple[int, ...], untried: list[int], points: int, rival: bool) -> None:
        left = cubes - length - len(cells)
        # Only a shape with a second word as long as its spine can turn up twice.
        if points >= floors[left] and not (rival and _known((*spine, *cells), outlines)):
            found.append((points, cells))
        while left and untried:
            cell = untried.pop()
            gain = longest = 0
            for step in (ACROSS, DOWN):
                before = after = 0
                while filled[cell - (before + 1) * step]:
                    before += 1
                while filled[cell + (after + 1) * step]:
                    after += 1
                run = before + 1 + after
                longest = max(longest, run)
                gain += points_of[run] - points_of[before] - points_of[after]
            if longest > length or (left == 1 and points + gain < floors[0]):
                continue
            beside = (cell - ACROSS, cell + ACROSS, cell - DOWN, cell + DOWN)
            fresh = [other for other in beside if other not in seen]
            seen.update(fresh)
            filled[cell] = True
            extend((*cells, cell), untried + fresh, points + gain, rival or longest == length)
            filled[cell] = False
            seen.difference_update(fresh)

    extend((), frontier, length**2, rival=False)
    return found


def _known(cells: tuple[int, ...], outlines: set[bytes]) -> bool:
    """Whether this outline or its transpose has been met before. Remembers it."""
    ys, xs = zip(*(divmod(cell, WIDTH) for cell in cells), strict=True)
    top, left = min(ys), min(xs)
    outline = min(
        bytes(sorted((y - top) * 16 + x - left for y, x in zip(ys, xs, strict=True))),
        bytes(sorted((x - left) * 16 + y - top for y, x in zip(ys, xs, strict=True))),
    )
    if outline in outlines:
        return True
    outlines.add(outline)
    return False


def shelves(length: int, found: Iterable[Shape]) -> Iterator[tuple[dict[str, object], bytes]]:
    """Each shelf's label and bit planes, as `Shelf` reads them."""
    edges = SHORT_SPINE_BANDS if length <= SHORT_SPINE else BANDS
    bands = defaultdict(list)
    for shape in found:
        points, cells = shape
        small = length + len(cells) not in FLOORS
        bands[-1 if small else bisect_right(edges, points)].append(shape)
    for band in bands.values():
        band.sort(key=lambda shape: (-shape[0], len(shape[1])))
        size = (len(band) + 7) // 8
        planes: dict[int, bytearray] = defaultdict(bytearray(size).copy)
        groups: dict[tuple[int, int], int] = defaultdict(int)
        for index, (points, cells) in enumerate(band):
            groups[points, len(cells)] += 1
            for cell in cells:
                planes[cell][index >> 3] |= 1 << (index & 7)
        order = sorted(planes)
        label = {
            "length": length,
            "cells": order,
            "groups": [[points, added, count] for (points, added), count in groups.items()],
        }
        yield label, b"".join(planes[cell] for cell in order)


def write(path: Path, packed: Iterable[tuple[dict[str, object], bytes]]) -> None:
    labels = {}
    with zipfile.ZipFile(path, "w") as table:
        for number, (label, planes) in enumerate(packed):
            labels[str(number)] = label
            table.writestr(zipfile.ZipInfo(str(number)), planes, zipfile.ZIP_DEFLATED, 9)
        table.writestr(zipfile.ZipInfo("labels"), json.dumps(labels), zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    lengths = range(2, CUBES + 1)
    write(TABLE, [shelf for length in lengths for shelf in shelves(length, shapes(length))])
    print(f"{TABLE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
