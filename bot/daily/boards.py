"""A chat's boards for the day and the week. A result joins them when its player comes by."""

from sqlite3 import Connection

from bot.daily import days
from bot.daily.attempt import Visitor
from bot.games.data import Data
from bot.languages import language
from bot.tables import settings
from bot.tables.table import Filter
from bot.words.rude import mask
from db import daily, daily_boards
from db.daily import Key
from db.daily_boards import Board, Line, Span


class Standings(Data):
    """The top of a board, as one person sees it."""

    top: list[Line]
    mine: Line | None
    size: int
    filter: Filter
    language: str

    @property
    def lines(self) -> list[Line]:
        """The top, and under it the reader's own line if that is further down."""
        return [*self.top, self.mine] if self.mine and self.mine not in self.top else self.top

    def masked(self, text: str) -> str:
        """A name or an answer under the chat's filter."""
        return mask(text, self.filter, language(self.language))


def join(conn: Connection, visitor: Visitor, today: int) -> None:
    """Enter this week's results. On a Monday it may still be last week for a friend."""
    if visitor.chat_id is None:
        return
    for row in daily.of_person(conn, visitor.user_id, since=days.monday_of(today - 1)):
        if row.points is not None:
            day, week = (_board(visitor.chat_id, span, row.key) for span in ("day", "week"))
            daily_boards.enter(conn, day, week, visitor.user_id, visitor.name, row.points)


def standings(conn: Connection, visitor: Visitor, span: Span, key: Key, shown: int) -> Standings:
    assert visitor.chat_id is not None
    board = _board(visitor.chat_id, span, key)
    return Standings(
        top=daily_boards.top(conn, board, shown),
        mine=daily_boards.line_of(conn, board, visitor.user_id),
        size=daily_boards.count(conn, board),
        filter=settings.house(conn, visitor.chat_id).filter,
        language=key.language,
    )


def _board(chat_id: int, span: Span, key: Key) -> Board:
    number = days.monday_of(key.number) if span == "week" else key.number
    return Board(chat_id, span, number, key.kind, key.language)
