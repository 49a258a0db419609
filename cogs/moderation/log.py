"""`/rumpus log`: who did what. A custom id is `log:PAGE`."""

import discord

from bot.client import Interaction, Rumpus
from bot.text import say
from bot.transport.message import Message
from cogs.controls import button
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from cogs.text import COLOUR, clip, plain, when
from db import guilds

PAGE = 10


def setup(bot: Rumpus) -> None:
    route(bot, "log", show)


@rumpus.command(description="What moderators have done, newest first.")
async def log(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await show(responder, ["0"])


async def show(responder: Responder, parts: list[str]) -> None:
    await responder.require_moderator()
    page, guild_id = int(parts[0]), responder.guild_id
    deeds = await responder.read(lambda conn: guilds.deeds(conn, guild_id, page * PAGE, PAGE + 1))
    text = "\n".join(map(_line, deeds[:PAGE])) or say("Nothing yet.")
    turn = [
        button(say("Newer"), f"log:{page - 1}", disabled=page == 0),
        button(say("Older"), f"log:{page + 1}", disabled=len(deeds) <= PAGE),
    ]
    embed = discord.Embed(title=say("🛡️ Moderators’ log"), description=text, colour=COLOUR)
    await responder.show(Message(embeds=[embed], rows=[turn] if page or deeds[PAGE:] else []))


def _line(deed: guilds.Deed) -> str:
    text = plain(clip(deed.deed, 160))
    if deed.target_id is not None:
        text = text.replace("{}", f"<@{deed.target_id}>" if deed.target_id else say("someone"))
    who = {None: say("Someone"), 0: say("Rumpus")}.get(deed.user_id, f"<@{deed.user_id}>")
    return f"{when(deed.at, 'f')} {who} {text}"
