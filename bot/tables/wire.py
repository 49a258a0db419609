"""Requests to Discord, and what their failures mean."""

from collections.abc import AsyncIterator
from contextlib import nullcontext
from typing import Any

import aiohttp
import discord

from bot.tables import dms
from bot.tables.gate import Gate, Urgency
from bot.tables.message import Message

UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE = 10003, 10004, 10008
UNKNOWN_MEMBER = 10007
DMS_CLOSED, NO_SHARED_SERVER, DMS_TOO_FAST = 50007, 50278, 40003
THREAD_ARCHIVED, THREAD_EXISTS, THREAD_LOCKED = 50083, 160004, 160005
TOO_MANY_EDITS = 30046
PAGE = 100
"""The most messages in one page of history."""

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All that a request can raise. A timeout is an `OSError`."""

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
WANTED = NEEDED | discord.Permissions(create_public_threads=True, send_messages_in_threads=True)
"""Without the thread permissions, long games stay in the channel."""
IN_THREADS = discord.Permissions(NEEDED.value, send_messages=False, send_messages_in_threads=True)


def lacking(have: discord.Permissions, want: discord.Permissions = NEEDED) -> list[str]:
    """The names that Discord's settings use for the permissions missing."""
    names = (name for name, wanted in want if wanted and not getattr(have, name))
    return [
        name.replace("read_messages", "view_channel").replace("_", " ").title() for name in names
    ]


def is_passing(error: Exception) -> bool:
    """Whether the same request may well succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code == DMS_TOO_FAST
    return isinstance(error, FAILURES)


class Wire:
    """Each method is one request, made when the gate allows; at once if the urgency is None."""

    def __init__(self, client: discord.Client, gate: Gate) -> None:
        self.client, self._gate = client, gate

    async def send(
        self, channel_id: int, message: Message, nonce: str, urgency: Urgency | None
    ) -> int:
        with await message.request(nonce) as body:
            async with nullcontext() if urgency is None else self._gate.turn(urgency):
                sent = await self.client.http.send_message(channel_id, params=body)
        return int(sent["id"])

    async def edit(
        self, channel_id: int, message_id: int, message: Message, urgency: Urgency | None
    ) -> None:
        with await message.request() as body:
            async with nullcontext() if urgency is None else self._gate.turn(urgency):
                await self.client.http.edit_message(channel_id, message_id, params=body)

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self._gate.turn(Urgency.PLAY):
            await self.client.http.delete_message(channel_id, message_id)

    async def open_dm(self, user_id: int, urgency: Urgency) -> int:
        async with self._gate.turn(urgency):
            return (await self.client.create_dm(discord.Object(user_id))).id

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """False only if Discord says that they are not."""
        try:
            async with self._gate.turn(Urgency.PLAY):
                await self.client.http.get_member(guild_id, user_id)
        except discord.HTTPException as error:
            return error.code != UNKNOWN_MEMBER
        return True

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        async with self._gate.turn(Urgency.PLAY):
            thread = await self.client.http.start_thread_with_message(
                channel_id, message_id, name=name, auto_archive_duration=10080
            )
        return int(thread["id"])

    async def history(
        self, channel_id: int, since: float, urgency: Urgency, pages: int = 5
    ) -> AsyncIterator[dms.Payload]:
        """Messages back to `since`, newest first. A forward cursor would miss older edits."""
        before = None
        for _ in range(pages):
            async with self._gate.turn(urgency):
                page: list[Any] = await self.client.http.logs_from(channel_id, PAGE, before)
            for message in page:
                if dms.created(message) < since:
                    return
                yield message
            if len(page) < PAGE:
                return
            before = page[-1]["id"]
