"""With Discord's rate limits on: requests for a round, and how many tables one token carries."""

import asyncio
import time
from dataclasses import dataclass, field
from random import Random

from benchmarks.load.figures import Figure, percentile
from benchmarks.load.traffic import SEATS, Traffic
from benchmarks.wire.model import Message
from benchmarks.wire.party import Party, reader
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn, until
from benchmarks.wire.session import Session, introduce, session, set_option

USUAL_TIMER = 120
CROWDS = (180, 240, 300, 480)
"""Tables in play on the usual timer. The trial starts rounds as often, but on a shorter one."""
ANSWERING = 50
"""Seconds over which the players of a counted round send their DMs."""
TIMER, ARRIVALS = 15, 45
PROMPT_RECEIPT = 2.0
"""A crowd is carried while 99% of receipts come within this many seconds."""


async def round_requests(bot: Session, size: int, seconds: float) -> int:
    """The requests for the dearer round of two, each counted up to and including its scores.

    Each player sends one DM, evenly spaced over `seconds`. The die has no Wild Star.
    """
    discord, room, traffic = bot.discord, bot.rooms[0], Traffic(bot.discord)
    set_option(bot.order, room, "scatter.star", False)
    party = await bot.parties.gather(room, size, "scatter play")
    introduce(bot.order, party.people)
    await _quiet(discord)
    marks = [discord.spent]
    party.watchers.append(lambda m: marks.append(discord.spent) if ": scores" in m.text else None)
    await party.press(party.people[0], "start")
    for _ in range(2):
        await party.prompts()
        for number, person in enumerate(party.people):
            await asyncio.sleep(seconds / size)
            traffic.send(person, 1 if number else 6)  # So that there is no tie.
        await traffic.settle()
        for verb in ("done", "ready"):
            for person in party.people:
                await party.press(person, verb)
    await until(lambda: party.over)
    start, first, second = marks
    return max(first - start, second - first)


async def limits() -> list[Figure]:
    """Requests for a round, and what players see as one token fills up."""
    parts = await asyncio.gather(_budget(5, 20), _budget(40, 100), *map(_carry, CROWDS))
    prompt = [f.value <= PROMPT_RECEIPT for part in parts[2:] for f in part if "99%" in f.name]
    carried = max((count for count, good in zip(CROWDS, prompt, strict=True) if good), default=0)
    summary = Figure(f"most tables with 99% of receipts in {PROMPT_RECEIPT:g} s", carried)
    return [*(figure for part in parts for figure in part), summary]


async def _budget(size: int, most: int) -> list[Figure]:
    async with session(1) as bot:
        spent = await round_requests(bot, size, ANSWERING)
    return [Figure(f"requests for a round of {size} players", spent, most=most)]


@dataclass
class _Round:
    """What one table's players saw."""

    party: Party
    traffic: Traffic
    rng: Random
    prompted: dict[int, float] = field(default_factory=dict)
    reveal: Message | None = None
    started: float = 0

    def see(self, message: Message) -> None:
        person = next((p for p in self.party.people if p.id == reader(message)), None)
        if person and person.id not in self.prompted and message.button("Done"):
            self.prompted[person.id] = message.stamp
            thinking = self.rng.uniform(0.1, 0.9) * TIMER
            asyncio.get_running_loop().call_later(thinking, self.traffic.send, person)
        elif person is None and not self.reveal and message.button("Challenge"):
            self.reveal = message

    async def play(self, delay: float) -> None:
        await asyncio.sleep(delay)
        self.started = time.time()
        await self.party.press(self.party.people[0], "start")
        await until(lambda: self.reveal, 300, 0.25)
        for person in self.party.people:
            await self.party.press(person, "ready")

    def lost(self, person: Person) -> bool:
        return self.reveal is None or self.traffic.latest[person.id] not in self.reveal.text


async def _carry(tables: int) -> list[Figure]:
    rate = tables / USUAL_TIMER
    async with session(round(rate * ARRIVALS), limits=True) as bot:
        bot.discord.rates.on, traffic, rounds = False, Traffic(bot.discord), []
        for number, room in enumerate(bot.rooms):
            party = await bot.parties.gather(
                room, SEATS, "scatter play", timer=str(TIMER), rounds=1
            )
            rounds.append(_Round(party, traffic, Random(number)))
            party.watchers.append(rounds[-1].see)
        introduce(bot.order, (person for each in rounds for person in each.party.people))
        await _quiet(bot.discord)
        bot.discord.rates.on = True
        stars = [asyncio.create_task(each.party.prompts(300)) for each in rounds]
        await asyncio.gather(*(each.play(number / rate) for number, each in enumerate(rounds)))
        waits = await traffic.settle(300)
        await asyncio.gather(*stars)
        refused = sum(n for (status, *_), n in bot.discord.refusals.items() if status == 429)
    timers = [r.reveal.stamp - max(r.prompted.values()) for r in rounds if r.reveal]
    prompts = [max(each.prompted.values()) - each.started for each in rounds]
    lost = sum(each.lost(person) for each in rounds for person in each.party.people)
    return [
        Figure(f"{tables} tables: half of receipts within", percentile(waits, 0.5), "s"),
        Figure(f"{tables} tables: 99% of receipts within", percentile(waits, 0.99), "s"),
        Figure(f"{tables} tables: longest wait for prompts", max(prompts), "s"),
        Figure(f"{tables} tables: least time from prompt to reveal", min(timers), "s", least=TIMER),
        Figure(f"{tables} tables: answers missing from the reveal", lost, most=0),
        Figure(f"{tables} tables: responses of 429", refused),
    ]


async def _quiet(discord: StandIn, seconds: float = 1.0) -> None:
    """Wait until the bot has made no request for a while."""
    spent = -1
    while spent != discord.spent:
        spent = discord.spent
        await asyncio.sleep(seconds)
