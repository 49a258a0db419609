"""The state of shard 0's connection, on which all DMs arrive."""

import asyncio

from bot.transport.clock import Clock


class Gateway:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.online = asyncio.Event()
        """Set while DMs can be heard, once timers have been given back the time that was lost."""
        self.epoch = 0
        """Goes up with each new session, which does not replay what was missed."""
        self.last_dm = 0.0
        """When a DM last arrived, the bot's own included."""
        self.last_sent = 0.0
        """When the bot last began to send a DM that Discord took."""

    @property
    def now(self) -> float:
        return self.clock.now
