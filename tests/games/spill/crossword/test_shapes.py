from collections import Counter
from random import Random

import pytest

from bot.games.spill.crossword.board import WIDTH, first_slot
from bot.games.spill.crossword.shapes import CUBES, FLOORS, Shelf, labels
from scripts.build_shapes import shapes
from tests.games.spill.crossword.checker import beside, normal, polyominoes, runs

ANY_SCORE = -1000


def up_to_transpose(cells):
    return min(sorted(normal(cells)), sorted(normal({(x, y) for y, x in cells})))


def points(cells):
    return sum(len(run) ** 2 for run in runs(cells))


def test_the_builder_finds_each_shape_once_with_its_points():
    built = [
        (up_to_transpose({divmod(cell, WIDTH) for cell in (*first_slot(length), *cells)}), earned)
        for length in range(2, 8)
        for earned, cells in shapes(length, cubes=7)
    ]
    every = {tuple(up_to_transpose(s)) for size in range(2, 8) for s in polyominoes(size)}
    assert sorted(built) == sorted((list(cells), points(cells)) for cells in every)


@pytest.mark.parametrize("length", [11, 12, 13, 14, 15])
def test_the_shipped_table_is_what_the_builder_makes(length):
    shipped = Counter()
    for _, label in labels(CUBES):
        if label.length == length:
            shipped.update({(earned, added): number for earned, added, number in label.groups})
    assert shipped == Counter((earned, len(cells)) for earned, cells in shapes(length))


def test_random_shapes_that_reach_their_floor_are_in_the_table():
    rng = Random(1)
    wanted = []
    while len(wanted) < 150:
        cells = {(0, x) for x in range(rng.randint(2, 9))}
        for _ in range(rng.randint(12, 15) - len(cells)):
            cells.add(rng.choice([new for cell in sorted(cells) for new in beside(cell) - cells]))
        if points(cells) >= FLOORS.get(len(cells), 0):
            wanted.append(cells)
    found = set()
    for _, label in labels(CUBES):
        shelf = Shelf(label, CUBES, ANY_SCORE)
        found |= {n for n, cells in enumerate(wanted) if is_on(shelf, label, cells)}
    assert found == set(range(len(wanted)))


def is_on(shelf, label, cells):
    if [points(cells), len(cells) - label.length] not in [group[:2] for group in label.groups]:
        return False
    for turned in (cells, {(x, y) for y, x in cells}):
        for (top, left), second, *rest in runs(turned):
            if second[0] == top and len(rest) + 2 == label.length:
                placed = {shelf.spine[0] + (y - top) * WIDTH + x - left for y, x in turned}
                matching = shelf.select(ANY_SCORE, leaving=CUBES - len(cells))
                for cell in placed:
                    matching &= shelf._filling[cell]
                if matching:
                    return True
    return False
