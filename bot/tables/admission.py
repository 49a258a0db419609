"""Who may take a seat, and what somebody who has none is told."""

import hmac
import secrets
from sqlite3 import Connection

from bot.games.contract import Refusal
from bot.games.messages import Joined
from bot.tables.faults import readable
from bot.tables.table import Snapshot, Table
from bot.text import Phrase, phrase
from db import guilds, meta, tables

MOST_GAMES = 40
"""Open tables at which one person may sit, over all servers."""
MOST_DROP_INS = 200
"""Seats in a round for all comers."""

NOT_SEATED = phrase("You are not at this table. Join the next game to play.")
REMOVED = phrase("A moderator has removed you from this game. You can join the next one.")
_LEFT = phrase("You left this game, so you cannot rejoin it. Catch the next one.")


def check_welcome(conn: Connection, guild_id: int, user_id: int) -> None:
    if guilds.is_barred(conn, guild_id, user_id):
        raise Refusal("A moderator has barred you from games here. Ask them to lift it.")


def check(conn: Connection, table: Table, user_id: int) -> None:
    """Refuse unless this person may sit down here."""
    check_welcome(conn, table.guild_id, user_id)
    if table.seat_of(user_id) is not None:
        raise Refusal("You are already at this table.")
    if reason := _why_out(conn, table, user_id):
        raise Refusal(reason)
    check_room(table)
    if tables.count_open(conn, user_id) >= MOST_GAMES:
        theirs = readable(tables.of_person(conn, user_id, only_open=True))
        if sum(user_id in other.people for other in theirs) >= MOST_GAMES:
            raise Refusal(
                "You are in {most} games, which is the most. Finish or leave one: see /games.",
                most=MOST_GAMES,
            )


def check_room(table: Table) -> None:
    taken = sum(1 for s in table.seats if (s.user_id or s.level) and not (s.kept and s.left))
    if table.drop_in and table.status == "playing":
        if taken >= MOST_DROP_INS:
            raise Refusal(
                "This round is full at {most} players. Catch the next one.", most=MOST_DROP_INS
            )
    elif taken >= (most := table.seat_range[1]):
        raise Refusal(
            "This table is full at {most}. Open another with /{game} play.",
            most=most,
            game=table.game,
        )


def shut_out(conn: Connection, table: Table, user_id: int) -> None:
    """Keep a person from joining again, without keeping who they are."""
    meta.keep(conn, "seat key", secrets.token_hex(32))
    table.shut_out.append(_mark(conn, table, user_id))


def why_no_seat(conn: Connection, snapshot: Snapshot, user_id: int, now: float) -> Phrase:
    """For an onlooker who presses a player's button: Join is named only if it would work."""
    table = snapshot.table
    if reason := _why_out(conn, table, user_id):
        return reason
    try:
        check(conn, table, user_id)
        table.rules.apply(snapshot.state, Joined(seat=len(table.seats)), now, table.chance(0))
    except Refusal:
        return NOT_SEATED
    return phrase("You are not at this table yet. Press Join on its card to play.")


def _why_out(conn: Connection, table: Table, user_id: int) -> Phrase | None:
    seat = next((seat for seat in table.seats if seat.user_id == user_id), None)
    if seat and (seat.removed or not seat.kept):
        return REMOVED if seat.removed else _LEFT
    if table.shut_out and _mark(conn, table, user_id) in table.shut_out:
        if table.status == "lobby":
            return REMOVED
        return phrase("You have had a seat in this game already. Catch the next one.")
    return None


def _mark(conn: Connection, table: Table, user_id: int) -> str:
    key = meta.get(conn, "seat key", "").encode()
    return hmac.digest(key, f"{table.id}:{user_id}".encode(), "sha256").hex()[:16]
