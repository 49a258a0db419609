"""A season's podium."""

from sqlite3 import Connection

from bot.tables.table import ERASED
from bot.text import Phrase, phrase
from db import boards
from db.boards import Board, Line


def podium(conn: Connection, guild_id: int, season: int) -> list[Line]:
    """The first three of the main board, or of the relaxed one if nobody played on that."""
    tops = (
        boards.page(conn, Board(guild_id, board, "", f"season {season}"), 0, 3)
        for board in boards.RANKED
    )
    return next(filter(None, tops), [])


def news(season: int, before: list[Line], after: list[Line]) -> Phrase | None:
    """What to tell the server, if a podium has other people or another order."""
    if [line[:2] for line in before] == [line[:2] for line in after]:
        return None
    if not after:
        return phrase("That leaves season {number} with no podium.", number=season)
    places: list[str | Phrase] = [
        phrase("{name} (place {place})", name=line.name or Phrase(ERASED), place=line.rank)
        for line in after
    ]
    return phrase(
        "That changes the podium of season {number}. It is now {places}.",
        number=season,
        places=places,
    )
