"""People playing, by commands, buttons, forms and DMs, whether or not the bot is up.

As people do, they press again when a button fails. They never send a DM again.
"""

import asyncio
import itertools
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from benchmarks.chaos.ledger import Answer, Ledger
from benchmarks.wire.interactions import Interaction
from benchmarks.wire.model import Message, user_json
from benchmarks.wire.party import Offer, Party, deadline, offers
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn
from benchmarks.wire.words import everyday_words
from bot.background.closing import SUSPICIOUS

MARGIN = 0.5
"""Nobody sends anything with less than this many seconds showing."""
_CUBES = re.compile(r"(?:[A-Z] ){14}[A-Z]")
_marks = itertools.count()


@dataclass
class Player:
    """One person at one table."""

    discord: StandIn
    ledger: Ledger
    rng: Random
    party: Party
    game: str
    person: Person
    replies: bool
    """They sit at several tables, so their DMs reply to a prompt."""
    _answered: set[int] = field(default_factory=set)
    _pressed: set[int] = field(default_factory=set)
    _last: tuple[Message, Answer] | None = None

    async def play(self) -> None:
        while not self.party.over:
            await self._think()
            await (self._move() if self.game == "ellsworth" else self._round())

    async def press(self, offer: Offer) -> Interaction:
        choices = [option["value"] for option in offer.control.get("options", [])]
        values = self.rng.sample(choices, min(1, len(choices)))
        pressed = self.person.press(offer.message, offer.control, *values)
        self.ledger.deeds["presses"] += 1
        await pressed.answered(0.5)
        return pressed

    async def _think(self) -> None:
        await asyncio.sleep(self.rng.uniform(0.05, 0.4))

    def _offered(self, *verbs: str, private: bool = False) -> list[Offer]:
        return self.party.offered(self.person, *verbs, private=private)

    async def _round(self) -> None:
        """One deed in a game where everybody answers against a timer."""
        step = self.party.step
        if self._last and self._last[1].step < step:
            self._edit_too_late(*self._last)
        hosts = self.person is self.party.people[0]
        found = self._offered("letter", private=True) or self._offered("ready")
        if found := found or (self._offered("next") if hosts else []):
            await self.press(found[0])
            await asyncio.sleep(0.5)
        elif step in self._answered:
            if found := self._offered("done"):
                await self.press(found[0])
                await asyncio.sleep(0.5)
        elif found := self._offered("done", private=True):
            self._answered.add(step)
            await self._answer(found[0])
            if self.rng.random() < 0.03 and (deadline(found[0].message) or 0) < time.time() + 60:
                self.ledger.deeds["timers left to run out"] += 1
                await self._sit_out(step)
        elif found := self._offered("open"):
            await self.press(found[0])
        elif self.person.dm.closed and (found := self._offered("form")):
            self._answered.add(step)
            await self._fill_form(found[0])

    async def _sit_out(self, step: int) -> None:
        while self.party.step == step and not self.party.over:
            await asyncio.sleep(0.25)

    async def _answer(self, prompt: Offer) -> None:
        if self.person.dm.closed or self.rng.random() < 0.2:
            return await self._fill_form(prompt)
        for slot in range(1, self.rng.randint(2, 4)):
            if not (said := self._say(prompt, *self._compose(prompt, slot))):
                break
            message, answer = self._last = said
            await self._think()
            if self.rng.random() < 0.3 and self._in_time(prompt):
                text, quote = self._compose(prompt, slot)
                answer.replaced = True
                self.person.edit(message, text)
                self._note(prompt, message.id, text, quote, "edits")
            elif answer.acknowledged and self.rng.random() < 0.3:
                # With the DM gone, only the database can still have it.
                self.discord.world.delete(message)
                self.ledger.deeds["DMs deleted after their receipt"] += 1
                self._last = None
        return None

    async def _fill_form(self, prompt: Offer) -> None:
        answer = None
        for _ in range(8):
            if self.party.step != prompt.step or not (found := self._offered("form")):
                return
            opened = await self.press(found[0])
            if opened.form and self.party.step == prompt.step:
                await self._think()
                text, quote = self._compose(prompt, 1)
                if answer:
                    answer.replaced = True
                sent = self.person.submit(opened, text)
                answer = self._note(prompt, sent.id, text, quote, "forms")
                if await sent.answered(1) and answer.acknowledged:
                    return

    async def _move(self) -> None:
        """One deed in Ellsworth: on the card, or mostly by DM where they are prompted there."""
        step, name = self.party.step, user_json(self.person.id)["username"]
        if step in self._answered:
            return
        prompt = self._offered("reply")
        card = [o for o in self._offered("spin", "choose") if f"{name}," in o.message.text]
        if prompt and step not in self._pressed and self.rng.random() < 0.8:
            choice = self._best(prompt)
            if self._say(choice, choice.control["label"][0], None):
                self._answered.add(step)
        elif found := prompt or card or self._offered("back"):
            self._pressed.add(step)
            await self.press(self._best(found))

    def _best(self, choices: list[Offer]) -> Offer:
        """Mostly onwards, so that games end."""
        weights = [1 if "back" in o.control["label"].lower() else 3 for o in choices]
        return self.rng.choices(choices, weights)[0]

    def _compose(self, prompt: Offer, slot: int) -> tuple[str, str | None]:
        """An answer, and the part of it that a receipt quotes."""
        if self.game == "scatter":
            mark = f"x{next(_marks)}x"
            return f"{slot}. {self.rng.choice(everyday_words())} {mark}", mark
        shown = "\n".join(message.text for message in self.party.shown.values())
        found = _CUBES.search(shown)
        cubes = Counter(found[0].lower() if found else "")
        tried = shown.lower() + " ".join(answer.text for answer in self.ledger.answers[-200:])
        fitting = (w for w in everyday_words(4) if set(w) <= cubes.keys() and Counter(w) <= cubes)
        word = max((word for word in fitting if word not in tried), key=len, default=None)
        return (word, word.upper()) if word else ("pass", None)

    def _in_time(self, prompt: Offer) -> bool:
        until = deadline(prompt.message)
        return self.party.step == prompt.step and until is not None and time.time() < until - MARGIN

    def _say(self, prompt: Offer, text: str, quote: str | None) -> tuple[Message, Answer] | None:
        dms = (m for m in self.party.shown.values() if m.channel is self.person.dm)
        target = next((m for m in dms if any(offers(m))), None)
        if not self._in_time(prompt) or (self.replies and target is None):
            return None
        message = self.person.say(text, target if self.replies else None)
        return message, self._note(prompt, message.id, text, quote, "DMs")

    def _note(self, prompt: Offer, message: int, text: str, quote: str | None, how: str) -> Answer:
        down = not self.discord.gateway.connected
        self.ledger.deeds[how] += 1
        self.ledger.deeds[f"{how} during downtime"] += down
        where = (self.game, prompt.table, prompt.step, self.person.id)
        answer = Answer(*where, message, text, quote, how == "forms", down)
        if self.discord.gateway.stalled:
            self.ledger.deeds[f"{how} during an outage"] += 1
            earlier = (it for it in self.ledger.answers if it.table == prompt.table)
            again = any((it.step, it.person) == where[2:] for it in earlier)
            left = (deadline(prompt.message) or 0) - time.time()
            answer.unlooked_for = again or left < SUSPICIOUS
        return self.ledger.add(answer)

    def _edit_too_late(self, message: Message, answer: Answer) -> None:
        self._last = None
        if self.rng.random() < 0.2:
            text = f"1. too late x{next(_marks)}x"
            self.person.edit(message, text)
            self.ledger.deeds["edits after the close"] += 1
            self.ledger.late_edits.append(Answer(**{**vars(answer), "text": text}))
