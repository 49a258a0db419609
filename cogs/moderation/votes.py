"""`/rumpus votes`: the rulings that this server's past votes have settled."""

from bot.client import Interaction, Rumpus
from bot.games.scatter.precedents import TOPIC
from bot.tables.message import Message
from bot.tables.work import Work
from cogs.ask import Ask, Style, answering, button, route
from cogs.moderation.group import rumpus
from cogs.text import plural
from db import guilds


def setup(bot: Rumpus) -> None:
    route(bot, "votes", clear)


@rumpus.command(description="Clear the Scattergories votes that this server remembers.")
async def votes(interaction: Interaction) -> None:
    async with answering(interaction) as ask:
        await ask.require_moderator()
        count = len(await ask.read(lambda conn: guilds.recall(conn, ask.guild_id, TOPIC)))
        await ask.reply(
            Message(
                f"This server remembers {plural(count, 'ruling')}, which later games follow "
                "without a vote. To change just one, overrule that answer in `/rumpus table`.",
                rows=[[button("Clear them all", "votes:clear", Style.danger, disabled=not count)]],
            )
        )


async def clear(ask: Ask, _: list[str]) -> None:
    await ask.require_moderator()

    def change(work: Work) -> str:
        cleared = plural(guilds.forget(work.conn, ask.guild_id, TOPIC), "remembered ruling")
        ask.log(work, f"cleared {cleared}")
        return cleared

    await ask.update(f"Cleared {await ask.write(change)}.")
