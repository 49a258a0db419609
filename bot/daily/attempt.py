"""An attempt as it is stored, and reading one with its puzzle."""

from sqlite3 import Connection

from bot.daily import puzzles
from bot.daily.puzzles import Puzzle
from bot.daily.sheet import ListWork
from bot.daily.spill import SpillWork
from bot.games.data import Data
from bot.games.deadlines import GRACE
from bot.games.talk import Command
from db import daily

Work = SpillWork | ListWork


class Visitor(Data):
    """Somebody at a daily, and where they are."""

    user_id: int
    name: str = ""
    chat_id: int | None = None
    """The server or group DM, which has a board. None in the bot's DM."""
    guild_id: int | None = None


class Attempt(Data):
    id: int
    began_as: Visitor
    started: float
    until: float
    touched: float
    work: Work
    changes: int = 0
    marked: int = 0
    """The number of changes that its marks are for."""
    done: bool = False
    done_unless_flagged: bool = False
    """Its last answer came with "done", which holds only if that answer stands."""
    asked: list[Command] = []
    """The other commands in its last message."""
    by_dm: bool = False
    """It was begun or answered in the bot's DM."""
    by_press: bool = False
    """Its last change came from a button or a form, whose reply shows what follows."""
    receipt_owed: bool = False
    messages: list[int] = []
    """The latest DMs that it took, whose edits are its own too."""
    scored: bool = False
    posted_in: list[int] = []
    """The chats that its result has been posted to."""

    @property
    def due(self) -> float:
        return self.until if self.done else self.until + GRACE


class Play(Data):
    """An attempt with its puzzle."""

    puzzle: Puzzle
    attempt: Attempt


def read(conn: Connection, row: daily.Row | None) -> Play | None:
    """None if there is no such attempt, or only its score is left."""
    if row is None or row.body is None or (puzzle := puzzles.stored(conn, row.key)) is None:
        return None
    return Play(puzzle=puzzle, attempt=Attempt.from_json(row.body))


def by_id(conn: Connection, attempt_id: int) -> Play | None:
    return read(conn, daily.get(conn, attempt_id))


def running(conn: Connection, user_id: int) -> Play | None:
    """A person has one attempt open at a time, so that a DM has one place to go."""
    row = daily.latest(conn, user_id)
    return read(conn, row) if row and row.due is not None else None
