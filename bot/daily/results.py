"""A finished attempt among others: its streak, its place, and what friends made of the daily."""

from sqlite3 import Connection

from bot.daily import attempt as attempts
from bot.daily import boards, days, playing
from bot.daily.attempt import Play, Visitor, Work
from bot.daily.boards import Standings
from bot.games.data import Data
from db import daily
from db.daily import Key

FRIENDS = 4


class Outcome(Data):
    play: Play
    streak: int
    board: Standings | None
    """The chat's, unless it was played in the bot's DM."""
    among_all: tuple[int, int] | None
    """Failing friends, its place among everybody who has finished it, and their number."""
    friends: dict[int, Work] = {}
    """The work of the others at the top of the board, by person."""
    other_is_open: bool
    """They have yet to play the day's other daily."""


def outcome(conn: Connection, play: Play, visitor: Visitor, now: float) -> Outcome:
    """Only for a scored attempt, as it holds other people's answers."""
    assert play.attempt.scored
    key, user_id, today = play.puzzle.key, visitor.user_id, playing.today(conn, visitor, now)
    board = boards.standings(conn, visitor, "day", key, FRIENDS) if visitor.chat_id else None
    friends = {}
    for line in board.top if board else ():
        theirs = attempts.read(conn, daily.find(conn, line.user_id, key))
        if theirs and line.user_id != user_id:
            friends[line.user_id] = theirs.attempt.work
    other = Key(today, "list" if key.kind == "spill" else "spill", key.language)
    return Outcome(
        play=play,
        streak=days.streak(daily.days_answered(conn, user_id), today),
        board=board,
        among_all=None if friends else daily.place_among_all(conn, key, play.attempt.work.points),
        friends=friends,
        other_is_open=daily.find(conn, user_id, other) is None,
    )
