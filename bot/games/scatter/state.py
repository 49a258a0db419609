"""A game of Scattergories as stored."""

from bisect import bisect_left
from typing import Literal, NamedTuple

from msgspec import Raw, field

from bot.games.content import Level
from bot.games.contract import Pace, Standing, State
from bot.games.data import Data
from bot.games.packed import Packed
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.sheet import Sheet
from bot.games.window import Window

Phase = Literal["star", "answering", "placing", "judging", "review", "breather", "over"]
Charge = Literal["fit", "padding", "split", "join", "repeat"]
"""`split` says that a match is none, and `repeat` that a repeat is none."""
Reason = Literal[
    "votes", "no_votes", "tie", "too_few", "conceded", "unconceded", "host", "moderator"
]


class Slot(NamedTuple):
    """One line of a sheet."""

    category: str
    letter: str


class Answer(Data, omit_defaults=True):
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
    doubted: Charge | None = None
    """The referee's doubt, whether or not the table was asked about it."""


Entry = tuple[int, Answer]
"""An answer with its index in the round."""


class Round(Data):
    """One sheet's worth of play. A sealed game has one, with a key letter for each round."""

    letters: list[str]
    seats: list[int]
    tiebreak: bool = False
    seed: int = 0
    categories: list[str] = []
    """Empty in a format-1 game, which has one list."""
    picked: bool = False
    """Its letter came from the Wild Star."""
    rejected: str = ""
    """The letter that the host rolled again."""
    answers: Packed[Answer] = field(default_factory=Packed)
    """In the order of their slots."""
    unplaced: dict[int, list[str]] = {}
    missed: dict[int, str] = {}
    """By slot, a good answer that nobody gave."""
    points: dict[int, int] = {}
    """By seat, once it has been scored, so that its answers can stay packed."""
    favourites: list[int] = []
    """The answers that most players liked best."""
    fans: int = 0
    """The votes that each of them got."""

    def in_slot(self, slot: int) -> list[Entry]:
        first, end = (bisect_left(self.answers, n, key=lambda a: a.slot) for n in (slot, slot + 1))
        return [(index, self.answers[index]) for index in range(first, end)]


class Dispute(Data, omit_defaults=True):
    """A challenge, or a doubt of the referee's if it has no challenger."""

    charge: Charge
    answers: list[int]
    """Indexes of the answers that it would change."""
    other: int | None = None
    """For `join` and `split`, the answer that they are compared with."""
    challenger: int | None = None
    votes: dict[int, bool] = {}
    """True upholds it."""
    needs: int = 1
    """The fewest votes that uphold it, besides a majority."""
    by_consent: bool = False
    """Between two people: it is upheld only if the author agrees."""
    upheld: bool | None = None
    reason: Reason = "votes"


class Stop(Data):
    """Who called Stop, and when."""

    seat: int
    at: float


class ScatterState(State):
    options: ScatterOptions
    pace: Pace
    span: int
    drop_in: bool
    levels: list[Level | None]
    left: list[int] = []
    list_name: str
    categories: list[str]
    """The current round's."""
    lists_to_come: list[list[str]] = []
    banned: list[str] = []
    allowed: list[str] = []
    phase: Phase = "star"
    roller: int = -1
    rounds: list[Round] = []
    window: Window | None = None
    sheets: dict[int, Raw] = {}
    """Each `Sheet` as JSON, so that one player's answer does not unpack everybody's."""
    blank_sheets: dict[int, Raw] = {}
    """Those with nothing but talk so far, whose writers have not answered."""
    want_time: list[int] = []
    extended: bool = False
    stop_calls: dict[int, list[str]] = {}
    """The full sheets that the referee is checking for gibberish."""
    stop: Stop | None = None
    latecomers: list[int] = []
    """Seated since this round closed. They play from the next, and have no vote in this one."""
    shown: int | None = None
    """In a paced reveal, how many categories are out."""
    on_hold: float | None = None
    """The seconds that were left when the host pressed Hold."""
    voting_until: float = 0
    """The review lasts until then at least, so that the latest challenge gets its vote."""
    disputes: list[Dispute] = []
    doubts_to_come: list[Dispute] = []
    """Those about categories that are not out yet."""
    favourites: dict[int, int] = {}
    """By seat, the answer that they liked best."""
    ready: list[int] = []
    last_disputes: list[Dispute] | None = None
    """Those of the review that ended the game, if one did."""
    result: list[Standing] = []
    """Once it is over. Empty in a game that ended in format 1."""

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def active(self) -> list[int]:
        """The seats still in the game."""
        return [seat for seat in range(len(self.levels)) if seat not in self.left]

    @property
    def people(self) -> list[int]:
        left = set(self.left)
        return [seat for seat, level in enumerate(self.levels) if not level and seat not in left]

    @property
    def voters(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.latecomers]

    @property
    def slots_out(self) -> range:
        """The current round's slots that have been revealed."""
        size = len(self.categories) * len(self.round.letters)
        return range(size if self.shown is None else self.shown)

    def sheet(self, seat: int) -> Sheet:
        """A copy, blank if they have sent nothing. Changes count once it is handed in."""
        stored = self.sheets.get(seat) or self.blank_sheets.get(seat)
        return Sheet.from_json(stored) if stored else Sheet()

    def hand_in(self, seat: int, sheet: Sheet) -> None:
        self.discard_sheet(seat)
        if any(given.placed or given.loose for given in sheet.given):
            self.sheets[seat] = Raw(sheet.to_json())
        elif sheet.given:
            self.blank_sheets[seat] = Raw(sheet.to_json())

    def discard_sheet(self, seat: int) -> None:
        self.sheets.pop(seat, None)
        self.blank_sheets.pop(seat, None)

    def slots(self, played: Round) -> tuple[Slot, ...]:
        names = played.categories or self.categories
        return tuple(Slot(name, letter) for letter in played.letters for name in names)
