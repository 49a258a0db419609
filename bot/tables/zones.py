"""Time zones and times of day, as people type them."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from rapidfuzz import fuzz, process

from bot.games.contract import Refusal
from bot.languages import ENGLISH, Language
from bot.tables.zone_names import distinct, fold, ids, names, offsets, places
from bot.text import either, say, spoken

LONGEST = 100
"""Characters in a zone or a time. A longer text is refused unread."""

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.h]?(00|30|45)|([.,]5)|h)?")
_TIME = re.compile(r"(\d\d?)(?:([:.h ]?)(\d\d)(?::00)?)? ?(?:([ap])\.? ?m?\.?|(h|hrs))?")


def parse_zone(text: str) -> str:
    """The IANA name for `Europe/London`, `São Paulo`, `India`, `EST`, `Pacific Time` or `UTC+2`.

    An abbreviation means the place that uses it, so `EST` follows New York into summer time.
    """
    language = spoken()
    found = _meanings(text, language)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(
            "“{text}” could be {zones}. Give one of those, or a big city near you.",
            text=text.strip()[:40],
            zones=either([label(zone) for zone in found[:6]]),
        )
    if near := _near(text, language):
        raise Refusal(
            "I don't know the time zone “{text}”. Did you mean {zones}?",
            text=text.strip()[:40],
            zones=either([label(zone) for zone in near[:3]]),
        )
    raise Refusal(
        "I don't know the time zone “{text}”. Give a city, a country or an offset, "
        "such as New York, India or UTC+2.",
        text=text.strip()[:40],
    )


def suggest(text: str) -> list[str]:
    """Up to 25 zones for what has been typed so far, the likeliest first. Show each by `label`."""
    wanted, language = fold(text[:LONGEST]), spoken()
    begun = (zones for name, zones in names(language).items() if f" {wanted}" in f" {name}")
    found = [
        *_meanings(text, language),
        *(zone for zone in sorted(places()) if wanted and f" {wanted}" in f" {fold(zone)}"),
        *distinct((zone for zones in begun for zone in zones), language),
    ]
    return list(dict.fromkeys(found or _near(text, language)))[:25]


def label(zone: str) -> str:
    """A zone as people know it, which `parse_zone` reads back. `Etc/GMT-2` is `UTC+2`."""
    if hours := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(hours[1]):+}"
    return zone


def local_time(zone: str, now: float) -> str:
    """A zone with the time there, as a check that it is the right one."""
    there = datetime.fromtimestamp(now, ZoneInfo(zone))
    return say("{zone}, where it is now {time}", zone=label(zone), time=f"{there:%H:%M}")


def parse_time(text: str, *, clock_24: bool = False) -> int:
    """Minutes after midnight for `19:30`, `7.30 pm`, `7pm`, `19h30` or `noon`.

    `7:30` may be morning or evening, and is asked about unless the 24-hour clock is understood.
    """
    typed = _reworded(text, "times.tsv")
    if found := _TIME.fullmatch(typed):
        hour, minute, half = int(found[1]), int(found[3] or 0), found[4]
        clock_24 = clock_24 or typed[0] == "0" or "h" in typed or len(typed) == 4 * typed.isdigit()
        if minute < 60 and half and 1 <= hour <= 12:
            return (hour % 12 + 12 * (half == "p")) * 60 + minute
        if minute < 60 and not half and not clock_24 and 1 <= hour <= 11:
            raise Refusal(
                "Is “{text}” morning or evening? Type {time} am or {time} pm.",
                text=text.strip(),
                time=f"{hour}:{minute:02}",
            )
        if minute < 60 and hour < 24 and half in (None, "p" if hour else "a"):
            return hour * 60 + minute
    raise Refusal("I can't read “{text}” as a time of day. Try 19:30 or 7:30 pm.", text=text[:40])


def parse_quiet(text: str) -> tuple[int, int]:
    """The first and last hour of `22-8` or `10pm to 7am`; both are 0 for `none`."""
    typed = _reworded(text, "quiet.tsv")
    if typed == "none":
        return 0, 0
    ends = re.split("[-–—]", typed)
    if len(ends) != 2:
        raise Refusal("Give quiet hours as a start and an end, such as 22-8 or 10pm to 7am.")
    # A bare morning hour is plain enough at the end of a night, or in `10:00-18:00`.
    in_full = all(re.fullmatch(r"\d\d:\d\d", end.strip()) for end in ends)
    start, end = parse_time(ends[0], clock_24=in_full), parse_time(ends[1], clock_24=True)
    if start % 60 or end % 60:
        raise Refusal("Quiet hours start and end on the hour, such as 22-8.")
    return start // 60, end // 60


def _reworded(text: str, file: str) -> str:
    """The text in lower case, with each pattern of a language's file replaced by its meaning."""
    typed = " ".join(text.lower().split()) if len(text) <= LONGEST else ""
    for words, meaning in _patterns(spoken(), file):
        typed = re.sub(words, meaning, typed)
    return typed


@cache
def _patterns(language: Language, file: str) -> list[tuple[str, str]]:
    """English ones are understood everywhere."""
    sources = [one for one in dict.fromkeys([language, ENGLISH]) if one.has(file)]
    rows = (line.partition("\t") for one in sources for line in one.lines(file))
    return [(words, meaning) for words, _, meaning in rows]


def _meanings(text: str, language: Language) -> list[str]:
    """The different clocks that the text may name."""
    if len(text) > LONGEST:
        return []
    if zone := ids().get("_".join(text.lower().split())):
        return [zone]
    if offset := _OFFSET.fullmatch(re.sub("[−–—]", "-", "".join(text.lower().split()).strip("()"))):
        sign, hours, minutes, half = offset.groups()
        size = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
        return _at_offset(size if sign == "+" else -size, language)
    if whole := names(language).get(fold(text)):
        return distinct(whole, language)
    # "Portland, Oregon" is what both parts may mean; "Paris, Texas" must be asked about.
    parts = [names(language).get(fold(part), []) for part in re.split(r"[,/(]", text)]
    if not parts[-1]:
        return []
    parts = [zones for zones in parts if zones]
    every = [zone for zones in parts for zone in zones]
    shared = [zone for zone in every if all(offsets(zone) in map(offsets, part) for part in parts)]
    return distinct(shared or every, language)


def _at_offset(offset: timedelta, language: Language) -> list[str]:
    """A zone that keeps the offset all year, or else one that does for part of it."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest:
        # The tz database counts these westwards.
        zone = ids().get(f"etc/gmt{-hours:+}") if hours else "UTC"
        return [zone] if zone else []
    keeping = distinct((zone for zone in sorted(places()) if offset in offsets(zone)), language)
    return [zone for zone in keeping if len(set(offsets(zone))) == 1][:1] or keeping


def _near(text: str, language: Language) -> list[str]:
    """Zones with a name that the text may be a slip for."""
    wanted = fold(text[:LONGEST].rpartition("/")[2])
    close = process.extract(wanted, list(names(language)), scorer=fuzz.ratio, score_cutoff=80)
    return distinct(names(language)[close[0][0]], language) if close else []
