"""Many live tables of five, steady answers, and deadlines spread over a minute."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from benchmarks.load import stalls
from benchmarks.load.figures import Figure, megabytes, spread
from benchmarks.load.traffic import SEATS, Traffic, playing
from benchmarks.wire.launcher import BARE
from benchmarks.wire.model import Message
from benchmarks.wire.party import Party, reader
from benchmarks.wire.people import Person
from benchmarks.wire.server import until
from benchmarks.wire.session import Session, introduce, session

SPREAD, STARTING, LEAD = 60, 40, 15
"""Seconds over which the tables close, and start; and of answers before the first deadline."""
BARE_SECONDS, WARM_UP = 10, 50
TABLES, RATE = 1000, 200
"""Tables that close, and answers a second."""
SPARE = TABLES // 5
"""More tables, which stay open so that the last few to close do not get all the answers."""


async def crowd() -> list[Figure]:
    """Receipts, reveals and stalls with 1,000 live tables and 200 answers a second."""
    return [*await _rumpus(), *await _bare()]


async def _rumpus() -> list[Figure]:
    async with session(SPARE + TABLES, hooks=[stalls.HOOK]) as bot:
        await _warm_up(bot)
        await _load_other_games(bot)
        parties = await _start_tables(bot)
        due = await until(partial(_deadlines, bot, parties), 10, 0.1)
        closes = {party.table: due[party.table] for party in parties[SPARE:]}
        reveals: dict[int, float] = {}
        for party in parties:
            party.watchers.append(partial(_note_reveal, reveals, party.table))
        traffic, began = Traffic(bot.discord), time.time()
        if began > min(closes.values()):
            raise RuntimeError("tables closed before all had started: is the machine busy?")
        await traffic.steadily(_writers(parties, due), RATE, max(closes.values()) - began)
        seconds = time.time() - began
        with suppress(TimeoutError):
            await until(lambda: len(reveals) == TABLES and not traffic.unanswered, 90)
        stall = stalls.longest(bot.order.folder, began, began + seconds)
        memory = megabytes(bot.life.pid)
    return [
        Figure("answers a second", len(traffic.waits) / seconds, least=RATE * 0.95),
        Figure("answers with no receipt", traffic.unanswered, most=0),
        Figure("reveals", len(reveals), least=TABLES),
        Figure("first close to last", max(closes.values()) - min(closes.values()), "s"),
        *spread("receipts", traffic.waits, 100),
        *spread("reveals after the close", [reveals[t] - closes[t] for t in reveals], 250),
        Figure("longest stall of the event loop", stall * 1000, "ms", most=50),
        Figure("peak memory", memory, "MB", most=400),
    ]


async def _warm_up(bot: Session) -> None:
    """Games on every category, as a bot this busy has long had: the first is slower to judge."""
    room, traffic = bot.rooms[0], Traffic(bot.discord)

    async def play() -> None:
        party = await bot.parties.gather(room, 2, "scatter play", rounds=1)
        for person, count in zip(await playing(party), (6, 1), strict=True):
            traffic.send(person, count)
        for verb in ("done", "ready"):
            for person in party.people:
                await party.press(person, verb, 60)

    await asyncio.gather(*(play() for _ in range(WARM_UP)))
    bot.discord.world.watchers.pop()


async def _load_other_games(bot: Session) -> None:
    """Their dictionary, solver and pictures count towards the bot's memory."""
    spill = await bot.parties.gather(bot.rooms[0], 1, "spill play", mode="solitaire")
    [player] = await playing(spill)
    player.say("quiz")
    await until(lambda: len(player.inbox) > 1)
    race = await bot.parties.gather(bot.rooms[0], 2, "ellsworth play", pace="relaxed")
    await race.press(race.people[0], "start")
    await until(lambda: race.step)


def _plan(number: int) -> tuple[float, int]:
    """When a table starts, and its timer in whole seconds, for evenly spread deadlines."""
    roughly = STARTING * number / (SPARE + TABLES)
    if number < SPARE:
        return roughly, 1800
    deadline = STARTING + LEAD + SPREAD * (number - SPARE) / TABLES
    return deadline - int(deadline - roughly), int(deadline - roughly)


async def _start_tables(bot: Session) -> list[Party]:
    """The spare ones come first, and then those that close, in order."""
    parties: list[Party] = []

    async def gather(numbers: range) -> None:
        for number in numbers:
            room, timer = bot.rooms[number], _plan(number)[1]
            parties.append(await bot.parties.gather(room, SEATS, "scatter play", timer=str(timer)))

    async def start(number: int, party: Party) -> None:
        await asyncio.sleep(_plan(number)[0])
        await playing(party)

    await asyncio.gather(*(gather(range(lane, len(bot.rooms), 10)) for lane in range(10)))
    parties.sort(key=lambda party: party.room.id)
    introduce(bot.order, (person for party in parties for person in party.people))
    await asyncio.gather(*itertools.starmap(start, enumerate(parties)))
    return parties


def _deadlines(bot: Session, parties: list[Party]) -> dict[int, float] | None:
    """None until the last timer has started, which is just after its prompts."""
    with bot.order.peek() as conn:
        due = dict(conn.execute("SELECT id, due FROM tables WHERE due NOT NULL"))
    return due if all(party.table in due for party in parties) else None


def _writers(parties: list[Party], closes: dict[int, float]) -> Iterator[Person]:
    """Everybody once, soonest deadline first; then anybody whose round is still open."""
    rng, waiting = Random(0), sorted(parties, key=lambda party: closes[party.table])
    turns = itertools.chain(
        ((party, person) for party in waiting for person in party.people),
        ((party := rng.choice(waiting), rng.choice(party.people)) for _ in itertools.count()),
    )
    return (person for party, person in turns if closes[party.table] - time.time() > 1.1)


def _note_reveal(reveals: dict[int, float], table: int, message: Message) -> None:
    if reader(message) is None and message.edited is None and message.button("Ready"):
        reveals.setdefault(table, time.time())


async def _bare() -> list[Figure]:
    async with session(TABLES, entry=BARE, hooks=[stalls.HOOK]) as bot:
        people = [bot.discord.person() for _ in range(TABLES * SEATS)]
        traffic = Traffic(bot.discord)
        await traffic.flat_out(people, len(people))
        began = time.time()
        await traffic.steadily(itertools.cycle(people), RATE, BARE_SECONDS)
        waits, stall = await traffic.settle(), stalls.longest(bot.order.folder, began, time.time())
        return [
            *spread("bare bot: receipts", waits),
            Figure("bare bot: longest stall", stall * 1000, "ms"),
            Figure("bare bot: peak memory", megabytes(bot.life.pid), "MB"),
        ]
