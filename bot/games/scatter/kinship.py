"""Which categories are too alike to share a list."""

from collections import Counter
from functools import cache, lru_cache

from bot.games.scatter import content
from bot.words.text import words_of

MOST_SHARED = 0.2
"""The share of its answers that a category may have in common with another on its list."""
COMMON_WORD = 0.08
"""A word in this share of all categories, such as "something", says nothing of their subject."""
SHORTEST_SUBJECT = 4


def are_twins(first: str, second: str) -> bool:
    """Whether two categories name one subject, or take many of the same answers."""
    first, second = content.built_in(first) or first, content.built_in(second) or second
    if first == second or _subjects(first) & _subjects(second):
        return True
    fewer, more = sorted(map(content.known_answers, (first, second)), key=len)
    return len(set(fewer).intersection(more)) > MOST_SHARED * len(fewer)


@lru_cache(maxsize=1024)
def _subjects(category: str) -> frozenset[str]:
    words = (word for word in words_of(category) if len(word) >= SHORTEST_SUBJECT)
    return frozenset(words) - _common_words()


@cache
def _common_words() -> frozenset[str]:
    categories = [category for theme in content.themes().values() for category in theme]
    counts = Counter(word for category in categories for word in set(words_of(category)))
    return frozenset(w for w, count in counts.items() if count > COMMON_WORD * len(categories))
