"""The events that the table itself sends, whatever the game."""

from bot.games.contract import Standing
from bot.games.messages import Event, Post
from bot.tables.teams import TeamStanding
from bot.text import Phrase
from db.boards import Line


class Card(Event):
    """Draw the card from the current state; `down` if posts have pushed it out of sight."""

    kind = "tables.Card"
    down: bool = False


class Discard(Event):
    """Delete a card that a newer one has replaced."""

    kind = "tables.Discard"
    channel: int
    message: int


class OpenThread(Event):
    """Move a long game into a thread of its own."""

    kind = "tables.OpenThread"


class Announcement(Post):
    """A line of plain text for the table."""

    kind = "tables.Announcement"
    text: str | Phrase


class Finished(Post):
    """The winner, the standings and the leaderboard."""

    kind = "tables.Finished"
    standings: list[Standing]
    board: str
    played: bool
    """False if nobody scored at all, in which case nobody wins."""
    counted: bool
    leaders: list[Line]
    amended: bool = False
    unranked: Phrase | None = None
    """Why it does not rank, if that is its mode or something that happened at the table."""
    teams: list[TeamStanding] = []


class NightEnded(Post):
    """The podium, drawn from the totals that the night's last table holds."""

    kind = "tables.NightEnded"


class Note(Event):
    """A line of plain text for one person."""

    kind = "tables.Note"
    text: str | Phrase


class Which(Event):
    """Asks which of several tables a DM was meant for."""

    kind = "tables.Which"
    message: int
    choices: list[tuple[int, str | Phrase]]
    likeliest: int | None = None
    """The choice that it goes to if there is no answer."""
    unanswered: bool = False
    """There was none, so it has gone to the likeliest, if any."""
    late_for: Phrase | None = None
    """A game that has closed, and that it may have been meant for."""
    stays: bool = False
    """It came too late to be taken back from the wrong game."""


class Reminder(Event):
    """A deadline is coming."""

    kind = "tables.Reminder"
    until: float
    step: int
    seat: int | None = None
