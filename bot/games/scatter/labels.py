"""Finds the number or category that a typed line begins with."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.scatter.phrasing import phrasing
from bot.languages import Language
from bot.words.text import initial, key, words_of

Slots = Sequence[tuple[str, str]]
"""Each line of the sheet: its category and key letter."""

_SEPARATOR = re.compile(r"\s*(?::|=|->|→|[-–—]\s)[*\s]*|\s+|$")
_LETTER_TAG = re.compile(r"\s*\(([A-Za-z])\)\W*$")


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
    number = phrasing(language).number.match(text)
    if number and (number["mark"] or 1 <= int(number[1]) <= len(slots)):
        slot, rest = int(number[1]) - 1, text[number.end() :]
        if 0 <= slot < len(slots):
            category, letter = slots[slot]
            for printed in (f"{category}:", f"{category} ({letter}):"):
                if rest.startswith(printed):
                    return Line(
                        text,
                        rest[len(printed) :].strip(),
                        labelled=True,
                        slot=slot,
                        sure=True,
                        echoes=True,
                    )
        named, answer, sure = _category(rest, slots, language)
        if not sure and slot not in named:
            named, answer = [], rest
        fits = slot in (named or range(len(slots)))
        sure = sure or bool(number["mark"])
        return Line(
            text, answer, labelled=True, slot=slot if fits else None, sure=sure, echoes=bool(named)
        )
    named, answer, sure = _category(text, slots, language)
    if len(named) > 1:
        named = [slot for slot in named if slots[slot][1] == initial(answer)] or named
    if not named:
        return plain(text)
    only = named[0] if len(named) == 1 else None
    return Line(text, answer, labelled=True, slot=only, sure=sure, echoes=True)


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


def _category(text: str, slots: Slots, language: Language) -> tuple[list[int], str, bool]:
    """The slots whose category begins the text, what follows it, and whether a mark parts them."""
    if text.isalpha():
        spelt = key(text)
        named = [n for n, (category, _) in enumerate(slots) if spelt == key(category)]
        return named, "" if named else text, False
    whole, partial = None, None
    for _, gap in zip(range(32), _SEPARATOR.finditer(text), strict=False):
        head, marked = text[: gap.start()], bool(gap[0].strip())
        # `animal crackers` is an answer; `An animal pig` is a category and an answer.
        if not (marked or " " in head or gap.end() == len(text)):
            continue
        tag = _LETTER_TAG.search(head)
        if not (spelt := key(head[: tag.start()] if tag else head)):
            continue
        open_to = [n for n, slot in enumerate(slots) if not tag or slot[1] == tag[1].upper()]
        if named := [n for n in open_to if spelt == key(slots[n][0])]:
            whole = (named, text[gap.end() :], marked)
        elif marked and not partial and (words := _stems(head, language)):
            named = [n for n in open_to if words <= _stems(slots[n][0], language)]
            partial = (named, text[gap.end() :], True) if named else None
    return whole or partial or ([], text, False)


def _stems(text: str, language: Language) -> frozenset[str]:
    filler = phrasing(language).filler
    return frozenset(word.removesuffix("s") for word in words_of(text) if word not in filler)
