"""Takes DMs and their edits from the gateway."""

import discord

from bot.incoming import dms, flood
from bot.incoming.missed import MissedDms
from bot.store import Store
from bot.tables.routing import DM
from bot.tasks import Tasks
from bot.transport.rate_limit import Urgency


class Receiver:
    def __init__(self, store: Store, tasks: Tasks, missed: MissedDms) -> None:
        self._store, self._tasks, self._missed = store, tasks, missed
        self._guard = flood.FloodGuard()

    async def on_message(self, message: discord.Message) -> None:
        if not dms.is_typed(message):
            return
        verdict = self._guard.admit(message.author.id)
        if verdict == "read":
            self._tasks.spawn(self._receive(dms.read(message)))
        elif verdict == "warn":
            self._tasks.spawn(dms.tell(self._store, dms.read(message), flood.WARNING))

    async def on_raw_message_edit(self, update: discord.RawMessageUpdateEvent) -> None:
        # A link's preview arriving is an update too, but has no edit stamp.
        if update.message.edited_at:
            await self.on_message(update.message)

    async def _receive(self, dm: DM) -> None:
        await self._store.gateway.online.wait()
        if not await dms.apply(self._store, dm, caught_up=False):
            self._missed.read(dm.user_id, Urgency.PLAY).newer.append(dm)
