"""Spill and Spell's own actions and events."""

from typing import Literal

from bot.games.data import Data
from bot.games.messages import Action, Move, Notice, Post, Prompt, Reply
from bot.games.spill.crossword import Layout
from bot.games.spill.state import Par, Work
from bot.text import Phrase

Note = Literal["talk", "help", "more_time", "stop", "no_hints", "wait", "no_sum", "confirm_done"]
"""Why a message has changed nothing."""


class Reread(Move):
    """A message that was taken for talk is a try after all, or the other way round."""

    kind = "spill.Reread"
    message: int
    as_words: bool


class AskHint(Move):
    """In practice, the player wants to know more of par."""

    kind = "spill.AskHint"


class Judged(Action):
    """The verdict on one try."""

    kind = "spill.Judged"
    round: int
    seat: int
    message: int
    stamp: float
    layout: Layout | None = None
    reasons: list[Phrase] = []
    fault: str | None = None
    """The reasons as English text, in format 1."""
    unknown: list[str] = []
    hints: dict[str, str] = {}


class Built(Action):
    """A computer's crossword. One that plays alone brings its spill's par along."""

    kind = "spill.Built"
    round: int
    seat: int
    layout: Layout | None
    par: Par | None = None


class Solved(Action):
    """The search for par has ended."""

    kind = "spill.Solved"
    round: int
    par: Par | None


class Rolled(Post):
    """The roll for first turn: each throw's letters by seat, tied players throwing again."""

    kind = "spill.Rolled"
    throws: list[dict[int, str]]
    first: int


class Spilled(Prompt):
    """There are cubes to build with, perhaps sealed. Not worth sending once the step has gone."""

    kind = "spill.Spilled"
    step: int


class Opened(Reply):
    """A sealed spill has been opened."""

    kind = "spill.Opened"
    step: int


class Shown(Data):
    """A crossword as its builder may see it."""

    layout: Layout
    points: int | None
    """None until a pupil has worked it out."""
    claimed: int | None = None
    corrected: bool = False
    """The pupil's first answer was wrong."""


class Clue(Data):
    """Part of par: its words, with a blank for each letter that is still hidden."""

    words: list[str]
    layout: Layout | None = None
    """The last clue is the whole crossword."""


class Receipt(Reply):
    """Where a player stands on this spill."""

    kind = "spill.Receipt"
    step: int
    letters: str
    until: float | None
    latest: Shown | None = None
    reasons: list[Phrase] = []
    fault: str | None = None
    """The reasons as English text, in format 1."""
    hints: dict[str, str] = {}
    note: Note | None = None
    doubted: int | None = None
    """A message that may have been misread: as a try if there is a `latest`, else as talk."""
    clue: Clue | None = None
    par: int | None = None
    """Its score, once the player may know it."""
    best: Shown | None
    checking: bool
    done: bool
    closed: bool


class Entry(Data):
    """One seat's line in a reveal."""

    seat: int
    layout: Layout | None
    points: int
    total: int


class Revealed(Post):
    """The crosswords of one spill, best first."""

    kind = "spill.Revealed"
    number: int
    letters: str
    entries: list[Entry]
    par: Par | None


class ParFound(Post):
    """A par that was not ready for its reveal."""

    kind = "spill.ParFound"
    number: int
    letters: str
    par: Par
    scores: dict[int, int]


class Tied(Post):
    """The leaders are level, and play on."""

    kind = "spill.Tied"
    seats: list[int]
    total: int


class Abandoned(Post):
    """Nobody has sent anything for several spills, so the game ends as it stands."""

    kind = "spill.Abandoned"
    spills: int


class Report(Notice):
    """For the teacher: each pupil's total, spelling and arithmetic."""

    kind = "spill.Report"
    totals: dict[int, int]
    work: dict[int, Work]
