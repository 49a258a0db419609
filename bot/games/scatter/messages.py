"""The actions and events of Scattergories."""

from typing import Literal

from bot.games.data import Data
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
    where: int | Literal["order", "likeliest", "nowhere"]
    token: int
    """`Sheet.token` when the question was asked."""


class Reread(Move):
    """Says that a message was talk after all, or that what was set aside as talk was an answer."""

    kind = "scatter.Reread"
    message: int
    as_talk: bool


class Judged(Action):
    """The referee's reading of a round's sheets, with the computers' answers."""

    kind = "scatter.Judged"
    step: int
    round: Round
    doubts: list[Dispute]


class CallStop(Move):
    kind = "scatter.CallStop"


class StopChecked(Action):
    """The referee's look at the sheet of a player who has called Stop."""

    kind = "scatter.StopChecked"
    step: int
    seat: int
    gibberish: list[int]
    """By slot."""


class RollAgain(Move):
    """The host's: another key letter."""

    kind = "scatter.RollAgain"


class MoveOn(Move):
    """The host's: the next category, the scores or the next round."""

    kind = "scatter.MoveOn"
    shown: int
    """How many categories were out when the button was drawn."""


class Hold(Move):
    """The host's: stop the clock of a review or breather, or start it again."""

    kind = "scatter.Hold"
    shown: int
    on: bool


class Complaint(Data):
    charge: Charge
    answer: int
    others: list[int] = []
    """For `join`, the answers said to be the same."""


class Challenge(Move):
    kind = "scatter.Challenge"
    charge: Charge
    answer: int
    other: int | None = None
    hosts: bool = False


class ChallengeSeveral(Move):
    kind = "scatter.ChallengeSeveral"
    complaints: list[Complaint]
    hosts: bool = False


class Favour(Move):
    """Names the round's favourite answer."""

    kind = "scatter.Favour"
    answer: int


class Vote(Move):
    kind = "scatter.Vote"
    dispute: int
    uphold: bool
    hosts: bool = False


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
    message: int | None = None
    """The one that it replies to, whose reading can be undone."""
    notes: list[Phrase] = []
    early: bool = False
    """It only confirms one of a sheet's first answers."""

    @property
    def more_to_come(self) -> bool:
        return self.early


class Guessed(Notice):
    """Where answers went whose writer never gave them a category."""

    kind = "scatter.Guessed"
    placed: list[tuple[str, str]]
    """Categories and their answers."""
    left_out: list[str]


class PleasePlace(Prompt):
    """Time is up and some answers still have no category."""

    kind = "scatter.PleasePlace"


class Ballot(Reply):
    """How a vote or challenge stands, then the next thing to vote on."""

    kind = "scatter.Ballot"
    dispute: int | None = None
    more: list[int] = []
    """The other disputes that the same press was about."""


class Favoured(Reply):
    kind = "scatter.Favoured"
    number: int
    answer: int


class StopCalled(Prompt):
    """The last seconds have begun."""

    kind = "scatter.StopCalled"


class Noted(Reply):
    kind = "scatter.Noted"
    text: str | Phrase


class TimerTurned(Post):
    kind = "scatter.TimerTurned"
    until: float


class Held(Post):
    """The host has changed the clock of a review, whose card is out of sight."""

    kind = "scatter.Held"
    on: bool
    until: float
    step: int


class Revealed(Post):
    kind = "scatter.Revealed"
    number: int
    round: Round
    doubts: list[Dispute]
    step: int
    review_until: float | None


class CategoryShown(Post):
    """One category of a paced reveal."""

    kind = "scatter.CategoryShown"
    number: int
    slot: int
    doubts: dict[int, Dispute]
    step: int
    reviewing: bool
    until: float


class Challenged(Post):
    kind = "scatter.Challenged"
    number: int
    index: int
    dispute: Dispute
    step: int
    more: dict[int, Dispute] = {}
    """The others that were opened with it."""
    by: int | None = None
    """Who opened them. A doubt that was taken up has no challenger of its own."""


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
    step: int = 0
    breather_until: float | None = None
    final: bool = False
    """The game's result follows, and tells all of this."""


class Overruled(Post):
    kind = "scatter.Overruled"
    ruling: Overrule
    answers: list[int]
