"""What a game must be: a state machine over typed data, with time and chance handed in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct, structs
from pydantic import BaseModel, ConfigDict, Field

from bot.games.content import Content, Level
from bot.games.data import Data
from bot.games.deadlines import Deadline, retime
from bot.games.messages import Action, Event, Expired, Retime
from bot.text import Phrase, Value, phrase, phrase_plural

Pace = Literal["live", "relaxed", "sealed"]
Seconds = Annotated[int, Field(json_schema_extra={"format": "duration"})]
Preset = Literal["Classic", "Quick", "Easy", "Classroom", "Grown-up", "Stop"]


class Refusal(Exception):
    """The action is not allowed. The message is plain text that says what to do instead."""

    def __init__(self, message: str | Phrase = "", /, **values: Value) -> None:
        self.phrase = message if isinstance(message, Phrase) else Phrase(message, values)
        super().__init__(self.phrase)


class Options(BaseModel):
    """A game's settings. The moderators' panel is drawn from each field's title, description,
    type and bounds: `bool`, `Literal`, a list of `Literal`s, `int`, `Seconds` or `str`.

    In `json_schema_extra`, `labels` may word a `Literal`'s values, and `empty` an empty list.
    """

    model_config = ConfigDict(frozen=True)


class Setup(BaseModel):
    """What the table brings to a new game."""

    seats: list[Level | None]
    """Each seat's computer level, or None for a person."""
    pace: Pace = "live"
    span: int = 86_400
    """Seconds that a `relaxed` or `sealed` round or turn stays open."""
    drop_in: bool = False
    """A scheduled single round: it may start with no seats, and stays open for its whole span."""
    picks: dict[int, str] = {}
    """What each seat chose in the lobby from `Game.picks`."""
    host: int | None = 0
    """The seat of whoever opened the table, if they play."""
    content: Content = Content()
    language: str = "en"
    """The code of the language that it is played in."""


class State(Data):
    """The part of every game's state that the table reads."""

    format: int = 1
    """A game raises it when a migration changes its states. A later one is not read."""
    step: int = 0
    """Goes up whenever earlier buttons and prompts become stale."""
    deadlines: dict[str, Deadline] = {}
    language: str = "en"


class Wait(Struct, frozen=True):
    """What a game wants from one person now."""

    owed: bool
    """They have yet to act: listed in /games, and worth a reminder."""
    listening: bool
    """A DM from them would be read."""
    short: bool
    """Their timer runs for seconds or minutes."""
    until: float | None


class Standing(Data):
    """One seat's result. Place 1 wins; equal places are ties."""

    seat: int
    place: int
    points: int
    word: str | None = None
    """Their best word, where the game has one."""
    word_points: int = 0
    share: str | Phrase = ""
    """A spoiler-free line to boast with, such as a row of coloured squares."""
    board_points: int | None = None
    """Its points under the game's usual scoring, if this table scored on another scale."""
    tiebreaks: list[int] = []
    """Its points in each tie-break that it played."""
    answered: bool = True
    """It gave a real answer, which a streak needs."""


@dataclass(frozen=True)
class Job:
    """Slow work whose result comes back as an action. It may run twice, or finish too late.

    `work` gets what the server remembers under the topic `recall`. A `solver` or
    `referee` job runs in that worker's process, so it must pickle.
    A `replies` job is awaited by the form that caused it.
    """

    key: str
    work: Callable[[Mapping[str, str]], Action]
    recall: str | None = None
    solver: bool = False
    referee: bool = False
    replies: bool = False


@dataclass
class Turn:
    """The outside world for the length of one action."""

    now: float
    chance: Random | str
    """A generator or its seed. Seeding is slow, and most actions need no chance."""
    events: list[Event] = field(default_factory=list)

    @cached_property
    def rng(self) -> Random:
        return Random(self.chance) if isinstance(self.chance, str) else self.chance


S = TypeVar("S", bound=State)
O = TypeVar("O", bound=Options)  # noqa: E741


class Game(ABC, Generic[S, O]):
    """One game's rules. Instances hold nothing."""

    key: ClassVar[str]
    title: ClassVar[str]
    state_type: type[S]
    options_type: type[O]
    paces: ClassVar[tuple[Pace, ...]] = ("live", "relaxed", "sealed")
    presets: ClassVar[Mapping[Preset, Mapping[str, Any]]] = {}
    """How each preset differs from the default options."""
    rulings: ClassVar[str | None] = None
    """The topic under which a server remembers its votes, which `/rumpus votes` clears."""
    picks: ClassVar[Mapping[str, str]] = {}
    """A personal choice offered in the lobby, as value: label."""
    levels: ClassVar[tuple[Level, ...]] = ("easy", "medium", "hard")
    """The levels of its computer players."""
    unit: ClassVar[str] = "point"
    """What its scores count."""
    daily: ClassVar[str | None] = None
    """The name of its scheduled `drop_in` round, if it has one."""
    teams: ClassVar[bool] = False
    """Whether players' points can be added up by team. The rules know nothing of teams."""
    tie_rule: ClassVar[str | None] = None
    """A sentence on what parts players who are level on points, if not a tie-break."""

    @abstractmethod
    def seat_range(self, options: O) -> tuple[int, int]:
        """The fewest and the most seats."""

    @abstractmethod
    def start(self, setup: Setup, options: O, turn: Turn) -> S:
        """Deal a new game, which keeps its own copy of the options and of what it was dealt."""

    @abstractmethod
    def play(self, state: S, action: Action, turn: Turn) -> None:
        """Change the caller's private copy of the state, or raise `Refusal`.

        A job's result that is no longer wanted is ignored, not refused.
        """

    @abstractmethod
    def waiting(self, state: S) -> Mapping[int, Wait]:
        """The people who can act now, by seat."""

    @abstractmethod
    def standings(self, state: S) -> Sequence[Standing] | None:
        """Every seat's result once the game is over; None until then."""

    def check(self, pace: Pace, options: O) -> None:
        """Raise `Refusal` if no game could start with these, so that no lobby is opened."""

    def ignored(self, pace: Pace, options: O) -> Collection[str]:
        """The names of the options that have no effect, given the pace and the other options."""
        return ()

    def describe(self, state: S, seat: int) -> Phrase | None:
        """What tells this round from a player's others, such as `letter B, list 4`.

        It shows nothing that is still sealed for that seat.
        """
        return None

    def affinity(self, state: S, seat: int, text: str) -> float:
        """How much a text looks meant for this round: 0 is surely not, 0.5 no sign, 1 surely."""
        return 0.5

    def why_idle(self, state: S, seat: int) -> Phrase | None:
        """A sentence for a seat that writes while no answer is wanted from it, such as a teacher's.

        None will do if time is up or it is not their turn.
        """
        return None

    def unranked(self, state: S) -> Phrase | None:
        """A sentence on why this game counts as practice, if its mode does not rank."""
        return None

    def rounds_played(self, state: S) -> Mapping[int, int]:
        """How many rounds each seat's points come from, if not one. Teams go by their average."""
        return {}

    def record_timer(self, state: S) -> int | None:
        """The seconds that a solitaire game allowed; each length has its own records."""
        return None

    def jobs(self, state: S) -> Sequence[Job]:
        """The slow work that this state needs. Called after every action, so it is cheap."""
        return ()

    def dealt(self, state: S) -> Sequence[str]:
        """Names for the content in a new game, so that the next games can avoid it."""
        return ()

    def glance(self, state: S) -> object:
        """What the card shows besides its step and deadlines; it is redrawn when this changes.

        None redraws it after every action.
        """
        return None

    def resting(self, state: S) -> bool:
        """Whether this is a short pause that a post has announced, and the card can sit out."""
        return False

    def scored_in(self, state: S) -> str:
        """What this game's scores count, where a mode differs from `unit`."""
        return self.unit

    def score(self, state: S, points: int) -> Phrase:
        """A score in words. A game with a unit of its own words it here, for the catalogue."""
        return counted(points, self.scored_in(state))

    def highlights(self, past: Sequence[Standing]) -> Sequence[Phrase]:
        """Lines of plain text for /stats, from one person's results, oldest first."""
        best = sorted({(each.word_points, each.word) for each in past if each.word}, reverse=True)
        words: list[str | Phrase] = [
            phrase("{word} ({score})", word=word, score=counted(points))
            for points, word in best[:3]
        ]
        return [phrase("Best words: {words}", words=words)] if words else []

    def variant(self, state: S) -> str:
        """The mode that results are filed under; `solitaire` has a board of records."""
        return ""

    def load(self, stored: str) -> S:
        """A stored state, unless it is in a later format than this release's."""
        state = self.state_type.from_json(stored)
        if state.format > self._format:
            raise ValueError(f"{self.key} cannot read a state in format {state.format}")
        return state

    @cached_property
    def _format(self) -> int:
        return int(next(f.default for f in structs.fields(self.state_type) if f.name == "format"))

    def advance(self, state: S, action: Action, turn: Turn) -> None:
        """Apply an action to the caller's private copy of the state."""
        if isinstance(action, Retime):
            retime(state.deadlines, action, turn.now)
            return
        if isinstance(action, Expired) and state.deadlines.pop(action.name, None) is None:
            return
        self.play(state, action, turn)

    def apply(
        self, state: S, action: Action, now: float, chance: Random | str
    ) -> tuple[S, list[Event]]:
        """The next state and its events; `state` is left as it was."""
        draft = self.load(state.to_json())
        turn = Turn(now, chance)
        self.advance(draft, action, turn)
        return draft, turn.events


def counted(points: int, unit: str = "point") -> Phrase:
    """Such as `3 points`. Another unit is in the catalogue once its game words it in `score`."""
    if unit == "point":
        return phrase_plural("{count} point", "{count} points", points)
    return Phrase(f"{{count}} {unit}", {}, f"{{count}} {unit}s", points)


def places(scores: Mapping[int, Any]) -> dict[int, int]:
    """Each seat's place by falling score, with ties sharing the better place (1, 1, 3)."""
    first: dict[Any, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        first.setdefault(score, place)
    return {seat: first[score] for seat, score in scores.items()}
