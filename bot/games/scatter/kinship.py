"""Which categories are too alike to share a list."""

from collections import Counter
from functools import cache, lru_cache

from bot.games.scatter import content
from bot.languages import ENGLISH, Language
from bot.words.text import words_of

MOST_SHARED = 0.2
"""The share of its answers that a category may have in common with another on its list."""
COMMON_WORD = 0.08
"""A word in this share of all categories, such as "something", says nothing of their subject."""
SHORTEST_SUBJECT = 4


def are_twins(first: str, second: str, language: Language = ENGLISH) -> bool:
    """Whether two categories name one subject, or take many of the same answers."""
    first, second = (content.built_in(each, language) or each for each in (first, second))
    if first == second or _subjects(first, language) & _subjects(second, language):
        return True
    banks = (content.known_answers(each, language) for each in (first, second))
    fewer, more = sorted(banks, key=len)
    return len(set(fewer).intersection(more)) > MOST_SHARED * len(fewer)


@lru_cache(maxsize=1024)
def _subjects(category: str, language: Language) -> frozenset[str]:
    words = words_of(category, language=language)
    return frozenset(w for w in words if len(w) >= SHORTEST_SUBJECT) - _common_words(language)


@cache
def _common_words(language: Language) -> frozenset[str]:
    categories = [category for theme in content.themes(language).values() for category in theme]
    counts = Counter(word for each in categories for word in set(words_of(each, language=language)))
    return frozenset(w for w, count in counts.items() if count > COMMON_WORD * len(categories))
