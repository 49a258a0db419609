"""Par: the best crossword for a spill."""

from bot.games.data import Data
from bot.games.spill.crossword.board import first_slot, to_layout
from bot.games.spill.crossword.computer import casual
from bot.games.spill.crossword.filling import fill_shapes
from bot.games.spill.crossword.growing import grow_all
from bot.games.spill.crossword.layout import Layout
from bot.games.spill.crossword.pool import Pool
from bot.games.spill.crossword.search import OutOfTime, Record
from bot.games.spill.crossword.shapes import FLOORS
from bot.games.spill.crossword.vocabulary import Vocabulary


class Par(Data):
    layout: Layout | None
    """None if the letters make no word."""
    proven: bool
    """Whether the search ruled out every higher score. Rude words are not searched."""


def solve(letters: str, vocabulary: Vocabulary, seconds: float) -> Par:
    """The best crossword of up to 15 upper-case letters that can be found in the time."""
    record = Record(letters, seconds)
    pool = Pool(letters, vocabulary.offered(letters))
    if not pool.words:
        return Par(layout=None, proven=True)
    longest = pool.words[-1]
    alone = dict(zip(first_slot(len(longest)), longest, strict=True))
    record.offer(to_layout(alone, letters).score, alone)
    try:
        fill_shapes(pool, record)
        # Every shape that the table lacks scores less than the floor.
        if len(letters) in FLOORS and record.score < FLOORS[len(letters)] - 1:
            grow_all(pool, record)
    except OutOfTime:
        # The table is searched from the top down, so it may not have given anything good yet.
        found = (to_layout(record.cubes, letters), casual(letters, "hard", 0, vocabulary))
        return Par(layout=max(filter(None, found), key=lambda layout: layout.score), proven=False)
    return Par(layout=to_layout(record.cubes, letters), proven=True)
