"""Par: the best crossword for a spill."""

from pydantic import BaseModel, ConfigDict

from bot.games.spill.crossword.board import to_layout
from bot.games.spill.crossword.growing import grow_all
from bot.games.spill.crossword.layout import Layout
from bot.games.spill.crossword.pool import Pool
from bot.games.spill.crossword.search import OutOfTime, Record
from bot.games.spill.crossword.vocabulary import Vocabulary


class Par(BaseModel):
    model_config = ConfigDict(frozen=True)

    layout: Layout | None
    """None if the letters make no word."""
    proven: bool
    """Whether the search ruled out every higher score. Rude words are not searched."""


def solve(letters: str, vocabulary: Vocabulary, seconds: float) -> Par:
    """The best crossword of up to 15 upper-case letters that can be found in the time."""
    record = Record(letters, seconds)
    pool = Pool(letters, vocabulary.offered(letters))
    proven = True
    try:
        grow_all(pool, record)
    except OutOfTime:
        proven = False
    return Par(layout=to_layout(record.cubes, letters) if record.cubes else None, proven=proven)
