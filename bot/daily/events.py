"""The DMs that belong to no table. Each carries all that it shows."""

from bot.daily.attempt import Play
from bot.daily.results import Outcome
from bot.games.messages import Event


class Receipt(Event):
    """What an attempt holds, after an answer by DM."""

    kind = "daily.Receipt"
    play: Play
    guessed: int | None = None
    """That DM, if a table was listening for it too."""


class Result(Event):
    kind = "daily.Result"
    outcome: Outcome


class Nudge(Event):
    kind = "daily.Nudge"
    number: int
    language: str
    streak: int
    last: bool
    """No more will follow."""


class Offer(Event):
    """Buttons that start a daily or a game, for somebody who has asked to play."""

    kind = "daily.Offer"
    language: str
    table_listens: bool = False
