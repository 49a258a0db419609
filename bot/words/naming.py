"""What kind of name a category asks for, and an answer read as a name."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from bot.languages import ENGLISH
from bot.words import category
from bot.words.forms import Words, singulars, split
from bot.words.idiom import idiom
from bot.words.numbers import in_figures
from bot.words.text import ARTICLES, LONGEST, is_answer, words_of

IDIOM = idiom(ENGLISH)
MOST_CHATTER = 3

_SIGNS = str.maketrans("!1$5@430€", "iissaaeoe")
_STYLED = re.compile(r"(?<=[a-z])[!1$5@430€]{1,2}(?=[a-z])|\$(?=[a-z])|(?<=[a-z]{3})[$5]\b", re.I)
_NOTE = re.compile(r"\((?:\d{4}|[^()\d]{4,40})\)\W?$| [1I]$")
_STRETCHED = re.compile(r"(?<=[a-z])([a-z])\1{2,}")


@dataclass(frozen=True)
class Asked:
    """What a category's answers are the names of."""

    kinds: frozenset[str]
    """Keys of `Idiom.kinds`; none if the answers are ordinary words or given names."""
    given_names: bool
    before: frozenset[str]
    """Words that may be left off before a name, such as "Sir", or "Lake" among lakes."""
    after: frozenset[str]
    within: frozenset[str]


@lru_cache(maxsize=1_000)
def asked(wording: str) -> Asked:
    """Read a category's wording."""
    words = words_of(wording.replace("/", " or "))[:20]
    words = [(singulars((word,)) or (word,))[0] for word in words]
    heads = _heads(words)
    kinds = {name for name, kind in IDIOM.kinds.items() if not kind.heads.isdisjoint(heads)}
    read = category.read(wording)
    if read.wants_names:
        # "A brand name" asks for a brand, and "a person's name" for no one in particular.
        kinds -= {"person", "character"}
    elif read.wants_titles and not kinds:
        kinds = {"title"}
    named = [IDIOM.kinds[kind] for kind in kinds]
    return Asked(
        kinds=frozenset(kinds),
        given_names=read.wants_names and not kinds,
        before=frozenset(heads if "place" in kinds else ()).union(*(k.before for k in named)),
        after=frozenset(() if kinds - {"place"} else heads).union(*(k.after for k in named)),
        within=frozenset().union(*(kind.within for kind in named)),
    )


def _heads(words: list[str]) -> frozenset[str]:
    """The last noun on each side of an "or", before the category goes into detail."""
    opening = " ".join(takewhile(lambda word: word not in IDIOM.prepositions, words))
    for phrase in opening.split(" of "):
        sides = [
            [word for word in side.split() if word not in IDIOM.preambles | ARTICLES]
            for side in re.split(" or | and ", phrase)
        ]
        if any(sides):
            return frozenset(side[-1] for side in sides if side)
    return frozenset()


def without_chatter(answer: str) -> str:
    """The answer without the talk that follows it: "Jaws" for "Jaws lol"."""
    answer = answer[:LONGEST]
    if answer.isalpha():
        return answer
    for _ in range(MOST_CHATTER):
        found = IDIOM.chatter.search(answer)
        if not found or not is_answer(answer[: found.start()]):
            break
        answer = answer[: found.start()]
    return answer


@lru_cache(maxsize=2_000)
def name_of(answer: str) -> Words:
    """The answer's words with abbreviations written out, numbers in figures and no articles."""
    # An answer that has no words, such as an emoji, stands for itself.
    *start, last = in_figures(split(answer)) or [answer.strip()]
    if not start:
        return (last,)
    words = [IDIOM.abbreviations.get(word, word) for word in start]
    words.append(IDIOM.last_abbreviations.get(last, last))
    # A lone "a" may be an initial.
    return tuple(word for word in words if word not in ARTICLES or word == "a") or tuple(words)


@lru_cache(maxsize=2_000)
def numbers_in(words: Words) -> str:
    """The figures of all the numbers among some words."""
    return "".join(word for word in in_figures(words) if word[:1].isdigit())


def without_note(answer: str) -> str:
    """A name without a remark or a year in brackets, and a series' first part without its 1."""
    return _NOTE.sub("", answer.rstrip())


def plain_spellings(answer: str) -> set[str]:
    """What a stylised answer may stand for: "Pink" for "P!nk", "Jaws" for "Jawssss"."""
    plain = _STYLED.sub(lambda signs: signs[0].translate(_SIGNS), answer).lower()
    if numbers_in(split(plain)):
        return {plain} - {answer.lower()}
    return {_STRETCHED.sub(kept, plain) for kept in (r"\1", r"\1\1")} - {answer.lower()}
