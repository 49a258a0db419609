"""Takes DMs and their edits from the gateway."""

import asyncio

import discord

from bot.incoming import dms, flood
from bot.incoming.missed import MissedDms
from bot.store import Store
from bot.tables.routing import DM
from bot.tasks import Tasks
from bot.text import phrase
from bot.transport.rate_limit import Urgency

HOLD = 0.5
"""Seconds that a flooder's newest DM waits to be overtaken; less than a deadline's grace."""
SKIPPING = phrase(
    "You are sending faster than I can read, so I am skipping some of your messages. "
    "I will read your last one: check its receipt."
)


class Receiver:
    def __init__(self, store: Store, tasks: Tasks, missed: MissedDms) -> None:
        self._store, self._tasks, self._missed = store, tasks, missed
        self._guard = flood.FloodGuard()
        self._held: dict[int, discord.Message] = {}

    async def on_message(self, message: discord.Message) -> None:
        gateway, author = self._store.gateway, message.author.id
        gateway.last_stamp = (message.edited_at or message.created_at).timestamp()
        gateway.clock.passed(gateway.last_stamp)
        gateway.last_dm = gateway.now
        if not dms.is_typed(message):
            return
        if author in self._held:
            self._held[author] = message
        elif (verdict := self._guard.admit(author)) == "read":
            self._tasks.spawn(self._receive(dms.read(message)))
        else:
            self._held[author] = message
            self._tasks.spawn(self._release(author))
            if verdict == "warn":
                self._tasks.spawn(dms.tell(self._store, dms.read(message), SKIPPING))

    async def on_raw_message_edit(self, update: discord.RawMessageUpdateEvent) -> None:
        # A link's preview arriving is an update too, but has no edit stamp.
        if update.message.edited_at:
            await self.on_message(update.message)

    async def _release(self, author: int) -> None:
        await asyncio.sleep(HOLD)
        await self._receive(dms.read(self._held.pop(author)))

    async def _receive(self, dm: DM) -> None:
        await self._store.gateway.online.wait()
        if not await dms.apply(self._store, dm, caught_up=False):
            self._missed.read(dm.user_id, Urgency.PLAY).newer.append(dm)
