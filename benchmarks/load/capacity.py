"""So many tables of five on the usual timer, with Discord's rate limits on."""

import asyncio
import time
from dataclasses import dataclass, field
from random import Random

from benchmarks.load import typists
from benchmarks.load.figures import Figure, percentile
from benchmarks.load.traffic import SEATS
from benchmarks.wire.model import Message
from benchmarks.wire.party import Party, reader
from benchmarks.wire.people import Person
from benchmarks.wire.server import until
from benchmarks.wire.session import introduce, quiet, session, set_option
from benchmarks.wire.words import everyday_words
from bot.outgoing.queue import PUT_OFF

TIMER, MEASURED = 120, 75
"""Rounds start steadily. Once the first have ended, the load is measured for so many seconds."""
PROMISED, PROMPT_RECEIPT = 240, 2.0
"""At so many tables, 99% of players get their latest receipt within so many seconds."""


@dataclass
class _Sent:
    word: str
    at: float
    is_last: bool
    receipt: float | None = None


@dataclass
class _Round:
    """What one table's players did and saw."""

    party: Party
    rng: Random
    sent: dict[int, list[_Sent]] = field(default_factory=dict)
    prompted: list[float] = field(default_factory=list)
    reveal: Message | None = None
    started: float = 0
    typing: list[asyncio.TimerHandle] = field(default_factory=list)

    def see(self, message: Message) -> None:
        person = next((p for p in self.party.people if p.id == reader(message)), None)
        if person and person.id in self.sent:
            sent = self.sent[person.id]
            # A receipt shows the whole sheet, so it also answers the DMs that it has overtaken.
            shown = max((n for n, dm in enumerate(sent, 1) if dm.word in message.text), default=0)
            for dm in sent[:shown]:
                dm.receipt = dm.receipt or time.time()
        elif person and message.button("Done"):
            self.prompted.append(message.stamp)
            self._begin_typing(person, message.text.partition("Letter ")[2][0].lower())
        elif person is None and not self.reveal and message.button("Ready"):
            self.reveal = message

    def _begin_typing(self, person: Person, letter: str) -> None:
        def send(text: str, word: str, is_last: bool) -> None:
            self.sent[person.id].append(_Sent(word, time.time(), is_last))
            person.say(text)

        self.sent[person.id], later = [], asyncio.get_running_loop().call_later
        planned = typists.messages(
            [word for word in everyday_words() if word[0] == letter], self.rng
        )
        for number, (moment, text, word) in enumerate(planned, 1):
            self.typing.append(later(moment * TIMER, send, text, word, number == len(planned)))

    async def play(self, delay: float) -> None:
        await asyncio.sleep(delay)
        self.started = time.time()
        await self.party.press(self.party.people[0], "start")
        await until(lambda: self.reveal, 2 * TIMER, 0.25)
        for person in self.party.people:
            await self.party.press(person, "ready")

    def lost(self) -> int:
        assert self.reveal is not None
        return sum(sent[-1].word not in self.reveal.text for sent in self.sent.values())


async def carry(tables: int) -> list[Figure]:
    rate, drain = tables / TIMER, PUT_OFF + 12
    async with session(round(rate * (TIMER + MEASURED + drain)), limits=True) as bot:
        bot.discord.rates.on, rounds = False, []
        for room in bot.rooms:
            await asyncio.to_thread(set_option, bot.order, room, "scatter.star", False)
        await asyncio.sleep(5)  # The referee is starting.
        for number, room in enumerate(bot.rooms):
            party = await bot.parties.gather(room, SEATS, "scatter play", rounds=1)
            rounds.append(_Round(party, Random(number)))
            party.watchers.append(rounds[-1].see)
        introduce(bot.order, (person for each in rounds for person in each.party.people))
        await quiet(bot.discord)
        bot.discord.rates.on, start = True, time.time() + TIMER
        playing = [asyncio.create_task(each.play(n / rate)) for n, each in enumerate(rounds)]
        await asyncio.sleep(TIMER)
        spent = bot.discord.spent
        await asyncio.sleep(MEASURED)
        spent = bot.discord.spent - spent
        await asyncio.sleep(drain)
        for task, each in zip(playing, rounds, strict=True):
            if task.done():
                task.result()
            task.cancel()
            for pending in each.typing:
                pending.cancel()
        refused = sum(n for (status, *_), n in bot.discord.refusals.items() if status == 429)
    return [
        *(
            figure._replace(name=f"{tables} tables: {figure.name}")
            for figure in (
                *_receipts(rounds, start, PROMPT_RECEIPT if tables == PROMISED else None),
                *_fairness(rounds),
                Figure("requests a second", spent / MEASURED),
                Figure("responses of 429", refused),
            )
        ),
    ]


def _receipts(rounds: list[_Round], start: float, most: float | None) -> list[Figure]:
    everything = (dm for each in rounds for sent in each.sent.values() for dm in sent)
    measured = [dm for dm in everything if start <= dm.at < start + MEASURED]
    waits = [((dm.receipt or float("inf")) - dm.at, dm.is_last) for dm in measured]
    latest = [wait for wait, is_last in waits if is_last]
    return [
        Figure("DMs a player", len(measured) / len(latest)),
        Figure("half of latest receipts within", percentile(latest, 0.5), "s"),
        Figure("99% of latest receipts within", percentile(latest, 0.99), "s", most),
        Figure(
            "99% of all DMs shown on a receipt within", percentile([w for w, _ in waits], 0.99), "s"
        ),
    ]


def _fairness(rounds: list[_Round]) -> list[Figure]:
    prompts = [max(each.prompted) - each.started for each in rounds if each.prompted]
    timers = [each.reveal.stamp - max(each.prompted) for each in rounds if each.reveal]
    return [
        Figure("longest wait for prompts", max(prompts), "s"),
        Figure("least time from prompt to reveal", min(timers), "s", least=TIMER),
        Figure(
            "last answers missing from the reveal",
            sum(r.lost() for r in rounds if r.reveal),
            most=0,
        ),
    ]
