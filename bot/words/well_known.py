"""Answers that computers can give to a category that has no bank."""

from collections.abc import Iterator
from functools import lru_cache

from bot.words.category import read
from bot.words.forms import split
from bot.words.gist import gist
from bot.words.lexicon import NOUN, WORD, ancestors, meaning, named_meanings, term
from bot.words.rosters import roster
from bot.words.rude import is_rude
from bot.words.topic import odds, topic

FEWEST = 12
LIKELY = 2
RAREST = 40
"""The largest SCOWL size of a word that computers play."""
# WordNet's fields for animals, artefacts, foods and plants. Elsewhere its kinds are less plain.
_TANGIBLE = frozenset({5, 6, 13, 20})


@lru_cache(maxsize=100)
def well_known(category: str) -> tuple[str, ...]:
    """Plainly right answers, the commonest first; none unless the category is recognised.

    It is if it has a roster, or is one noun, such as "Mammals", of which WordNet has many kinds.
    """
    if listed := roster(category):
        return listed.well_known
    asked = read(category)
    if len(gist(category).words) != 1 or len(asked.heads) != 1 or asked.wants_titles:
        return ()
    head = min(asked.heads[0], key=lambda sense: sense[1])[0]
    ranked = sorted(_kinds(category, head))
    return tuple(name for *_, name in ranked) if len(ranked) >= FEWEST else ()


def _kinds(category: str, head: int) -> Iterator[tuple[int, float, str]]:
    """Everyday words that mean little but a kind of the head, each with its rarity and fit."""
    for name in {meaning(number).name for number in named_meanings() if head in ancestors(number)}:
        found = term(name)
        if not found or found.size > RAREST or set(found.flags) != {WORD, NOUN} or is_rude(name):
            continue
        likely = [number for number, unlikely in found.senses if unlikely <= LIKELY]
        is_plain = all(meaning(number).field in _TANGIBLE for number in likely)
        if is_plain and head in ancestors(likely[0])[1:]:
            yield found.size, -(odds(topic(category), split(name)) or 0), name
