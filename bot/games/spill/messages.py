"""Spill and Spell's own actions, which are all results of jobs, and its events."""

from pydantic import BaseModel, Field

from bot.games.messages import Action, Notice, Post, Prompt, Reply
from bot.games.spill.crossword import Layout
from bot.games.spill.options import Mode
from bot.games.spill.state import Par, Work


class Judged(Action):
    """The verdict on one try."""

    round: int
    seat: int
    message: int
    stamp: float
    layout: Layout | None = None
    fault: str | None = None
    unknown: list[str] = Field(default_factory=list)
    hints: dict[str, str] = Field(default_factory=dict)


class Built(Action):
    """A computer's crossword. One that plays alone brings its spill's par along."""

    round: int
    seat: int
    layout: Layout | None
    par: Par | None = None


class Solved(Action):
    """The search for par has ended."""

    round: int
    par: Par | None


class Rolled(Post):
    """The roll for first turn: each throw's letters by seat, tied players throwing again."""

    throws: list[dict[int, str]]
    first: int
    target: int


class Spilled(Prompt):
    """Cubes to build with."""

    step: int
    number: int
    mode: Mode
    letters: str | None
    """None while sealed."""
    respills: list[str]
    timer: int | None
    """The short timer, where there is one."""
    until: float | None
    """The end of the long window, where there is one."""
    first: bool
    """Their first prompt of the game, which explains how to play."""


class Shown(BaseModel):
    """A crossword as its builder may see it."""

    layout: Layout
    points: int | None
    """None until a pupil has worked it out."""
    claimed: int | None = None


class Receipt(Reply):
    """Where a player stands on this spill."""

    step: int
    mode: Mode
    letters: str
    respills: list[str] = Field(default_factory=list)
    until: float | None
    opened: bool = False
    """They have just opened a sealed spill."""
    latest: Shown | None = None
    fault: str | None = None
    hints: dict[str, str] = Field(default_factory=dict)
    best: Shown | None
    checking: bool
    done: bool
    closed: bool


class Entry(BaseModel):
    """One seat's line in a reveal."""

    seat: int
    layout: Layout | None
    points: int
    total: int


class Revealed(Post):
    """The crosswords of one spill, best first."""

    number: int
    mode: Mode
    letters: str
    entries: list[Entry]
    par: Par | None
    totals: dict[int, int]
    """In a classic race, the totals of all who are still in it."""
    target: int


class ParFound(Post):
    """A par that was not ready for its reveal."""

    number: int
    letters: str
    par: Par
    scores: dict[int, int]


class Tied(Post):
    """The leaders are level, and play on."""

    seats: list[int]
    total: int


class Abandoned(Post):
    """Nobody has sent anything for several spills, so the game ends as it stands."""

    spills: int


class Report(Notice):
    """For the teacher: each pupil's total, spelling and arithmetic."""

    totals: dict[int, int]
    work: dict[int, Work]
