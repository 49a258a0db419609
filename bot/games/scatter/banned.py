"""Keeps a server's banned words out of all that is shown."""

import re
from collections.abc import Set

from bot.languages import Language
from bot.words.text import key

COVER = "•••"
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u00ad\u0300-\u036f\u200b-\u200d\u2060])*")


def censor(text: str, banned: Set[str], language: Language) -> str:
    """The text with each banned word covered, in the plural too. `banned` holds their keys."""
    if not banned:
        return text
    if is_banned(text, banned, language):
        return COVER
    return _WORD.sub(lambda word: COVER if is_banned(word[0], banned, language) else word[0], text)


def is_banned(text: str, banned: Set[str], language: Language) -> bool:
    spelt = key(text, language)
    return not banned.isdisjoint((spelt, spelt.removesuffix("s"), spelt.removesuffix("es")))
