"""`/rumpus table`: running a game. A custom id is `run:TABLE:VERB`."""

from sqlite3 import Connection
from typing import Any

import discord
from discord import app_commands

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.games.messages import Retime
from bot.tables import durations, lobby, results
from bot.tables.events import Card
from bot.tables.message import Button, Message
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from bot.tables.work import Work
from cogs.ask import Ask, Field, Form, Style, answering, button, option, route, select
from cogs.moderation.group import rumpus
from cogs.table.game import cog_for, scene_of
from db import results as stored_results
from db import tables

LONGEST_EXTENSION = 7 * 86_400
CONFIRM = {
    "cancel": ("Cancel this game? It ends with no result.", "Cancel the game"),
    "void": ("Void this game? It comes off the leaderboard and ratings.", "Void the game"),
}


def setup(bot: Rumpus) -> None:
    route(bot, "run", press)


@rumpus.command(description="Pause, add time, remove a player, cancel, overrule or void a game.")
@app_commands.describe(number="The table's number, from its card; the newest here if left out.")
async def table(interaction: Interaction, number: app_commands.Range[int, 1] | None = None) -> None:
    async with answering(interaction) as ask:
        await ask.require_moderator()
        nearby = await ask.read(lambda conn: _nearby(conn, ask))
        if not (number or nearby):
            raise Refusal("There is no table in this channel. Give a table's number to find one.")
        await ask.reply(await _panel(ask, number or nearby[0].id))


async def press(ask: Ask, parts: list[str]) -> None:
    await ask.require_moderator()
    table_id, verb = int(parts[0]), parts[1]
    if verb == "choose":
        table_id = int(ask.values[0])
    elif verb == "time":
        box = Field("Time to add", "", "Such as 30s, 2 min or 1 day")
        return await ask.form(Form(f"run:{table_id}:add", "Add time", [box]))
    elif verb in CONFIRM and parts[2:] != ["sure"]:
        question, label = CONFIRM[verb]
        sure = button(label, f"run:{table_id}:{verb}:sure", Style.danger)
        back = button("Back", f"run:{table_id}:show")
        return await ask.update(Message(question, rows=[[sure, back]]))
    elif verb != "show":
        await ask.write(lambda work: _do(ask, work, table_id, verb))
    await ask.update(await _panel(ask, table_id))


def _do(ask: Ask, work: Work, table_id: int, verb: str) -> None:
    sitting = Sitting(work, table_id)
    table, target = sitting.table, None
    _check_ours(ask, table)
    if verb == "void":
        results.void(work.conn, table)
        deed, news = "voided the game", f"A moderator has voided the game at table {table_id}."
    elif not table.is_open:
        raise Refusal("That game has ended. Open the panel again to see what can be done.")
    elif verb == "cancel":
        sitting.call_off(None)
        deed, news = "cancelled the game", "A moderator has cancelled this game."
    elif verb == "card":
        table.card_id = None
        return work.queue(Card(), sitting.view)
    elif verb == "remove":
        target = int(ask.values[0])
        if (seat := table.seat_of(target)) is None:
            raise Refusal("That member is not at this table.")
        deed, news = "removed {}", f"A moderator has removed {table.seats[seat].name}."
        lobby.leave(sitting, target)
    elif table.status == "lobby":
        raise Refusal("That game has not started.")
    else:
        deed, news = _retime(sitting, verb, ask.values)
    if news:
        sitting.announce(news)
    return ask.log(work, f"{deed} at table {table_id}", target)


def _retime(sitting: Sitting, verb: str, values: list[str]) -> tuple[str, str]:
    table = sitting.table
    if verb in ("pause", "resume"):
        if table.paused == (verb == "pause"):
            raise Refusal(f"That game is {'already' if table.paused else 'not'} paused.")
        table.paused = verb == "pause"
        sitting.redraw()
        return f"{verb}d the game", f"A moderator has {verb}d this game."
    if not sitting.state.deadlines:
        raise Refusal("No timer is running just now. Try again in a moment.")
    if verb == "add":
        seconds = durations.parse(values[0])
        if not 0 < seconds <= LONGEST_EXTENSION:
            raise Refusal("Add between a second and 7 days.")
        sitting.act(Retime(how="extend", seconds=seconds))
        length = durations.describe(seconds)
        return f"added {length}", f"A moderator has added {length}."
    table.paused = False
    sitting.act(Retime(how="cut"))
    return "ended the round", "A moderator has called time."


def _check_ours(ask: Ask, table: Table | None) -> None:
    if table is None or table.guild_id != ask.guild_id:
        raise Refusal("This server has no table with that number. Tables are kept for 30 days.")


def _nearby(conn: Connection, ask: Ask) -> list[Table]:
    """This channel's tables: the one in this thread, then games, lobbies and finished games."""
    place = ask.place
    found = [
        Table.from_json(row.frame)
        for status in ("playing", "lobby", "over")
        for channel_id in {place.channel_id, place.settings_id}
        for row in tables.in_guild(conn, place.guild_id, status, channel_id, 100)
    ]
    return sorted(found, key=lambda table: table.thread_id != place.channel_id)[:25]


async def _panel(ask: Ask, table_id: int) -> Message:
    view = await ask.bot.tables.view(table_id)
    _check_ours(ask, view.table if view else None)
    assert view is not None
    table, scene, cog = view.table, scene_of(ask.bot, view), cog_for(ask.bot, view.table.game)
    filed = await ask.read(lambda conn: stored_results.of_table(conn, table.guild_id, table_id))
    status = "void" if filed and filed[0].void else "paused" if table.paused else table.status
    seats = [number for number, seat in enumerate(table.seats) if not seat.left]
    embed = cog.embed(
        f"🛡️ Table {table_id}: {table.rules.title}",
        f"**{status.title()}** in <#{table.place_id}>\n{scene.names(seats, 20)}",
    )

    def act(label: str, verb: str, style: Style = Style.secondary) -> Button:
        return button(label, f"run:{table_id}:{verb}", style)

    clock, others, rows = [], [], []
    if table.status == "playing":
        pause = act("Resume", "resume", Style.success) if table.paused else act("Pause", "pause")
        clock = [pause, act("Add time", "time"), act("End the round", "end")]
    if cog.rulings and table.status in ("playing", "over"):
        others.append(scene.button(cog.rulings, "mod"))
    if table.is_open:
        others += [act("Post the card again", "card"), act("Cancel", "cancel", Style.danger)]
        rows.append(
            [_remover(scene.table, [scene.label(seat) for seat in range(len(table.seats))])]
        )
    elif filed and status != "void":
        others.append(act("Void", "void", Style.danger))
    nearby = await ask.read(lambda conn: _nearby(conn, ask))
    if choices := [_choice(other) for other in nearby if other.id != table_id]:
        rows.append([select("Another table", f"run:{table_id}:choose", choices)])
    return Message(embeds=[embed], rows=[clock, others, *(row for row in rows if row[0])])


def _remover(table: Table, names: list[str]) -> Any:
    custom_id, label = f"run:{table.id}:remove", "Remove a player"
    if len(table.people) > 25:
        return discord.ui.UserSelect(custom_id=custom_id, placeholder=label)
    choices = [
        option(name, seat.user_id)
        for name, seat in zip(names, table.seats, strict=True)
        if seat.user_id and not seat.left
    ]
    return select(label, custom_id, choices) if choices else None


def _choice(table: Table) -> discord.SelectOption:
    label = f"Table {table.id}: {table.rules.title}"
    return option(label, table.id, f"{table.status.title()}, {len(table.seats)} seated")
