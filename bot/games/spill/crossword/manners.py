"""Which words the bot keeps off the cubes."""

from functools import cache

from bot.languages import Language
from bot.words.alphabet import alphabet

_LISTS = ("slurs.txt", "obscenities.txt", "touchy.txt")


def is_rude(word: str, language: Language) -> bool:
    """Cubes have no accents, so a word that only its accent makes polite is rude on them."""
    return word.lower() in _rude(language)


@cache
def _rude(language: Language) -> frozenset[str]:
    fold = alphabet(language).fold
    return frozenset(fold(word) for name in _LISTS for word in language.words(name))
