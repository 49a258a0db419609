"""`/me`: time zone, reminders, DMs, and exporting or erasing one's data."""

import json

import discord
from discord import app_commands

from bot.client import Interaction
from bot.daily import nudges
from bot.daily import privacy as daily_privacy
from bot.tables import privacy, zones
from bot.tables.editor import TableEditor
from bot.tables.transaction import Transaction
from bot.text import mark, say
from bot.transport.message import Message, Upload
from cogs.controls import Field, Form, Style, button
from cogs.responder import Responder, answering, anywhere
from cogs.text import COLOUR, plain
from db import people, waits
from db.people import Person

ERASE = mark(
    "This erases your answers, names, results and choices in **every** server, and takes you out "
    "of your open games. Messages already posted on Discord stay. It cannot be undone."
)


async def suggest_zones(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=zones.label(zone), value=zone)
        for zone in zones.suggest(typed)[:25]
    ]


@app_commands.command(description="Your time zone, reminders and DMs; export or erase your data.")
@anywhere
@app_commands.autocomplete(zone=suggest_zones)
@app_commands.describe(
    zone="Your time zone or nearest big city, such as Europe/London.",
    quiet="Hours with no reminders, such as 22-8, or none.",
    reminders="One DM before a long game's deadline.",
    dms="Whether I may DM you. Without DMs you answer with the buttons on a table's card.",
)
async def me(
    interaction: Interaction,
    zone: str | None = None,
    quiet: str | None = None,
    reminders: bool | None = None,
    dms: bool | None = None,
) -> None:
    async with answering(interaction) as responder:
        changes = _times(zone, quiet) | {"reminders": reminders, "dms": dms}
        await responder.reply(
            await _change(responder, {k: v for k, v in changes.items() if v is not None})
        )


async def press(responder: Responder, parts: list[str]) -> None:
    """`me:VERB`, about whoever presses it."""
    verb, user_id = parts[0], responder.user_id
    if verb in ("reminders", "dms"):
        await responder.update(await _change(responder, {verb: parts[1] == "on"}))
    elif verb == "times":
        person = await responder.read(lambda conn: people.get(conn, user_id))
        zone = Field(
            say("Time zone"),
            zones.label(person.zone or ""),
            say("Such as Europe/London"),
            required=False,
        )
        quiet = Field(say("Quiet hours"), _quiet_hours(person), say("Such as 22-8, or none"))
        await responder.form(Form("me:set", say("Your times"), [zone, quiet]))
    elif verb == "set":
        await responder.update(await _change(responder, {"zone": None} | _times(*responder.values)))
    elif verb == "export":
        data = await responder.read(
            lambda conn: privacy.export(conn, user_id) | daily_privacy.export(conn, user_id)
        )
        file = Upload("rumpus-data.json", lambda: json.dumps(data, indent=1).encode())
        await responder.reply(
            Message(say("Here are your choices, results and stored answers."), uploads=[file])
        )
    elif verb == "erase":
        confirm = button(say("Erase everything"), "me:erased", Style.danger)
        await responder.update(Message(say(ERASE), rows=[[confirm]]))
    else:
        await responder.write(lambda tx: _erase(tx, user_id))
        await responder.update(say("Your data has been erased."))


def _erase(tx: Transaction, user_id: int) -> None:
    daily_privacy.erase(tx, user_id)
    privacy.erase(tx, user_id)


def _times(zone: str | None, quiet: str | None) -> dict[str, object]:
    changes: dict[str, object] = {"zone": zones.parse_zone(zone)} if zone else {}
    if quiet:
        changes["quiet_from"], changes["quiet_until"] = zones.parse_quiet(quiet)
    return changes


def _quiet_hours(person: Person) -> str:
    if person.quiet_from == person.quiet_until:
        return say("none")
    return f"{person.quiet_from:02}:00-{person.quiet_until:02}:00"


async def _change(responder: Responder, changes: dict[str, object]) -> Message:
    def change(tx: Transaction) -> Person:
        person = Person._make((people.get(tx.conn, responder.user_id)._asdict() | changes).values())
        people.put(tx.conn, person)
        nudges.follow_zone(tx, person.id)
        for wait in waits.of_person(tx.conn, responder.user_id):
            if not wait.short:
                TableEditor(tx, wait.table_id).rewrite_waits()
        return person

    now = responder.bot.store.now
    if changes:
        return _panel(await responder.write(change), now)
    return _panel(await responder.read(lambda conn: people.get(conn, responder.user_id)), now)


def _panel(person: Person, now: float) -> Message:
    zone = plain(zones.local_time(person.zone, now)) if person.zone else say("each server’s own")
    lines = [
        say("**Time zone:** {zone}", zone=zone),
        say("**Quiet hours:** {hours}", hours=_quiet_hours(person)),
    ]
    choices = [button(say("Set my times"), "me:times")]
    if person.reminders:
        lines.append(say("**Reminders:** on"))
        choices.append(button(say("Turn reminders off"), "me:reminders:off"))
    else:
        lines.append(say("**Reminders:** off"))
        choices.append(button(say("Turn reminders on"), "me:reminders:on"))
    if person.dms:
        lines.append(say("**DMs:** on"))
        choices.append(button(say("Turn DMs off"), "me:dms:off"))
    else:
        lines.append(say("**DMs:** off (use the buttons on the card)"))
        choices.append(button(say("Turn DMs on"), "me:dms:on"))
    data = [
        button(say("Export my data"), "me:export"),
        button(say("Erase my data"), "me:erase", Style.danger),
    ]
    embed = discord.Embed(title=say("You and Rumpus"), description="\n".join(lines), colour=COLOUR)
    return Message(embeds=[embed], rows=[choices, data])
