"""Reads answers as people type them. It never guesses a category: what has none is `loose`."""

import re
from typing import NamedTuple

from bot.games.scatter.labels import Line, Slots, label, plain, shared_style
from bot.games.scatter.phrasing import phrasing
from bot.languages import ENGLISH, Language
from bot.words.text import initial

SKIP = ""

_INVISIBLE = re.compile(r"```\w*\n|```|\|\||\u200b")
_KEYCAP = re.compile("(?<=\\d)\ufe0f?\u20e3")
_BULLET = re.compile(r"^(?:>+ |[-*•·–—] +(?=\S)|•)+")
_COMMA = re.compile(r"(?<!\d),|,(?!\d{3})|[;，\t]|\s[/|]\s")
_WEAKER_GAPS = (re.compile(r"\.\s+"), re.compile(r"[/|]"), re.compile(r"\s[-–—]\s"))
_BEFORE_MARKED_NUMBER = re.compile(r"[,;]?\s+(?=\(?\d{1,2}[.):](?!\d))")
_BEFORE_NUMBER = re.compile(r"[,;]?\s+(?=\d{1,2}\b)")
_QUOTED = re.compile(r"[\"“„](.+)[\"”“]|['‘`](.+)['’`]")


class Reading(NamedTuple):
    placed: dict[int, str]
    """By slot; `SKIP` for a dash."""
    loose: list[str]


def read(text: str, slots: Slots, language: Language = ENGLISH) -> Reading:
    """Sort a message into answers that have a slot and answers that have none."""
    text = _KEYCAP.sub(".", _INVISIBLE.sub("", text)).strip()
    typed = [_BULLET.sub("", line.strip()) for line in text.splitlines()]
    lines = shared_style(typed, slots, language) or [
        part
        for line in typed
        for part in _split_numbered(label(line, slots, language), slots, language)
    ]
    if sum(line.echoes for line in lines) * 2 >= len(slots):
        lines = _unpaste(lines)
    else:
        lines = _untitle(lines, slots, language)
    if len(lines) == 1:
        lines = _split_line(lines[0], slots, language)
    filled = [line for line in lines if line.text]
    if len(lines) != len(slots) or not filled:
        in_order = len(filled) == len(slots) or any(line.labelled for line in filled)
        lines = filled if in_order else lines
    return _place(_trust_labels(lines, slots), slots, language)


def _split_numbered(line: Line, slots: Slots, language: Language) -> list[Line]:
    """`1. pear 2. pig` on one line."""
    if not line.sure or len(pieces := _BEFORE_MARKED_NUMBER.split(line.text)) < 2:
        return [line]
    parts = [label(piece, slots, language) for piece in pieces]
    return parts if all(part.slot is not None and part.answer for part in parts) else [line]


def _split_line(line: Line, slots: Slots, language: Language) -> list[Line]:
    """A whole sheet on one line: labelled pieces, or plain ones between commas."""
    commas = [piece.strip() for piece in _COMMA.split(line.text)]
    for pieces, fewest in ((commas, 2), (_BEFORE_NUMBER.split(line.text), 3)):
        if len(pieces) >= fewest:
            parts = [label(piece, slots, language) for piece in pieces if piece]
            if len({part.slot for part in parts} - {None}) == len(parts) >= fewest:
                return parts
    if line.labelled and len(commas) != len(slots):
        # A lone `3D glasses` is an answer; `3 glasses` is answer 3.
        return [line if line.sure or re.match(r"\d+ |\D", line.text) else plain(line.text)]
    if len(commas) == 1:
        return [plain(piece) for piece in _without_commas(line.text, slots)]
    if len(commas) != len(slots) and not commas[-1]:
        commas.pop()
    commas[-1] = phrasing(language).last.sub("", commas[-1])
    return [label(piece, slots, language) for piece in commas]


def _without_commas(text: str, slots: Slots) -> list[str]:
    """Other gaps part answers only if they make a whole sheet, or spaces a run on the letter."""
    for gap in _WEAKER_GAPS:
        if len(pieces := gap.split(text.rstrip("."))) == len(slots):
            return pieces
    words = text.split()
    on_letter = sum(initial(word) == slots[0][1] for word in words)
    return words if on_letter >= 4 and on_letter * 3 >= len(words) * 2 else [text]


def _unpaste(lines: list[Line]) -> list[Line]:
    """A filled-in copy of the prompt, all of whose own words stand above its list."""
    first = next(number for number, line in enumerate(lines) if line.labelled and line.echoes)
    while first and lines[first - 1].sure:
        first -= 1
    return [line._replace(sure=line.labelled) for line in lines[first:]]


def _untitle(lines: list[Line], slots: Slots, language: Language) -> list[Line]:
    if len(lines) < 2 or lines[0].labelled:
        return lines
    if not _is_title(lines[0].text, slots, language):
        return lines
    return lines[next((n for n, line in enumerate(lines) if n and line.text), 1) :]


def _is_title(text: str, slots: Slots, language: Language) -> bool:
    return text.upper() == slots[0][1] or bool(phrasing(language).title.fullmatch(text))


def _trust_labels(lines: list[Line], slots: Slots) -> list[Line]:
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
        else plain(line.text)
        for number, line in enumerate(lines)
    ]


def _place(lines: list[Line], slots: Slots, language: Language) -> Reading:
    placed: dict[int, str] = {}
    loose: list[str] = []
    in_order = len(lines) == len(slots) and all(
        line.slot == number for number, line in enumerate(lines) if line.labelled
    )
    waiting = None
    for number, line in enumerate(lines):
        slot = number if in_order else line.slot if line.labelled else waiting
        waiting = line.slot if line.labelled and not line.answer else None
        answer = _tidy(line.answer, slots[slot or 0][1], language)
        if slot is not None and not line.answer:
            continue
        if slot is None or slot in placed:
            if answer or not line.labelled:
                loose.append(answer)
        else:
            placed[slot] = answer
    return Reading(placed, loose)


def _tidy(answer: str, letter: str, language: Language) -> str:
    answer = " ".join(answer.split()).rstrip(",;")
    if quoted := _QUOTED.fullmatch(answer):
        answer = (quoted[1] or quoted[2]).strip()
    passes = answer.lower() in phrasing(language).passes and initial(answer) != letter
    return SKIP if passes or phrasing(language).blank.fullmatch(answer) else answer
