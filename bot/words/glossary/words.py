"""A language's words, with how common each is and its singular.

The data is built by scripts/build_glossary.py. It is kept as plain text, parsed on use.
"""

import lzma
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.languages import Language
from bot.words.gist import folder
from bot.words.glossary.habits import habits
from bot.words.text import fold

WORDS = "words.tsv.xz"
HEADWORD, FORM, NAME = "h", "f", "n"


class Word(NamedTuple):
    spelling: str
    zipf: float
    """7 for the commonest words, 3 for one in a million."""
    sort: str
    """HEADWORD, or its plural; another FORM of one, as of a verb; or a NAME or loan word."""
    singular: str
    """Its own spelling, if it is no plural."""


def read_as(typed: str, language: Language) -> list[Word]:
    """The words that differ from this one in accents at most, the commonest first."""
    plain = fold(typed)
    found = list(_entries(plain, language))
    for written, letter in habits(language).respellings.items():
        if written in plain:
            respelt = _entries(plain.replace(written, fold(letter)), language)
            found += [word for word in respelt if letter in word.spelling]
    return sorted(found, key=lambda word: -word.zipf)


@lru_cache(maxsize=4_000)
def neighbours(typed: str, language: Language) -> tuple[Word, ...]:
    """The words that are spelt most like this one, and begin with its letter."""
    plain = fold(typed)
    lengths = range(len(plain) - 2, len(plain) + 3)
    keys = [key for length in lengths for key in _shelves(language).get((plain[0], length), ())]
    near = process.extract(plain, keys, scorer=OSA.distance, score_cutoff=2, limit=10)
    return tuple(word for key, _, _ in near for word in _entries(key, language))


def _entries(plain: str, language: Language) -> Iterator[Word]:
    keys, entries = _data(language)
    for at in range(bisect_left(keys, plain), len(keys)):
        if keys[at] != plain:
            return
        spelling, zipf, sort, singular = entries[at].split("\t")
        spelling = spelling or plain
        yield Word(spelling, int(zipf) / 10, sort, singular or spelling)


@cache
def _data(language: Language) -> tuple[list[str], list[str]]:
    """The spellings without accents, in order, and the rest of each one's line."""
    keys, entries = [], []
    shared: dict[str, str] = {}
    with lzma.open(folder(language) / WORDS, "rt", encoding="utf-8") as lines:
        for line in lines:
            key, _, entry = line[:-1].partition("\t")
            keys.append(key)
            entries.append(shared.setdefault(entry, entry) if entry.endswith("\t") else entry)
    return keys, entries


@cache
def _shelves(language: Language) -> dict[tuple[str, int], list[str]]:
    shelves: dict[tuple[str, int], list[str]] = {}
    for key in _data(language)[0]:
        shelves.setdefault((key[0], len(key)), []).append(key)
    return shelves
