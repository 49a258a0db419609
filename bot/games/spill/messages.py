"""Spill and Spell's own actions, which are all results of jobs, and its events."""

from bot.games.data import Data
from bot.games.messages import Action, Notice, Post, Prompt, Reply
from bot.games.spill.crossword import Layout
from bot.games.spill.state import Par, Work


class Judged(Action):
    """The verdict on one try."""

    kind = "spill.Judged"
    round: int
    seat: int
    message: int
    stamp: float
    layout: Layout | None = None
    fault: str | None = None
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


class Receipt(Reply):
    """Where a player stands on this spill."""

    kind = "spill.Receipt"
    step: int
    letters: str
    until: float | None
    latest: Shown | None = None
    fault: str | None = None
    hints: dict[str, str] = {}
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
