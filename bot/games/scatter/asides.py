"""Sorts a message to Scattergories into answers, commands and talk.

`talk.hear` judges the words alone. Here the sheet has its say: the key letter, how many lines
there are, and which categories are still open.
"""

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from bot.games.scatter import parse
from bot.games.scatter.content import is_party
from bot.games.scatter.labels import Line, Slots, label
from bot.games.scatter.signs import is_known, is_skip, on_letter
from bot.games.talk import LONGEST_TALK, Command, hear, is_stock
from bot.languages import Language

COMMANDS: tuple[Command, ...] = ("done", "more_time", "help", "stop", "leave")
RAMBLING = 4
"""So many words, off the key letter and in no line's place, are more often talk than an answer."""


class Understood(NamedTuple):
    reading: parse.Reading
    commands: list[Command]
    talk: list[str]
    """What was set aside, but for the commands that could be nothing else."""
    doubtful: bool
    """It is one answer that might be talk."""


class Listener(NamedTuple):
    """Reads a message against one player's sheet."""

    slots: Slots
    language: Language
    room: Sequence[int]
    """The slots that an answer without a label could go to."""
    answers: Collection[str] = ()
    talk: Collection[str] = ()
    """For an edit, what the message was taken to hold before."""

    def understand(self, text: str) -> Understood:
        lines = parse.lines_of(text, self.slots, self.language)
        lines, closing = self._without_closing(lines)
        aside: list[str] = []
        if len(lines) > 1:
            lines, aside = self._sift(lines)
        if len(lines) == 1:
            lines, within = self._sift_line(lines[0])
            aside += within
        heard = {text: hear(text, self.language, COMMANDS) for text in aside}
        commands = [each.command for each in heard.values() if each.command and not each.rest]
        return Understood(
            reading=parse.place(lines, self.slots, self.language),
            commands=list(dict.fromkeys([*closing, *commands])),
            talk=[text for text, each in heard.items() if not (each.command and each.sure)],
            doubtful=len(lines) == 1 and self._might_be_talk(lines[0]),
        )

    def _without_closing(self, lines: list[Line]) -> tuple[list[Line], list[Command]]:
        """Takes `done` off `6. pop, done`, and off the last answer of a whole sheet."""
        last = lines[-1]
        heard = hear(last.answer, self.language)
        if not (heard.rest and heard.command):
            return lines, []
        head = last.text.removesuffix(last.answer)
        rest = label(head + heard.rest.rstrip("."), self.slots, self.language)
        pieces = parse.split_line(rest, self.slots, self.language)
        ends_a_sheet = len(self.slots) in (len(pieces), len(lines)) and self._on_letter(
            pieces[-1].answer
        )
        is_talk = not last.labelled and not hear(heard.rest, self.language).rest
        if pieces[-1].answer and (heard.sure or ends_a_sheet or is_talk):
            return [*lines[:-1], rest], [heard.command]
        return lines, []

    def _sift_line(self, line: Line) -> tuple[list[Line], list[str]]:
        pieces = parse.split_line(line, self.slots, self.language)
        if len(pieces) == 1 and self._only_starts_with_a_number(pieces[0]):
            return [], [line.text]
        kept, aside = self._sift(pieces)
        if len(pieces) > 1 and len(kept) < len(self.slots):
            has_answers = any(each.sure or self._on_letter(each.answer) for each in kept)
            is_excuse = bool(aside) and len(kept) == 1 and self._might_be_talk(kept[0])
            if not has_answers and (is_excuse or self._is_talk(line.text, self.room)):
                commands = [text for text in aside if hear(text, self.language).command]
                return [], [line.text, *commands] if kept or not commands else aside
        return kept, aside

    def _sift(self, lines: list[Line]) -> tuple[list[Line], list[str]]:
        aside = {n for n, line in enumerate(lines) if self._is_surely_talk(line)}
        filled = [n for n, line in enumerate(lines) if line.answer and n not in aside]
        bare = [n for n in filled if not lines[n].labelled and not _follows_label(lines, n)]
        surplus = len(filled) - len(self.slots)
        if surplus > 0:
            aside.update(self._least_like_answers(lines, bare, filled)[:surplus])
        elif surplus == 0:
            aside.update(
                n for n in bare if self._is_talk_in_place(lines[n].answer, filled.index(n))
            )
        else:
            beside_answers = len(filled) > 1 and any(
                self._on_letter(lines[n].answer) for n in filled
            )
            room = range(len(self.slots)) if beside_answers else self.room
            aside.update(n for n in bare if self._is_talk(lines[n].answer, room))
        if not aside:
            return lines, []
        kept = [line for n, line in enumerate(lines) if n not in aside]
        return _trimmed(kept), [lines[n].text for n in sorted(aside)]

    def _least_like_answers(
        self, lines: list[Line], bare: list[int], filled: list[int]
    ) -> list[int]:
        """Of more lines than there are categories, those that look like talk, likeliest first."""
        ends = {filled[0], filled[-1]}
        off_letter = [n for n in filled if not self._on_letter(lines[n].answer)]

        def signs(n: int) -> int:
            text = lines[n].text
            if not self._may_be_talk(text, range(len(self.slots))):
                return 0
            odd_one_out = n in off_letter and len(off_letter) * 2 < len(filled)
            chatty = not hear(text, self.language).rest
            wordy = len(text.split()) >= RAMBLING
            in_the_way = n in ends and " " in text and self._fit_without(lines, filled, n)
            odd = odd_one_out + (off_letter == [n]) + in_the_way
            return 2 * chatty + odd + wordy + (n in ends)

        found = {n: signs(n) for n in bare}
        return sorted((n for n in found if found[n] >= 2), key=lambda n: (-found[n], -n))

    def _fit_without(self, lines: list[Line], filled: list[int], left_out: int) -> bool:
        """Whether the other lines make a sheet, half of it known answers in their places."""
        rest = [lines[n].answer for n in filled if n != left_out]
        if len(rest) != len(self.slots):
            return False
        pairs = zip(rest, self.slots, strict=True)
        return sum(is_known(text, slot[0], self.language) for text, slot in pairs) * 2 >= len(rest)

    def _only_starts_with_a_number(self, line: Line) -> bool:
        """`3 was hard` is no answer to number 3."""
        if line.slot is None or line.sure or " " not in line.answer or self._on_letter(line.answer):
            return False
        return self._is_talk(line.answer, [line.slot]) or self._is_talk(line.text, [line.slot])

    def _is_surely_talk(self, line: Line) -> bool:
        if line.sure or not line.text:
            return False
        if line.text in self.talk and line.text not in self.answers:
            return True
        heard = hear(line.text, self.language)
        return heard.sure and not heard.rest and self._may_be_talk(line.text, self.room)

    def _is_talk_in_place(self, text: str, slot: int) -> bool:
        """In a list of just the right length, a line's place speaks for it."""
        heard = hear(text, self.language)
        if heard.rest or self._on_letter(text):
            return False
        if is_stock(text, self.language) and not heard.command:
            return False
        return self._is_talk(text, [slot])

    def _is_talk(self, text: str, room: Sequence[int]) -> bool:
        if not self._may_be_talk(text, room):
            return False
        heard, on_letter = hear(text, self.language), self._on_letter(text)
        if not room:
            is_short = len(text.split()) < 3 or _is_title(text)
            return not (heard.rest and is_short and (on_letter or "*" in text))
        if is_stock(text, self.language):
            return heard.sure or not on_letter
        if text.endswith("?") and not (heard.rest and on_letter):
            return True
        if heard.rest and (on_letter or len(text.split()) < RAMBLING):
            return False
        return not (_is_title(text) or is_party(self.slots[room[0]][0], self.language))

    def _may_be_talk(self, text: str, room: Sequence[int]) -> bool:
        """False for a skip, a known answer, a list of answers and what was an answer before."""
        listed = sum(self._on_letter(piece.strip()) for piece in text.split(",")[:12])
        return not (
            listed > 2
            or len(text) > LONGEST_TALK
            or is_skip(text, self.slots[0][1], self.language)
            or set(text) == {"_"}  # A line left empty, as on paper.
            or any(is_known(text, self.slots[slot][0], self.language) for slot in room)
            or get_close_matches(text, self.answers, cutoff=0.8)
        )

    def _might_be_talk(self, line: Line) -> bool:
        if line.sure or not self._may_be_talk(line.text, self.room):
            return False
        return not self._on_letter(line.answer) or not hear(line.text, self.language).rest

    def _on_letter(self, text: str) -> bool:
        letters = {letter for _, letter in self.slots}
        return any(on_letter(text, letter, self.language) for letter in letters)


def _follows_label(lines: list[Line], n: int) -> bool:
    return n > 0 and lines[n - 1].labelled and not lines[n - 1].answer


def _is_title(text: str) -> bool:
    """`I Am Legend`, but not `I am stuck` or `I AM STUCK`."""
    later = text.split()[1:]
    capitals = sum(word[0].isupper() for word in later)
    return not text.isupper() and capitals > sum(len(word) > 3 and word.islower() for word in later)


def _trimmed(lines: list[Line]) -> list[Line]:
    """Without the empty lines that set talk off from the answers."""
    filled = [n for n, line in enumerate(lines) if line.text]
    return lines[filled[0] : filled[-1] + 1] if filled else []
