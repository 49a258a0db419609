"""Simulated guests, who fill a table so that a host can rehearse a night.

They know only what the bot's messages show them, and act through the same buttons and DMs as
people. A control that they have never met is judged by its looks, so they can follow new ones.
"""

import asyncio
import heapq
import itertools
import math
from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, cast

import simcord
from discord import ButtonStyle
from simcord.backend.models import Message

from bot.client import Rumpus
from bot.playground import answers
from bot.playground.offers import Offer, offers, only_for, words

NAMES = [
    "Dev",
    "Esme",
    "Finn",
    "Gita",
    "Hugo",
    "Ines",
    "Jun",
    "Kofi",
    "Lena",
    "Milo",
    "Nia",
    "Omar",
    "Pia",
    "Quinn",
    "Rosa",
    "Sami",
    "Tess",
    "Uma",
    "Vik",
    "Wren",
]

LEFT_ALONE = frozenset(
    [
        "join",
        "leave",
        "quit",
        "start",
        "now",
        "computer",
        "level",
        "sides",
        "rematch",
        "without",
        "podium",
        "share",
        "form",
        "done",
        "more",
        "report",
        "next",
        "hold",
        "reroll",
        "stop",
        "settle",
        "verdicts",
    ]
)
"""Verbs that run the table or leave it, and those that go with joining and answering."""
CHANCES = {
    "vote": 0.6,
    "ballot": 0.5,
    "favourites": 0.15,
    "challenge": 0.03,
    "same": 0.01,
    "team": 1.0,
}
"""How likely a guest is to take up an offer in the channel, by how its verb begins."""
NOW_AND_THEN = 0.04
RECENT = 10
"""How many of the channel's messages they look back over after a restart."""
FINISHES = 0.9
"""The share who say that they are done; the rest let the clock run."""

# In seconds, from least to most.
CALLING_STOP = (30, 90)
JOINING, TAPPING, READING, THINKING, TYPING = (0, 2), (1, 4), (12, 25), (4, 20), (1, 3)

Plan = Callable[[], Awaitable[object]]


@dataclass
class Guest:
    member: simcord.MemberActor
    dm_id: int
    tables: set[str] = field(default_factory=set)
    weighed: set[Hashable] = field(default_factory=set)
    """The prompts and choices that they have already made up their mind about."""


class Guests:
    """`notice` makes plans, and `act` carries them out when their time comes."""

    def __init__(self, env: simcord.Env, guild: simcord.GuildHandle) -> None:
        self._env, self._backend = env, env.backend
        self.members = [guild.add_member(env.create_user(name)) for name in NAMES]
        self.rng = Random()
        self._guests = [Guest(member, member.user.dm_channel.id) for member in self.members]
        self._plans: list[tuple[float, int, Plan]] = []
        self._invited: set[str] = set()
        self._order = itertools.count()

    @property
    def next_at(self) -> float:
        return self._plans[0][0] if self._plans else math.inf

    def invitation(self) -> tuple[Message, Offer] | None:
        """The newest Join in the server, if the guests are not at that table yet."""
        for message in sorted(self._public(), key=lambda it: -it.id):
            for offer in offers(message):
                if offer.verb == "join" and offer.table:
                    return None if offer.table in self._invited else (message, offer)
        return None

    def invite(self, message: Message, join: Offer) -> None:
        assert join.table
        self._invited.add(join.table)
        for guest in self._guests:
            self._plan(self._pause(JOINING), partial(self._join, guest, message, join))

    def resume(self) -> None:
        """After a restart, their DMs remind them where they sit."""
        for guest in self._guests:
            dms = list(self._backend.messages[guest.dm_id].values())
            guest.tables.update(it.table for dm in dms for it in offers(dm) if it.table)
            self._invited |= guest.tables
            for message in dms[-1:]:
                self._see(message)
        for message in sorted(self._public(), key=lambda it: it.id)[-RECENT:]:
            self._see(message)

    def notice(self, event: str, payload: Mapping[str, Any]) -> None:
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            self._see(self._backend.get_message(int(payload["channel_id"]), int(payload["id"])))

    async def act(self) -> None:
        """Carry out the first plan, if it is due."""
        if self.next_at <= self._env.now().timestamp() + 0.001:
            await heapq.heappop(self._plans)[2]()

    def _public(self) -> list[Message]:
        return [
            message
            for channel in self._backend.channels.values()
            if channel.guild_id
            for message in self._backend.messages[channel.id].values()
            if not message.is_ephemeral
        ]

    def _see(self, message: Message) -> None:
        tables = {offer.table for offer in offers(message) if offer.table}
        public = self._is_public(message)
        for guest in self._guests if tables else ():
            if message.channel_id == guest.dm_id or only_for(message) == guest.member.id:
                guest.tables |= tables
                self._read_prompt(guest, message)
                self._weigh(guest, message)
            elif public and tables & guest.tables:
                self._weigh(guest, message)

    def _is_public(self, message: Message) -> bool:
        in_server = self._backend.get_channel(message.channel_id).guild_id is not None
        return in_server and not message.is_ephemeral

    async def _join(self, guest: Guest, card: Message, join: Offer) -> None:
        """Unless the table has filled up."""
        if join.table and self._find(guest, card, join):
            guest.tables.add(join.table)
            await self._use(guest, card, join)

    def _read_prompt(self, guest: Guest, message: Message) -> None:
        table = next((offer.table for offer in offers(message) if offer.verb == "form"), None)
        puzzle = answers.read(words(message))
        if table and puzzle and (table, puzzle) not in guest.weighed:
            guest.weighed.add((table, puzzle))
            self._plan(self._pause(THINKING), partial(self._answer, guest, table, puzzle))
            if any(offer.verb == "stop" for offer in offers(message)):
                self._plan(self._pause(CALLING_STOP), partial(self._press, guest, table, "stop"))

    async def _answer(self, guest: Guest, table: str, puzzle: answers.Puzzle) -> None:
        snapshot = await cast(Rumpus, self._env.bot).store.snapshot(int(table))
        delay, language = 0.0, snapshot.table.language if snapshot else "en"
        for text in await asyncio.to_thread(answers.answer, puzzle, self.rng, language):
            self._plan(delay, partial(guest.member.user.send_dm, text))
            delay += self._pause(TYPING)
        if self.rng.random() < FINISHES:
            self._plan(delay + self._pause(TAPPING), partial(self._press, guest, table, "done"))

    async def _press(self, guest: Guest, table: str, verb: str) -> None:
        """The newest such button in their DMs, if there is one."""
        for message in reversed(self._backend.messages[guest.dm_id].values()):
            for offer in offers(message):
                if (offer.table, offer.verb) == (table, verb):
                    return await self._use(guest, message, offer)
        return None

    def _weigh(self, guest: Guest, message: Message) -> None:
        """Controls that share a verb are one choice, which a guest makes once."""
        choices: dict[str, list[Offer]] = {}
        for offer in offers(message):
            if offer.table and offer.verb not in LEFT_ALONE and not offer.verb.startswith("mod"):
                choices.setdefault(offer.verb, []).append(offer)
        for verb, choice in choices.items():
            ids = frozenset(offer.custom_id.removesuffix(":!") for offer in choice)
            if ids in guest.weighed:
                continue
            guest.weighed.add(ids)
            if self.rng.random() < self._chance(message, choice):
                pause = self._pause(READING if verb == "ready" else TAPPING)
                self._plan(pause, partial(self._use, guest, message, self.rng.choice(choice)))

    def _chance(self, message: Message, choice: list[Offer]) -> float:
        styles = {offer.control.get("style") for offer in choice}
        inviting = bool(styles & {ButtonStyle.primary.value, ButtonStyle.success.value})
        if not self._is_public(message):
            # A private question is answered; a private Undo, Back or other page is not for fun.
            asks = "options" in choice[0].control and choice[0].verb not in CHANCES
            return 1 if inviting or asks else 0
        for start, chance in CHANCES.items():
            if choice[0].verb.startswith(start):
                return chance
        if inviting:
            return 1
        return 0 if styles == {ButtonStyle.danger.value} else NOW_AND_THEN

    def _find(self, guest: Guest, seen: Message, wanted: Offer) -> tuple[Message, Offer] | None:
        """A control where it was seen or, if its message has moved on, where it is now."""
        messages = self._backend.messages[seen.channel_id].values()
        found = [
            (message, offer)
            for message in messages
            if message.visible_to(guest.member.id)
            for offer in offers(message)
            if offer.custom_id == wanted.custom_id
        ]
        return max(found, key=lambda it: (it[0].id == seen.id, it[0].id), default=None)

    async def _use(self, guest: Guest, seen: Message, wanted: Offer) -> None:
        if (found := self._find(guest, seen, wanted)) is None:
            return
        message, offer = found
        actor = guest.member.user if message.channel_id == guest.dm_id else guest.member
        shown, control = simcord.ResponseMessage(self._env, message), offer.control
        if "options" in control:
            count = max(1, control.get("min_values", 1))
            values = self.rng.sample([option["value"] for option in control["options"]], count)
            await actor.select(shown, values, custom_id=offer.custom_id)
        elif "style" in control:
            await actor.click(shown, custom_id=offer.custom_id)

    def _pause(self, seconds: tuple[int, int]) -> float:
        return self.rng.uniform(*seconds)

    def _plan(self, delay: float, plan: Plan) -> None:
        at = self._env.now().timestamp() + delay
        heapq.heappush(self._plans, (at, next(self._order), plan))
