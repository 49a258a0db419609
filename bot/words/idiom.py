"""A language's habits in naming things, from its `matching.toml`."""

import re
import tomllib
from dataclasses import dataclass, fields
from functools import cache

from bot.languages import Language


@dataclass(frozen=True)
class Kind:
    """A kind of name, such as a person's or a team's."""

    heads: frozenset[str]
    before: frozenset[str]
    after: frozenset[str]
    within: frozenset[str]


@dataclass(frozen=True, eq=False)
class Idiom:
    """The comments in `matching.toml` say what each field is for."""

    chatter: re.Pattern[str]
    conjunction: str
    links: frozenset[str]
    particles: frozenset[str]
    prepositions: frozenset[str]
    preambles: frozenset[str]
    pet_endings: frozenset[str]
    abbreviations: dict[str, str]
    last_abbreviations: dict[str, str]
    kinds: dict[str, Kind]
    nicknames: dict[str, frozenset[str]]


@cache
def idiom(language: Language) -> Idiom:
    data = tomllib.loads((language.folder / "referee/matching.toml").read_text("utf-8"))
    chatter, asides = _any_of(data["chatter"]), _any_of(data["asides"])
    set_off = rf"(?:[,(]| -|\.\.) ?{asides}"
    return Idiom(
        chatter=re.compile(rf"(?:\b{chatter}|{set_off}|\b{asides}\?)\W{{0,20}}$", re.I),
        conjunction=data["and"],
        links=_set(data["links"]),
        particles=_set(data["particles"]),
        prepositions=_set(data["prepositions"]),
        preambles=_set(data["preambles"]),
        pet_endings=_set(data["pet_endings"]),
        abbreviations=data["abbreviations"],
        last_abbreviations=data["abbreviations"] | data["last_abbreviations"],
        kinds={
            name: Kind(*(_set(kind.get(part.name, "")) for part in fields(Kind)))
            for name, kind in data["kinds"].items()
        },
        nicknames={name: _set(short) for name, short in data["nicknames"].items()},
    )


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _any_of(phrases: str) -> str:
    return "(?:" + "|".join(re.escape(phrase.strip()) for phrase in phrases.split(",")) + ")"
