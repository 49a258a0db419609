"""The actions and events of Scattergories."""

from typing import Literal

from bot.games.messages import Action, Move, Notice, Post, Prompt, Reply
from bot.games.scatter.state import Charge, Dispute, Round

Verdict = Charge | Literal["allow"]


class PickLetter(Move):
    letter: str


class MoreTime(Move):
    """Asks for the timer to be turned over."""


class Place(Move):
    """Says where answers go that came without a category."""

    where: int | Literal["order", "nowhere"]
    token: int
    """`Sheet.token` when the question was asked."""


class Judged(Action):
    """The referee's reading of a round's sheets, with the computers' answers."""

    step: int
    round: Round
    doubts: list[Dispute]


class Challenge(Move):
    charge: Charge
    answer: int
    other: int | None = None


class Vote(Move):
    dispute: int
    uphold: bool


class Ready(Move):
    """Has nothing more to challenge or vote on."""


class Overrule(Action):
    """A moderator's ruling on an answer of any revealed round."""

    round: int
    verdict: Verdict
    answer: int
    other: int | None = None


class StarRolled(Prompt):
    """The roller must pick the key letter."""


class SheetDealt(Prompt):
    """The key letter and the categories; in a sealed game, only an invitation to open them."""


class ReviewOpened(Prompt):
    """A long game's answers are in."""


class Opened(Reply):
    """The sheet, for a player who has opened a sealed round."""


class Receipt(Reply):
    """The sheet as understood, and any answers that were too long to take."""

    too_long: list[str] = []


class PleasePlace(Prompt):
    """Time is up and some answers still have no category."""


class Ballot(Reply):
    """How a vote or challenge stands, then the next thing to vote on."""

    dispute: int | None = None


class Noted(Reply):
    text: str


class TimerTurned(Post):
    until: float


class Revealed(Post):
    number: int
    round: Round
    doubts: list[Dispute]
    step: int
    review_until: float | None


class Challenged(Post):
    number: int
    index: int
    dispute: Dispute
    step: int


class Accused(Notice):
    """Tells an author in a long game, who may not be watching the channel."""

    challenge: Challenged


class Scored(Post):
    number: int
    points: dict[int, int]
    totals: dict[int, int]
    disputes: list[Dispute]
    tied: list[int]
    """Those who go on to a tie-break."""


class Overruled(Post):
    ruling: Overrule
    answers: list[int]
