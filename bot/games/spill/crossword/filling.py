"""Search the table of shapes for the best one that a spill can fill.

All the shapes of a shelf are searched together. Trying the words of one slot settles every shape
that has the slot, so most shapes are never looked at singly.
"""

from functools import reduce
from operator import or_

from bot.games.spill.crossword.pool import Pool
from bot.games.spill.crossword.search import Record
from bot.games.spill.crossword.shapes import Run, Shelf, labels

_SETTLED = 1_000_000  # more than any count of words


def fill_shapes(pool: Pool, record: Record) -> None:
    """Raise the record to the best score in the table, if any shape there can be filled."""
    spilled = len(pool.letters)
    for best, label in labels(spilled):
        if best > record.score and pool.of_length[label.length]:
            _search(Shelf(label, spilled, record.score), pool, record)


def _search(shelf: Shelf, pool: Pool, record: Record) -> None:
    for word, spare in pool.fillings(shelf.spine, {}, pool.all_cubes):
        record.check_time()
        if shelf.select(record.score) and (shapes := _sift(shelf, pool, record, word, spare)):
            cubes = dict(zip(shelf.spine, word, strict=True))
            _fill(shelf, pool, record, shapes, cubes, spare, ())


def _sift(shelf: Shelf, pool: Pool, record: Record, spine: str, spare: int) -> int:
    """The shapes worth trying on a spine: each slot has a word, and each cube a possible home."""
    loose_words = pool.made_of(spare)
    options = [(loose_words & pool.of_length[n], shapes) for n, shapes in shelf.off_spine.items()]
    for letter, crossings in zip(spine, shelf.crossings, strict=True):
        made = pool.made_of(spare + pool.cube[letter])
        options += [
            (made & pool.of_length[length] & pool.with_letter_at[place][letter], shapes)
            for length, place, shapes in crossings
        ]
    alive = shelf.select(record.score)
    alive ^= alive & reduce(or_, (shapes for words, shapes in options if not words), 0)
    options = [(words, kept) for words, shapes in options if words and (kept := alive & shapes)]
    # The shapes that have no word for at least 0, 1, 2... of the spare cubes.
    stranding = [alive]
    for letter, count in pool.letters_of(spare):
        using = pool.containing(letter)
        homes = reduce(or_, (shapes for words, shapes in options if words & using), 0)
        if homeless := alive ^ homes:
            for _ in range(count):
                more = [homeless & shapes for shapes in stranding]
                stranding = [a | b for a, b in zip([*stranding, 0], [0, *more], strict=True)]
    for stranded, shapes in enumerate(stranding[1:], start=1):
        alive ^= alive & shapes & ~shelf.select(record.score, leaving=stranded)
    return alive


def _fill(
    shelf: Shelf,
    pool: Pool,
    record: Record,
    shapes: int,
    cubes: dict[int, str],
    spare: int,
    laid: tuple[Run, ...],
) -> None:
    """Try every way to finish these shapes, all of which have the laid runs."""
    record.check_time()
    to_beat = record.score
    # For each run, how many words fit it. A run that is already a whole word needs no choice.
    choices = dict.fromkeys(laid, _SETTLED)
    while shapes:
        runs = shelf.runs(shapes.bit_length() - 1)
        tightest, fewest = None, _SETTLED
        for run in runs:
            count = choices.get(run)
            if count is None:
                count = pool.fitting(run.cells, cubes, spare).bit_count()
                if count == 1 and cubes.keys() >= run.cell_set:
                    count = _SETTLED
                choices[run] = count
            if count < fewest:
                tightest, fewest = run, count
                if not count:
                    break
        if tightest is None:
            points = len(shelf.spine) ** 2 + sum(len(run.cells) ** 2 for run in runs)
            record.offer(points - (len(pool.letters) - len(cubes)) ** 2, cubes)
        else:
            branch = shapes & tightest.shapes
            shapes ^= branch
            for word, rest in pool.fillings(tightest.cells, cubes, spare) if fewest else ():
                if record.score > to_beat:
                    branch &= shelf.select(record.score)
                grown = cubes | dict(zip(tightest.cells, word, strict=True))
                _fill(shelf, pool, record, branch, grown, rest, (*laid, tightest))
        if record.score > to_beat:
            to_beat = record.score
            shapes &= shelf.select(to_beat)
