"""Keeps a server's banned words out of all that is shown or scored."""

import re
from collections.abc import Iterable, Set

from bot.languages import ENGLISH, Language
from bot.words.forms import singulars
from bot.words.glossary.habits import habits
from bot.words.glossary.words import read_as
from bot.words.text import key

COVER = "•••"
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u00ad\u0300-\u036f\u200b-\u200d\u2060])*")


def censor(text: str, banned: Set[str], language: Language) -> str:
    """The text with each banned word covered, in the plural too. `banned` holds their keys."""
    if not banned:
        return text
    if _is_banned(text, banned, language):
        return COVER
    return _WORD.sub(lambda word: COVER if _is_banned(word[0], banned, language) else word[0], text)


def has_banned(text: str, banned: Set[str], language: Language) -> bool:
    return censor(text, banned, language) != text


def _is_banned(text: str, banned: Set[str], language: Language) -> bool:
    spelt = key(text, language)
    return not banned.isdisjoint((spelt, spelt.removesuffix("s"), *_singulars(spelt, language)))


def _singulars(spelt: str, language: Language) -> Iterable[str]:
    if language is ENGLISH:
        return singulars((spelt,))
    listed = [key(word.singular, language) for word in read_as(spelt, language)]
    return listed or habits(language).stems(spelt)
