"""A player's sheet, built from all their messages so that any of them can be edited."""

import re
import zlib

from bot.games.contract import Refusal
from bot.games.data import Data
from bot.games.messages import Said
from bot.games.scatter import parse
from bot.games.scatter.labels import Slots
from bot.games.scatter.parse import SKIP
from bot.words.text import initial, is_answer, key

LONGEST_ANSWER = 100
MOST_LOOSE = 24
MOST_MESSAGES, MOST_PLACED = 30, 18
"""Beyond so many messages or answers, messages that no longer give anything are dropped."""
CHAT = frozenset({"ok", "okay", "hi", "hello", "hey", "help", "thanks", "thankyou", "lol", "oops"})
# A correction (`*pear`), a question, or a doubtful label (`town: Paris`, `6.7up`).
_NOT_SIMPLY_NEXT = re.compile(r"\*[^*]+|[^*]+\*|.+\?|[^:]{1,30}: .+|\d+[. ]\w.*")
_BARE_NUMBER = re.compile(r"\d+ \w.*")


class Given(Data):
    """What one message gave."""

    message: int
    stamp: float
    placed: dict[int, str] = {}
    loose: list[str] = []
    filled: list[int] = []
    """The slots that its unlabelled answers went to, which an edit goes to as well."""


class Sheet(Data):
    given: list[Given] = []
    """In order of their stamps; for each category the latest wins."""

    @property
    def answers(self) -> dict[int, str]:
        """By slot, with `SKIP` where the player has skipped."""
        return {slot: text for given in self.given for slot, text in given.placed.items()}

    @property
    def loose(self) -> list[str]:
        """Answers that are waiting to be told their category."""
        return [text for given in self.given for text in given.loose]

    @property
    def token(self) -> int:
        """Changes with the loose answers, so that a reply to an old question is recognised."""
        return zlib.crc32("\n".join(self.loose).encode())

    def open_slots(self, size: int) -> list[int]:
        answers = self.answers
        return [slot for slot in range(size) if slot not in answers]

    def take(self, said: Said, slots: Slots) -> list[str]:
        """Add a message, or replace what it gave before. Returns the answers too long to take."""
        placed, loose = self._read(said.text, slots)
        if len(loose) > MOST_LOOSE:
            raise Refusal(
                "That has {answers} answers for {size} categories, so I took none of "
                "them and your sheet is unchanged. Send one numbered line for each category.",
                answers=len(loose),
                size=len(slots),
            )
        earlier = self.withdraw(said.message)
        given = Given(message=said.message, stamp=said.stamp, placed=placed, loose=loose)
        if said.form_opened is not None and not loose:
            given.placed = self._changes(placed, said.form_opened)
        if not placed and loose:
            self._fill(given, earlier, len(slots))
        too_long = [t for t in (*given.placed.values(), *given.loose) if len(t) > LONGEST_ANSWER]
        if too_long:
            given.placed = {s: text for s, text in given.placed.items() if text not in too_long}
            given.loose = [text for text in given.loose if text not in too_long]
        self._add(given, len(slots))
        return too_long

    def withdraw(self, message: int) -> Given | None:
        earlier = next((given for given in self.given if given.message == message), None)
        if earlier:
            self.given.remove(earlier)
        return earlier

    def place_first(self, slot: int) -> None:
        """Put the first loose answer in a slot, over whatever is there."""
        source = next(given for given in self.given if any(given.loose))
        text = next(text for text in source.loose if text)
        source.loose = source.loose[source.loose.index(text) + 1 :]
        self._put(source, slot, text)
        self._drop_stray_skips()

    def place_in_order(self, size: int) -> None:
        """Put the loose answers in the open slots, first to last."""
        free = self.open_slots(size)
        if len(self.loose) > len(free):
            raise Refusal("There are more answers than empty categories. Place them one by one.")
        for given in self.given:
            for text in given.loose:
                self._put(given, free.pop(0), text)
            given.loose = []

    def drop_loose(self) -> None:
        for given in self.given:
            given.loose.clear()

    def _read(self, text: str, slots: Slots) -> parse.Reading:
        """What the message says, in the light of those before it."""
        placed, loose = reading = parse.read(text, slots)
        text = text.strip()
        if (
            not placed
            and len(loose) == 1
            and loose[0]
            and (key(text) in CHAT or not is_answer(text))
        ):
            raise Refusal(
                "That does not look like an answer, so your sheet is unchanged. Send one answer "
                "for each category; to insist on this one, put its number before it."
            )
        one_by_one = _BARE_NUMBER.fullmatch(text) and any(given.filled for given in self.given)
        if one_by_one and any(initial(answer) != slots[n][1] for n, answer in placed.items()):
            return parse.Reading({}, [text])
        if slots[0][1] == slots[-1][1]:
            return reading
        other_letters = {letter for _, letter in slots} - {slots[slot][1] for slot in placed}
        misfiled = sum(initial(answer) in other_letters for answer in placed.values())
        if len(placed) > 1 and misfiled * 2 > len(placed):
            # Numbered from 1 again for a sealed sheet's second letter.
            return parse.Reading({}, [placed[slot] for slot in sorted(placed)] + loose)
        return reading

    def _changes(self, form: dict[int, str], opened: float) -> dict[int, str]:
        """What was altered in a form, which showed the sheet as it stood when it was opened."""
        shown = Sheet(given=[given for given in self.given if given.stamp <= opened]).answers
        typed = dict.fromkeys(shown, SKIP) | form
        return {slot: text for slot, text in typed.items() if text != shown.get(slot)}

    def _put(self, source: Given, slot: int, text: str) -> None:
        for later in self.given[self.given.index(source) + 1 :]:
            later.placed.pop(slot, None)
        source.placed[slot] = text
        source.filled.append(slot)

    def _fill(self, given: Given, earlier: Given | None, size: int) -> None:
        """Place unlabelled answers where only one reading is possible."""
        free, count = self.open_slots(size), len(given.loose)
        if earlier and len(earlier.filled) == count:
            free = earlier.filled
        elif self.loose or not free or (count == 1 and _NOT_SIMPLY_NEXT.fullmatch(given.loose[0])):
            return
        else:
            is_next = count == 1 and free[0] + len(free) == size
            if count != len(free) and not is_next:
                return
        given.filled = free[:count]
        given.placed, given.loose = dict(zip(free, given.loose, strict=False)), []

    def _add(self, given: Given, size: int) -> None:
        # Sending answers again with their numbers is a reply to "where do these go?".
        if self.loose:
            again = {text.casefold() for text in (*given.placed.values(), *given.loose) if text}
            for old in self.given:
                old.loose = [text for text in old.loose if text.casefold() not in again]
        if len(given.placed) == size:
            self.drop_loose()
        if len(self.loose) + len(given.loose) > MOST_LOOSE:
            raise Refusal("Too many answers are waiting for a category. Place or drop those first.")
        self.given.append(given)
        self.given.sort(key=lambda each: each.stamp)
        self._drop_stray_skips()
        if sum(len(each.placed) for each in self.given) > MOST_PLACED:
            # The newest is left out, so that taking it back still uncovers what it overrode.
            *older, newest = self.given
            self.given = [*_still_giving(older), newest]
        if len(self.given) > MOST_MESSAGES:
            self.given = _still_giving(self.given)

    def _drop_stray_skips(self) -> None:
        if not any(self.loose):
            self.drop_loose()


def _still_giving(messages: list[Given]) -> list[Given]:
    """Those with a loose answer, or one that none of the later ones overrides."""
    winner = {slot: given.message for given in messages for slot in given.placed}
    return [given for given in messages if given.loose or given.message in winner.values()]
