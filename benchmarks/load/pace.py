"""Answers a second beside the bare bot, and what a flooding member costs everybody else."""

import asyncio
import itertools
import statistics
import time

from benchmarks.load.figures import Figure, cpu_seconds, percentile, spread
from benchmarks.load.traffic import SEATS, Traffic, playing
from benchmarks.wire.launcher import BARE
from benchmarks.wire.people import Person
from benchmarks.wire.session import Session, session

TABLES, ANSWERS, TURNS = 400, 1000, 20
OTHERS_RATE, FLOOD_RATE, FLOOD_SECONDS = 50, 200, 30


async def seat_everybody(bot: Session, **options: object) -> list[Person]:
    """A round of Scattergories in every room, with time to spare. Neighbours differ in table."""
    tables = [
        await bot.parties.gather(room, SEATS, "scatter play", timer="30 min", **options)
        for room in bot.rooms
    ]
    seated = await asyncio.gather(*map(playing, tables))
    return [person for row in zip(*seated, strict=True) for person in row]


async def throughput() -> list[Figure]:
    """Answers a second, flat out. The bots take short turns, as the machine's speed drifts."""
    async with session(TABLES) as rumpus, session(TABLES, entry=BARE) as bare:
        crowds = {
            "Rumpus": (rumpus, await seat_everybody(rumpus)),
            "bare bot": (bare, [bare.discord.person() for _ in range(TABLES * SEATS)]),
        }
        traffic = {name: Traffic(bot.discord) for name, (bot, _) in crowds.items()}
        trials: dict[str, list[tuple[float, float, float]]] = {name: [] for name in crowds}
        for name, (_, people) in crowds.items():
            await traffic[name].flat_out(people, len(people))
        for turn in range(TURNS):
            for name, (bot, people) in crowds.items():
                await asyncio.sleep(0.5)
                theirs, ours = cpu_seconds(bot.life.pid), time.process_time()
                rate = await traffic[name].flat_out(people[turn * ANSWERS % len(people) :], ANSWERS)
                theirs, ours = cpu_seconds(bot.life.pid) - theirs, time.process_time() - ours
                trials[name].append((1 / rate, theirs * 1000 / ANSWERS, ours * 1000 / ANSWERS))
    figures, rates = [], {}
    for name, rows in trials.items():
        seconds, theirs, ours = map(statistics.mean, zip(*rows, strict=True))
        rates[name] = 1 / seconds
        figures += [
            Figure(f"{name}: answers a second", rates[name]),
            Figure(f"{name}: processor time for an answer", theirs, "ms"),
            Figure(f"{name}: the stand-in's and players' time for an answer", ours, "ms"),
        ]
    return [*figures, Figure("Rumpus ÷ bare bot", rates["Rumpus"] / rates["bare bot"])]


async def flood() -> list[Figure]:
    """Others' receipts, without and with a seated member who sends 200 DMs a second."""
    async with session(20) as bot:
        flooder, *people = await seat_everybody(bot)
        others, theirs = Traffic(bot.discord), Traffic(bot.discord)
        await others.flat_out(people, 2 * len(people))
        await others.steadily(itertools.cycle(people), OTHERS_RATE, FLOOD_SECONDS)
        calm = await others.settle()
        await asyncio.gather(
            others.steadily(itertools.cycle(people), OTHERS_RATE, FLOOD_SECONDS),
            theirs.steadily(itertools.repeat(flooder), FLOOD_RATE, FLOOD_SECONDS),
        )
        flooded = await others.settle()
    slower = (percentile(flooded, 0.5) - percentile(calm, 0.5)) * 1000
    return [
        *spread("others' receipts, no flood", calm),
        *spread("others' receipts, flood", flooded, 100),
        Figure("added to the median", slower, "ms", most=5),
    ]
