"""`/rumpus bar`: keeping a member out of all games."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal
from bot.tables import moderation
from bot.tables.editor import TableEditor
from bot.tables.faults import readable
from bot.tables.transaction import Transaction
from bot.text import say
from cogs.moderation.group import rumpus
from cogs.responder import answering
from db import guilds, tables


@rumpus.command(description="Bar a member from all games in this server, or lift the bar.")
@app_commands.describe(member="Who. They leave any games they are in.", lift="Let them play again.")
async def bar(interaction: Interaction, member: discord.User, lift: bool = False) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()

        def change(tx: Transaction) -> None:
            barred = guilds.is_barred(tx.conn, responder.guild_id, member.id)
            if lift and not barred:
                raise Refusal("That member is not barred.")
            if barred and not lift:
                raise Refusal("That member is already barred.")
            if lift:
                responder.log(tx, say("lifted the bar on {name}", name="{}"), member.id)
            else:
                responder.log(tx, say("barred {name}", name="{}"), member.id)
            guilds.set_barred(tx.conn, responder.guild_id, member.id, barred=not lift)
            for table in readable(tables.of_person(tx.conn, member.id, only_open=True)):
                if table.guild_id == responder.guild_id and member.id in table.people:
                    moderation.remove(TableEditor(tx, table.id), member.id, responder.user_id)

        await responder.write(change)
        if lift:
            await responder.reply(say("{name} may play again.", name=member.mention))
        else:
            await responder.reply(say("{name} is barred from games.", name=member.mention))
