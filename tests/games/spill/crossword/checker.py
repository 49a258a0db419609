"""A slow, plain referee and a brute-force search that share no code with the product."""

from collections import Counter
from functools import cache


def runs(cells):
    """Every line of two or more cells, across or down."""
    found = []
    for dy, dx in ((0, 1), (1, 0)):
        for y, x in sorted(cells):
            run = []
            if (y - dy, x - dx) not in cells:
                while (y, x) in cells:
                    run.append((y, x))
                    y, x = y + dy, x + dx
            if len(run) > 1:
                found.append(run)
    return found


def beside(cell):
    y, x = cell
    return {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}


def check(layout, letters, known):
    """Assert that a layout is legal and rightly scored."""
    grid = {
        (y, x): sign
        for y, row in enumerate(layout.rows)
        for x, sign in enumerate(row)
        if sign != "."
    }
    assert len({len(row) for row in layout.rows}) == 1
    assert Counter(grid.values()) + Counter(layout.left) == Counter(letters)
    reached = {min(grid)}
    for _ in grid:
        reached |= {other for cell in reached for other in beside(cell) if other in grid}
    assert reached == set(grid)
    words = ["".join(grid[cell] for cell in run) for run in runs(grid)]
    assert words
    assert [word for word in words if word not in known] == []
    assert sorted(words) == sorted(layout.words)
    assert layout.cubes_used == len(grid)
    assert layout.score == sum(len(word) ** 2 for word in words) - (len(letters) - len(grid)) ** 2


def normal(cells):
    top, left = min(y for y, _ in cells), min(x for _, x in cells)
    return frozenset((y - top, x - left) for y, x in cells)


@cache
def polyominoes(size):
    if size == 1:
        return {frozenset({(0, 0)})}
    return {
        normal(shape | {other})
        for shape in polyominoes(size - 1)
        for cell in shape
        for other in beside(cell) - shape
    }


@cache
def _outlines(size):
    """Each shape's words, as positions in its cells' reading order."""
    return [
        [[sorted(shape).index(cell) for cell in run] for run in runs(shape)]
        for shape in polyominoes(size)
    ]


def brute_force(letters, known):
    """The best score of every list of words that some crossword of these letters has."""
    best = {}

    def fill(size, outline, laid, spare):
        if len(laid) == size:
            words = tuple(sorted("".join(laid[n] for n in run) for run in outline))
            score = sum(len(word) ** 2 for word in words) - len(spare) ** 2
            best[words] = max(score, best.get(words, score))
            return
        ending = [run for run in outline if run[-1] == len(laid)]
        for letter in set(spare):
            longer = laid + letter
            if all("".join(longer[n] for n in run) in known for run in ending):
                fill(size, outline, longer, spare.replace(letter, "", 1))

    for size in range(2, len(letters) + 1):
        for outline in _outlines(size):
            fill(size, outline, "", letters)
    return best
