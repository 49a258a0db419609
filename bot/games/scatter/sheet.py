"""A player's sheet, built from all their messages so that any of them can be edited."""

import math
import re
import zlib
from collections.abc import Mapping, Sequence

from bot.games.contract import Refusal
from bot.games.data import Data
from bot.games.scatter.edits import Entry

LONGEST_ANSWER = 100
MOST_LOOSE = 24
MOST_MESSAGES, MOST_PLACED = 30, 18
"""Beyond so many messages or answers, messages that no longer give anything are dropped."""
TICK = 0.0005
"""Seconds. Discord stamps by the millisecond, so stamps closer than this are the same."""
_CORRECTION = re.compile(r"\*[^*]+|[^*]+\*")


def is_correction(text: str) -> bool:
    """Such as `*peach`."""
    return bool(_CORRECTION.fullmatch(text))


class Given(Data, omit_defaults=True):
    """What one message gave."""

    message: int
    stamp: float
    placed: dict[int, str] = {}
    loose: list[str] = []
    filled: list[int] = []
    """The slots that its unlabelled answers went to, which an edit goes to as well."""
    changed: dict[int, float] = {}
    """When a slot got its answer, if that was after `stamp`."""
    dropped: list[str] = []
    """Loose answers that were dealt with, which an edit does not bring back."""
    talk: list[str] = []
    commands: list[str] = []
    doubtful: bool = False
    """Its one answer might be talk."""
    next_in_line: bool = False
    """Its one answer has its slot only because that was the next."""
    guessed: bool = False

    @property
    def entries(self) -> list[Entry]:
        """Its answers in the order in which they were typed."""
        order = [*sorted(self.placed.keys() - set(self.filled)), *self.filled]
        placed = [(slot, self.placed[slot]) for slot in order if slot in self.placed]
        return [*placed, *((None, text) for text in self.loose)]

    @property
    def may_be_talk(self) -> bool:
        """Whether to offer to take it back: talk can begin with the key letter too."""
        return bool(self.placed) and (self.doubtful or self.next_in_line)

    def time_of(self, slot: int) -> float:
        return self.changed.get(slot, self.stamp)

    def drop(self, texts: list[str]) -> None:
        self.dropped = [*self.dropped, *texts][-MOST_LOOSE:]
        self.loose = [text for text in self.loose if text not in texts]


class Sheet(Data):
    given: list[Given] = []
    """In the order in which they were sent; for each category the latest change wins."""

    @property
    def answers(self) -> dict[int, str]:
        """By slot, with `SKIP` where the player has skipped."""
        return self.answers_at(math.inf)

    @property
    def loose(self) -> list[str]:
        """Answers that are waiting to be told their category."""
        return [text for given in self.given for text in given.loose]

    @property
    def token(self) -> int:
        """Changes with the loose answers, so that a reply to an old question is recognised."""
        return zlib.crc32("\n".join(self.loose).encode())

    def answers_at(self, moment: float) -> dict[int, str]:
        return {
            slot: given.placed[slot] for slot, given in _latest(self.given, moment + TICK).items()
        }

    def time_for(self, slot: int, stamp: float) -> float:
        """Of two changes with the same stamp, the one that arrives second is the later."""
        times = [given.time_of(slot) for given in self.given if slot in given.placed]
        tied = [math.nextafter(time, math.inf) for time in times if abs(time - stamp) < TICK]
        return max([stamp, *tied])

    def open_slots(self, size: int) -> list[int]:
        answers = self.answers
        return [slot for slot in range(size) if slot not in answers]

    def find(self, message: int | None) -> Given | None:
        return next((given for given in self.given if given.message == message), None)

    def supersede(self, news: Sequence[Entry], size: int) -> None:
        """Answers sent again, or a whole new sheet, are a reply to "where do these go?"."""
        again = {text.casefold() for _, text in news if text}
        is_whole = sum(slot is not None for slot, _ in news) == size
        for old in self.given:
            old.drop([text for text in old.loose if is_whole or text.casefold() in again])

    def add(self, given: Given) -> None:
        if len(self.loose) + len(given.loose) > MOST_LOOSE:
            raise Refusal("Too many answers are waiting for a category. Place or drop those first.")
        others = self.given
        crowded = sum(len(each.placed) for each in others) + len(given.placed) > MOST_PLACED
        if crowded or len(others) >= MOST_MESSAGES:
            # The newest is left out, so that taking it back still uncovers what it overrode.
            others = _still_giving(others)
        self.given = sorted([*others, given], key=lambda each: (each.stamp, each.message))
        self._drop_stray_skips()

    def withdraw(self, message: int) -> Given | None:
        if earlier := self.find(message):
            self.given.remove(earlier)
        return earlier

    def place(self, slots: Mapping[int, int]) -> None:
        """Put loose answers, by their index, in slots, over whatever is there."""
        waiting = [(given, text) for given in self.given for text in given.loose]
        for given in self.given:
            given.loose = []
        for index, (given, text) in enumerate(waiting):
            if index in slots:
                self._put(given, slots[index], text)
            else:
                given.loose.append(text)
        self._drop_stray_skips()

    def place_first(self, slot: int) -> None:
        source = next(given for given in self.given if any(given.loose))
        while not source.loose[0]:
            del source.loose[0]
        self.place({next(n for n, text in enumerate(self.loose) if text): slot})

    def place_in_order(self, size: int) -> None:
        """Put the loose answers in the open slots, first to last."""
        free = self.open_slots(size)
        if len(self.loose) > len(free):
            raise Refusal("There are more answers than empty categories. Place them one by one.")
        self.place(dict(enumerate(free)))

    def drop_loose(self) -> None:
        for given in self.given:
            given.drop(given.loose)

    def _put(self, source: Given, slot: int, text: str) -> None:
        if rival := _latest(self.given).get(slot):
            source.changed[slot] = math.nextafter(rival.time_of(slot), math.inf)
        source.placed[slot] = text.strip("* ") if is_correction(text) else text
        if slot not in source.filled:
            source.filled.append(slot)

    def _drop_stray_skips(self) -> None:
        if not any(self.loose):
            for given in self.given:
                given.loose = []


def _latest(messages: list[Given], moment: float = math.inf) -> dict[int, Given]:
    """The message whose answer stood in each slot at that moment."""
    latest: dict[int, Given] = {}
    since: dict[int, float] = {}
    for given in messages:
        for slot in given.placed:
            if since.get(slot, -math.inf) <= (time := given.time_of(slot)) <= moment:
                latest[slot], since[slot] = given, time
    return latest


def _still_giving(messages: list[Given]) -> list[Given]:
    """Those with a loose answer or one that stands, or would if the guessed ones were withdrawn."""
    certain = [given for given in messages if not given.guessed]
    standing = {given.message for some in (messages, certain) for given in _latest(some).values()}
    recent = {given.message for given in messages[-3:] if given.talk}
    return [given for given in messages if given.loose or given.message in standing | recent]
