"""`/rumpus settings`: a panel for the server or one channel.

A custom id is `set:CHANNEL:SECTION:VERB`, then a setting's name or the number of a page's part.
CHANNEL is 0 for the server.
"""

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.tables import presets, schedules, settings, zones
from bot.tables.settings import HOUSE, SERVER
from bot.tables.transaction import Transaction
from bot.text import listed, say, say_plural
from bot.transport.message import Message
from cogs.controls import Form, button
from cogs.moderation.fields import Setting
from cogs.moderation.group import rumpus
from cogs.moderation.panel import Page, panel
from cogs.responder import Responder, answering, route
from cogs.text import plain
from db import guilds

KEPT_BY_RESET = (f"{HOUSE}.moderator_role", f"{HOUSE}.zone")
"""These describe the server, not how it likes to play."""


def setup(bot: Rumpus) -> None:
    route(bot, "set", press)


@rumpus.command(name="settings", description="Games, timers and rulings, for the server or here.")
async def settings_command(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        await responder.reply(await panel(responder, Page(responder.guild_id, SERVER, HOUSE)))


async def press(responder: Responder, parts: list[str]) -> None:
    await responder.require_moderator()
    page, notice = Page(responder.guild_id, int(parts[0]), parts[1]), ""
    match parts[2:]:
        case ["section"]:
            page = page._replace(section=responder.values[0])
        case ["show", part]:
            page = page._replace(part=int(part))
        case ["edit"]:
            name = responder.values[0]
            return await _edit(responder, page.showing(name), page.settings[name])
        case ["value", name]:
            page = page.showing(name)
            notice = await _set(responder, page, page.settings[name], responder.values)
        case ["preset"]:
            await responder.write(lambda tx: _apply_preset(responder, tx, page))
        case ["reset"]:
            notice = await responder.write(lambda tx: _reset(responder, tx, page))
    await responder.update(await panel(responder, page, notice))


async def _edit(responder: Responder, page: Page, setting: Setting) -> None:
    value = (await responder.read(page.values))[setting.name]
    custom_id = page.id("value", setting.name)
    if setting.kind == "boolean":
        await _set(responder, page, setting, ["off" if value else "on"])
        await responder.update(await panel(responder, page))
    elif picker := setting.picker(custom_id, value):
        back = button(say("Back"), page.id("show", str(page.part)))
        await responder.update(
            Message(f"**{setting.title}**\n{setting.help}", rows=[[picker], [back]])
        )
    else:
        await responder.form(Form(custom_id, page.title, [setting.box(value)]))


async def _set(responder: Responder, page: Page, setting: Setting, given: list[str]) -> str:
    """Store a value. Returns what the moderator should know beyond the panel, if anything."""
    key = f"{page.section}.{setting.name}"
    if key == f"{HOUSE}.moderator_role" and not responder.member.manages_server:
        raise Refusal("Only a member with Manage Server can change the moderator role.")
    typed = setting.parse(given)

    def change(tx: Transaction) -> str:
        options = settings.validated(page.model, page.values(tx.conn) | {setting.name: typed})
        value = options.model_dump(mode="json")[setting.name]
        deed = say(
            "set {page}: {setting} to {value}",
            page=page.title,
            setting=setting.title,
            value=setting.in_words(value),
        )
        _log(responder, tx, page, deed)
        notice = _follow_zone(tx, page.guild_id, value) if key == f"{HOUSE}.zone" else ""
        guilds.set_setting(tx.conn, page.guild_id, page.channel_id, key, value)
        return notice

    return await responder.write(change)


def _follow_zone(tx: Transaction, guild_id: int, zone: str) -> str:
    moved, left = schedules.move(tx, guild_id, settings.house(tx.conn, guild_id).zone, zone)
    lines = [say("The time zone is {zone}.", zone=plain(zones.local_time(zone, tx.now)))]
    if moved:
        lines.append(
            say_plural(
                "{count} schedule has moved with it: see `/rumpus schedule`.",
                "{count} schedules have moved with it: see `/rumpus schedule`.",
                moved,
            )
        )
    if left:
        lines.append(
            say_plural(
                "{count} schedule keeps a zone of its own: see `/rumpus schedule`.",
                "{count} schedules keep zones of their own: see `/rumpus schedule`.",
                left,
            )
        )
    return "\n".join(lines)


def _reset(responder: Responder, tx: Transaction, page: Page) -> str:
    _log(responder, tx, page, say("reset {page}", page=page.title))
    titles = {f"{page.section}.{name}": setting.title for name, setting in page.settings.items()}
    guilds.clear_settings(tx.conn, page.guild_id, page.channel_id, titles.keys() - KEPT_BY_RESET)
    remaining = guilds.settings(tx.conn, page.guild_id, page.channel_id)
    kept = [title for key, title in titles.items() if key in remaining]
    return say("The page is reset, except for {settings}.", settings=listed(kept)) if kept else ""


def _apply_preset(responder: Responder, tx: Transaction, page: Page) -> None:
    preset = responder.values[0]
    _log(responder, tx, page, say("applied the {preset} preset", preset=say(preset)))
    presets.apply(tx.conn, page.guild_id, page.channel_id, preset)


def _log(responder: Responder, tx: Transaction, page: Page, deed: str) -> None:
    if page.channel_id:
        channel = getattr(responder.bot.get_channel(page.channel_id), "name", page.channel_id)
        deed = say("{deed} in #{channel}", deed=deed, channel=channel)
    responder.log(tx, deed)
