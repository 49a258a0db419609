"""Tells a quiet gateway connection from a dead one, which discord.py takes a minute to notice.

Frames arrive in order, so any frame shows that the DMs before it have arrived too. Discord
acknowledges every heartbeat, and allows early ones where they are needed.
"""

import asyncio
import socket
import time
from contextlib import suppress

import discord
from discord.gateway import DiscordWebSocket

from bot.transport.errors import FAILURES

RECENT = 0.75
"""Seconds for which a frame vouches for the connection. Less than a deadline's grace, and enough to
keep early heartbeats within the 120 frames that a bot may send in a minute."""
PATIENCE = 5.0
"""Seconds to wait for an acknowledgement."""


class Heartbeat:
    """Of shard 0's present connection. This reaches into discord.py's internals."""

    def __init__(self, client: discord.Client) -> None:
        self._link = client._get_websocket(shard_id=0)
        # The simulators have no socket, and so nothing that can die.
        self._beats = self._link._keep_alive if isinstance(self._link, DiscordWebSocket) else None

    @property
    def silence(self) -> float:
        """Seconds since the last frame."""
        return time.perf_counter() - self._beats._last_recv if self._beats else 0

    async def is_answered(self) -> bool:
        """Send a heartbeat, and wait for any frame at all."""
        assert self._beats is not None
        asked = time.perf_counter()
        with suppress(discord.ConnectionClosed, *FAILURES):
            async with asyncio.timeout(PATIENCE):
                await self._link.send_heartbeat(self._beats.beat())
                while self._beats._last_recv < asked and self._link.open:
                    await asyncio.sleep(0.005)
        return self._beats._last_recv >= asked

    def hang_up(self) -> None:
        """discord.py then resumes the session. A polite close would wait 30 seconds for a reply."""
        if connection := self._link.socket.get_extra_info("socket"):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
