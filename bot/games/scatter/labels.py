"""Finds the number or category that a typed line is labelled with."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.games.scatter.phrasing import phrasing
from bot.games.scatter.signs import on_letter
from bot.games.talk import Heard, hear
from bot.languages import Language
from bot.words.gist import gist
from bot.words.text import key, words_of

Slots = Sequence[tuple[str, str]]
"""Each line of the sheet: its category and key letter."""

LONGEST_LABEL = 160

_SEPARATOR = re.compile(r"\s*(?::|=|->|→|[-–—]\s)[*\s]*|\s+|$")
_LETTER_TAG = re.compile(r"\s*\(([^\W\d_])\)\W*$")
_FIRST_WORD = re.compile(r"(?P<word>\w{2,8})(?P<pause>[.…!]*) (?P<rest>.+)")
_LABEL_AFTER = re.compile(r"(?P<answer>[^(]+) \((?P<label>[^()]{3,60})\)")


class Line(NamedTuple):
    text: str
    """The whole line."""
    answer: str
    labelled: bool = False
    slot: int | None = None
    """None on a labelled line if its label fits no slot, or several."""
    sure: bool = False
    """Its label is punctuated, so it cannot be the start of an answer such as `3 wishes`."""
    echoes: bool = False
    """It repeats a category."""


def plain(text: str) -> Line:
    return Line(text, text)


def label(text: str, slots: Slots, language: Language) -> Line:
    return (
        _spoken(text, slots, language)
        or _numbered(text, slots, language)
        or _named(text, slots, language)
        or _named_after(text, slots, language)
        or Line(text, _without_lead(text, slots, language))
    )


def shared_style(lines: list[str], slots: Slots, language: Language) -> list[Line] | None:
    """Labels that only a whole list makes plain: `a) pear`, or `fruit pear`, on every line."""
    if len(lines) < 3 or lines[0][:1].isdigit() or not all(" " in line for line in lines):
        return None
    lettered = [f"{chr(ord('a') + n)}{mark} " for n in range(len(lines)) for mark in ").:"]
    if all(line[:3].lower() in lettered[3 * n : 3 * n + 3] for n, line in enumerate(lines)):
        return [label(f"{n}. {line[3:]}", slots, language) for n, line in enumerate(lines, 1)]
    named = [label(line.replace(" ", ": ", 1), slots, language) for line in lines]
    distinct = {line.slot for line in named if line.echoes} - {None}
    if len(distinct) == len(lines) and not any(
        label(line, slots, language).labelled for line in lines
    ):
        return named
    return None


def _spoken(text: str, slots: Slots, language: Language) -> Line | None:
    """`change 3 to Paris`, `number 3: Paris` or `3 is Paris`."""
    found = phrasing(language).spoken_number.match(text)
    if not found or not (found["change"] or found["named"] or found["becomes"]):
        return None
    slot, answer = int(found["number"]) - 1, text[found.end() :]
    if slot not in range(len(slots)):
        return None
    explicit = bool(found["mark"] or (found["change"] and found["becomes"]))
    if explicit or on_letter(answer, slots[slot][1], language):
        return Line(text, answer, labelled=True, slot=slot, sure=explicit)
    return None


def _numbered(text: str, slots: Slots, language: Language) -> Line | None:
    number = phrasing(language).number.match(text)
    if not number or not (number["mark"] or 1 <= int(number[1]) <= len(slots)):
        return None
    slot, rest = int(number[1]) - 1, text[number.end() :]
    if slot in range(len(slots)):
        category, letter = slots[slot]
        for printed in (f"{category}:", f"{category} ({letter}):"):
            if rest.startswith(printed):
                answer = rest[len(printed) :].strip()
                return Line(text, answer, labelled=True, slot=slot, sure=True, echoes=True)
    named, answer, sure = _category(rest, slots, language)
    if not sure and slot not in named:
        named, answer = [], _without_lead(rest, slots, language)
    fits = slot in (named or range(len(slots)))
    sure = sure or bool(number["mark"])
    return Line(
        text, answer, labelled=True, slot=slot if fits else None, sure=sure, echoes=bool(named)
    )


def _named(text: str, slots: Slots, language: Language) -> Line | None:
    named, answer, sure = _category(text, slots, language)
    if not named:
        return None
    slot = _only(named, answer, slots, language)
    return Line(text, answer, labelled=True, slot=slot, sure=sure, echoes=True)


def _named_after(text: str, slots: Slots, language: Language) -> Line | None:
    """`Paris (city)`."""
    if not (found := _LABEL_AFTER.fullmatch(text)):
        return None
    named = _alluded_to(found["label"], range(len(slots)), slots, language)
    slot = _only(named, found["answer"], slots, language)
    return None if slot is None else Line(text, found["answer"], labelled=True, slot=slot)


def _only(named: list[int], answer: str, slots: Slots, language: Language) -> int | None:
    """On a sheet with several letters, the answer's own tells which line is meant."""
    if len(named) > 1:
        named = [slot for slot in named if on_letter(answer, slots[slot][1], language)]
    return named[0] if len(named) == 1 else None


def _without_lead(text: str, slots: Slots, language: Language) -> str:
    """What is on the key letter in `town: Paris`, `maybe Paris` or `hmm... Paris`.

    `I meant Paris` becomes the correction `*Paris`.
    """

    def fits(answer: str) -> bool:
        return any(on_letter(answer, letter, language) for letter in {each for _, each in slots})

    head, mark, answer = text.replace(" = ", ": ", 1).partition(": ")
    if mark and len(head.split()) <= 3 and fits(answer) and (head.islower() or not fits(head)):
        return answer
    lead = phrasing(language).lead.match(text)
    if lead and fits(answer := text[lead.end() :]) and (lead["meant"] or not fits(text)):
        return f"*{answer}" if lead["meant"] else answer
    first = _FIRST_WORD.fullmatch(text)
    # `Hey Jude` is a title.
    if first and (first["pause"] or first["word"].islower()) and not fits(text):
        is_talk = fits(first["rest"]) and hear(first["word"], language) == Heard()
        return first["rest"] if is_talk else text
    return text


def _category(text: str, slots: Slots, language: Language) -> tuple[list[int], str, bool]:
    """The slots whose category begins the text, what follows it, and whether a mark parts them."""
    categories = _keys(tuple(slots), language)
    if text.isalpha():
        typed = key(text, language)
        named = [n for n, category in enumerate(categories) if typed == category]
        return named, "" if named else text, False
    whole, partial = None, None
    for gap in islice(_SEPARATOR.finditer(text), 32):
        head, marked = text[: gap.start()], bool(gap[0].strip())
        if len(head) > LONGEST_LABEL:
            break
        # `animal crackers` is an answer; `An animal pig` is a category and an answer.
        if not (marked or " " in head or gap.end() == len(text)):
            continue
        tag = _LETTER_TAG.search(head)
        head = head[: tag.start()] if tag else head
        if not (spelt := key(head, language)):
            continue
        open_to = [n for n, slot in enumerate(slots) if not tag or slot[1] == tag[1].upper()]
        if named := [n for n in open_to if spelt == categories[n]]:
            whole = (named, text[gap.end() :], marked)
        elif marked and not partial and (named := _alluded_to(head, open_to, slots, language)):
            partial = (named, text[gap.end() :], True)
    return whole or partial or ([], text, False)


@lru_cache(maxsize=16)
def _keys(slots: Slots, language: Language) -> list[str]:
    """Each line of a message is held against all of them."""
    return [key(category, language) for category, _ in slots]


def _alluded_to(head: str, among: Sequence[int], slots: Slots, language: Language) -> list[int]:
    """The slots whose category has all these words, nearly has them, or means the same."""
    if not (words := _stems(head, language)):
        return []
    stems = {n: _stems(slots[n][0], language) for n in among}
    return (
        [n for n in among if words <= stems[n]]
        or [n for n in among if all(any(_nearly(w, own) for own in stems[n]) for w in words)]
        or [n for n in among if gist(head, language) == gist(slots[n][0], language)]
    )


def _nearly(typed: str, word: str) -> bool:
    """`math` or `veg`, cut short; `color` or `animl`, spelt otherwise."""
    if min(len(typed), len(word)) < 3 or typed[0] != word[0]:
        return False
    return word.startswith(typed) or SequenceMatcher(a=typed, b=word).ratio() > 0.82


@lru_cache(maxsize=1_000)
def _stems(text: str, language: Language) -> frozenset[str]:
    filler = phrasing(language).filler
    words = words_of(text, language=language)
    return frozenset(word.removesuffix("s") for word in words if word not in filler)
