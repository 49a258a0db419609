"""Lengths of time, as people type them."""

import re
from functools import cache

from bot.games.contract import Refusal
from bot.languages import ENGLISH, Language

LONGEST = 100
"""Characters."""
_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_NEXT_SMALLER = {None: 1, 86_400: 3600, 3600: 60, 60: 1}
_PART = re.compile(r" ?(?:, ?)?(\d{1,7}(?:[.,]\d{1,2})?)(?!\d) ?([^\W\d]*)\.?")


def parse(text: str, language: Language = ENGLISH) -> int:
    """Seconds. A bare number is seconds, or after a unit the next smaller one (`1h30`).

    English units are read in every language.
    """
    text = text.strip()
    unreadable = Refusal(
        "I can't read “{text}” as a length of time. Try 90, 90s, 2 min, 1h30 or 2 days.",
        text=text[:40].lower(),
    )
    if len(text) > LONGEST:
        raise unreadable
    if clock := re.fullmatch(r"(\d+):(\d\d)", text):
        raise Refusal(
            "“{text}” could be {first}m{second} or {first}h{second}. Type one of those.",
            text=text,
            first=clock[1],
            second=clock[2],
        )
    meanings, words = _meanings(ENGLISH) | _meanings(language), text.lower().split()
    if len(words) > 1 and meanings.get(words[0]) == "one":
        words[0] = "1"
    text = " ".join("," if meanings.get(word) == "and" else word for word in words)
    total, position, previous = 0.0, 0, None
    while part := _PART.match(text, position):
        size = _SECONDS.get(meanings.get(part[2], "")) if part[2] else _NEXT_SMALLER.get(previous)
        if size is None or (previous is not None and size >= previous):
            break
        total += float(part[1].replace(",", ".")) * size
        position, previous = part.end(), size
    if previous is None or position < len(text):
        raise unreadable
    return round(total)


@cache
def _meanings(language: Language) -> dict[str, str]:
    """What each spelling stands for. The article that means "one" is no unit."""
    lines = map(str.split, language.lines("durations.txt"))
    return {spelling: meaning for meaning, *spellings in lines for spelling in spellings}
