"""Search every crossword by growing it from its longest word, one loose end at a time."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from bot.games.spill.crossword.board import ACROSS, WIDTH, Board, first_slot
from bot.games.spill.crossword.pool import Pool
from bot.games.spill.crossword.search import Record


def grow_all(pool: Pool, record: Record) -> None:
    """Raise the record to the best score that there is."""
    for word, cost in zip(reversed(pool.words), reversed(pool.costs), strict=True):
        board = Board().lay(first_slot(len(word)), word)
        _grow(pool, record, board, pool.all_cubes - cost, len(word) ** 2, len(word))


def _grow(pool: Pool, record: Record, board: Board, spare: int, points: int, longest: int) -> None:
    record.check_time()
    left = len(pool.letters) - len(board.cubes)
    touching = board.touching()
    if not touching:
        record.offer(points - left**2, board.cubes)
    while board.loose:
        end = touching or board.loose[0]
        if points + most_gain(board, left, longest) <= record.score:
            return
        for slot in sorted(board.slots(end, longest), key=len, reverse=True):
            for word, rest in pool.fillings(slot, board.cubes, spare):
                _grow(pool, record, board.lay(slot, word), rest, points + len(word) ** 2, longest)
        if touching:
            return
        board = board.close(end)


def most_gain(board: Board, cubes: int, longest: int) -> int:
    """No way of adding so many cubes to the board earns more points than this."""
    rows = Counter(cell // WIDTH for cell, step in board.loose if step == ACROSS)
    columns = Counter(cell % WIDTH for cell, step in board.loose if step != ACROSS)
    by_lines = _most_in_lines(tuple(sorted(rows.values())), tuple(sorted(columns.values())), cubes)
    return min(by_lines, longest * (len(board.loose) + 2 * cubes))


@lru_cache(maxsize=20_000)
def _most_in_lines(rows: tuple[int, ...], columns: tuple[int, ...], cubes: int) -> int:
    """The gain if all the loose and new cubes in each row and column made a single word.

    Squares favour long lines, so the new cubes do best as a staircase whose longest rows and
    columns join the lines with most loose cubes.
    """
    return max(
        _squares(rows, across) + _squares(columns, down) for across, down in _staircases(cubes)
    )


def _squares(loose: tuple[int, ...], added: tuple[int, ...]) -> int:
    lengths = [*reversed(loose), *[0] * len(added)]
    for line, count in enumerate(added):
        lengths[line] += count
    # A line of one is no word, but a new cube alone in its line counts 1 to keep the sum convex.
    return sum(n * n for line, n in enumerate(lengths) if n > 1 or line < len(added))


@cache
def _staircases(cubes: int) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """The row lengths and column heights of every staircase of so many cubes."""
    return [
        (rows, tuple(sum(row > x for row in rows) for x in range(max(rows, default=0))))
        for rows in _partitions(cubes, cubes)
    ]


def _partitions(total: int, largest: int) -> Iterator[tuple[int, ...]]:
    if not total:
        yield ()
    for first in range(min(total, largest), 0, -1):
        for rest in _partitions(total - first, first):
            yield (first, *rest)
