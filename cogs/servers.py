"""Notices when the bot joins or leaves a server, a channel goes or permissions change."""

from functools import partial

import discord
from discord.ext import commands

from bot.client import Rumpus
from bot.tables import upkeep
from db import guilds


class Servers(commands.Cog):
    def __init__(self, bot: Rumpus) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Discord sends no event for what happened while the bot was away."""
        for guild_id, was_there in (await self.bot.db.read(guilds.known)).items():
            # A server that is only unavailable is still in the cache.
            if (self.bot.get_guild(guild_id) is not None) != was_there:
                await (self._removed if was_there else self._added)(guild_id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.queue.reopen(guild.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions(
        self, _: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.bot.queue.reopen(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._added(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._removed(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        gone = partial(upkeep.channel_gone, guild_id=channel.guild.id, channel_id=channel.id)
        await self.bot.store.write(gone)

    async def _added(self, guild_id: int) -> None:
        await self.bot.db.write(lambda conn: guilds.ensure(conn, guild_id))

    async def _removed(self, guild_id: int) -> None:
        await self.bot.store.write(lambda tx: upkeep.guild_gone(tx, guild_id))


async def setup(bot: Rumpus) -> None:
    await bot.add_cog(Servers(bot))
