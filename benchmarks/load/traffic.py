"""People sending sheets of answers, and how long their receipts take."""

import asyncio
import itertools
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random

from benchmarks.wire.model import Message
from benchmarks.wire.party import Party
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn, until
from benchmarks.wire.words import everyday_words

SEATS = 5


class Traffic:
    """Each DM is numbered answers. Its receipt is the first DM back that quotes the last."""

    def __init__(self, discord: StandIn) -> None:
        self.waits: list[float] = []
        """Seconds from each DM to its receipt."""
        self.latest: dict[int, str] = {}
        """The last answer of each person's newest sheet."""
        self.on_receipt: Callable[[], object] = lambda: None
        self._rng, self._words = Random(0), everyday_words()
        self._unanswered: dict[int, list[tuple[str, float]]] = {}
        self._last_receipt = 0.0
        discord.world.watchers.append(self._watch)

    @property
    def unanswered(self) -> int:
        return sum(map(len, self._unanswered.values()))

    def send(self, person: Person, count: int = 6) -> None:
        answers = self._rng.sample(self._words, count)
        self.latest[person.id] = answers[-1]
        self._unanswered.setdefault(person.id, []).append((answers[-1], time.time()))
        person.say("\n".join(f"{number}. {word}" for number, word in enumerate(answers, 1)))

    def _watch(self, message: Message) -> None:
        if not (sent := self._unanswered.get(message.channel.recipient or 0)):
            return
        text = message.text
        # A receipt shows the whole sheet, so it also answers the DMs that it has overtaken.
        count = max((n for n, (word, _) in enumerate(sent, 1) if word in text), default=0)
        for _ in range(count):
            self._last_receipt = time.time()
            self.waits.append(self._last_receipt - sent.pop(0)[1])
            self.on_receipt()

    async def settle(self, within: float = 60) -> list[float]:
        """Wait for every receipt, and hand over the waits so far."""
        await until(lambda: not self.unanswered, within)
        waits, self.waits = self.waits, []
        return waits

    async def flat_out(self, people: Sequence[Person], count: int, at_once: int = 100) -> float:
        """Send so many answers, each as a receipt makes room; gives answers a second."""
        queue, began = deque(itertools.islice(itertools.cycle(people), count)), time.time()
        self.on_receipt = lambda: self.send(queue.popleft()) if queue else None
        for _ in range(at_once):
            self.on_receipt()
        await until(lambda: not queue, 120)
        await self.settle()
        return count / (self._last_receipt - began)

    async def steadily(self, people: Iterator[Person], rate: float, seconds: float) -> None:
        """Send at random moments, at this average rate, whether or not the bot keeps up."""
        due = time.time()
        end = due + seconds
        while (due := due + self._rng.expovariate(rate)) < end:
            await asyncio.sleep(due - time.time())
            if (person := next(people, None)) is None:
                return
            self.send(person)


async def playing(party: Party) -> list[Person]:
    """Start a table and wait for its prompts."""
    await party.press(party.people[0], "start")
    await party.prompts()
    return party.people
