"""A game of Spill and Spell as data."""

from typing import Literal, cast

from msgspec import Raw

from bot.games.content import Level
from bot.games.contract import Pace, State
from bot.games.data import Data
from bot.games.spill.crossword import Layout
from bot.games.spill.options import UNTIMED, Mode, SpillOptions
from bot.games.window import Window
from bot.languages import Language, language

EMPTY_TURN = -(15**2)
MOST_MISSPELT = 8


class Try(Data, omit_defaults=True):
    """One message from a player: unjudged while it has `text`, then a crossword or nothing."""

    message: int
    stamp: float
    text: str | None = None
    layout: Layout | None = None
    fault: str | None = None
    """Why it was refused, in a game stored in format 1. Its receipt has already said so."""
    claimed: int | None = None
    """The score that a pupil last worked out for it."""
    then_done: bool = False
    """It came with "done", which holds only if it counts."""
    doubted: bool = False
    """It may have been talk."""
    guessed: bool = False
    """It may have been meant for another table."""


class Work(Data, omit_defaults=True):
    """A pupil's spelling and arithmetic."""

    sums: int = 0
    sums_right: int = 0
    corrected: int = 0
    """Wrong sums that they then put right."""
    misspelt: list[str] = []

    def add(self, more: "Work") -> None:
        self.sums += more.sums
        self.sums_right += more.sums_right
        self.corrected += more.corrected
        self.misspelt = list(dict.fromkeys([*self.misspelt, *more.misspelt]))[:MOST_MISSPELT]


class Hand(Data, omit_defaults=True):
    """What one seat has sent for this spill."""

    tries: list[Try] = []
    """Oldest first."""
    done_by: int | None = None
    """The message that said "done", in case it is taken back."""
    aside: Try | None = None
    """The latest message that was taken for talk, in case it was a try."""
    marked: dict[str, int] = {}
    """A pupil's first answer for each of their latest crosswords, by its words."""
    corrected: list[str] = []
    """Those of them that the pupil has put right."""
    sums: dict[int, int] = {}
    """For the latest messages that gave only a score, the message of its crossword."""
    unconfirmed: dict[int, Work] = {}
    """What guessed messages will add to the teacher's report, unless they are withdrawn."""
    hints: int = 0
    """How many they have had, in practice."""


class Player(Data, omit_defaults=True):
    """One seat over the whole game."""

    level: Level | None = None
    total: int = 0
    turns: int = 0
    built: bool = False
    """They have had a crossword revealed."""
    playoffs: int = 0
    """How many tie-breaks they have reached."""
    tiebreaks: list[int] = []
    """What they scored in each."""
    left: bool = False
    word: str | None = None
    """Their longest word."""
    par_points: int = 0
    """The pars of the spills they played, where one was found."""
    against_par: int = 0
    """What they scored on those spills."""
    work: Work | None = None


class Par(Data):
    """The best crossword the bot found."""

    layout: Layout
    proven: bool


class Round(Data):
    """One spill: a single player's turn, or everybody's at once."""

    number: int
    letters: str
    respills: list[str]
    """Why each earlier throw was spilled again."""
    opened: float
    seats: list[int]
    window: Window
    phase: Literal["building", "judging", "revealed"] = "building"
    hands: dict[int, Raw] = {}
    """Each is parsed only when it is asked for, so a try costs no more at a big table."""
    built: list[int] = []
    """The seats with a legal try."""
    unjudged: list[int] = []
    """The seats with a try that awaits its verdict; the latest to send one is last."""
    stocked: bool = False
    """Whether those two lists are filled in, which they are not in format 1."""
    thinking: dict[int, int] = {}
    """Computers that have yet to build, each with its seed."""
    solving: bool
    par: Par | None = None
    scores: dict[int, int] = {}
    """Filled in at the reveal."""

    def __post_init__(self) -> None:
        if not self.stocked:
            self.stocked = True
            for seat in self.hands:
                self.take_stock(seat)

    def sent_by(self, seat: int) -> Hand:
        """The seat's hand, to read."""
        hand = cast(Raw | Hand, self.hands.get(seat, Hand()))
        return Hand.from_json(hand) if isinstance(hand, Raw) else hand

    def hand(self, seat: int) -> Hand:
        """The seat's hand, to change until `take_stock` puts it away."""
        hand = self.sent_by(seat)
        self.hands[seat] = cast(Raw, hand)
        return hand

    def take_stock(self, seat: int) -> None:
        """Put a hand away, and bring `built` and `unjudged` up to date with it."""
        hand, built = self.sent_by(seat), set(self.built) - {seat}
        if seat in self.hands:
            self.hands[seat] = Raw(hand.to_json())
        self.built = sorted(built | {seat} if any(sent.layout for sent in hand.tries) else built)
        if seat in self.unjudged:
            self.unjudged.remove(seat)
        if any(sent.text is not None for sent in hand.tries):
            self.unjudged.append(seat)


class SpillState(State):
    """The whole game."""

    options: SpillOptions
    mode: Mode
    pace: Pace
    span: int
    drop_in: bool
    allowed: list[str]
    banned: list[str]
    players: list[Player]
    teacher: int | None = None
    """The seat that gets a classroom's report."""
    teaching: bool = False
    """The teacher has pupils, and so does not play."""
    first: int = 0
    queue: list[int] = []
    """In a classic race, who has yet to play before all have had as many turns."""
    quiet: int = 0
    """Spills in a row for which no person sent anything."""
    round: Round | None = None
    """None once the game is over."""

    @property
    def cubes_count(self) -> bool:
        """Whether the most cubes win, not the most points."""
        return self.mode == "young children"  # not shown

    @property
    def has_timer(self) -> bool:
        return self.mode not in UNTIMED

    @property
    def untimed(self) -> bool:
        """Whether players are shown no deadline."""
        return not self.has_timer and self.pace == "live"

    @property
    def spoken(self) -> Language:
        return language(self.language)

    def watches(self, seat: int) -> bool:
        """Whether this seat is a teacher with pupils of their own."""
        return self.teaching and seat == self.teacher

    def playing(self) -> list[int]:
        """The seats still in the game."""
        return [s for s, p in enumerate(self.players) if not p.left and not self.watches(s)]

    def people(self, seats: list[int]) -> list[int]:
        """Those of the seats that are not computers."""
        return [seat for seat in seats if self.players[seat].level is None]

    def worth(self, layout: Layout | None) -> int:
        """What a turn that ends with this crossword, or with none, adds to a total."""
        if self.cubes_count:
            return layout.cubes_used if layout else 0
        score = layout.score if layout else EMPTY_TURN
        return score if self.options.strict else max(score, 0)
