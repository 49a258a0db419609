"""Requests to Discord. Each waits its turn under the rate limit; with no urgency, it has one."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from typing import Any, TypeVar

import discord

from bot.transport.clock import Clock
from bot.transport.errors import FAILURES, MISSING_ACCESS, UNKNOWN_GUILD, UNKNOWN_MEMBER
from bot.transport.message import Message
from bot.transport.rate_limit import RateLimit, Urgency

T = TypeVar("T")

PAGE = 100
"""The most messages in one page of history."""
PATIENCE = 20
"""Seconds after which a request has failed, however many tries and waits discord.py has left."""


class Rest:
    def __init__(self, client: discord.Client, limit: RateLimit, clock: Clock) -> None:
        self.client, self.limit, self._clock = client, limit, clock
        self._channel = client.get_partial_messageable

    async def send(
        self, channel_id: int, message: Message, nonce: str, urgency: Urgency | None, *, again: bool
    ) -> int:
        """`again` if it may have gone before; Discord then gives back the first, with its stamp."""
        arguments = await message.arguments()
        async with self.limit.request(urgency):
            asked = self._clock.local()
            sent = await _bounded(self._channel(channel_id).send(nonce=nonce, **arguments))
        if not again:
            self._clock.within(sent.created_at.timestamp(), asked)
        return int(sent.id)

    async def edit(
        self, channel_id: int, message_id: int, message: Message, urgency: Urgency | None
    ) -> None:
        arguments = await message.arguments(editing=True)
        old = self._channel(channel_id).get_partial_message(message_id)
        async with self.limit.request(urgency):
            await _bounded(old.edit(**arguments))

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self.limit.request(Urgency.PLAY):
            await _bounded(self._channel(channel_id).get_partial_message(message_id).delete())

    async def open_dm(self, user_id: int, urgency: Urgency) -> int:
        async with self.limit.request(urgency):
            return (await _bounded(self.client.create_dm(discord.Object(user_id)))).id

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """False only if Discord says that they are not."""
        try:
            if guild := self.client.get_guild(guild_id):
                async with self.limit.request(Urgency.PLAY):
                    await _bounded(guild.fetch_member(user_id))
        except discord.HTTPException as error:
            return error.code != UNKNOWN_MEMBER
        except FAILURES:
            return True
        return True

    async def is_in(self, guild_id: int) -> bool:
        """Whether the bot is still in a server. discord.py's cache can outlast a kick."""
        try:
            async with self.limit.request(Urgency.PLAY):
                await _bounded(self.client.fetch_guild(guild_id, with_counts=False))
        except (discord.NotFound, discord.Forbidden) as error:
            return error.code not in (UNKNOWN_GUILD, MISSING_ACCESS)
        return True

    def may_post_in_threads(self, channel_id: int) -> bool:
        channel = self.client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel) or not channel.guild.me:
            return True
        return channel.permissions_for(channel.guild.me).send_messages_in_threads

    async def open_thread(self, guild_id: int, channel_id: int, message_id: int, name: str) -> None:
        """The thread has the id of the message that it grows from."""
        message = self._channel(channel_id, guild_id=guild_id).get_partial_message(message_id)
        async with self.limit.request(Urgency.PLAY):
            await _bounded(message.create_thread(name=name, auto_archive_duration=10080))

    async def history(
        self, channel_id: int, since: float, urgency: Urgency, pages: int = 5
    ) -> AsyncIterator[discord.Message]:
        """Messages back to `since`, newest first. A forward cursor would miss older edits."""
        before = None
        for _ in range(pages):
            async with self.limit.request(urgency):
                page = await _bounded(self._page(channel_id, before))
            for message in page:
                if message.created_at.timestamp() < since:
                    return
                yield message
            if len(page) < PAGE:
                return
            before = page[-1]

    async def _page(self, channel_id: int, before: discord.Message | None) -> list[discord.Message]:
        return [each async for each in self._channel(channel_id).history(limit=PAGE, before=before)]


async def _bounded(request: Coroutine[Any, Any, T]) -> T:
    """A slow request is left to finish alone: cancelling discord.py while it sleeps out a global
    429 would stop every later request. A message's nonce keeps the next try from doubling it.
    """
    task = asyncio.create_task(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())  # Nobody may ask.
    async with asyncio.timeout(PATIENCE):
        return await asyncio.shield(task)
