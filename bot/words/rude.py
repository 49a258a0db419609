"""Words that the bot never volunteers, and the filter on what it repeats."""

import re
from typing import Literal

from bot.languages import ENGLISH
from bot.words.dictionary import unaccented

SLURS = ENGLISH.words("slurs.txt")
OBSCENITIES = ENGLISH.words("obscenities.txt")
RUDE = SLURS | OBSCENITIES | ENGLISH.words("touchy.txt")

_MASKED = {"slurs": SLURS, "strict": SLURS | OBSCENITIES}
# Letters, with any accents typed as separate marks and any invisible characters between them.
_WORD = re.compile(r"[^\W\d_](?:[\u00ad\u200b-\u200d\u2060]*[^\W\d_]|[\u0300-\u036f])*")
_PLAIN_WORD = re.compile("[a-z]+")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060"))


def is_rude(word: str) -> bool:
    """Whether the bot must not show this word of its own accord."""
    return _plain(word) in RUDE


def mask(text: str, level: Literal["off", "slurs", "strict"]) -> str:
    """The text with each whole word that the level bars turned into dots."""
    if level == "off":
        return text
    barred = _MASKED[level]
    if text.isascii() and barred.isdisjoint(_PLAIN_WORD.findall(text.lower())):
        return text

    def cover(match: re.Match[str]) -> str:
        word = _plain(match[0])
        return "•" * len(word) if word in barred else match[0]

    return _WORD.sub(cover, text)


def _plain(word: str) -> str:
    return (word if word.isascii() else unaccented(word).translate(_INVISIBLE)).lower()
