"""`/rumpus schedule`: daily and weekly rounds, and game nights."""

from typing import Literal, get_args

import discord
from babel.dates import get_day_names
from discord import app_commands

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.tables import schedules, settings, zones
from bot.tables.catalogue import games
from bot.tables.transaction import Transaction
from bot.text import mark, say, spoken
from bot.transport import permissions
from bot.transport.message import Message
from cogs.controls import option, select
from cogs.moderation.group import rumpus
from cogs.personal.me import suggest_zones
from cogs.responder import Responder, answering, route
from cogs.text import COLOUR, plain, when
from db import schedules as stored
from db.schedules import Schedule

MOST = 20
Day = Literal["day", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
WEEKDAYS = get_args(Day)[1:]
NIGHT = mark("Game night: {game}")
EVENTS = {f"{key} round": game.daily for key, game in games().items() if game.daily} | {
    f"{key} night": NIGHT.format(game=game.title) for key, game in games().items()
}


def setup(bot: Rumpus) -> None:
    route(bot, "schedule", remove)


@rumpus.command(description="Post a daily or weekly round here, or open a game night's lobby.")
@app_commands.choices(what=[app_commands.Choice(name=n, value=v) for v, n in EVENTS.items()])
@app_commands.autocomplete(zone=suggest_zones)
@app_commands.describe(
    what="What to add. Leave out to list and remove schedules.",
    time="The local time, such as 19:30 or 7:30 pm.",
    every="Every day, or one day a week.",
    zone="The time zone; the server's, from /rumpus settings, if left out.",
    role="A role to ping, which members opt in to.",
)
async def schedule(
    interaction: Interaction,
    what: str | None = None,
    time: str | None = None,
    every: Day = "day",
    zone: str | None = None,
    role: discord.Role | None = None,
) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        notice = ""
        if what or time or zone or role:
            if not (what and time):
                raise Refusal("To add a schedule, give both what and time.")
            _check_place(responder, role)
            venue, (game, kind) = responder.venue, what.split()
            new = Schedule(
                id=0,
                guild_id=venue.guild_id,
                guild_name=venue.guild_name,
                channel_id=venue.channel_id,
                game=game,
                drop_in=kind == "round",
                weekday=None if every == "day" else WEEKDAYS.index(every),
                minute=zones.parse_time(time),
                zone=zones.parse_zone(zone) if zone else "",
                role_id=role.id if role else None,
                next_at=0,
            )
            notice = await responder.write(lambda tx: _add(responder, tx, new))
        await responder.reply(await _listing(responder, notice))


async def remove(responder: Responder, _: list[str]) -> None:
    """`schedule:remove`"""
    await responder.require_moderator()
    number = int(responder.values[0])

    def change(tx: Transaction) -> None:
        if stored.remove(tx.conn, responder.guild_id, number):
            responder.log(tx, say("removed schedule {number}", number=number))

    await responder.write(change)
    await responder.update(await _listing(responder))


def _check_place(responder: Responder, role: discord.Role | None) -> None:
    if responder.venue.channel_id != responder.venue.settings_id:
        raise Refusal("Add a schedule in a channel, not in a thread.")
    if missing := permissions.lacking(responder.interaction.app_permissions):
        raise Refusal("I can't post games here. Give me {names} first.", names=[*missing])
    if role and (role.is_default() or not role.mentionable):
        raise Refusal("Choose a role that members opt in to, and allow anyone to @mention it.")


def _add(responder: Responder, tx: Transaction, new: Schedule) -> str:
    """Returns the time in its zone, as a check."""
    house = settings.house(tx.conn, new.guild_id, new.channel_id)
    schedules.check_startable(tx, new)
    new = new._replace(zone=new.zone or house.zone)
    existing = stored.of_guild(tx.conn, new.guild_id)
    if any(old.slot == new.slot for old in existing):
        raise Refusal("That is already scheduled here.")
    if len(existing) >= MOST:
        raise Refusal("A server can have {most} schedules. Remove one first.", most=MOST)
    responder.log(tx, say("scheduled {event}", event=_describe(new)))
    at = schedules.next_after(new, tx.now)
    stored.add(tx.conn, new._replace(next_at=at))
    tx.wake(at)
    return say("The time zone is {zone}.", zone=plain(zones.local_time(new.zone, tx.now)))


def _describe(item: Schedule) -> str:
    game = games()[item.game]
    name = say(game.daily) if item.drop_in and game.daily else say(NIGHT, game=say(game.title))
    time = f"{item.minute // 60:02}:{item.minute % 60:02} {zones.label(item.zone)}"
    if item.weekday is None:
        return say("{event}, every day at {time}", event=name, time=time)
    day = get_day_names(locale=spoken().locale)[item.weekday]
    return say("{event}, every {weekday} at {time}", event=name, weekday=day, time=time)


def _line(item: Schedule) -> str:
    line = say(
        "{event} in {channel}, next {when}",
        event=plain(_describe(item)),
        channel=f"<#{item.channel_id}>",
        when=when(item.next_at),
    )
    return f"{line} 🔔 <@&{item.role_id}>" if item.role_id else line


async def _listing(responder: Responder, notice: str = "") -> Message:
    items = await responder.read(lambda conn: stored.of_guild(conn, responder.guild_id))
    nothing = say("Nothing is scheduled. Add one with `/rumpus schedule what: time:`.")
    choices = [option(_describe(item), item.id) for item in items]
    rows = [[select(say("Remove a schedule"), "schedule:remove", choices)]] if items else []
    text = "\n".join(map(_line, items)) or nothing
    embed = discord.Embed(title=say("📅 Schedules"), description=text, colour=COLOUR)
    return Message(notice, [embed], rows)
