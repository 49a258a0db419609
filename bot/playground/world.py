"""A simulated server with a few players, whose clock follows the wall clock."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

import discord
import simcord
from simcord.backend.models import Interaction

from bot.playground.countdowns import Countdowns

PLAYERS = ("Ada", "Ben", "Cleo")
TICK = 0.1
# simcord holds each action until the bot is wholly idle. After this many seconds we let go,
# and slow work such as solving carries on beside the next action.
SETTLE = 0.5
# The longest wait, in seconds, for a first response or for slow work that holds up a skip.
PATIENCE = 12.0
# Rounds close one second after their deadline.
PAST_DEADLINE = 1.1
SKIP_STEPS = 40


class Refused(Exception):
    """Something a player cannot do; the page shows the reason."""


@dataclass(frozen=True)
class Place:
    """A player in a channel, a thread or their own DMs."""

    member: simcord.MemberActor
    channel: simcord.ChannelHandle

    @property
    def actor(self) -> simcord.MemberActor | simcord.UserHandle:
        return self.member if self.channel.guild else self.member.user


class World:
    """One server. Whatever acts on it or moves its clock holds `turn`."""

    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        self.backend = env.backend
        self.guild = env.create_guild("Playground")
        self.channel = self.guild.create_text_channel("games")
        moderator = self.guild.create_role(
            "Moderators", permissions=discord.Permissions(manage_guild=True)
        )
        self.guild.create_role("Game night", mentionable=True)
        self.players = [
            self.guild.add_member(env.create_user(name), roles=[] if seat else [moderator])
            for seat, name in enumerate(PLAYERS)
        ]
        self.dms = {player.id: player.user.dm_channel for player in self.players}
        self.countdowns = Countdowns(self.backend)
        self.command_names: dict[int, str] = {}
        self.backend.subscribers.append(self._note_command)
        self.turn = asyncio.Lock()
        self._skipped = 0.0
        self._skips = 0

    @property
    def version(self) -> int:
        """Grows whenever there may be something new to show."""
        return len(self.backend.transcript) + self._skips

    @property
    def now(self) -> float:
        """The time that players see. The bot's own clock catches up with it at each tick."""
        return time.time() + self._skipped

    @property
    def channels(self) -> list[simcord.ChannelHandle]:
        return [self.channel, *self.channel.threads]

    def place(self, player_id: int, channel_id: int) -> Place:
        for player in self.players:
            for channel in (*self.channels, self.dms[player.id]):
                if (player.id, channel.id) == (player_id, channel_id):
                    return Place(player, channel)
        raise Refused("That player cannot act there. Reload the page.")

    async def act(self, action: Awaitable[object]) -> Interaction | None:
        """Run a simcord action in its turn. Gives the interaction it made, if any."""
        async with self.turn:
            self._catch_up()
            made = len(self.backend.interactions)
            try:
                with suppress(TimeoutError):
                    await action
            except (simcord.SetupError, simcord.BackendError) as error:
                raise Refused(str(error)) from error
            if len(self.backend.interactions) == made:
                return None
            interaction = next(reversed(self.backend.interactions.values()))
            give_up = time.monotonic() + PATIENCE
            while not (interaction.responded or time.monotonic() > give_up or await self._settle()):
                pass
            if not interaction.responded:
                raise Refused("The bot did not respond. Its log is in your terminal.")
            return interaction

    async def skip(self) -> None:
        """Move to just past the nearest countdown, firing the bot's timers on the way."""
        async with self.turn:
            self._catch_up()
            deadline = self.countdowns.nearest(self.now)
            if deadline is None:
                raise Refused("Nothing is counting down.")
            target = deadline + PAST_DEADLINE
            step = (target - self._bot_time) / SKIP_STEPS
            give_up = time.monotonic() + PATIENCE
            # Stop early if the countdown goes, or the next step of the game would be skipped too.
            while deadline in self.countdowns.live() and (left := target - self._bot_time) > 0.001:
                if time.monotonic() > give_up:
                    self.backend.advance_clock(left)
                    break
                with suppress(TimeoutError):
                    await self.env.advance_time(min(step, left))
            self._skipped = max(self._skipped, self._bot_time - time.time())
            self._skips += 1
            await self._settle()

    async def is_idle(self) -> bool:
        """Give the bot a moment, and say whether it has nothing left to do."""
        async with self.turn:
            return await self._settle()

    async def keep_time(self) -> None:
        """Fire the bot's timers as the wall clock reaches them, until cancelled."""
        while True:
            await asyncio.sleep(TICK)
            async with self.turn:
                self._catch_up()
                await self._settle(0)

    def _note_command(self, event: str, payload: Mapping[str, Any]) -> None:
        """Keep each command's full name, since its reply carries only the first word."""
        if event == "INTERACTION_CREATE" and "name" in (node := payload["data"]):
            words = [node["name"]]
            while node.get("options") and "value" not in (node := node["options"][0]):
                words.append(node["name"])
            self.command_names[int(payload["id"])] = " ".join(words)

    @property
    def _bot_time(self) -> float:
        return self.env.now().timestamp()

    def _catch_up(self) -> None:
        # Not `advance_time`, which would hold the clock for as long as the bot is busy.
        self.backend.advance_clock(max(0.0, self.now - self._bot_time))

    async def _settle(self, seconds: float = TICK) -> bool:
        """Run the timers that are due, and say whether the bot then fell idle."""
        try:
            await self.env.settle(seconds)
        except TimeoutError:
            return False
        return True


@asynccontextmanager
async def open_world(bot: discord.Client) -> AsyncIterator[World]:
    """Start the bot on a simulated Discord, and close it afterwards."""
    env = simcord.Env(bot, settle_timeout=SETTLE)
    env.backend.bot_user.name = "Rumpus"
    env.backend.advance_clock(max(0.0, time.time() - env.now().timestamp()))
    try:
        await env.start()
        world = World(env)
        clock = asyncio.create_task(world.keep_time())
        try:
            yield world
        finally:
            clock.cancel()
            await asyncio.wait([clock])
            env.settle_timeout = PATIENCE
            async with world.turn:
                await env.shutdown()
    finally:
        await bot.close()
