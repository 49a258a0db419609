"""Describing words put before an answer (S17)."""

from bot.languages import ENGLISH, Language
from bot.words.forms import LINKS, is_known, split
from bot.words.glossary import fit as by_glossary
from bot.words.lexicon import DESCRIBING, NAME, term
from bot.words.spelling import is_name


def unpadded(answer: str, language: Language = ENGLISH) -> str | None:
    """The answer without its leading describing words; None for one word, a name or set phrase."""
    if language is not ENGLISH:
        return by_glossary.unpadded(answer, language)
    words, pieces = split(answer), answer.split() if " " in answer else answer.split("-")
    if not words[1:] or is_known(words) or is_name(words[:1]):
        return None
    if answer.istitle() and all((found := term(word)) and NAME in found.flags for word in words):
        return None
    for cut in range(1, min(len(pieces), 8)):
        core = " ".join(pieces[cut:])
        rest = split(core)
        dropped = words[: len(words) - len(rest)]
        if not rest or rest[0] in LINKS or (dropped[1:] and is_known(dropped) and cut > 1):
            return None
        if dropped and (not rest[1:] or is_known(rest) or not describes(rest[0])):
            return None if rest[1:] and is_known(dropped + rest[:1]) else core
    return None


def describes(word: str) -> bool:
    """Whether a word is mostly an adjective."""
    found = term(word)
    return found is not None and DESCRIBING in found.flags
