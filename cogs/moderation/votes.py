"""`/rumpus votes`: the rulings that this server's past votes have settled."""

from sqlite3 import Connection

from bot.client import Interaction, Rumpus
from bot.tables.catalogue import games
from bot.tables.transaction import Transaction
from bot.text import say, say_plural
from bot.transport.message import Message
from cogs.controls import Style, button
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from db import guilds


def setup(bot: Rumpus) -> None:
    route(bot, "votes", clear)


@rumpus.command(description="Clear the votes that this server remembers.")
async def votes(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()

        def remembered(conn: Connection) -> int:
            return sum(len(guilds.recall(conn, responder.guild_id, topic)) for topic in _topics())

        count = await responder.read(remembered)
        text = say_plural(
            "This server remembers {count} ruling, which later games follow "
            "without a vote. To change just one, overrule that answer in `/rumpus table`.",
            "This server remembers {count} rulings, which later games follow "
            "without a vote. To change just one, overrule that answer in `/rumpus table`.",
            count,
        )
        clear_all = button(say("Clear them all"), "votes:clear", Style.danger, disabled=not count)
        await responder.reply(Message(text, rows=[[clear_all]]))


async def clear(responder: Responder, _: list[str]) -> None:
    await responder.require_moderator()

    def change(tx: Transaction) -> int:
        count = sum(guilds.forget(tx.conn, responder.guild_id, topic) for topic in _topics())
        deed = say_plural(
            "cleared {count} remembered ruling", "cleared {count} remembered rulings", count
        )
        responder.log(tx, deed)
        return count

    count = await responder.write(change)
    await responder.update(
        say_plural(
            "Cleared {count} remembered ruling.", "Cleared {count} remembered rulings.", count
        )
    )


def _topics() -> set[str]:
    return {game.rulings for game in games().values() if game.rulings}
