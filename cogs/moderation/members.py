"""`/rumpus bar`: keeping a member out of all games."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal
from bot.tables import lobby
from bot.tables.editor import TableEditor
from bot.tables.faults import readable
from bot.tables.transaction import Transaction
from cogs.moderation.group import rumpus
from cogs.responder import answering
from db import guilds, tables


@rumpus.command(description="Bar a member from all games in this server, or lift the bar.")
@app_commands.describe(member="Who. They leave any games they are in.", lift="Let them play again.")
async def bar(interaction: Interaction, member: discord.User, lift: bool = False) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()

        def change(tx: Transaction) -> None:
            if guilds.is_barred(tx.conn, responder.guild_id, member.id) != lift:
                raise Refusal(f"That member is {'not' if lift else 'already'} barred.")
            responder.log(tx, "lifted the bar on {}" if lift else "barred {}", member.id)
            guilds.set_barred(tx.conn, responder.guild_id, member.id, not lift)
            for table in readable(tables.of_person(tx.conn, member.id, only_open=True)):
                if table.guild_id == responder.guild_id and member.id in table.people:
                    lobby.leave(TableEditor(tx, table.id), member.id)

        await responder.write(change)
        await responder.reply(
            f"{member.mention} {'may play again' if lift else 'is barred from games'}."
        )
