"""The state of shard 0's connection, on which all DMs arrive."""

import asyncio

from bot.transport.clock import Clock

LAG = 0.75
"""Seconds that a DM may take to be read with no cause for worry; less than a deadline's grace."""


class Gateway:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.online = asyncio.Event()
        """Set while DMs can be heard, once timers have been given back the time that was lost."""
        self.epoch = 0
        """Goes up with each new session, which does not replay what was missed."""
        self.last_dm = 0.0
        """When a DM last arrived, the bot's own included."""
        self.last_stamp = 0.0
        """Discord's stamp on that DM."""
        self.last_sent = 0.0
        """When the bot last began to send a DM that Discord took."""

    def is_behind(self, moment: float) -> bool:
        """Whether DMs from before then are still pouring in, after an outage or under overload."""
        late = self.last_dm - self.last_stamp > LAG
        return late and self.last_stamp < moment and self.now - self.last_dm < LAG

    @property
    def now(self) -> float:
        return self.clock.now
