"""Opening a table, taking and leaving seats, and starting the game."""

import json
from collections.abc import Mapping
from random import Random
from sqlite3 import Connection
from typing import Any, NamedTuple

from bot.games.content import Content, Level
from bot.games.contract import Refusal, Setup, Turn
from bot.games.messages import Joined, Left
from bot.tables import admission, settings, spoken, teams
from bot.tables.catalogue import AnyGame
from bot.tables.editor import TableEditor
from bot.tables.events import OpenThread
from bot.tables.faults import readable
from bot.tables.settings import House, Member
from bot.tables.table import ERASED, Seat, Table
from bot.tables.transaction import Transaction, isolate_faults
from bot.text import Phrase, say
from db import guilds, packs, people, tables

LIVE_LOBBY = 20 * 60
"""Seconds that a live lobby waits to be started. A long game's waits a day."""
GATHERING = 15 * 60
"""Seconds for which a game night waits for a second person."""
MOST_LOBBIES = 3
MOST_SEEN = 1000
COMPUTERS = ("Sprocket", "Widget", "Gizmo", "Cog", "Dynamo", "Ratchet", "Piston")  # not shown


class Venue(NamedTuple):
    """Where a table is opened. In a thread, `settings_id` is the channel that it belongs to."""

    guild_id: int
    guild_name: str
    channel_id: int
    settings_id: int


def check_allowed(house: House, game: AnyGame, venue: Venue) -> None:
    if house.channels and venue.settings_id not in house.channels:
        raise Refusal("Games are not played in this channel. /help lists where they are.")
    if house.games and game.key not in house.games:
        raise Refusal("{game} is turned off here. /help lists what is on.", game=Phrase(game.title))


def check_may_open(conn: Connection, venue: Venue, member: Member) -> None:
    """Refuse unless the house rules let this member open a table here."""
    house = settings.house(conn, venue.guild_id, venue.settings_id)
    admission.check_welcome(conn, venue.guild_id, member.id)
    by_role = house.starters == "role" and house.starter_role in member.roles
    if not (house.starters == "everyone" or by_role or member.moderates(house)):
        if house.starters == "moderators":
            raise Refusal("Only moderators open tables here. Ask one to, then press Join.")
        raise Refusal(
            "Only members with the starting role open tables here. Ask one to, then press Join."
        )
    theirs = readable(tables.in_guild(conn, venue.guild_id, "lobby"))
    if sum(table.host_id == member.id for table in theirs) >= MOST_LOBBIES:
        raise Refusal(
            "You have {most} lobbies open. Start or leave one: see /games.", most=MOST_LOBBIES
        )


def check_open(table: Table) -> None:
    if table.status == "cancelled":
        raise Refusal(
            "That table was called off. Open a new one with /{game} play.", game=table.game
        )
    if not table.is_open:
        raise Refusal("That game is over. Open a new table with /{game} play.", game=table.game)


def edit_open(tx: Transaction, table_id: int) -> TableEditor:
    editor = TableEditor(tx, table_id)
    check_open(editor.table)
    return editor


def open_table(
    tx: Transaction,
    game: AnyGame,
    venue: Venue,
    origin: str,
    seed: int,
    house_changes: Mapping[str, Any],
    option_changes: Mapping[str, Any],
) -> TableEditor:
    """An empty lobby with its own copy of the channel's settings."""
    table = draft(tx, game, venue, house_changes, option_changes)
    guilds.ensure(tx.conn, venue.guild_id)
    table.id = tables.create(tx.conn, venue.guild_id, venue.channel_id, origin, tx.now)
    table.seed = Random(f"{seed}:{table.id}").getrandbits(63)
    tables.fill(tx.conn, table.id, table.to_json())
    return TableEditor(tx, table.id)


def draft(
    tx: Transaction,
    game: AnyGame,
    venue: Venue,
    house_changes: Mapping[str, Any],
    option_changes: Mapping[str, Any],
) -> Table:
    """The table that would be opened. It is not stored, and has no number or seed."""
    conn = tx.conn
    values = settings.effective(conn, venue.guild_id, venue.settings_id, settings.HOUSE)
    house = settings.validated(House, {**values, **house_changes})
    check_allowed(house, game, venue)
    values = settings.effective(conn, venue.guild_id, venue.settings_id, game.key)
    options = settings.validated(game.options_type, {**values, **option_changes})
    pace = house.pace if house.pace in game.paces else game.paces[-1]
    return Table(
        id=0,
        game=game.key,
        guild_id=venue.guild_id,
        guild_name=venue.guild_name,
        channel_id=venue.channel_id,
        thread_id=venue.channel_id if venue.channel_id != venue.settings_id else None,
        pace=pace,
        span=house.span,
        options=options.model_dump(mode="json"),
        chosen=(dict(house_changes), dict(option_changes)),
        filter=house.filter,
        language=spoken.in_place(
            conn, venue.guild_id, venue.settings_id, chosen=house_changes.get("language")
        ).code,
        seed=0,
        opened_at=tx.now,
        lobby_until=tx.now + (LIVE_LOBBY if pace == "live" else 86_400),
    )


def join(editor: TableEditor, member: Member) -> int:
    """Seat a person: in the seat kept for them, the lobby, or a round that takes latecomers."""
    table = editor.table
    number = table.seat_of(member.id)
    if number is None or not table.seats[number].kept:
        number = _add_seat(editor, member)
    table.seats[number].kept, table.seats[number].name = False, member.name
    people.set_name(editor.tx.conn, table.guild_id, member.id, member.name)
    if table.host_id is None and not table.drop_in:
        table.host_id = member.id
    editor.redraw()
    return number


def _add_seat(editor: TableEditor, member: Member) -> int:
    table, seat = editor.table, Seat(name=member.name, user_id=member.id)
    admission.check(editor.tx.conn, table, member.id)
    for freed in table.seats:
        if freed.user_id == member.id:
            # A person has one seat, so one that was kept for them and freed becomes nobody's.
            seat.team, freed.user_id, freed.name = freed.team, None, say(ERASED)
    teams.place(table, seat)
    table.seats.append(seat)
    if table.status == "playing":
        editor.act(Joined(seat=len(table.seats) - 1))
    return len(table.seats) - 1


def leave(editor: TableEditor, user_id: int) -> None:
    """Give up a seat. In a game under way that takes last place, unless it was only kept."""
    table = editor.table
    if (seat := table.seat_of(user_id)) is None:
        raise Refusal("You are not at this table.")
    if table.status == "lobby":
        del table.seats[seat]
    else:
        table.seats[seat].left = True
        if table.rules.standings(editor.state) is None:
            editor.act(Left(seat=seat))
    if table.host_id == user_id:
        table.host_id = next((s.user_id for s in table.seats if _is_present(s)), None)
    is_night = table.status == "lobby" and table.scheduled_at is not None
    if not (table.people or table.drop_in or is_night):
        editor.call_off()
    editor.redraw()


def _is_present(seat: Seat) -> bool:
    return bool(seat.user_id) and not (seat.left or seat.kept)


def gathers_until(table: Table, now: float) -> float | None:
    """Until when a game night may not be started, unless a second person comes."""
    if table.scheduled_at is None or len(table.people) >= min(2, table.seat_range[1]):
        return None
    return table.scheduled_at + GATHERING if now < table.scheduled_at + GATHERING else None


def check_startable(tx: Transaction, table: Table) -> None:
    """Refuse a new lobby whose game could not be dealt, by dealing one that is thrown away."""
    table.rules.check(table.pace, table.game_options)
    filled = table.but(seats=[Seat(name="")] * table.seat_range[0])
    with isolate_faults(table.id):
        setup = _setup(tx.conn, filled)
        table.rules.start(setup, table.game_options, Turn(tx.now, table.chance(0)))


def add_computer(editor: TableEditor, level: Level) -> None:
    table = editor.table
    admission.check_room(table)
    taken = {seat.name for seat in table.seats if seat.level}
    if (name := next((name for name in COMPUTERS if name not in taken), None)) is None:
        raise Refusal("A table takes {most} computers at most. Press Start.", most=len(COMPUTERS))
    seat = Seat(name=name, level=level)
    teams.place(table, seat)
    table.seats.append(seat)
    editor.redraw()


def play_now(editor: TableEditor) -> None:
    """Make the table up to three with computers, and start."""
    levels = editor.table.rules.levels
    while len(editor.table.seats) < min(3, editor.table.seat_range[1]):
        add_computer(editor, levels[(len(editor.table.seats) - 1) % len(levels)])
    start(editor)


def start(editor: TableEditor) -> None:
    """Deal the game from our content and the server's."""
    table, conn = editor.table, editor.tx.conn
    if not table.drop_in and len(table.seats) < (fewest := table.seat_range[0]):
        raise Refusal(
            "This game needs {fewest} players. Wait for someone to join, "
            "or press Play now to play against computers.",
            fewest=fewest,
        )
    teams.settle(table)
    returned = (seat.user_id for seat in table.seats if seat.hosted and not seat.kept)
    table.host_id = next(returned, table.host_id)
    editor.begin(_setup(conn, table))
    dealt = dict.fromkeys(table.rules.dealt(editor.state), "")
    guilds.remember(conn, table.guild_id, f"seen {table.game}", dealt, MOST_SEEN)
    if table.pace != "live" and not (table.drop_in or table.in_dm or table.thread_id):
        editor.tx.queue(OpenThread(), editor.snapshot)


def _setup(conn: Connection, table: Table) -> Setup:
    return Setup(
        seats=[seat.level for seat in table.seats],
        pace=table.pace,
        span=table.span,
        drop_in=table.drop_in,
        picks={number: seat.pick for number, seat in enumerate(table.seats) if seat.pick},
        host=table.seat_of(table.host_id) if table.host_id else None,
        content=_content(conn, table.guild_id, f"seen {table.game}"),
        language=table.language,
    )


def _content(conn: Connection, guild_id: int, topic: str) -> Content:
    theirs = [json.loads(body) for body in packs.packs(conn, guild_id).values()]
    return Content(
        lists=[item for pack in theirs for item in pack.get("lists", [])],
        questions=[item for pack in theirs for item in pack.get("questions", [])],
        allowed=packs.words(conn, guild_id, allowed=True),
        banned=packs.words(conn, guild_id, allowed=False),
        seen=list(guilds.recall(conn, guild_id, topic)),
    )
