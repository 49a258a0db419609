"""The Discord client: few intents, no pings by default, cogs loaded by name."""

import asyncio
import hashlib
import importlib
import json
import logging
import pkgutil
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import discord
from discord.ext import commands

from bot import shortcuts
from bot.tables import dms, wire
from bot.tables.service import Tables
from db import meta
from db.connection import Database

log = logging.getLogger(__name__)

Route = Callable[["Interaction", list[str]], Awaitable[None]]


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=wire.WANTED)


class Rumpus(commands.AutoShardedBot):
    """`routes` maps the first part of a custom id to what handles that press or form."""

    def __init__(
        self, database: Path, seed: int, shards: int | None, request_rate: float | None
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shards,
        )
        shortcuts.take_messages(self, self._on_message, self._on_update)
        shortcuts.sweep_buckets_seldom(self)
        self.db = Database(database)
        self.tables = Tables(self, self.db, seed, request_rate)
        self.routes: dict[str, Route] = {}
        self._closing: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await self.tables.open()
        # Not `load_extension`, which would run each module again for every bot in a process.
        for found in pkgutil.iter_modules(importlib.import_module("cogs").__path__, "cogs."):
            if setup := getattr(importlib.import_module(found.name), "setup", None):
                await setup(self)
        await self._sync_if_changed()

    async def _sync_if_changed(self) -> None:
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        described = json.dumps([self.application_id, tree], sort_keys=True)
        digest = hashlib.sha256(described.encode()).hexdigest()
        if digest != await self.db.read(lambda conn: meta.get(conn, "commands", "")):
            await self.tree.sync()
            await self.db.write(lambda conn: meta.put(conn, "commands", digest))
            log.info("Synced %d commands", len(tree))

    async def close(self) -> None:
        self._closing = self._closing or asyncio.create_task(self.tables.close())
        await self._closing
        await super().close()

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # discord.py announces every frame from the gateway, and nothing here listens.
        if event != "socket_event_type":
            super().dispatch(event, *args, **kwargs)

    async def on_shard_connect(self, shard_id: int) -> None:
        if shard_id == 0:
            await self.tables.presence.connected(resumed=False)

    async def on_shard_resumed(self, shard_id: int) -> None:
        if shard_id == 0:
            await self.tables.presence.connected(resumed=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id == 0:
            await self.tables.presence.disconnected()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.tables.outbox.reopen(guild.id)

    async def _on_permissions(
        self, _: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.tables.outbox.reopen(after.guild.id)

    on_guild_channel_update = on_guild_role_update = on_member_update = _on_permissions

    def _on_message(self, message: dms.Payload) -> None:
        if dms.is_typed(message):
            self.tables.spawn(self.tables.hear(message))

    def _on_update(self, message: dms.Payload) -> None:
        # A link's preview arriving is an update too, but has no edit stamp.
        if message.get("edited_timestamp"):
            self._on_message(message)

    async def on_interaction(self, interaction: "Interaction") -> None:
        data: dict[str, object] = dict(interaction.data or {})
        prefix, *parts = str(data.get("custom_id")).split(":")
        if route := self.routes.get(prefix):
            await route(interaction, parts)


Interaction = discord.Interaction[Rumpus]
