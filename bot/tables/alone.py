"""Games against computers in the bot's DM.

Each person's DM stands in for a server of its own, whose id is theirs with a minus sign. So it has
its own records and its own memory of what was dealt, and nobody else sees either.
"""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

from bot.games.contract import Refusal
from bot.tables import ladder, lobby
from bot.tables.catalogue import AnyGame
from bot.tables.editor import TableEditor
from bot.tables.faults import readable
from bot.tables.lobby import Venue
from bot.tables.settings import Member
from bot.tables.table import Table
from bot.tables.transaction import Transaction
from db import ladder as climbed
from db import tables

QUICK: Mapping[str, Mapping[str, Any]] = {"spill": {"mode": "same spill", "rounds": 2}}  # not shown
"""How a game that is started with one press differs from the default, to take a few minutes."""


def venue(user_id: int, channel_id: int) -> Venue:
    return Venue(-user_id, "DM", channel_id, channel_id)  # not shown


def under_way(conn: Connection, user_id: int) -> Table | None:
    return next(iter(readable(tables.in_guild(conn, -user_id, "playing"))), None)


def climb(editor: TableEditor, user_id: int) -> None:
    """Against the first rung that they have not won; or, from the top, the top again."""
    table = editor.table
    won = climbed.of_person(editor.tx.conn, user_id).get(table.game, 0)
    table.rung = min(won + 1, ladder.TOP)
    table.seats += ladder.opponents(table.rung)
    lobby.start(editor)


def sit_down(
    tx: Transaction,
    game: AnyGame,
    where: Venue,
    member: Member,
    origin: str,
    seed: int,
    options: Mapping[str, Any],
) -> TableEditor:
    """A table with this person at it. Two games in one DM could not be told apart."""
    if under_way(tx.conn, member.id):
        raise Refusal("You have a game under way here. Finish it, or leave it, first.")
    editor = lobby.open_table(tx, game, where, origin, seed, {}, options)
    lobby.join(editor, member)
    return editor
