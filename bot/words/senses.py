"""What an answer may mean, and how alike two meanings are."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul

from bot.words.forms import LINKS, Words, singulars, usual
from bot.words.lexicon import COMMON, DIMENSIONS, RADIUS, term

Senses = tuple[tuple[int, int], ...]
"""Meanings, each with how unlikely it is (0 for the likeliest)."""
Point = Sequence[float]

MOST_WORDS = 6
_NOT_THE_HEAD = 3


@lru_cache(maxsize=4_000)
def whole_senses(words: Words) -> Senses:
    """The meanings of the words taken as one term, singular or plural."""
    found: dict[int, int] = {}
    for key in (*singulars(words), "".join(words), usual(words)):
        for number, unlikely in entry.senses if (entry := term(key)) else ():
            found[number] = min(unlikely, found.get(number, unlikely))
    return tuple(found.items())


@lru_cache(maxsize=4_000)
def senses(words: Words) -> Senses:
    """The meanings of the whole answer or, failing that, of its head and its other words."""
    if whole := whole_senses(words):
        return whole
    if len(words) == 1:
        return () if term(words[0]) else _compound(words[0])
    words = words[:MOST_WORDS]
    head_end = next((at for at, word in enumerate(words) if at and word in LINKS), len(words))
    found: dict[int, int] = {}
    for end in range(1, len(words) + 1):
        for start in range(max(0, end - 3), end):
            if words[start] not in LINKS:
                for number, unlikely in whole_senses(words[start:end]):
                    unlikely += 0 if end == head_end else _NOT_THE_HEAD
                    found[number] = min(unlikely, found.get(number, unlikely))
    return tuple(found.items())


def _compound(word: str) -> Senses:
    """The meanings of "hairtie", if the word is two common ones run together."""
    for cut in range(3, min(len(word) - 2, 12)):
        parts = word[:cut], word[cut:]
        if all((found := term(part)) and found.size <= COMMON for part in parts) and len(word) > 6:
            return senses(parts)
    return ()


def share_meaning(a: Words, b: Words) -> bool:
    """Whether two terms can mean the very same thing."""
    return not dict(whole_senses(a)).keys().isdisjoint(dict(whole_senses(b)))


def likeness(a: Point, b: Point) -> float:
    """The cosine of two points: 1 for the same meaning, about 0 for unrelated ones."""
    return 1 - math.dist(a, b) ** 2 / (2 * RADIUS**2)


def middle(points: Iterable[tuple[Point, float]]) -> Point:
    """The weighted middle of some points, moved back out to RADIUS."""
    pairs = list(points) or [((128.0,) * DIMENSIONS, 1.0)]
    weights = [weight for _, weight in pairs]
    columns = zip(*(point for point, _ in pairs), strict=True)
    offset = 128 * sum(weights)
    total = [sum(map(mul, column, weights)) - offset for column in columns]
    scale = RADIUS / (math.hypot(*total) or 1)
    return tuple(128 + scale * x for x in total)
