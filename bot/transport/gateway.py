"""The state of shard 0's connection, on which all DMs arrive."""

import asyncio

import discord


class Gateway:
    def __init__(self) -> None:
        self.online = asyncio.Event()
        """Set while DMs can be heard, once timers have been given back the time that was lost."""
        self.epoch = 0
        """Goes up with each new session, which does not replay what was missed."""

    @property
    def now(self) -> float:
        return discord.utils.utcnow().timestamp()
