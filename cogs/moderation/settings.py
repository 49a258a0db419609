"""`/rumpus settings`: a panel for the server or one channel.

A custom id is `set:CHANNEL:SECTION:VERB`, then a setting's name; CHANNEL is 0 for the server.
"""

from sqlite3 import Connection
from typing import Any, NamedTuple, cast, get_args

import discord

from bot.client import Interaction, Rumpus
from bot.games.contract import Options, Preset, Refusal
from bot.tables import settings
from bot.tables.catalogue import games
from bot.tables.settings import HOUSE, SERVER, House
from bot.tables.transaction import Transaction
from bot.transport.message import Message
from cogs.controls import Form, button, option, select
from cogs.moderation.fields import Setting
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from cogs.text import COLOUR
from db import guilds

PRESETS = {
    "Classic": "The games as printed, with our usual rulings",
    "Quick": "Short timers and short games",
    "Easy": "More time and simpler play",
    "Classroom": "For a teacher and a class",
}


class Page(NamedTuple):
    guild_id: int
    channel_id: int
    section: str

    @property
    def model(self) -> type[Options]:
        return House if self.section == HOUSE else games()[self.section].options_type

    @property
    def title(self) -> str:
        return "House rules" if self.section == HOUSE else games()[self.section].title

    @property
    def settings(self) -> dict[str, Setting]:
        hidden = settings.SERVER_ONLY if self.section == HOUSE and self.channel_id else ()
        return {n: s for n, s in Setting.all_of(self.model).items() if n not in hidden}

    def values(self, conn: Connection) -> dict[str, Any]:
        """Those in force here."""
        defaults = self.model().model_dump(mode="json")
        return defaults | settings.effective(conn, self.guild_id, self.channel_id, self.section)

    def id(self, *rest: str) -> str:
        return ":".join(("set", str(self.channel_id), self.section, *rest))


def setup(bot: Rumpus) -> None:
    route(bot, "set", press)


@rumpus.command(name="settings", description="Games, timers and rulings, for the server or here.")
async def settings_command(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        await responder.reply(await _panel(responder, Page(responder.guild_id, SERVER, HOUSE)))


async def press(responder: Responder, parts: list[str]) -> None:
    await responder.require_moderator()
    page, verb = Page(responder.guild_id, int(parts[0]), parts[1]), parts[2]
    if verb == "section":
        page = page._replace(section=responder.values[0])
    elif verb == "edit":
        return await _edit(responder, page, page.settings[responder.values[0]])
    elif verb == "value":
        await _set(responder, page, page.settings[parts[3]], responder.values)
    elif verb == "preset":
        preset = cast("Preset", responder.values[0])
        await responder.write(lambda tx: _apply_preset(responder, tx, page, preset))
    elif verb == "reset":
        await responder.write(lambda tx: _reset(responder, tx, page))
    await responder.update(await _panel(responder, page))


async def _edit(responder: Responder, page: Page, setting: Setting) -> None:
    value, custom_id = (
        (await responder.read(page.values))[setting.name],
        page.id("value", setting.name),
    )
    if setting.kind == "boolean":
        await _set(responder, page, setting, ["off" if value else "on"])
        await responder.update(await _panel(responder, page))
    elif picker := setting.picker(custom_id, value):
        back = button("Back", page.id("show"))
        await responder.update(
            Message(f"**{setting.title}**\n{setting.help}", rows=[[picker], [back]])
        )
    else:
        await responder.form(Form(custom_id, page.title, [setting.box(value)]))


async def _set(responder: Responder, page: Page, setting: Setting, given: list[str]) -> None:
    if setting.name == "moderator_role" and not responder.member.manages_server:
        raise Refusal("Only a member with Manage Server can change the moderator role.")
    typed = setting.parse(given)

    def change(tx: Transaction) -> None:
        options = settings.validated(page.model, page.values(tx.conn) | {setting.name: typed})
        value = options.model_dump(mode="json")[setting.name]
        deed = f"set {page.title}: {setting.title} to {setting.in_words(value)}"
        responder.log(tx, deed + _for(responder, page))
        key = f"{page.section}.{setting.name}"
        guilds.set_setting(tx.conn, page.guild_id, page.channel_id, key, value)

    await responder.write(change)


def _reset(responder: Responder, tx: Transaction, page: Page) -> None:
    responder.log(tx, f"reset {page.title}{_for(responder, page)}")
    keys = [f"{page.section}.{name}" for name in page.settings if name != "moderator_role"]
    guilds.clear_settings(tx.conn, page.guild_id, page.channel_id, keys)


def _apply_preset(responder: Responder, tx: Transaction, page: Page, preset: Preset) -> None:
    """Set every game's options, storing only what differs from what would apply anyway."""
    responder.log(tx, f"applied the {preset} preset{_for(responder, page)}")
    for key, game in games().items():
        wanted = game.options_type(**game.presets.get(preset, {})).model_dump(mode="json")
        guilds.clear_settings(
            tx.conn, page.guild_id, page.channel_id, [f"{key}.{n}" for n in wanted]
        )
        for name, value in page._replace(section=key).values(tx.conn).items():
            if value != wanted[name]:
                guilds.set_setting(
                    tx.conn, page.guild_id, page.channel_id, f"{key}.{name}", wanted[name]
                )


def _for(responder: Responder, page: Page) -> str:
    channel = responder.bot.get_channel(page.channel_id)
    return f" in #{getattr(channel, 'name', page.channel_id)}" if page.channel_id else ""


async def _panel(responder: Responder, page: Page) -> Message:
    values = await responder.read(page.values)
    own = await responder.read(lambda conn: guilds.settings(conn, page.guild_id, page.channel_id))
    lines = [f"For {f'<#{page.channel_id}>' if page.channel_id else 'the whole server'}.", ""]
    for name, setting in page.settings.items():
        changed = " ✏️" if f"{page.section}.{name}" in own else ""
        lines.append(f"**{setting.title}:** {setting.shown(values[name])}{changed}")
    embed = discord.Embed(title=f"⚙️ {page.title}", description="\n".join(lines), colour=COLOUR)
    embed.set_footer(text="✏️ set here. A running game keeps the settings it began with.")
    sections = [page._replace(section=section) for section in (HOUSE, *games())]
    other = page._replace(channel_id=SERVER if page.channel_id else responder.venue.settings_id)
    menus = {
        ("Section", "section"): [option(p.title, p.section, chosen=p == page) for p in sections],
        ("Change a setting", "edit"): [
            option(s.title, n, s.help) for n, s in page.settings.items()
        ],
        ("Apply a preset to every game", "preset"): [
            option(name, name, PRESETS[name]) for name in get_args(Preset)
        ],
    }
    buttons = [
        button("Whole server" if page.channel_id else "This channel only", other.id("show")),
        button("Reset this page", page.id("reset")),
    ]
    rows = [[select(label, page.id(verb), choices)] for (label, verb), choices in menus.items()]
    return Message(embeds=[embed], rows=[*rows, buttons])
