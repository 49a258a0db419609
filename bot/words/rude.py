"""Words that the bot never volunteers, and the filter on what it repeats."""

import re
from functools import cache
from typing import Literal

from bot.languages import ENGLISH, Language
from bot.words.text import fold

_MASKED = {"slurs": ("slurs.txt",), "strict": ("slurs.txt", "obscenities.txt")}
_RUDE = (*_MASKED["strict"], "touchy.txt")
# Letters, with any accents typed as separate marks and any invisible characters between them.
_WORD = re.compile(r"[^\W\d_](?:[\u00ad\u200b-\u200d\u2060]*[^\W\d_]|[\u0300-\u036f])*")
_PLAIN_WORD = re.compile("[a-z]+")


def is_rude(word: str, language: Language = ENGLISH) -> bool:
    """Whether the bot must not show this word of its own accord."""
    return _plain(word, language) in _listed(_RUDE, language)


def mask(text: str, level: Literal["off", "slurs", "strict"], language: Language = ENGLISH) -> str:
    """The text with each whole word that the level bars turned into dots.

    A word is left alone inside a name or set phrase of `fair.txt`, such as "Moby Dick".
    """
    if level == "off":
        return text
    barred = _listed(_MASKED[level], language)
    if text.isascii() and barred.isdisjoint(_PLAIN_WORD.findall(text.lower())):
        return text
    found = list(_WORD.finditer(text))
    words = [_plain(match[0], language) for match in found]
    fair = {
        place
        for start, word in enumerate(words)
        for phrase in _fair(language).get(word, ())
        if words[start : start + len(phrase)] == phrase
        for place in range(start, start + len(phrase))
    }
    dots = {
        found[place].start(): "•" * len(word)
        for place, word in enumerate(words)
        if word in barred and place not in fair
    }
    return _WORD.sub(lambda match: dots.get(match.start(), match[0]), text)


def _plain(word: str, language: Language) -> str:
    """The language's own accents count, since Spanish "cono" is only a cone."""
    return word.lower() if word.isascii() else fold(word, language, keep_accents=True)


@cache
def _listed(files: tuple[str, ...], language: Language) -> frozenset[str]:
    return frozenset().union(*map(language.words, files))


@cache
def _fair(language: Language) -> dict[str, list[list[str]]]:
    """The words of each fair phrase, by its first."""
    phrases: dict[str, list[list[str]]] = {}
    for line in language.lines("fair.txt"):
        words = [_plain(word, language) for word in _WORD.findall(line)]
        phrases.setdefault(words[0], []).append(words)
    return phrases
