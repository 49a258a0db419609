"""Lengths of time, as people type them."""

import re

from bot.games.contract import Refusal

_UNITS = {
    "week": (604_800, "w wk wks week weeks"),
    "day": (86_400, "d day days"),
    "hour": (3600, "h hr hrs hour hours"),
    "minute": (60, "m min mins minute minutes"),
    "second": (1, "s sec secs second seconds"),
}
_SIZES = {spelling: size for size, spellings in _UNITS.values() for spelling in spellings.split()}
_NEXT_SMALLER = {None: 1, 86_400: 3600, 3600: 60, 60: 1}
_PART = re.compile(r"\s*(?:,\s*|and\s+)?(\d{1,7}(?:[.,]\d{1,2})?)(?!\d)\s*([a-z]*)\.?")
_EXAMPLES = "Try 90, 90s, 2 min, 1h30 or 2 days."


def parse(text: str) -> int:
    """Seconds. A bare number is seconds, or after a unit the next smaller one (`1h30`)."""
    text = re.sub(r"^an? ", "1 ", text.strip().lower())
    if clock := re.fullmatch(r"(\d+):(\d\d)", text):
        first, second = clock.groups()
        raise Refusal(f"“{text}” could be {first}m{second} or {first}h{second}. Type one of those.")
    total, position, previous = 0.0, 0, None
    while part := _PART.match(text, position):
        size = _SIZES.get(part[2]) if part[2] else _NEXT_SMALLER.get(previous)
        if size is None or (previous is not None and size >= previous):
            break
        total += float(part[1].replace(",", ".")) * size
        position, previous = part.end(), size
    if previous is None or position < len(text):
        raise Refusal(f"I can't read “{text[:40]}” as a length of time. {_EXAMPLES}")
    return round(total)
