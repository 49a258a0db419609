"""People playing the dailies through kills and faults, and the audit of what they were promised.

Run alone with `python -m benchmarks.chaos.daily`. As at the tables, they press again when a button
fails and never send a DM again. Every DM must count, and every form that got its receipt.
"""

import argparse
import asyncio
import itertools
import re
import sqlite3
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from benchmarks.chaos.storm import REPEATED_EVENTS, lifespan, request_faults
from benchmarks.wire.interactions import Interaction
from benchmarks.wire.launcher import Order, nursery
from benchmarks.wire.model import Channel, Message
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn, stand_in, until
from benchmarks.wire.session import scratch
from benchmarks.wire.words import everyday_words
from bot.daily import attempt as attempts
from bot.daily.puzzles import Puzzle
from db import daily, daily_boards

AT_ONCE = 4
_CUBES = re.compile(r"(?:[A-Z] ){14}[A-Z]")
_marks = itertools.count()


@dataclass
class Regulars:
    """Newcomers play one daily each, in one server, for as long as it is `open`."""

    discord: StandIn
    rng: Random
    open: bool = True
    owed: dict[int, list[str]] = field(default_factory=dict)
    """By person, the answers that must count."""
    deeds: Counter[str] = field(default_factory=Counter)

    async def run(self) -> None:
        """Returns once it has closed and everybody has seen their result."""
        room = self.discord.world.add_guild(1).channels[0]

        async def keep_playing() -> None:
            while self.open:
                await self._play(self.discord.person(), room, self.rng.choice(["Spill", "List"]))

        await asyncio.gather(*(keep_playing() for _ in range(AT_ONCE)))

    def audit(self, conn: sqlite3.Connection) -> list[str]:
        """The breaches, once `run` has returned."""
        breaches = []
        puzzles: dict[daily.Key, Puzzle] = {}
        for user_id, owed in self.owed.items():
            rows = daily.of_person(conn, user_id)
            if len(rows) != 1 or (play := attempts.read(conn, rows[0])) is None:
                breaches.append(f"{user_id} has {len(rows)} attempts at a daily")
                continue
            work = play.attempt.work
            breaches += [f"{user_id} lost “{text}”" for text in owed if text not in work.texts]
            if rows[0].points != work.points or play.attempt.marked != play.attempt.changes:
                breaches.append(f"{user_id}'s daily was not scored on what they sent")
            if len(daily_boards.of_person(conn, user_id)) != 1:
                breaches.append(f"{user_id} is not on the daily board once")
            if puzzles.setdefault(rows[0].key, play.puzzle) != play.puzzle:
                breaches.append(f"{user_id} had a daily of their own")
        return breaches

    async def _play(self, person: Person, room: Channel, game: str) -> None:
        await until(lambda: bool(self.discord.world.commands), 600)
        home = await self._shown(lambda: person.slash(room, "daily"), "Dailies")
        screen = await self._shown(lambda: _press(person, home, f"Play the {game}"), "Deadline")
        owed = self.owed[person.id] = []
        for label, text in self._answers(game, screen):
            await asyncio.sleep(self.rng.uniform(0.05, 0.4))
            if not owed and self.rng.random() < 0.5:
                await self._fill_form(person, screen, label + text)
            else:
                self.deeds["daily DMs"] += 1
                self.deeds["daily DMs during downtime"] += not self.discord.gateway.connected
                person.say(label + text)
            owed.append(text)
        await self._shown(lambda: _press(person, screen, "Done"), " of ")
        self.deeds[f"Daily {game}s finished"] += 1

    def _answers(self, game: str, screen: Message) -> list[tuple[str, str]]:
        """Each with what is typed before it. A Spill keeps its three best tries."""
        if found := _CUBES.search(screen.text):
            cubes = Counter(found[0].lower())
            return [("", word) for word in everyday_words(4) if Counter(word) <= cubes][:3]
        words = self.rng.sample(everyday_words(), 3)
        return [(f"{n}. ", f"{word} x{next(_marks)}x") for n, word in enumerate(words, 1)]

    async def _fill_form(self, person: Person, screen: Message, text: str) -> None:
        while True:
            opened = _press(person, screen, "Answer")
            if await opened.answered(1) and opened.form:
                self.deeds["daily forms"] += 1
                sent = person.submit(opened, text)
                if await self._reply(sent, text.split()[-1]):
                    return
            await asyncio.sleep(0.1)

    async def _shown(self, act: Callable[[], Interaction], words: str) -> Message:
        """Act until a reply has these words."""
        while (message := await self._reply(act(), words)) is None:
            await asyncio.sleep(0.1)
        return message

    @staticmethod
    async def _reply(interaction: Interaction, words: str) -> Message | None:
        def found() -> Message | None:
            shown = (m for m in interaction.replies if m.controls)
            return next((m for m in shown if words.lower() in m.text.lower()), None)

        with suppress(TimeoutError):
            await until(lambda: found() is not None, 1.5)
        return found()


def _press(person: Person, message: Message, label: str) -> Interaction:
    """On a copy, so that the button can be pressed again after a reply that came too late."""
    return person.press(replace(message, body=dict(message.body)), label)


async def go(folder: Path, kills: int, seed: int) -> tuple[Counter[str], list[str]]:
    """What was played, and the breaches."""
    rng = Random(seed)
    async with stand_in(seed=seed) as discord, nursery() as forks:
        order, regulars = Order(discord.port, folder), Regulars(discord, Random(rng.random()))
        playing = asyncio.create_task(regulars.run())
        life = await forks.start(order)
        await until(lambda: bool(regulars.owed), 60)
        discord.faults.active, discord.gateway.repeat_chance = request_faults(), REPEATED_EVENTS
        for _ in range(kills):
            with suppress(TimeoutError):
                await until(lambda: discord.gateway.connected, 3)
            await asyncio.sleep(lifespan(rng) + rng.random())
            await life.kill()
            await asyncio.sleep(rng.uniform(0, 0.3))
            life = await forks.start(order)
        discord.faults.active, discord.gateway.repeat_chance, regulars.open = [], 0, False
        await asyncio.wait([life.ended], timeout=2)
        life = await forks.start(order) if life.ended.done() else life
        await asyncio.wait_for(playing, 60)
        await life.stop()
        with order.peek() as conn:
            breaches = regulars.audit(conn)
        errors = [line for line in order.log.read_text().splitlines() if "ERROR" in line]
    return regulars.deeds, breaches + errors


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos.daily", description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with scratch() as folder:
        deeds, breaches = asyncio.run(go(Path(folder), arguments.kills, arguments.seed))
    print(*(f"{count:>9,}  {name}" for name, count in deeds.items()), sep="\n")
    print(f"\nBreaches: {len(breaches)}", *breaches[:50], sep="\n  ")
    return int(bool(breaches))


if __name__ == "__main__":
    sys.exit(main())
