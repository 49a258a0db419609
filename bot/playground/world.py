"""A simulated server with a few players, whose clock follows the wall clock."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.backend.models import Interaction

from bot.playground import timetable
from bot.playground.guests import Guests
from bot.playground.journal import Journal
from bot.playground.simulator import Simulator

PLAYERS = ("Ada", "Ben", "Cleo")
TICK = 0.1
# simcord holds each action until the bot is wholly idle. After this many seconds we let go,
# and slow work such as solving carries on beside the next action.
SETTLE = 0.5
# The longest wait, in seconds, for a first response or for slow work that holds up a skip.
PATIENCE = 12.0
JUST_PAST = 0.1
SKIP_STEPS = 40

Deed = Callable[[], Awaitable[object]]


class Refused(Exception):
    """Something a player cannot do; the page shows the reason."""


@dataclass(frozen=True)
class Place:
    """A player in a channel, a thread, the group DM or their own DMs."""

    member: simcord.MemberActor
    channel: simcord.ChannelHandle

    @property
    def actor(self) -> simcord.MemberActor | simcord.UserHandle:
        return self.member if self.channel.guild else self.member.user


class World:
    """One server and one group DM. Whatever acts on them or moves the clock holds `turn`."""

    def __init__(self, bot: discord.Client, journal: Path | None) -> None:
        self.env = env = simcord.Env(bot, settle_timeout=SETTLE)
        self.backend = Simulator(env)
        self.backend.bot_user.name = "Rumpus"
        # Made before the clock moves, these get the ids that a kept database knows them by.
        # So anything new is made after them.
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
        self.group = self.backend.open_chat("group DM")
        self.guests = Guests(env, self.guild)

        self.journal = Journal(journal, self.backend) if journal else None
        self.launch = secrets.token_hex(8)
        self.version = 0
        """Grows whenever there may be something new to show."""
        self.stops: list[timetable.Stop] = []
        self.command_names: dict[int, str] = {}
        self.turn = asyncio.Lock()
        self._skipped = self.journal.lead if self.journal else 0.0
        self._posts = 0
        self._catch_up()
        self.guests.resume()
        self.backend.watchers += [self._note, self.guests.notice]

    @property
    def now(self) -> float:
        """The time that players see. The bot's own clock catches up with it at each tick."""
        return time.time() + self._skipped

    @property
    def channels(self) -> list[simcord.ChannelHandle]:
        return [self.channel, *self.channel.threads]

    @property
    def members(self) -> list[simcord.MemberActor]:
        return [*self.players, *self.guests.members]

    def place(self, player_id: int, channel_id: int) -> Place:
        for player in self.players:
            for channel in (*self.channels, self.group.channel, self.dms[player.id]):
                if (player.id, channel.id) == (player_id, channel_id):
                    return Place(player, channel)
        raise Refused("That player cannot act there. Reload the page.")

    async def act(self, place: Place, deed: Deed) -> Interaction | None:
        """Run a simcord action in its turn. Gives the interaction it made, if any."""
        async with self.turn:
            self._catch_up()
            made = len(self.backend.interactions)
            try:
                with suppress(TimeoutError):
                    if place.channel is self.group.channel:
                        await self.backend.interact(self.group, place.member.user, deed)
                    else:
                        await deed()
            except (simcord.SetupError, simcord.BackendError) as error:
                raise Refused(str(error)) from error
            interaction = None
            if len(self.backend.interactions) > made:
                interaction = next(reversed(self.backend.interactions.values()))
                await self._await_response(interaction)
            await self._look_ahead()
            return interaction

    async def skip(self) -> None:
        """Move to just past the next stop, with the bot's timers and the guests acting on the way.

        It ends sooner if the game moves on by itself, or the next step would be skipped too.
        """
        async with self.turn:
            self._catch_up()
            await self._look_ahead()
            if not self.stops:
                raise Refused("Nothing is counting down.")
            target, posts = self.stops[0].at + JUST_PAST, self._posts
            step = (target - self._bot_time) / SKIP_STEPS
            while self.stops and self.stops[0].at < target and self._posts == posts:
                reach = min(target, self._bot_time + step, self.guests.next_at)
                await self._advance_to(reach)
                await self._let_a_guest_act()
                await self._look_ahead()
                if reach == target:
                    break
            if self.journal:
                self.journal.note_time()
            self.version += 1

    async def is_idle(self) -> bool:
        """Give the bot a moment, and say whether it has nothing left to do."""
        async with self.turn:
            return await self._settle()

    async def keep_time(self) -> None:
        """Fire the bot's timers and the guests' plans as the wall clock reaches them."""
        looked = None
        while True:
            await asyncio.sleep(TICK)
            async with self.turn:
                self._catch_up()
                await self._settle(0)
                await self._let_a_guest_act()
                if looked != (moment := (self.version, int(self.now))):
                    looked = moment
                    await self._look_ahead()

    async def _await_response(self, interaction: Interaction) -> None:
        give_up = time.monotonic() + PATIENCE
        while not (interaction.responded or time.monotonic() > give_up or await self._settle()):
            pass
        if not interaction.responded:
            raise Refused("The bot did not respond. Its log is in your terminal.")

    async def _let_a_guest_act(self) -> None:
        with suppress(TimeoutError, simcord.SetupError, simcord.BackendError):
            await self.guests.act()

    async def _look_ahead(self) -> None:
        stops = await timetable.upcoming(self.env.bot, self.backend, self._bot_time)
        if stops != self.stops:
            self.stops = stops
            self.version += 1

    async def _advance_to(self, moment: float) -> None:
        give_up = time.monotonic() + PATIENCE
        while (left := moment - self._bot_time) > 0.001 and time.monotonic() < give_up:
            with suppress(TimeoutError):
                await self.env.advance_time(left)
        self.backend.advance_clock(max(0.0, moment - self._bot_time))
        self._skipped = max(self._skipped, self._bot_time - time.time())
        await self._settle()

    def _note(self, event: str, payload: Mapping[str, Any]) -> None:
        self.version += 1
        if event == "MESSAGE_CREATE" and "guild_id" in payload:
            self._posts += 1
        # A command's reply carries only the first word of its name.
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
async def open_world(bot: discord.Client, journal: Path | None = None) -> AsyncIterator[World]:
    """Start the bot on a simulated Discord, and close it afterwards."""
    world = World(bot, journal)
    env = world.env
    try:
        env.settle_timeout = PATIENCE
        await env.start()
        env.settle_timeout = SETTLE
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
