"""What people call time zones: cities, countries, abbreviations and names such as Pacific Time."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global

from bot.languages import ENGLISH, Language

_AREAS = "africa|america|antarctica|arctic|asia|atlantic|australia|europe|indian|pacific"
_FILLER = {"the", "time", "zone", "timezone", "standard", "daylight", "summer"}


def fold(name: str) -> str:
    """A name without case, accents, punctuation, or words such as "standard time"."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ı", "i").replace("&", " and "))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"[^\W_]+", re.sub("[.'’]", "", bare))
    return " ".join(word for word in words if word not in _FILLER)


@cache
def ids() -> dict[str, str]:
    """The tz database's own names, by their lower case."""
    return {zone.lower(): zone for zone in sorted(available_timezones()) if "/" in zone}


@cache
def names(language: Language) -> dict[str, list[str]]:
    """The zones that each folded name may mean, in a language or in English."""
    found: dict[str, list[str]] = defaultdict(list)
    ours: dict[str, list[str]] = defaultdict(list)
    for name, zone in _standard_names(language):
        if zone.lower() in ids():
            found[fold(name)].append(zone)
    for code, aliases in _aliases(language).items():
        for name in aliases.split(","):
            ours[fold(name)] += get_global("territory_zones").get(code, [code])
    english = {} if language is ENGLISH else names(ENGLISH)
    return {name: zones for name, zones in (found | english | ours).items() if name}


@cache
def offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Its offset from UTC in each week of the coming year."""
    now = datetime.now(UTC)
    weeks = (now + timedelta(weeks=week) for week in range(52))
    return tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in weeks)


def distinct(zones: Iterable[str], language: Language) -> list[str]:
    """One zone for each different clock among these, the best known first."""
    known = {zone: rank for rank, zone in enumerate(_aliases(ENGLISH) | _aliases(language))}
    chosen: dict[object, str] = {}
    for zone in sorted(zones, key=lambda zone: (known.get(zone, len(known)), zone not in places())):
        chosen.setdefault(offsets(zone), zone)
    return list(chosen.values())


@cache
def places() -> frozenset[str]:
    """The zones that are some country's, without old spellings and bare offsets."""
    zones = get_global("zone_territories")
    return frozenset(zone for zone in zones if zone.lower() in ids() and zone[:4].lower() != "etc/")


@cache
def _aliases(language: Language) -> dict[str, str]:
    lines = language.lines("zones.tsv") if language.has("zones.tsv") else []
    return dict(line.split("\t") for line in lines)


def _standard_names(language: Language) -> Iterator[tuple[str, str]]:
    locale = language.locale
    for zone in ids().values():
        if re.match(f"(?i:{_AREAS})/", zone) and not re.search("/(North|South|West)$", zone):
            yield zone.split("/")[-1], zone
    for zone, described in locale.time_zones.items():
        if zone in places() and "city" in described:
            yield described["city"], zone
    for zone in sorted(places()):
        yield locale.territories.get(get_global("zone_territories")[zone], ""), zone
        shared = locale.meta_zones.get(get_global("meta_zones").get(zone), {})
        for name in shared.get("long", {}).values():
            yield name, zone
