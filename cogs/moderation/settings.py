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
from bot.tables.message import Message
from bot.tables.settings import HOUSE, SERVER, House
from bot.tables.work import Work
from cogs.ask import Ask, Form, answering, button, option, route, select
from cogs.moderation.fields import Setting
from cogs.moderation.group import rumpus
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
    async with answering(interaction) as ask:
        await ask.require_moderator()
        await ask.reply(await _panel(ask, Page(ask.guild_id, SERVER, HOUSE)))


async def press(ask: Ask, parts: list[str]) -> None:
    await ask.require_moderator()
    page, verb = Page(ask.guild_id, int(parts[0]), parts[1]), parts[2]
    if verb == "section":
        page = page._replace(section=ask.values[0])
    elif verb == "edit":
        return await _edit(ask, page, page.settings[ask.values[0]])
    elif verb == "value":
        await _set(ask, page, page.settings[parts[3]], ask.values)
    elif verb == "preset":
        preset = cast("Preset", ask.values[0])
        await ask.write(lambda work: _apply_preset(ask, work, page, preset))
    elif verb == "reset":
        await ask.write(lambda work: _reset(ask, work, page))
    await ask.update(await _panel(ask, page))


async def _edit(ask: Ask, page: Page, setting: Setting) -> None:
    value, custom_id = (await ask.read(page.values))[setting.name], page.id("value", setting.name)
    if setting.kind == "boolean":
        await _set(ask, page, setting, ["off" if value else "on"])
        await ask.update(await _panel(ask, page))
    elif picker := setting.picker(custom_id, value):
        back = button("Back", page.id("show"))
        await ask.update(Message(f"**{setting.title}**\n{setting.help}", rows=[[picker], [back]]))
    else:
        await ask.form(Form(custom_id, page.title, [setting.box(value)]))


async def _set(ask: Ask, page: Page, setting: Setting, given: list[str]) -> None:
    if setting.name == "moderator_role" and not ask.member.manages_server:
        raise Refusal("Only a member with Manage Server can change the moderator role.")
    typed = setting.parse(given)

    def change(work: Work) -> None:
        options = settings.validated(page.model, page.values(work.conn) | {setting.name: typed})
        value = options.model_dump(mode="json")[setting.name]
        ask.log(
            work, f"set {page.title}: {setting.title} to {setting.in_words(value)}{_for(ask, page)}"
        )
        key = f"{page.section}.{setting.name}"
        guilds.set_setting(work.conn, page.guild_id, page.channel_id, key, value)

    await ask.write(change)


def _reset(ask: Ask, work: Work, page: Page) -> None:
    ask.log(work, f"reset {page.title}{_for(ask, page)}")
    keys = [f"{page.section}.{name}" for name in page.settings if name != "moderator_role"]
    guilds.clear_settings(work.conn, page.guild_id, page.channel_id, keys)


def _apply_preset(ask: Ask, work: Work, page: Page, preset: Preset) -> None:
    """Set every game's options, storing only what differs from what would apply anyway."""
    ask.log(work, f"applied the {preset} preset{_for(ask, page)}")
    for key, game in games().items():
        wanted = game.options_type(**game.presets.get(preset, {})).model_dump(mode="json")
        guilds.clear_settings(
            work.conn, page.guild_id, page.channel_id, [f"{key}.{n}" for n in wanted]
        )
        for name, value in page._replace(section=key).values(work.conn).items():
            if value != wanted[name]:
                guilds.set_setting(
                    work.conn, page.guild_id, page.channel_id, f"{key}.{name}", wanted[name]
                )


def _for(ask: Ask, page: Page) -> str:
    channel = ask.bot.get_channel(page.channel_id)
    return f" in #{getattr(channel, 'name', page.channel_id)}" if page.channel_id else ""


async def _panel(ask: Ask, page: Page) -> Message:
    values = await ask.read(page.values)
    own = await ask.read(lambda conn: guilds.settings(conn, page.guild_id, page.channel_id))
    lines = [f"For {f'<#{page.channel_id}>' if page.channel_id else 'the whole server'}.", ""]
    for name, setting in page.settings.items():
        changed = " ✏️" if f"{page.section}.{name}" in own else ""
        lines.append(f"**{setting.title}:** {setting.shown(values[name])}{changed}")
    embed = discord.Embed(title=f"⚙️ {page.title}", description="\n".join(lines), colour=COLOUR)
    embed.set_footer(text="✏️ set here. A running game keeps the settings it began with.")
    sections = [page._replace(section=section) for section in (HOUSE, *games())]
    other = page._replace(channel_id=SERVER if page.channel_id else ask.place.settings_id)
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
