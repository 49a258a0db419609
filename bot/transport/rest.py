"""Requests to Discord. Each waits its turn under the rate limit; with no urgency, it has one."""

from collections.abc import AsyncIterator

import discord

from bot.transport.errors import UNKNOWN_MEMBER
from bot.transport.message import Message
from bot.transport.rate_limit import RateLimit, Urgency

PAGE = 100
"""The most messages in one page of history."""


class Rest:
    def __init__(self, client: discord.Client, limit: RateLimit) -> None:
        self.client, self.limit = client, limit
        self._channel = client.get_partial_messageable

    async def send(
        self, channel_id: int, message: Message, nonce: str, urgency: Urgency | None
    ) -> int:
        arguments = await message.arguments()
        async with self.limit.request(urgency):
            sent: discord.Message = await self._channel(channel_id).send(nonce=nonce, **arguments)
        return sent.id

    async def edit(
        self, channel_id: int, message_id: int, message: Message, urgency: Urgency | None
    ) -> None:
        arguments = await message.arguments(editing=True)
        async with self.limit.request(urgency):
            await self._channel(channel_id).get_partial_message(message_id).edit(**arguments)

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self.limit.request(Urgency.PLAY):
            await self._channel(channel_id).get_partial_message(message_id).delete()

    async def open_dm(self, user_id: int, urgency: Urgency) -> int:
        async with self.limit.request(urgency):
            return (await self.client.create_dm(discord.Object(user_id))).id

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """False only if Discord says that they are not."""
        try:
            if guild := self.client.get_guild(guild_id):
                async with self.limit.request(Urgency.PLAY):
                    await guild.fetch_member(user_id)
        except discord.HTTPException as error:
            return error.code != UNKNOWN_MEMBER
        return True

    async def open_thread(self, guild_id: int, channel_id: int, message_id: int, name: str) -> None:
        """The thread has the id of the message that it grows from."""
        message = self._channel(channel_id, guild_id=guild_id).get_partial_message(message_id)
        async with self.limit.request(Urgency.PLAY):
            await message.create_thread(name=name, auto_archive_duration=10080)

    async def history(
        self, channel_id: int, since: float, urgency: Urgency, pages: int = 5
    ) -> AsyncIterator[discord.Message]:
        """Messages back to `since`, newest first. A forward cursor would miss older edits."""
        channel, before = self._channel(channel_id), None
        for _ in range(pages):
            async with self.limit.request(urgency):
                page: list[discord.Message] = [
                    message async for message in channel.history(limit=PAGE, before=before)
                ]
            for message in page:
                if message.created_at.timestamp() < since:
                    return
                yield message
            if len(page) < PAGE:
                return
            before = page[-1]
