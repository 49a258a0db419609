"""Time zones and times of day, as people type them."""

import re
from functools import cache
from zoneinfo import available_timezones

from bot.games.contract import Refusal


@cache
def _zones() -> dict[str, str]:
    return {_fold(zone): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def _fold(text: str) -> str:
    return "_".join(text.lower().split())


def suggest(text: str) -> list[str]:
    """Zones whose name contains the text."""
    wanted = _fold(text)
    return [zone for key, zone in _zones().items() if wanted in key and "/" in key]


def parse_zone(text: str) -> str:
    """The IANA name for `Europe/London`, `new york` or `utc`.

    Abbreviations such as EST are refused: they are fixed offsets that ignore daylight saving.
    """
    wanted = _fold(text)
    if wanted in ("utc", "gmt"):
        return "UTC"
    if "/" in wanted and wanted in _zones():
        return _zones()[wanted]
    cities = [zone for key, zone in _zones().items() if key.endswith(f"/{wanted}")]
    if len(cities) == 1:
        return cities[0]
    hint = " or ".join(cities or suggest(text)[:3]) or "Europe/London or New York"
    raise Refusal(f"“{text[:40]}” does not name one time zone. Give a city, such as {hint}.")


def parse_time(text: str) -> int:
    """Minutes after midnight for `19:30`, `7.30 pm`, `7pm`, `19h30` or `noon`."""
    typed = text.strip().lower()
    typed = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(typed, typed)
    found = re.fullmatch(r"(\d{1,2})(?:[:.h]?(\d\d))?\s*(?:([ap])\.?m?\.?|h)?", typed)
    if found:
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if not half and 1 <= hour <= 11 and not typed.startswith("0"):
            raise Refusal(f"Is “{typed}” morning or evening? Add am or pm, or type 0{hour}:00.")
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute
    raise Refusal(f"I can't read “{text[:40]}” as a time of day. Try 19:30 or 7:30 pm.")
