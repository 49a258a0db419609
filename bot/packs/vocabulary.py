"""The headings, levels and stock answers that a pack may use, in every language at once."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from bot.languages import languages
from bot.words.text import fold

FILE = "packs.tsv"
Meaning = TypeVar("Meaning", bound=str)


def meaning_of(text: str, meanings: Iterable[Meaning]) -> Meaning | None:
    """The first of these that a short text is a word for."""
    plain = re.sub(r"[\W_]", "", fold(text))
    return next((one for one in meanings if re.fullmatch("|".join(_forms()[one]), plain)), None)


def opposite(answer: str) -> list[str]:
    """The wrong answer that goes without saying, for "True" or "No"."""
    return _opposites().get(answer.title(), [])[:]


@cache
def _opposites() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for pair in _forms()["opposites"]:
        one, other = pair.split("|")
        found.setdefault(one, [other])
        found.setdefault(other, [one])
    return found


@cache
def _forms() -> dict[str, list[str]]:
    forms = defaultdict(list)
    for language in languages().values():
        for line in language.lines(FILE) if language.has(FILE) else ():
            meaning, form = line.split("\t")
            forms[meaning].append(form)
    return forms
