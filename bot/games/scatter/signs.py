"""Signs that a typed text is an answer for a line of the sheet."""

from functools import lru_cache

from bot.games.scatter.content import known_answers
from bot.games.scatter.phrasing import phrasing
from bot.languages import Language
from bot.words.text import initial, key, words_of


def on_letter(text: str, letter: str, language: Language) -> bool:
    """Whether it starts with the letter, with or without its article."""
    return any(initial(text, skip, language) == letter for skip in (True, False))


def is_known(text: str, category: str, language: Language) -> bool:
    """Whether it is among the category's built-in answers."""
    return key(text, language) in _known(category, language)


def is_skip(text: str, letter: str, language: Language) -> bool:
    """A dash, `no idea`, or a `pass` that is not on the key letter."""
    words = phrasing(language)
    if key(text, language) in words.passes:
        return " " in text or not on_letter(text, letter, language)
    if " ".join(words_of(text, language=language)).startswith(words.long_passes):
        return True
    return bool(words.blank.fullmatch(text))


@lru_cache(maxsize=256)
def _known(category: str, language: Language) -> frozenset[str]:
    return frozenset(key(answer, language) for answer in known_answers(category, language))
