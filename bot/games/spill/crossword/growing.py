"""Search every crossword by growing it from its longest word, one loose end at a time.

This is far slower than the table of shapes, and is for spills that score less than the table lists.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from operator import or_

from bot.games.spill.crossword.board import ACROSS, WIDTH, Board, first_slot
from bot.games.spill.crossword.pool import Pool
from bot.games.spill.crossword.search import Record


def grow_all(pool: Pool, record: Record) -> None:
    """Raise the record to the best score that there is."""
    for spine in reversed(pool.words):
        _Growth(pool, record, spine).run()


class _Growth:
    """The crosswords that have one given word as their longest."""

    def __init__(self, pool: Pool, record: Record, spine: str) -> None:
        self.pool = pool
        self.record = record
        self.spine = spine
        self.spare = pool.all_cubes - pool.handful(spine)
        # Any other word has one cube of the spine at most.
        others = reduce(or_, (pool.made_of(self.spare + pool.cube[letter]) for letter in spine))
        self.longest = min(len(spine), pool.longest(others))
        self.longest_off_spine = min(len(spine), pool.longest(pool.made_of(self.spare)))
        self.others = others

    def run(self) -> None:
        board = Board().lay(first_slot(len(self.spine)), self.spine)
        self._grow(board, self.spare, len(self.spine) ** 2)

    def _grow(self, board: Board, spare: int, points: int) -> None:
        self.record.check_time()
        left = len(self.pool.letters) - len(board.cubes)
        touching = board.touching()
        if not touching:
            self.record.offer(points - left**2, board.cubes)
        while board.loose and points + self._most_gain(board, spare) > self.record.score:
            end = touching or board.loose[0]
            for slot in sorted(board.slots(end, self.longest), key=len, reverse=True):
                for word, rest in self.pool.fillings(slot, board.cubes, spare):
                    self._grow(board.lay(slot, word), rest, points + len(word) ** 2)
            if touching:
                return
            board = board.close(end)

    def _most_gain(self, board: Board, spare: int) -> int:
        """No way of going on adds more than this to the points, after the cost of unused cubes."""
        pool = self.pool
        within_reach = spare + sum(pool.cube[board.cubes[cell]] for cell, _ in board.loose)
        playable = self.others & pool.made_of(within_reach)
        cubes = stranded = 0
        for letter, count in pool.letters_of(spare):
            if pool.containing(letter) & playable:
                cubes += count
            else:
                stranded += count
        live = [end for end in board.loose if pool.containing(board.cubes[end[0]]) & playable]
        rows = Counter(cell // WIDTH for cell, step in live if step == ACROSS)
        columns = Counter(cell % WIDTH for cell, step in live if step != ACROSS)
        by_lines = _most_in_lines(
            tuple(sorted(rows.values())), tuple(sorted(columns.values())), cubes
        )
        # A word gives each of its cubes its length in points.
        longest = min(self.longest, pool.longest(playable))
        across = min(longest, self.longest_off_spine) * (rows.total() + cubes)
        down = longest * (columns.total() + cubes)
        return min(by_lines, across + down) - stranded**2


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
