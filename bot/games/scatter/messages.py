"""The actions and events of Scattergories."""

from typing import Literal

from bot.games.messages import Action, Move, Notice, Post, Prompt, Reply
from bot.games.scatter.state import Charge, Dispute, Round
from bot.text import Phrase

Verdict = Charge | Literal["allow"]


class PickLetter(Move):
    kind = "scatter.PickLetter"
    letter: str


class MoreTime(Move):
    """Asks for the timer to be turned over."""

    kind = "scatter.MoreTime"


class Place(Move):
    """Says where answers go that came without a category."""

    kind = "scatter.Place"
    where: int | Literal["order", "nowhere"]
    token: int
    """`Sheet.token` when the question was asked."""


class Judged(Action):
    """The referee's reading of a round's sheets, with the computers' answers."""

    kind = "scatter.Judged"
    step: int
    round: Round
    doubts: list[Dispute]


class Challenge(Move):
    kind = "scatter.Challenge"
    charge: Charge
    answer: int
    other: int | None = None


class Vote(Move):
    kind = "scatter.Vote"
    dispute: int
    uphold: bool


class Ready(Move):
    """Has nothing more to challenge or vote on."""

    kind = "scatter.Ready"


class Overrule(Action):
    """A moderator's ruling on an answer of any revealed round."""

    kind = "scatter.Overrule"
    round: int
    verdict: Verdict
    answer: int
    other: int | None = None


class StarRolled(Prompt):
    """The roller must pick the key letter."""

    kind = "scatter.StarRolled"


class SheetDealt(Prompt):
    """The key letter and the categories; in a sealed game, only an invitation to open them."""

    kind = "scatter.SheetDealt"


class ReviewOpened(Prompt):
    """A long game's answers are in."""

    kind = "scatter.ReviewOpened"


class Opened(Reply):
    """The sheet, for a player who has opened a sealed round."""

    kind = "scatter.Opened"


class Receipt(Reply):
    """The sheet as understood, and any answers that were too long to take."""

    kind = "scatter.Receipt"
    too_long: list[str] = []


class PleasePlace(Prompt):
    """Time is up and some answers still have no category."""

    kind = "scatter.PleasePlace"


class Ballot(Reply):
    """How a vote or challenge stands, then the next thing to vote on."""

    kind = "scatter.Ballot"
    dispute: int | None = None


class Noted(Reply):
    kind = "scatter.Noted"
    text: str | Phrase


class TimerTurned(Post):
    kind = "scatter.TimerTurned"
    until: float


class Revealed(Post):
    kind = "scatter.Revealed"
    number: int
    round: Round
    doubts: list[Dispute]
    step: int
    review_until: float | None


class Challenged(Post):
    kind = "scatter.Challenged"
    number: int
    index: int
    dispute: Dispute
    step: int


class Accused(Notice):
    """Tells an author in a long game, who may not be watching the channel."""

    kind = "scatter.Accused"
    challenge: Challenged


class Scored(Post):
    kind = "scatter.Scored"
    number: int
    points: dict[int, int]
    totals: dict[int, int]
    disputes: list[Dispute]
    tied: list[int]
    """Those who go on to a tie-break."""


class Overruled(Post):
    kind = "scatter.Overruled"
    ruling: Overrule
    answers: list[int]
