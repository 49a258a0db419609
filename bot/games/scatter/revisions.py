"""Reads a change of mind that names an answer on the sheet, such as `change pear to plum`."""

from collections.abc import Iterator, Mapping

from bot.games.scatter.labels import Slots
from bot.games.scatter.phrasing import phrasing
from bot.games.scatter.signs import on_letter
from bot.games.talk import LONGEST_TALK
from bot.languages import Language
from bot.words.text import key

_MARKS = " ,.!\"'“”‘’"


def numbered(text: str, answers: Mapping[int, str], slots: Slots, language: Language) -> str:
    """The numbered line that makes the change, or the text itself if it is no such thing."""
    if len(text) > LONGEST_TALK or "\n" in text.strip() or " " not in text:
        return text
    for old, new, is_plain in _readings(" ".join(text.split()), language):
        if (slot := _slot_of(old, answers, language)) is None:
            continue
        answer = new.strip(_MARKS)
        if answer and (is_plain or on_letter(answer, slots[slot][1], language)):
            return f"{slot + 1}. {answer}"
    return text


def _readings(text: str, language: Language) -> Iterator[tuple[str, str, bool]]:
    """An old answer, the new one, and whether the words could mean nothing else."""
    words = phrasing(language)
    change = words.change.match(text)
    rest = text[change.end() :] if change else text
    if removal := words.remove.match(rest):
        yield rest[removal.end() :], "-", True
    for found in words.becomes.finditer(rest):
        yield rest[: found.start()], rest[found.end() :], bool(change or found["arrow"])
    for found in words.instead.finditer(rest):
        yield rest[found.end() :], rest[: found.start()], bool(change)


def _slot_of(named: str, answers: Mapping[int, str], language: Language) -> int | None:
    """By its text or its number. An answer that was given twice names neither line."""
    if not (spelt := key(named, language)):
        return None
    found = [slot for slot, text in answers.items() if key(text, language) == spelt]
    found = found or [slot for slot in answers if str(slot + 1) == named.strip(_MARKS)]
    return found[0] if len(found) == 1 else None
