"""`/rumpus votes`: the rulings that this server's past votes have settled."""

from bot.client import Interaction, Rumpus
from bot.games.scatter.precedents import TOPIC
from bot.tables.transaction import Transaction
from bot.transport.message import Message
from cogs.controls import Style, button
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from cogs.text import plural
from db import guilds


def setup(bot: Rumpus) -> None:
    route(bot, "votes", clear)


@rumpus.command(description="Clear the Scattergories votes that this server remembers.")
async def votes(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        count = len(
            await responder.read(lambda conn: guilds.recall(conn, responder.guild_id, TOPIC))
        )
        await responder.reply(
            Message(
                f"This server remembers {plural(count, 'ruling')}, which later games follow "
                "without a vote. To change just one, overrule that answer in `/rumpus table`.",
                rows=[[button("Clear them all", "votes:clear", Style.danger, disabled=not count)]],
            )
        )


async def clear(responder: Responder, _: list[str]) -> None:
    await responder.require_moderator()

    def change(tx: Transaction) -> str:
        cleared = plural(guilds.forget(tx.conn, responder.guild_id, TOPIC), "remembered ruling")
        responder.log(tx, f"cleared {cleared}")
        return cleared

    await responder.update(f"Cleared {await responder.write(change)}.")
