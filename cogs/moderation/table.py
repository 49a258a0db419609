"""`/rumpus table`: running a game. A custom id is `run:TABLE:VERB`.

A control of the clock adds the moment that it was shown for, and does nothing at any other.
"""

from sqlite3 import Connection
from typing import Any

import discord
from discord import app_commands

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.games.messages import Retime
from bot.tables import durations, moderation
from bot.tables.editor import TableEditor
from bot.tables.events import Card
from bot.tables.faults import readable
from bot.tables.records import results
from bot.tables.table import Snapshot, Table
from bot.tables.transaction import Transaction
from bot.text import Duration, Phrase, mark, phrase, say, spoken
from bot.transport.message import Button, Message
from cogs.controls import Field, Form, Style, button, option, select
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from cogs.table.game import cog_for, scene_of
from db import results as stored_results
from db import tables

LONGEST_EXTENSION = 7 * 86_400
CONFIRM = {
    "cancel": (mark("Cancel this game? It ends with no result."), mark("Cancel the game")),
    "void": (
        mark("Void this game? It comes off the leaderboard and ratings."),
        mark("Void the game"),
    ),
}
STATUSES = {
    "lobby": mark("Lobby"),
    "playing": mark("Playing"),
    "paused": mark("Paused"),
    "over": mark("Over"),
    "void": mark("Void"),
    "cancelled": mark("Cancelled"),
    "broken": mark("Broken"),
}


def setup(bot: Rumpus) -> None:
    route(bot, "run", press)


@rumpus.command(description="Pause, add time, remove a player, cancel, overrule or void a game.")
@app_commands.describe(number="The table's number, from its card; the newest here if left out.")
async def table(interaction: Interaction, number: app_commands.Range[int, 1] | None = None) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        nearby = await responder.read(lambda conn: _nearby(conn, responder))
        if not (number or nearby):
            raise Refusal("There is no table in this channel. Give a table's number to find one.")
        await responder.reply(await _panel(responder, number or nearby[0].id))


async def press(responder: Responder, parts: list[str]) -> None:
    await responder.require_moderator()
    table_id, verb, moment = int(parts[0]), parts[1], parts[2:]
    if verb == "choose":
        table_id = int(responder.values[0])
    elif verb == "time":
        custom_id = ":".join(["run", parts[0], "add", *moment])
        box = Field(say("Time to add"), "", say("Such as 30s, 2 min or 1 day"))
        return await responder.form(Form(custom_id, say("Add time"), [box]))
    elif verb in CONFIRM and parts[2:] != ["sure"]:
        question, label = CONFIRM[verb]
        sure = button(say(label), f"run:{table_id}:{verb}:sure", Style.danger)
        back = button(say("Back"), f"run:{table_id}:show")
        return await responder.update(Message(say(question), rows=[[sure, back]]))
    elif verb != "show":
        try:
            await responder.write(lambda tx: _do(responder, tx, table_id, verb, moment))
        except _MovedOn:
            panel = await _panel(responder, table_id)
            panel.content = say("The game had moved on, so I did nothing. This is how it stands.")
            return await responder.update(panel)
    # The second half of a double click must not find a button for the next part of the game.
    await responder.update(await _panel(responder, table_id, moment if verb == "end" else None))


class _MovedOn(Exception):
    """A control was shown for an earlier part of the game."""


def _moment(snapshot: Snapshot) -> list[str]:
    return [str(snapshot.state.step), str(snapshot.table.times_called)]


def _do(responder: Responder, tx: Transaction, table_id: int, verb: str, moment: list[str]) -> None:
    editor = TableEditor(tx, table_id)
    table, target = editor.table, None
    _check_ours(responder, table)
    if verb == "void":
        podium = results.void(tx, table)
        deed = say("voided the game")
        editor.announce(
            phrase("A moderator has voided the game at table {number}.", number=table_id)
        )
        if podium:
            editor.announce(podium)
        editor.redraw()
    elif not table.is_open:
        raise Refusal("That game has ended. Open the panel again to see what can be done.")
    elif verb == "cancel":
        moderation.cancel(editor, responder.user_id)
        deed = say("cancelled the game")
    elif verb == "card":
        table.card_id = None
        return tx.queue(Card(), editor.snapshot)
    elif verb == "remove":
        target = int(responder.values[0])
        moderation.remove(editor, target, responder.user_id)
        deed = say("removed {member}", member="{}")
    elif table.status == "lobby":
        raise Refusal("That game has not started.")
    elif moment and moment != _moment(editor.snapshot):
        raise _MovedOn
    else:
        deed, news = _retime(editor, verb, responder.values)
        editor.announce(news)
    return responder.log(tx, say("{deed} at table {number}", deed=deed, number=table_id), target)


def _retime(editor: TableEditor, verb: str, values: list[str]) -> tuple[str, Phrase]:
    table = editor.table
    if verb == "pause":
        if table.paused:
            raise Refusal("That game is already paused.")
        table.paused = True
        editor.redraw()
        return say("paused the game"), phrase("A moderator has paused this game.")
    if verb == "resume":
        if not table.paused:
            raise Refusal("That game is not paused.")
        table.paused = False
        editor.redraw()
        return say("resumed the game"), phrase("A moderator has resumed this game.")
    if not editor.state.deadlines:
        raise Refusal("No timer is running just now. Try again in a moment.")
    if verb == "add":
        seconds = durations.parse(values[0], spoken())
        if not 0 < seconds <= LONGEST_EXTENSION:
            raise Refusal("Add between a second and 7 days.")
        editor.act(Retime(how="extend", seconds=seconds))
        length = Duration(seconds)
        return say("added {time}", time=length), phrase(
            "A moderator has added {time}.", time=length
        )
    table.paused = False
    table.times_called += 1
    editor.act(Retime(how="cut"))
    return say("ended the round"), phrase("A moderator has called time.")


def _check_ours(responder: Responder, table: Table | None) -> None:
    if table is None or table.guild_id != responder.guild_id:
        raise Refusal("This server has no table with that number. Tables are kept for 30 days.")


def _nearby(conn: Connection, responder: Responder) -> list[Table]:
    """This channel's tables: the one in this thread, then games, lobbies and finished games."""
    venue = responder.venue
    found = [
        table
        for status in ("playing", "lobby", "over")
        for channel_id in {venue.channel_id, venue.settings_id}
        for table in readable(tables.in_guild(conn, venue.guild_id, status, channel_id, 100))
    ]
    return sorted(found, key=lambda table: table.thread_id != venue.channel_id)[:25]


async def _panel(responder: Responder, table_id: int, moment: list[str] | None = None) -> Message:
    snapshot = await responder.bot.store.snapshot(table_id)
    _check_ours(responder, snapshot.table if snapshot else None)
    assert snapshot is not None
    table, scene, cog = (
        snapshot.table,
        scene_of(responder.bot, snapshot),
        cog_for(responder.bot, snapshot.table.game),
    )
    filed = await responder.read(
        lambda conn: stored_results.of_table(conn, table.guild_id, table_id)
    )
    status = "void" if filed and filed[0].void else "paused" if table.paused else table.status
    seats = [number for number, seat in enumerate(table.seats) if not seat.left]
    embed = cog.embed(
        f"🛡️ {_name(table)}",
        say(
            "**{status}** in {channel}",
            status=say(STATUSES[status]),
            channel=f"<#{table.posts_in}>",
        )
        + f"\n{scene.names(seats, 20)}",
    )

    def act(label: str, verb: str, style: Style = Style.secondary) -> Button:
        return button(label, f"run:{table_id}:{verb}", style)

    clock, others, rows = [], [], []
    if table.status == "playing":
        pause = (
            act(say("Resume"), "resume", Style.success)
            if table.paused
            else act(say("Pause"), "pause")
        )
        now = _moment(snapshot)
        clock = [
            pause,
            act(say("Add time"), ":".join(["time", *now])),
            act(say("End the round"), ":".join(["end", *(moment or now)])),
        ]
    if cog.rulings and table.status in ("playing", "over"):
        others.append(scene.button(say(cog.rulings), "mod"))
    if table.is_open:
        others += [
            act(say("Post the card again"), "card"),
            act(say("Cancel"), "cancel", Style.danger),
        ]
        rows.append(
            [_remover(scene.table, [scene.label(seat) for seat in range(len(table.seats))])]
        )
    elif filed and status != "void":
        others.append(act(say("Void the game"), "void", Style.danger))
    nearby = await responder.read(lambda conn: _nearby(conn, responder))
    if choices := [_choice(other) for other in nearby if other.id != table_id]:
        rows.append([select(say("Another table"), f"run:{table_id}:choose", choices)])
    return Message(embeds=[embed], rows=[clock, others, *(row for row in rows if row[0])])


def _remover(table: Table, names: list[str]) -> Any:
    custom_id, label = f"run:{table.id}:remove", say("Remove a player")
    if len(table.people) > 25:
        return discord.ui.UserSelect(custom_id=custom_id, placeholder=label)
    choices = [
        option(name, seat.user_id)
        for name, seat in zip(names, table.seats, strict=True)
        if seat.user_id and not seat.left
    ]
    return select(label, custom_id, choices) if choices else None


def _choice(table: Table) -> discord.SelectOption:
    note = say(
        "{status}, {count} seated", status=say(STATUSES[table.status]), count=len(table.seats)
    )
    return option(_name(table), table.id, note)


def _name(table: Table) -> str:
    return say("Table {number}: {game}", number=table.id, game=table.title)
