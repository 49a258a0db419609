"""Reads answers as people type them. It never guesses a category: what has none is `loose`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.words.text import initial, key, words_of

Slots = Sequence[tuple[str, str]]
"""Each line of the sheet: its category and key letter."""
SKIP = ""

_INVISIBLE = re.compile(r"```\w*\n|```|\|\||\u200b")
_KEYCAP = re.compile("(?<=\\d)\ufe0f?\u20e3")
_BULLET = re.compile(r"^(?:>+ |[-*•·–—] +(?=\S)|•)+")
_NUMBER = re.compile(
    r"[*(#]*(\d{1,2})\**(?:(?P<mark> ?\\?[.):=,]+(?!\d)\**|\s+[-–—]+(?=\s*[^\s-])|[-–—](?=\s))"
    r"|(?P<space>\s+|$)|[-–—]?(?=[^\W\d]))\s*"
)
_SEPARATOR = re.compile(r"\s*(?::|=|->|→|\s[-–—]\s)[*\s]*|\s+|$")
_LETTER_TAG = re.compile(r"\s*\(([A-Za-z])\)\W*$")
_COMMA = re.compile(r"(?<!\d),|,(?!\d{3})|[;，]|\s[/|]\s")
_DASHES = re.compile(r"[-–—−/?.…\s]+|x|n/?a", re.IGNORECASE)
_TITLE = re.compile(r".*:|(?:my )?answers?|(?:round \d\W*)?(?:letter )?[a-z]?", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“„](.+)[\"”“]|['‘`](.+)['’`]")
_FILLER = frozenset({"a", "an", "the", "something", "thing", "in", "of", "or", "at", "on", "you"})


class Reading(NamedTuple):
    placed: dict[int, str]
    """By slot; `SKIP` for a dash."""
    loose: list[str]


class _Line(NamedTuple):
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


def read(text: str, slots: Slots) -> Reading:
    """Sort a message into answers that have a slot and answers that have none."""
    text = _KEYCAP.sub(".", _INVISIBLE.sub("", text)).strip()
    typed = [_BULLET.sub("", line.strip()) for line in text.splitlines()]
    lines = [_label(line, slots) for line in typed]
    if len(lines) == 1:
        lines = _split_line(lines[0], slots)
    elif sum(line.echoes for line in lines) * 2 >= len(slots):
        lines = _unpaste(lines)
    else:
        lines = _untitle(lines, len(slots))
    filled = [line for line in lines if line.text]
    if len(lines) != len(slots) or not filled:
        in_order = len(filled) == len(slots) or any(line.labelled for line in filled)
        lines = filled if in_order else lines
    return _place(_trust_labels(lines, slots), slots)


def _plain(text: str) -> _Line:
    return _Line(text, text)


def _label(text: str, slots: Slots) -> _Line:
    number = _NUMBER.match(text)
    if number and (number["mark"] or 1 <= int(number[1]) <= len(slots)):
        slot: int | None = int(number[1]) - 1
        rest = text[number.end() :]
        named, answer, sure = _category(rest, slots)
        if not sure and slot not in named:
            named, answer = [], rest
        if slot not in (named or range(len(slots))):
            slot = None
        return _Line(text, answer, True, slot, bool(number["mark"]) or sure, bool(named))
    named, answer, sure = _category(text, slots)
    if len(named) > 1:
        named = [slot for slot in named if slots[slot][1] == initial(answer)] or named
    if not named:
        return _plain(text)
    return _Line(text, answer, True, named[0] if len(named) == 1 else None, sure, True)


def _category(text: str, slots: Slots) -> tuple[list[int], str, bool]:
    """The slots whose category begins the text, what follows it, and whether a mark parts them."""
    whole, partial = None, None
    for _, gap in zip(range(16), _SEPARATOR.finditer(text), strict=False):
        label, marked = text[: gap.start()], bool(gap[0].strip())
        tag = _LETTER_TAG.search(label)
        spelt = key(label[: tag.start()] if tag else label)
        # `animal crackers` is an answer; `An animal pig` is a category and an answer.
        if not spelt or not (marked or " " in label or gap.end() == len(text)):
            continue
        open_to = [n for n, slot in enumerate(slots) if not tag or slot[1] == tag[1].upper()]
        named = [n for n in open_to if spelt == _forms(slots[n][0])[0]]
        if named := named or [n for n, s in enumerate(slots) if tag and key(label) == key(s[0])]:
            whole = (named, text[gap.end() :], marked)
        elif marked and not partial and (words := _stems(label)):
            named = [n for n in open_to if words <= _forms(slots[n][0])[1]]
            partial = (named, text[gap.end() :], True) if named else None
    return whole or partial or ([], text, False)


@lru_cache(maxsize=1024)
def _forms(category: str) -> tuple[str, frozenset[str]]:
    return key(category), _stems(category)


def _stems(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in words_of(text) if word not in _FILLER)


def _split_line(line: _Line, slots: Slots) -> list[_Line]:
    """A whole sheet on one line: labelled pieces, or plain ones between commas."""
    commas = [piece.strip() for piece in _COMMA.split(line.text)]
    numbers = [piece.rstrip(",; ") for piece in re.split(r"\s+(?=\d{1,2}\b)", line.text)]
    for pieces in (commas, numbers):
        if len(pieces) < 2:
            continue
        parts = [_label(piece, slots) for piece in pieces if piece]
        distinct = len({part.slot for part in parts} - {None}) == len(parts) > 1
        if distinct and (all(p.sure for p in parts) or pieces is commas or len(parts) > 2):
            return parts
    if line.labelled and len(commas) != len(slots):
        # A lone `3D glasses` is an answer; `3 glasses` is answer 3.
        return [line if line.sure or re.match(r"\d+ |\D", line.text) else _plain(line.text)]
    if len(commas) != len(slots) and not commas[-1]:
        commas.pop()
    if len(commas) > 1:
        commas[-1] = commas[-1].removeprefix("and ")
    return [_label(piece, slots) for piece in commas]


def _unpaste(lines: list[_Line]) -> list[_Line]:
    """A filled-in copy of the prompt, all of whose own words stand above its list."""
    first = next(number for number, line in enumerate(lines) if line.labelled and line.echoes)
    while first and lines[first - 1].sure:
        first -= 1
    return [line._replace(sure=line.labelled) for line in lines[first:]]


def _untitle(lines: list[_Line], size: int) -> list[_Line]:
    filled = [line for line in lines if line.text]
    spare = len(filled) > size or any(line.labelled for line in filled)
    if spare and not lines[0].labelled and _TITLE.fullmatch(lines[0].text):
        return lines[lines.index(filled[1], 1) :]
    return lines


def _trust_labels(lines: list[_Line], slots: Slots) -> list[_Line]:
    """Among plain lines, `3 wishes` is an answer unless it stands where answer 3 would."""
    if all(line.labelled for line in lines):
        if len(lines) == len(slots) and len({line.slot for line in lines}) == 1:
            # Markdown lists may number every line 1.
            return [line._replace(slot=number) for number, line in enumerate(lines)]
        return lines
    if sum(line.labelled for line in lines) * 2 > len(lines):
        return lines
    return [
        line
        if line.sure or (line.slot == number and initial(line.answer) == slots[number][1])
        else _plain(line.text)
        for number, line in enumerate(lines)
    ]


def _place(lines: list[_Line], slots: Slots) -> Reading:
    placed: dict[int, str] = {}
    loose: list[str] = []
    in_order = len(lines) == len(slots) and all(
        line.slot == number for number, line in enumerate(lines) if line.labelled
    )
    waiting = None
    for number, line in enumerate(lines):
        slot = number if in_order else line.slot if line.labelled else waiting
        waiting = line.slot if line.labelled and not line.answer else None
        answer = _tidy(line.answer, slots[slot or 0][1])
        if slot is not None and not line.answer:
            continue
        if slot is None or slot in placed:
            loose += [answer] if answer or not line.labelled else []
        else:
            placed[slot] = answer
    return Reading(placed, loose)


def _tidy(answer: str, letter: str) -> str:
    answer = " ".join(answer.split()).rstrip(",;")
    if quoted := _QUOTED.fullmatch(answer):
        answer = (quoted[1] or quoted[2]).strip()
    passes = answer.lower() in ("skip", "pass", "none", "idk") and initial(answer) != letter
    return SKIP if passes or _DASHES.fullmatch(answer) else answer
