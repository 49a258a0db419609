"""The Discord client: few intents, no pings by default, and the parts that cogs may use."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from bot import translator
from bot.background.jobs import Jobs
from bot.outgoing.queue import Queue
from bot.outgoing.renderer import Renderer
from bot.store import Store
from bot.tasks import Tasks
from bot.transport import permissions
from bot.transport.gateway import Gateway
from db import meta
from db.connection import Database

log = logging.getLogger(__name__)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=permissions.WANTED)


class Rumpus(commands.AutoShardedBot):
    """`bot.app.create_bot` gives it its parts."""

    seed: int
    db: Database
    store: Store
    gateway: Gateway
    tasks: Tasks
    queue: Queue
    jobs: Jobs
    renderer: Renderer

    def __init__(self, shards: int | None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shards,
        )
        self.routes: dict[str, Callable[[Interaction, list[str]], Awaitable[None]]] = {}
        """What handles a press or form, by the first part of its custom id."""
        self.starters: list[Callable[[], Awaitable[None]]] = []
        self.stoppers: list[Callable[[], Awaitable[None]]] = []
        self._stopping: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        for start in self.starters:
            await start()
        await self.tree.set_translator(translator.CommandTranslator())
        await self._sync_if_changed()

    async def _sync_if_changed(self) -> None:
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        described = json.dumps(
            [self.application_id, tree, translator.fingerprint()], sort_keys=True
        )
        digest = hashlib.sha256(described.encode()).hexdigest()
        if digest != await self.db.read(lambda conn: meta.get(conn, "commands", "")):
            await self.tree.sync()
            await self.db.write(lambda conn: meta.put(conn, "commands", digest))
            log.info("Synced %d commands", len(tree))

    async def stop_parts(self) -> None:
        """Stop at once; what is unsent or unfinished is stored, and resumes at the next start."""
        for stop in self.stoppers:
            await stop()

    async def close(self) -> None:
        self._stopping = self._stopping or asyncio.create_task(self.stop_parts())
        await self._stopping
        await super().close()

    async def process_commands(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: "Interaction") -> None:
        data: dict[str, object] = dict(interaction.data or {})
        prefix, *parts = str(data.get("custom_id")).split(":")
        if route := self.routes.get(prefix):
            await route(interaction, parts)


Interaction = discord.Interaction[Rumpus]
