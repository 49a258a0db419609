"""A game of Scattergories as stored."""

from typing import Literal, NamedTuple

from msgspec import Raw

from bot.games.content import Level
from bot.games.contract import Pace, State
from bot.games.data import Data
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.sheet import Sheet
from bot.games.window import Window

Phase = Literal["star", "answering", "placing", "judging", "review", "over"]
Charge = Literal["fit", "padding", "split", "join"]


class Slot(NamedTuple):
    """One line of a sheet."""

    category: str
    letter: str


class Answer(Data):
    """A revealed answer. Those with the same `group` match; `twin` marks a player's repeats."""

    seat: int
    slot: int
    text: str
    on_letter: bool
    group: int
    twin: int
    by_spelling: bool = False
    core: str | None = None
    """The answer without a describing word, and how it would then stand."""
    core_on_letter: bool = False
    core_group: int = 0
    struck: bool = False
    trimmed: bool = False
    settled: list[Charge] = []
    """What an earlier vote or a moderator has already decided about it."""


class Round(Data):
    """One sheet's worth of play. A sealed game has one, with a key letter for each round."""

    letters: list[str]
    seats: list[int]
    tiebreak: bool = False
    seed: int = 0
    answers: list[Answer] = []
    unplaced: dict[int, list[str]] = {}
    missed: dict[int, str] = {}
    """By slot, a good answer that nobody gave."""


class Dispute(Data):
    """A challenge, or a doubt of the referee's if it has no challenger."""

    charge: Charge
    answers: list[int]
    """Indexes of the answers that it would change."""
    other: int | None = None
    """For `join` and `split`, the answer that they are compared with."""
    challenger: int | None = None
    votes: dict[int, bool] = {}
    """True upholds it."""
    upheld: bool | None = None


class ScatterState(State):
    options: ScatterOptions
    pace: Pace
    span: int
    drop_in: bool
    levels: list[Level | None]
    left: list[int] = []
    list_name: str
    categories: list[str]
    banned: list[str] = []
    allowed: list[str] = []
    phase: Phase = "star"
    roller: int = -1
    rounds: list[Round] = []
    window: Window | None = None
    sheets: dict[int, Raw] = {}
    """Each `Sheet` as JSON, so that one player's answer does not unpack everybody's."""
    want_time: list[int] = []
    extended: bool = False
    disputes: list[Dispute] = []
    ready: list[int] = []

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def active(self) -> list[int]:
        """The seats still in the game."""
        return [seat for seat in range(len(self.levels)) if seat not in self.left]

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.active if self.levels[seat] is None]

    def sheet(self, seat: int) -> Sheet:
        """A copy, blank if they have sent nothing. Changes count once it is handed in."""
        return Sheet.from_json(self.sheets[seat]) if seat in self.sheets else Sheet()

    def hand_in(self, seat: int, sheet: Sheet) -> None:
        self.sheets[seat] = Raw(sheet.to_json())

    def slots(self, played: Round) -> tuple[Slot, ...]:
        return tuple(Slot(name, letter) for letter in played.letters for name in self.categories)
