"""People round one table, who know only what the bot has shown them.

Controls are found by their ids, `t:TABLE:STEP:VERB`, so rewording a button changes nothing here.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from benchmarks.wire.interactions import Interaction
from benchmarks.wire.model import Channel, Json, Message
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn, until

_TIMESTAMP = re.compile(r"<t:(\d+):R>")


class Offer(NamedTuple):
    """A control on a message."""

    message: Message
    control: Json
    table: int
    step: int
    verb: str


def offers(message: Message) -> Iterator[Offer]:
    for control in message.controls:
        prefix, *parts = control["custom_id"].split(":")
        if prefix == "t":
            yield Offer(message, control, int(parts[0]), int(parts[1]), parts[2])


def reader(message: Message) -> int | None:
    """The one person who sees it; None if it is public."""
    return message.only_for or message.channel.recipient


def deadline(message: Message) -> int | None:
    """The countdown that it shows."""
    found = _TIMESTAMP.search(message.text)
    return int(found[1]) if found else None


class Party:
    """A table in a channel of its own."""

    def __init__(self, room: Channel, people: list[Person], table: int) -> None:
        self.room, self.people, self.table = room, people, table
        self.step = 0
        """The latest step shown."""
        self.over = False
        self.shown: dict[int, Message] = {}
        """The messages with this step's controls, by id."""
        self.watchers: list[Callable[[Message], None]] = []

    def see(self, message: Message, found: list[Offer]) -> None:
        for offer in found:
            if offer.step > self.step:
                self.step, self.shown = offer.step, {}
            if offer.step == self.step:
                self.shown[message.id] = message
            self.over |= offer.verb == "share"
        for watcher in self.watchers:
            watcher(message)

    def offered(self, person: Person, *verbs: str, private: bool = False) -> list[Offer]:
        """Such controls on the newest message that has any and that this person can see."""
        for _, message in sorted(self.shown.items(), reverse=True):
            visible = reader(message) == person.id or (reader(message) is None and not private)
            if visible and (message.only_for or message.id in message.channel.messages):
                found = [o for o in offers(message) if o.verb in verbs and o.step == self.step]
                if found:
                    return found
        return []

    async def press(self, person: Person, verb: str, within: float = 20) -> Interaction:
        """Wait for a button, press it, and wait for the response."""
        offer = (await until(lambda: self.offered(person, verb), within, 0.05))[0]
        pressed = person.press(offer.message, offer.control)
        await pressed.answered()
        return pressed

    async def hurry(self, within: float = 20) -> None:
        """The host presses Next through a paced reveal, until Ready is on offer."""
        host, pressed = self.people[0], set()

        def ready() -> list[Offer]:
            if found := self.offered(host, "ready"):
                return found
            for offer in self.offered(host, "next"):
                if offer.control["custom_id"] not in pressed:
                    pressed.add(offer.control["custom_id"])
                    host.press(offer.message, offer.control)
            return []

        await until(ready, within, 0.05)

    async def prompts(self, within: float = 20) -> list[Message]:
        """Everyone's newest DM with a Done button, once all have one.

        The host ends a breather, and a Wild Star is called.
        """

        def prompted() -> list[Message] | None:
            for offer in self.offered(self.people[0], "next"):
                if offer.control["custom_id"].endswith(":next:0"):
                    del self.shown[offer.message.id]
                    self.people[0].press(offer.message, offer.control)
            for person in self.people:
                for offer in self.offered(person, "letter", private=True)[:1]:
                    del self.shown[offer.message.id]
                    person.press(offer.message, offer.control, offer.control["options"][0]["value"])
            found = [self.offered(person, "done", private=True) for person in self.people]
            return [first.message for first, *_ in found] if all(found) else None

        return await until(prompted, within, 0.1)


class Parties:
    """Opens tables, and hands each message of the bot's to the party that it concerns."""

    def __init__(self, discord: StandIn) -> None:
        self.discord = discord
        self.by_table: dict[int, Party] = {}
        self._by_room: dict[Channel, Party] = {}
        discord.world.watchers.append(self._watch)

    def found(self, room: Channel, people: list[Person], card: Message) -> Party:
        """The party at the table whose lobby this is."""
        shown = list(offers(card))
        party = Party(room, people, shown[0].table)
        self.by_table[party.table] = self._by_room[room] = party
        party.see(card, shown)
        return party

    async def gather(self, room: Channel, size: int, command: str, **options: object) -> Party:
        """Open a lobby and seat new people in it, on a wire with no faults."""
        people = [self.discord.person() for _ in range(size)]
        opened = people[0].slash(room, command, **options)
        try:
            # A bot that is still starting answers "thinking" first.
            await until(lambda: opened.replies and opened.replies[0].controls, 20, 0.001)
        except TimeoutError:
            raise RuntimeError(f"/{command} opened no lobby: {opened.text}") from None
        party = self.found(room, people, opened.replies[0])
        for person in people[1:]:
            await party.press(person, "join")
        return party

    def _watch(self, message: Message) -> None:
        found, channel = list(offers(message)), message.channel
        party = self._by_room.get(channel.parent or channel)
        if found:
            party = self.by_table.get(found[0].table)
        if party:
            party.see(message, found)
