"""The Discord client: few intents, no pings by default, and the parts that cogs may use."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot import translator
from bot.background.jobs import Jobs
from bot.background.marker import Marker
from bot.incoming.flood import PressGuard
from bot.languages import ENGLISH, for_locale
from bot.outgoing.queue import Queue
from bot.outgoing.renderer import Renderer
from bot.store import Store
from bot.tasks import Tasks
from bot.text import say, speaking
from bot.transport.errors import FAILURES, LONG_WAIT
from bot.transport.gateway import Gateway
from bot.transport.rest import Rest
from bot.tree import Tree
from db import meta
from db.connection import Database

log = logging.getLogger(__name__)


class Rumpus(commands.AutoShardedBot):
    """`bot.app.create_bot` gives it its parts."""

    seed: int
    db: Database
    store: Store
    rest: Rest
    tasks: Tasks
    queue: Queue
    jobs: Jobs
    marker: Marker
    renderer: Renderer

    def __init__(self, shards: int | None, gateway: Gateway) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shards,
            tree_cls=Tree,
            max_ratelimit_timeout=LONG_WAIT,
            http_trace=gateway.clock.trace(lambda: not gateway.online.is_set()),
        )
        self.gateway = gateway
        self._guard = PressGuard()
        self.routes: dict[str, Callable[[Interaction, list[str]], Awaitable[None]]] = {}
        """What handles a press or form, by the first part of its custom id."""
        self.starters: list[Callable[[], Awaitable[None]]] = []
        self.stoppers: list[Callable[[], Awaitable[None]]] = []
        self._stopping: asyncio.Task[None] | None = None

    def is_connected(self) -> bool:
        """Whether it hears DMs, and every server's commands."""
        shards = self.shards.values()
        return self.gateway.online.is_set() and not any(shard.is_closed() for shard in shards)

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
        self.gateway.clock.passed(interaction.created_at.timestamp())
        data: dict[str, object] = dict(interaction.data or {})
        custom_id = str(data.get("custom_id"))
        prefix, *parts = custom_id.split(":")
        if not (route := self.routes.get(prefix)):
            return
        # Discord itself tells them of a press that gets no response.
        if (verdict := self._guard.admit(interaction.user.id, custom_id)) == "read":
            await route(interaction, parts)
        elif verdict == "warn":
            with speaking(for_locale(interaction.locale) or ENGLISH), suppress(*FAILURES):
                text = say(
                    "That is too fast for me, so it did nothing. Wait a moment, then try again."
                )
                await interaction.response.send_message(text, ephemeral=True)


Interaction = discord.Interaction[Rumpus]
