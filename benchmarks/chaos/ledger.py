"""What the players sent and what the bot told them, as seen from the wire alone."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from benchmarks.wire.model import Message
from benchmarks.wire.party import offers, reader

MARK = re.compile(r"x\d+x")
"""What makes each Scattergories answer unlike any other."""
_REVEALED_CATEGORY = re.compile(r"### \d+\.")


@dataclass(eq=False)
class Answer:
    """A DM, an edit of one, or a form, sent before its deadline."""

    game: str
    table: int
    step: int
    person: int
    message: int
    text: str
    quote: str | None
    """What a receipt for it would show."""
    form: bool
    downtime: bool
    acknowledged: bool = False
    replaced: bool = False
    """It has been edited since, so that history shows only the newer text."""
    unlooked_for: bool = False
    """Sent into an outage by somebody who has answered already, or in a round's last seconds:
    the bot reads back only the DMs of the silent, and only after a silence."""

    @property
    def owed(self) -> bool:
        """Whether the bot must have it. A form that met no running bot is lost by Discord."""
        return self.acknowledged or not (self.form or self.replaced or self.unlooked_for)

    def __str__(self) -> str:
        return f"{'form' if self.form else 'DM'} {self.message} at {self.game} table {self.table}"


@dataclass
class Ledger:
    answers: list[Answer] = field(default_factory=list)
    late_edits: list[Answer] = field(default_factory=list)
    fresh: list[Answer] = field(default_factory=list)
    """Acknowledged since the last kill."""
    revealed: set[str] = field(default_factory=set)
    results: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    """Each table's announcements of its result in a channel."""
    deeds: Counter[str] = field(default_factory=Counter)
    _awaiting: defaultdict[int, list[Answer]] = field(default_factory=lambda: defaultdict(list))

    def add(self, answer: Answer) -> Answer:
        self.answers.append(answer)
        if answer.quote:
            self._awaiting[answer.person].append(answer)
        return answer

    def see(self, message: Message) -> None:
        """Read a message of the bot's for receipts, reveals and results."""
        text, person, found = message.text, reader(message), list(offers(message))
        if _REVEALED_CATEGORY.search(text):
            self.revealed.update(MARK.findall(text))
        elif person is None:
            for offer in found:
                if offer.verb == "share":
                    self.results[offer.table].add(message.id)
        elif message.body.get("embeds"):  # A refusal may quote them too, in plain text.
            for answer in self._awaiting[person][:]:
                theirs = any(o.table == answer.table and o.step == answer.step for o in found)
                unique = MARK.fullmatch(answer.quote or "")
                if (theirs or unique) and re.search(rf"\b{answer.quote}\b", text):
                    answer.acknowledged = True
                    self.fresh.append(answer)
                    self._awaiting[person].remove(answer)
