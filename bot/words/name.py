"""An answer read as the name of something, and the verdicts that two of them can get."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from bot.words.aliases import alias_key, aliases
from bot.words.forms import Words, is_known, singulars, split
from bot.words.lexicon import COMMON, WORD, is_obscure, term
from bot.words.naming import IDIOM, Asked, asked, name_of, numbers_in, plain_spellings, without_note
from bot.words.text import words_of
from bot.words.topic import Topic

MOST_WORDS = 12


class Verdict(IntEnum):
    APART = 0
    MAYBE = 1
    SAME = 2


@dataclass(frozen=True)
class Name:
    """An answer, read as the name of something."""

    words: Words
    """As `naming.name_of` gives them."""
    bare: Words
    """The same without those that people may leave off."""
    key: str
    keys: frozenset[str]
    """Its key, and those of its singular, its usual spelling and its plain spelling."""
    things: frozenset[tuple[str, int]]
    initials: frozenset[str]
    without_note: str
    """Its key without what only says which one is meant: "Titanic (1997)", "Rocky 1"."""
    numbers: str
    in_bank: bool
    is_whole: bool
    """Whether it is known to be some thing's full name."""


@lru_cache(maxsize=500)
def read_name(subject: Topic, text: str, root: str, *, plurals: bool) -> Name:
    """Read an answer, given the root that its plural and spelling were traced to."""
    wanted, words, key = asked(subject.wording), name_of(text)[:MOST_WORDS], alias_key(text)
    keys = {key, *map(alias_key, plain_spellings(text))}
    if not wanted.kinds:
        keys |= {root, *(singulars(words) if plurals else ())}
    # "The" has its letter in both TBBT and LOTR.
    spoken = (words, words_of(text), words_of(text, skip_articles=False)) if words[1:] else ()
    return Name(
        words=words,
        bare=_bare(words, wanted),
        key=key,
        keys=frozenset(keys),
        things=_things(key, keys, wanted),
        initials=frozenset().union(*map(initials, spoken)),
        without_note=alias_key(without_note(text)),
        numbers=numbers_in(split(text)),
        in_bank=subject.holds(split(text) or words),
        is_whole=key in aliases().whole,
    )


def _things(key: str, keys: set[str], wanted: Asked) -> frozenset[tuple[str, int]]:
    """The things that the lists say an answer may name. "Turkey" is no country among foods."""
    lists = aliases()
    found = {("listed", thing) for each in keys for thing in lists.listed.get(each, ())}
    if wanted.kinds or not is_ordinary(key):
        found |= {("gathered", thing) for thing in lists.gathered.get(key, ())}
    return frozenset(found)


def initials(words: Sequence[str]) -> set[str]:
    """What several words may be abbreviated to: "lotr" or "lr" for "Lord of the Rings"."""
    readings = (words, without_links(words))
    return {
        "".join(word if word.isdigit() else word[:1] for word in reading)
        for reading in readings
        if reading[1:]
    }


def is_ordinary(word: str) -> bool:
    """Whether a word is one that everyone knows, and not only as a name."""
    found = term(word)
    return found is not None and WORD in found.flags and found.size <= COMMON


@lru_cache(maxsize=1_000)
def is_new(word: str) -> bool:
    """Whether the lexicon has never met a word."""
    return not is_known((word,)) and not is_obscure(word)


def _bare(words: Words, wanted: Asked) -> Words:
    """A name without the words before and after it that people may leave off."""
    while words[1:] and words[0] in wanted.before:
        words = words[1:]
    while words[1:] and words[-1] in wanted.after:
        words = words[:-1]
    return tuple(word for word in words if word not in wanted.within) or words


def without_links(words: Sequence[str]) -> Words:
    return tuple(word for word in words if word not in IDIOM.links)
