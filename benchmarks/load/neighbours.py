"""What one server's heaviest moments cost the others."""

import asyncio
import itertools
import sqlite3
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from random import Random

from benchmarks.load.figures import Figure, cpu_seconds, megabytes, spread
from benchmarks.load.traffic import SEATS, Traffic, playing
from benchmarks.wire.party import Party
from benchmarks.wire.server import until
from benchmarks.wire.session import ROOMS_PER_SERVER, Session, session, set_option
from benchmarks.wire.words import everyday_words
from bot.games.talk import hear
from db import results

LATER_GAMES, MEMBERS, WATCHED = 100_000, 500, 15
"""Games behind the voided one, their players, and the seconds watched after the void."""
SMALL, BIG, ROUNDS, CATEGORIES = 20, 200, 5, 12
RATE = 20
"""Answers a second in the other server."""
MOST_WAIT, MOST_MEMORY, MOST_GROWTH = 250, 450, 12


async def voiding() -> list[Figure]:
    """Another server's receipts while a game with 100,000 behind it is voided."""
    async with session(ROOMS_PER_SERVER + 1) as bot:
        traffic = Traffic(bot.discord)
        party = await _scatter(bot, 2, rounds=1)
        await _round(bot, party, traffic)
        await until(lambda: party.over)
        _add_history(bot, party)
        async with _neighbours(bot) as waits:
            panel = party.people[0].slash(party.room, "rumpus table", number=party.table)
            await panel.answered()
            for label in ("Void", "Void the game"):
                began = time.time()
                await party.people[0].press(panel.replies[0], label).answered()
            answered = time.time() - began
            await asyncio.sleep(WATCHED)
        with bot.order.peek() as conn:
            assert party.room.guild is not None
            assert results.of_table(conn, party.room.guild, party.table)[0].void
            reached = results.stale_from(conn, party.room.guild) or LATER_GAMES
        return [
            Figure("the moderator's answer", answered * 1000, "ms"),
            Figure("games rated again, a second", reached / (time.time() - began)),
            *spread("another server's receipts", waits, MOST_WAIT),
            Figure("peak memory", megabytes(bot.life.pid), "MB", most=MOST_MEMORY),
        ]


async def big_table() -> list[Figure]:
    """Another server's receipts while 200 play five rounds of twelve categories."""
    async with session(ROOMS_PER_SERVER + 1) as bot:
        traffic = Traffic(bot.discord)
        async with _neighbours(bot) as waits:
            party = await _scatter(bot, BIG, rounds=ROUNDS)
            for _ in range(ROUNDS):
                await _round(bot, party, traffic)
            await until(lambda: party.over or party.offered(party.people[0], "done"), 60)
        return [
            *spread("another server's receipts", waits, MOST_WAIT),
            Figure("peak memory", megabytes(bot.life.pid), "MB", most=MOST_MEMORY),
        ]


async def bursts() -> list[Figure]:
    """The processor time of everybody acting at once, with 20 players and with 200."""
    figures = []
    for name, burst in (("Ready", _ready_burst), ("Spill tries", _try_burst)):
        small, big = await burst(SMALL), await burst(BIG)
        figures += [
            Figure(f"{name}, {SMALL} players", small * 1000, "ms"),
            Figure(f"{name}, {BIG} players", big * 1000, "ms"),
            Figure(f"{name}, {BIG} ÷ {SMALL}", big / small, most=MOST_GROWTH),
        ]
    return figures


async def _ready_burst(size: int) -> float:
    async with session(1) as bot:
        party, traffic = await _scatter(bot, size, rounds=ROUNDS), Traffic(bot.discord)
        return sum([await _round(bot, party, traffic) for _ in range(ROUNDS)]) / ROUNDS


async def _try_burst(size: int) -> float:
    """The first burst, which loads the dictionary, is left out."""
    async with session(1) as bot:
        options = {"mode": "same spill", "timer": "600"}
        party = await bot.parties.gather(bot.rooms[0], size, "spill play", **options)
        people, costs = await playing(party), []
        for word in _buildable(bot)[:6]:
            had, before = [len(person.inbox) for person in people], cpu_seconds(bot.life.pid)
            for person in people:
                person.say(word)
            for person, count in zip(people, had, strict=True):
                await until(lambda: len(person.inbox) > count, 60)  # noqa: B023 - awaited at once
            costs.append(cpu_seconds(bot.life.pid) - before)
        return sum(costs[1:]) / len(costs[1:])


def _buildable(bot: Session) -> list[str]:
    """Words that the only table's cubes can spell."""
    with bot.order.peek() as conn:
        [[letters]] = conn.execute("SELECT json_extract(state, '$.round.letters') FROM tables")
    cubes = Counter(letters.lower())
    return [word for word in everyday_words(4) if Counter(word) <= cubes and hear(word).rest]


async def _scatter(bot: Session, size: int, *, rounds: int) -> Party:
    room = bot.rooms[0]
    set_option(bot.order, room, "scatter.categories", CATEGORIES)
    set_option(bot.order, room, "scatter.reveal", "single")
    party = await bot.parties.gather(room, size, "scatter play", rounds=rounds, timer="600")
    await party.press(party.people[0], "start")
    return party


async def _round(bot: Session, party: Party, traffic: Traffic) -> float:
    """Play a round. Gives the cost of its Ready presses but the last, which starts the next."""
    await party.prompts(120)
    for number, person in enumerate(party.people):
        traffic.send(person, CATEGORIES if number else 1)
    await traffic.settle()
    await asyncio.gather(*(party.press(person, "done", 60) for person in party.people))
    *others, last = party.people
    await party.hurry(120)
    await asyncio.sleep(1)
    before = cpu_seconds(bot.life.pid)
    await asyncio.gather(*(party.press(person, "ready", 60) for person in others))
    cost = cpu_seconds(bot.life.pid) - before
    await party.press(last, "ready", 60)
    await until(lambda: party.over or not party.offered(last, "ready"), 60)
    if party.offered(party.people[0], "next"):
        await party.press(party.people[0], "next")
    return cost * len(party.people) / len(others)


@asynccontextmanager
async def _neighbours(bot: Session) -> AsyncIterator[list[float]]:
    """A table in another server answers throughout the block. Their waits come at its end."""
    room, waits = bot.rooms[-1], list[float]()
    people = await playing(await bot.parties.gather(room, 4 * SEATS, "scatter play", timer="1800"))
    traffic = Traffic(bot.discord)
    await traffic.flat_out(people, len(people))
    answering = asyncio.create_task(traffic.steadily(itertools.cycle(people), RATE, 1800))
    yield waits
    answering.cancel()
    waits += await traffic.settle()


def _add_history(bot: Session, party: Party) -> None:
    """Later games of two, with one of that table's players in every tenth."""
    rng = Random(0)
    with closing(sqlite3.connect(bot.order.database, timeout=10)) as conn, conn:
        assert party.room.guild is not None
        first = results.of_table(conn, party.room.guild, party.table)[0]
        for number in range(first.number + 1, first.number + 1 + LATER_GAMES):
            players = rng.sample(range(1, MEMBERS + 1), 2)
            if number % 10 == 0:
                players[0] = rng.choice(party.people).id
            game = first._replace(number=number, table_id=-number)
            rows = [
                game._replace(user_id=user_id, place=place, won=place == 1)
                for place, user_id in enumerate(players, 1)
            ]
            results.put(conn, rows)
