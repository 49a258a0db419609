"""Reads answers as people type them. It never guesses a category: what has none is `loose`."""

import re
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.games.scatter.labels import LONGEST_LABEL, Line, Slots, label, plain, shared_style
from bot.games.scatter.phrasing import phrasing
from bot.games.scatter.signs import is_known, is_skip, on_letter
from bot.languages import ENGLISH, Language

SKIP = ""
LONGEST_MESSAGE = 8_000
"""Twice what Discord lets anybody send."""
MOST_LINES = 60
"""Enough for the longest sheet, with each label on a line of its own."""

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
    """Sort a message without talk into answers that have a slot and answers that have none."""
    lines = lines_of(text, slots, language)
    if len(lines) == 1:
        lines = split_line(lines[0], slots, language)
    return place(lines, slots, language)


def lines_of(text: str, slots: Slots, language: Language) -> list[Line]:
    """A message's lines, at least one, without its title or the prose of a pasted prompt."""
    if len(text) > LONGEST_MESSAGE:
        raise Refusal(
            "That is over {most} characters, so your sheet is unchanged.", most=LONGEST_MESSAGE
        )
    text = _KEYCAP.sub(".", _INVISIBLE.sub("", text)).strip()
    typed = [_BULLET.sub("", _squeezed(line)) for line in text.splitlines()] or [""]
    typed = [piece for line in typed for piece in _split_numbered(line, slots, language)]
    if len(typed) > MOST_LINES:
        typed = [line for line in typed if line]
    if len(typed) > MOST_LINES:
        raise too_many(len(typed), slots)
    lines = shared_style(typed, slots, language) or [label(t, slots, language) for t in typed]
    echoes = [line for line in lines if line.echoes]
    if len(echoes) * 2 >= len(slots):
        if not echoes[0].text[0].isalpha():
            lines = _unpaste(lines)
        lines = [line._replace(sure=line.labelled) for line in lines]
    return _untitle(lines, slots, language)


def place(lines: list[Line], slots: Slots, language: Language) -> Reading:
    filled = [line for line in lines if line.text]
    if len(lines) != len(slots) or not filled:
        in_order = len(filled) == len(slots) or any(line.labelled for line in filled)
        lines = filled if in_order or not filled else lines
    return _place(_trust_labels(lines, slots, language), slots, language)


def too_many(count: int, slots: Slots) -> Refusal:
    return Refusal(
        "That has {answers} answers for {size} categories, so I took none of "
        "them and your sheet is unchanged. Send one numbered line for each category.",
        answers=count,
        size=len(slots),
    )


def _squeezed(line: str) -> str:
    """With no long run of spaces, which the patterns would go over again from each of them."""
    cells = [" ".join(cell.split()) for cell in line.strip().split("\t")]
    return "\t".join(cells if len(cells) <= MOST_LINES else filter(None, cells))


def _split_numbered(line: str, slots: Slots, language: Language) -> list[str]:
    """`1. pear 2. pig` on one line."""
    pieces = _BEFORE_MARKED_NUMBER.split(line)
    if not 1 < len(pieces) <= MOST_LINES or not label(line, slots, language).sure:
        return [line]
    parts = (label(piece, slots, language) for piece in pieces)
    return pieces if all(part.slot is not None and part.answer for part in parts) else [line]


def split_line(line: Line, slots: Slots, language: Language) -> list[Line]:
    """A whole sheet on one line: labelled pieces, or plain ones between commas."""
    commas = [piece.strip() for piece in _COMMA.split(line.text)]
    if len(commas) > MOST_LINES:
        raise too_many(len(commas), slots)
    for pieces, fewest in ((commas, 2), (_BEFORE_NUMBER.split(line.text), 3)):
        if fewest <= len(pieces) <= MOST_LINES:
            parts = [label(piece, slots, language) for piece in pieces if piece]
            if len({part.slot for part in parts} - {None}) == len(parts) >= fewest:
                return parts
    if line.labelled and len(commas) != len(slots):
        # A lone `3D glasses` is an answer; `3 glasses` is answer 3.
        return [line if line.sure or re.match(r"\d+ |\D", line.text) else plain(line.text)]
    if len(commas) == 1:
        pieces = _without_commas(line.answer, slots, language)
        return [plain(piece) for piece in pieces] if len(pieces) > 1 else [line]
    if line.answer != line.text and not line.labelled:
        commas = [piece.strip() for piece in _COMMA.split(line.answer)]
    if len(commas) != len(slots) and not commas[-1]:
        commas.pop()
    commas[-1] = phrasing(language).last.sub("", commas[-1])
    if len(commas) == len(slots) - 1:
        commas[-1:] = _last_two(commas[-1], slots, language)
    return [label(piece, slots, language) for piece in commas]


def _last_two(text: str, slots: Slots, language: Language) -> list[str]:
    """The two answers in `pato y pera`, unless it is a known one such as `fish and chips`."""
    if len(text) > LONGEST_LABEL or any(is_known(text, name, language) for name, _ in slots):
        return [text]
    pairs = []
    for space in re.finditer(" ", text):
        second, is_joined = phrasing(language).last.subn("", text[space.end() :])
        if is_joined:
            pairs.append([text[: space.start()], second])
    return max(pairs, key=lambda pair: on_letter(pair[1], slots[-1][1], language), default=[text])


def _without_commas(text: str, slots: Slots, language: Language) -> list[str]:
    """Other gaps part answers only if they make a whole sheet, or spaces a run on the letter."""
    for gap in _WEAKER_GAPS:
        if len(pieces := gap.split(text.rstrip("."))) == len(slots):
            return pieces
    words = text.split()
    if not 4 <= len(words) <= MOST_LINES:
        return [text]
    run = sum(len(word) > 2 and on_letter(word, slots[0][1], language) for word in words)
    return words if run >= 4 and run * 3 >= len(words) * 2 else [text]


def _unpaste(lines: list[Line]) -> list[Line]:
    """A filled-in copy of the prompt, all of whose own words stand above its list."""
    first = next(number for number, line in enumerate(lines) if line.labelled and line.echoes)
    while first and lines[first - 1].sure:
        first -= 1
    return lines[first:]


def _untitle(lines: list[Line], slots: Slots, language: Language) -> list[Line]:
    if len(lines) < 2 or lines[0].labelled:
        return lines
    if not _is_title(lines[0].text, slots, language):
        return lines
    return lines[next((n for n, line in enumerate(lines) if n and line.text), 1) :]


def _is_title(text: str, slots: Slots, language: Language) -> bool:
    return text.upper() == slots[0][1] or bool(phrasing(language).title.fullmatch(text))


def _trust_labels(lines: list[Line], slots: Slots, language: Language) -> list[Line]:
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
        if line.sure
        or not line.labelled
        or (line.slot == number and on_letter(line.answer, slots[number][1], language))
        else plain(line.text)
        for number, line in enumerate(lines)
    ]


def _place(lines: list[Line], slots: Slots, language: Language) -> Reading:
    placed: dict[int, str] = {}
    loose: list[str] = []
    in_order = len(lines) == len(slots) and all(
        line.slot == number or (line.slot is None and line.echoes)
        for number, line in enumerate(lines)
        if line.labelled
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
    return SKIP if is_skip(answer, letter, language) else answer
