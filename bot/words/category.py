"""Read what a category asks for from its wording."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from bot.words import gist
from bot.words.forms import Words, singulars
from bot.words.senses import Senses, whole_senses
from bot.words.text import words_of

Proper = Literal["titles", "teams", "brands", "characters", "gods", "makes", "people"]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PREAMBLE = re.compile(
    r"(?:(?:name|give|list) (?=a |an |the |some|one ))?(?:(?:a|an|the|any|some|one|your) )?"
    r"(?:(?:kind|type|sort|variety|species|form|piece|item|article|example)s? of (?:an? )?)?"
)
_AFTER_THE_HEAD = _set(
    """about after around as at before beginning by ending for found from in inside kept made near
    of on people seen sold someone starting that thats they to under used we when where which who
    whose with without worn you youd your youre"""
)
_EMPTY = _AFTER_THE_HEAD | _set(
    """a an and are be can could do does find get gets go goes has have is it its keep keeps may
    might not often or put see take the their them use would"""
)
# Heads that say nothing of what kind of thing the answer is.
_VAGUE = _set(
    """anything costume everything excuse feature gift ingredient item object place present
    prize reason something somewhere stuff supply term thing way what word"""
)
# Heads whose answers are titles, brands or people: any word or none might be right.
_PROPER: dict[Proper, frozenset[str]] = {
    "titles": _set(
        """album anime band book cartoon comic film game landmark magazine movie musical novel poem
        programme program rapper rhyme series show sitcom song star story tale title youtuber"""
    ),
    "teams": _set("club team"),
    "brands": _set("airline app brand chain company logo restaurant website"),
    "gods": _set("deity god goddess"),
    "characters": _set("character hero mascot pokemon princess superhero supervillain villain"),
    "makes": _set("make"),
    "people": _set(
        """actor actress artist athlete author celebrity comedian composer director explorer
        footballer inventor musician painter player poet politician president singer writer"""
    ),
}
_TITLED = frozenset().union(*_PROPER.values())
_FAMED = _set("famous fictional historical legendary")
_NOT_TITLES = _set("job military royal")
_NAMES = _set("name nickname surname forename")
_PEOPLE = _set("baby boy boys female first girl girls male mans womans")
_NAMED = _PEOPLE | _set("cat child dog friend man person pet relative someone teacher woman")
_PLACES = _set("capital city country county island lake mountain river state town village")
# What people answer with, where WordNet files it elsewhere: a job is named by who does it.
_ANSWERED_WITH = {
    **dict.fromkeys(("career", "job", "occupation", "profession"), ("worker", "professional")),
    **dict.fromkeys(("hobby", "pastime"), ("recreation", "sport", "handicraft")),
    **dict.fromkeys(("dish", "filling", "flavor", "flavour", "snack", "topping"), ("food",)),
    "chore": ("housework",),
    "pet": ("animal",),
    "relationship": ("relative",),
    "subject": ("discipline",),
}
_LISTED = {*_VAGUE, *_TITLED, *_NAMES, *_PLACES, *_ANSWERED_WITH, "part", "breed", "person"}


@dataclass(frozen=True)
class Category:
    """A category's wording, taken apart."""

    heads: tuple[Senses, ...]
    """What the answers are kinds of: one entry, or one for each side of an "or"."""
    whole: Senses
    """What the answers are parts of."""
    subjects: tuple[Senses, ...]
    """Its other words."""
    wants_names: bool
    """Whether the answers are personal names, which people spell as they please."""
    proper: Proper | None
    """Which proper names it asks for, if any; of two, the first in `_PROPER`."""
    wants_places: bool
    wants_quality: bool
    """Whether it asks for "something red" or the like, where a describing word is the point."""

    @property
    def wants_titles(self) -> bool:
        """Whether the answers are titles, brands or people, which no lexicon lists."""
        return self.proper is not None


@lru_cache(maxsize=1_000)
def read(wording: str) -> Category:
    """Take a category apart."""
    text = " ".join(words_of(wording.replace("/", " or "), skip_articles=False)[:20])
    words = tuple(_PREAMBLE.sub("", text, count=1).split())
    if words[:2] in (("name", "of"), ("names", "of")) and _NAMED.isdisjoint(words):
        return read(" ".join(words[2:]))
    end = next((at for at, word in enumerate(words) if at and word in _AFTER_THE_HEAD), len(words))
    if words and _base(words[0]) in _VAGUE:
        end = 1
    sides = [tuple(side.split()) for side in re.split(" or | and ", " ".join(words[:end])) if side]
    lasts = {_base(side[-1]) for side in sides}
    owner = tuple(word for word in words[end + 1 :] if word not in _EMPTY)
    heads = [_head(side) for side in sides if _base(side[-1]) not in _VAGUE | {"part"}]
    if sides and sides[-1][1:] and _base(sides[-1][-1]) in _VAGUE:
        heads = []
    if words[end : end + 1] == ("of",) and sides:
        # "Unit of time" and "body part" are terms in their own right.
        if phrase := whole_senses(words) or whole_senses(owner + sides[-1][-1:]):
            heads[-1:] = [phrase]
        elif "breed" in lasts:
            heads = [_head(owner)]
    elif "breed" in lasts and sides[0][1:]:
        heads = [_head(sides[0][:-1])]
    elif "part" in lasts:
        owner = sides[-1][:-1]
        heads.append(whole_senses(sides[-1]))
    heads += [_head((word,)) for last in sorted(lasts) for word in _ANSWERED_WITH.get(last, ())]
    proper = next((kind for kind, nouns in _PROPER.items() if not lasts.isdisjoint(nouns)), None)
    if not _NOT_TITLES.isdisjoint(words):
        proper = None
    if not proper and (not _FAMED.isdisjoint(words) or ("person" in lasts and end < len(words))):
        proper = "people" if "person" in lasts and "fictional" not in words else "titles"
    return Category(
        heads=tuple(head for head in heads if head),
        whole=_head(owner) if "part" in lasts else (),
        subjects=tuple(
            found
            for word in words
            if word not in _EMPTY and _base(word) not in _VAGUE and (found := whole_senses((word,)))
        ),
        wants_names=not lasts.isdisjoint(_NAMES),
        proper=proper,
        wants_quality=end == 1 and len(words) == 2,
        wants_places=not lasts.isdisjoint(_PLACES),
    )


def _base(word: str) -> str:
    forms = (word, *singulars((word,)), gist.wording().stem(word))
    return next((form for form in forms if form in _LISTED), word)


def _head(words: Words) -> Senses:
    """The meanings of a noun phrase's last word, and of any set phrase that it ends."""
    found: dict[int, int] = {}
    for start in range(len(words)):
        behind = 2 if found else 0
        for number, unlikely in whole_senses(words[start:]):
            found.setdefault(number, unlikely + behind)
    return tuple(found.items())
