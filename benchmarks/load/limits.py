"""With Discord's rate limits on: requests for a round, and how many tables one token carries."""

import asyncio

from benchmarks.load.capacity import PROMISED, carry
from benchmarks.load.figures import Figure
from benchmarks.load.traffic import Traffic
from benchmarks.wire.server import until
from benchmarks.wire.session import Session, introduce, quiet, session, set_option

ANSWERING = 50
"""Seconds over which the players of a counted round send their DMs."""


async def round_requests(bot: Session, size: int, seconds: float) -> int:
    """The requests for the dearer round of two, each counted up to and including its scores.

    Each player sends one DM, evenly spaced over `seconds`. The die has no Wild Star.
    """
    discord, room, traffic = bot.discord, bot.rooms[0], Traffic(bot.discord)
    set_option(bot.order, room, "scatter.star", False)
    party = await bot.parties.gather(room, size, "scatter play")
    introduce(bot.order, party.people)
    await quiet(discord)
    marks = [discord.spent]
    endings = (": scores", "final result")
    party.watchers.append(
        lambda m: marks.append(discord.spent) if any(end in m.text for end in endings) else None
    )
    await party.press(party.people[0], "start")
    for _ in range(2):
        await party.prompts()
        for number, person in enumerate(party.people):
            await asyncio.sleep(seconds / size)
            traffic.send(person, 1 if number else 6)  # So that there is no tie.
        await traffic.settle()
        for person in party.people:
            await party.press(person, "done")
        await party.hurry(60)
        for person in party.people:
            await party.press(person, "ready")
    await until(lambda: party.over)
    start, first, second = marks
    return max(first - start, second - first)


async def limits() -> list[Figure]:
    """Requests for a round, and what players see at 240 tables on one token."""
    parts = await asyncio.gather(_budget(5, 20), _budget(40, 100), carry(PROMISED))
    return [figure for part in parts for figure in part]


async def _budget(size: int, most: int) -> list[Figure]:
    async with session(1) as bot:
        spent = await round_requests(bot, size, ANSWERING)
    return [Figure(f"requests for a round of {size} players", spent, most=most)]
