"""How a page of `/rumpus settings` looks."""

from sqlite3 import Connection
from typing import Any, NamedTuple

import discord

from bot.games.contract import Options
from bot.tables import presets, settings
from bot.tables.catalogue import games
from bot.tables.settings import HOUSE, SERVER, House
from bot.text import listed, say
from bot.transport.message import Message
from cogs.controls import button, option, select
from cogs.moderation.fields import Setting
from cogs.responder import Responder
from cogs.text import COLOUR
from db import guilds

AT_ONCE = 20
"""Settings that fit a phone's screen, and a select."""


class Page(NamedTuple):
    guild_id: int
    channel_id: int
    section: str
    part: int = 0
    """Which `AT_ONCE` of its settings are shown."""

    @property
    def model(self) -> type[Options]:
        return House if self.section == HOUSE else games()[self.section].options_type

    @property
    def title(self) -> str:
        return say("House rules") if self.section == HOUSE else say(games()[self.section].title)

    @property
    def settings(self) -> dict[str, Setting]:
        hidden = settings.SERVER_ONLY if self.section == HOUSE and self.channel_id else ()
        return {n: s for n, s in Setting.all_of(self.model).items() if n not in hidden}

    def showing(self, name: str) -> "Page":
        return self._replace(part=list(self.settings).index(name) // AT_ONCE)

    def values(self, conn: Connection) -> dict[str, Any]:
        """Those in force here."""
        defaults = self.model().model_dump(mode="json")
        return defaults | settings.effective(conn, self.guild_id, self.channel_id, self.section)

    def id(self, *rest: str) -> str:
        return ":".join(("set", str(self.channel_id), self.section, *rest))


async def panel(responder: Responder, page: Page, notice: str = "") -> Message:
    values = await responder.read(page.values)
    own = await responder.read(lambda conn: guilds.settings(conn, page.guild_id, page.channel_id))
    every = list(page.settings.values())
    shown = every[page.part * AT_ONCE :][:AT_ONCE]
    if page.channel_id:
        lines = [say("For {channel}.", channel=f"<#{page.channel_id}>"), ""]
        other, switch = page._replace(channel_id=SERVER), say("Whole server")
    else:
        lines = [say("For the whole server."), ""]
        other = page._replace(channel_id=responder.venue.settings_id)
        switch = say("This channel only")
    for setting in shown:
        changed = " ✏️" if f"{page.section}.{setting.name}" in own else ""
        lines.append(f"**{setting.title}:** {setting.shown(values[setting.name])}{changed}")
    embed = discord.Embed(title=f"⚙️ {page.title}", description="\n".join(lines), colour=COLOUR)
    embed.set_footer(text=say("✏️ set here. A running game keeps the settings it began with."))
    sections = [page._replace(section=section) for section in (HOUSE, *games())]
    menus = {
        "section": (
            say("Section"),
            [option(p.title, p.section, chosen=p == page) for p in sections],
        ),
        "edit": (say("Change a setting"), [option(s.title, s.name, s.help) for s in shown]),
        "preset": (say("Apply a preset"), [*map(_preset, presets.names())]),
    }
    buttons = [button(switch, other.id("show")), button(say("Reset this page"), page.id("reset"))]
    if len(every) > AT_ONCE:
        following = page.part + 1 if every[-1] not in shown else 0
        buttons.insert(0, button(say("More settings"), page.id("show", str(following))))
    rows = [
        [select(label, page.id(verb), items)] for verb, (label, items) in menus.items() if items
    ]
    return Message(notice, [embed], [*rows, buttons])


def _preset(name: str) -> discord.SelectOption:
    if name in presets.GENERAL:
        return option(say(name), name, say(presets.GENERAL[name]))
    titles = [say(game.title) for game in presets.games_of(name)]
    return option(say(name), name, say("For {games} only", games=listed(titles)))
