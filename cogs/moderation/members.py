"""`/rumpus bar`: keeping a member out of all games."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal
from bot.tables import lobby
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from bot.tables.work import Work
from cogs.ask import answering
from cogs.moderation.group import rumpus
from db import guilds, tables


@rumpus.command(description="Bar a member from all games in this server, or lift the bar.")
@app_commands.describe(member="Who. They leave any games they are in.", lift="Let them play again.")
async def bar(interaction: Interaction, member: discord.User, lift: bool = False) -> None:
    async with answering(interaction) as ask:
        await ask.require_moderator()

        def change(work: Work) -> None:
            if guilds.is_barred(work.conn, ask.guild_id, member.id) != lift:
                raise Refusal(f"That member is {'not' if lift else 'already'} barred.")
            ask.log(work, "lifted the bar on {}" if lift else "barred {}", member.id)
            guilds.set_barred(work.conn, ask.guild_id, member.id, not lift)
            for row in tables.of_person(work.conn, member.id, only_open=True):
                table = Table.from_json(row.frame)
                if table.guild_id == ask.guild_id and member.id in table.people:
                    lobby.leave(Sitting(work, table.id), member.id)

        await ask.write(change)
        await ask.reply(f"{member.mention} {'may play again' if lift else 'is barred from games'}.")
