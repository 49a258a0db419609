"""Notices when the bot joins or leaves a server, a channel goes or permissions change."""

import logging
from collections.abc import Collection
from functools import partial

import discord
from discord.ext import commands

from bot.client import Rumpus
from bot.tables import upkeep
from bot.transport.errors import FAILURES
from db import guilds

log = logging.getLogger(__name__)


class Servers(commands.Cog):
    """Discord sends no event for a kick or an invitation between two gateway sessions."""

    def __init__(self, bot: Rumpus) -> None:
        self.bot = bot
        self._cache_is_stale = False

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._cache_is_stale:
            self._cache_is_stale = True
            known = await self.bot.db.read(guilds.known)
            # A server that is only unavailable is in the cache too.
            await self._compare(known, {guild.id for guild in self.bot.guilds})

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """The sharded client keeps its old servers through a new session, so ask Discord."""
        if not self._cache_is_stale:
            return
        known = await self.bot.db.read(guilds.known)
        try:
            found = self.bot.fetch_guilds(limit=None, with_counts=False)
            present = {guild.id async for guild in found}
        except FAILURES as error:
            log.warning("Listing the bot's servers failed: %r", error)
        else:
            await self._compare(known, present)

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

    async def _compare(self, known: dict[int, bool], present: Collection[int]) -> None:
        for guild_id, was_there in known.items():
            if guild_id > 0 and (guild_id in present) != was_there:
                await (self._removed if was_there else self._added)(guild_id)

    async def _added(self, guild_id: int) -> None:
        await self.bot.db.write(lambda conn: guilds.ensure(conn, guild_id))

    async def _removed(self, guild_id: int) -> None:
        await self.bot.store.write(lambda tx: upkeep.guild_gone(tx, guild_id))


async def setup(bot: Rumpus) -> None:
    await bot.add_cog(Servers(bot))
