"""Whether two names differ only by a misspelling.

No lexicon has every name, and one letter may part two of them (Latias, Latios). So a name gives way
only to one that is known, or where its other words leave no doubt (Jane Austen, Jane Austin).
"""

from dataclasses import replace

from bot.words import short_forms
from bot.words.aliases import aliases
from bot.words.banks import homes
from bot.words.forms import Words, is_known
from bot.words.name import Name, Verdict, is_new, is_ordinary
from bot.words.naming import IDIOM, Asked
from bot.words.sound import outline_of, slip, sound_of

LEEWAY_PER_LETTER, MOST_LEEWAY = 0.19, 2.0
LONG_WORD = 7
"""From this many letters, two words that sound alike seldom do so by chance."""


def compare(short: Name, long: Name, asked: Asked) -> Verdict:
    """The verdict on two names, by their spelling alone."""
    if short.numbers != long.numbers:
        return Verdict.APART
    if (short.in_bank or short.is_whole) and (long.in_bank or long.is_whole):
        return Verdict.APART
    a, b = short.bare, long.bare
    if a == b:
        return Verdict.APART
    if len(a) == len(b) > 1:
        return _word_by_word(a, b)
    verdict = _run_together("".join(a), "".join(b), short, long)
    # A misspelt name may be a short form too: "Tolkein" beside "J. R. R. Tolkien".
    mended = tuple(next((other for other in b if _is_slip(word, other)), word) for word in a)
    if len(a) < len(b) and mended != a:
        return max(
            verdict, short_forms.compare(replace(short, words=mended, bare=mended), long, asked)
        )
    return verdict


def _is_slip(a: str, b: str) -> bool:
    """Whether a word that stands alone is surely another, misspelt."""
    size = min(len(a), len(b))
    if size < 4 or is_ordinary(a) or is_ordinary(b):
        return False
    return sound_of(a) == sound_of(b) or (size > 4 and _is_close(a, b) and (is_new(a) or is_new(b)))


def _is_real(name: Name) -> bool:
    if name.in_bank or homes(name.words) or aliases().has(name.key):
        return True
    return is_known(name.words) or not any(map(is_new, name.words))


def _is_close(a: str, b: str) -> bool:
    if not (a + b).isascii() or not (a + b).isalpha() or min(len(a), len(b)) < 3:
        return False
    return abs(len(a) - len(b)) <= 3 and slip(a, b) <= min(
        MOST_LEEWAY, LEEWAY_PER_LETTER * max(len(a), len(b))
    )


def _run_together(a: str, b: str, short: Name, long: Name) -> Verdict:
    """The verdict on two names taken as one word each."""
    if not _is_close(a, b):
        return Verdict.APART
    sounds_alike, size = sound_of(a) == sound_of(b), min(len(a), len(b))
    # Endings tell related names apart: Nidorina, Nidorino.
    only_vowels_differ = outline_of(a) == outline_of(b) and a[-1] == b[-1]
    if _is_real(short) and _is_real(long):
        # Only one of Columbia and Colombia is a known answer among countries.
        if not only_vowels_differ or size < LONG_WORD:
            return Verdict.APART
        is_sure = (short.in_bank or long.in_bank) and (sounds_alike or size > LONG_WORD)
    elif _is_real(short) or _is_real(long):
        is_sure = sounds_alike or (outline_of(a)[:1] == outline_of(b)[:1] and size > 4)
    else:
        is_sure = only_vowels_differ and size >= LONG_WORD
    return Verdict.SAME if is_sure else Verdict.MAYBE


def _word_by_word(a: Words, b: Words) -> Verdict:
    pairs = [(x, y) for x, y in zip(a, b, strict=True) if x not in IDIOM.links or x != y]
    differing = [(x, y) for x, y in pairs if x != y]
    verdict = min((_in_company(x, y) for x, y in differing), default=Verdict.APART)
    if len(differing) == len(pairs) and not any(map(is_new, a + b)):
        is_heard_alike = outline_of("".join(a)) == outline_of("".join(b))
        return verdict if is_heard_alike else min(verdict, Verdict.MAYBE)
    return verdict


def _in_company(a: str, b: str) -> Verdict:
    """The verdict on one word of a longer name."""
    sounds_alike = sound_of(a) == sound_of(b)
    if not (sounds_alike or _is_close(a, b)):
        return Verdict.APART
    if is_ordinary(a) and is_ordinary(b):
        return Verdict.MAYBE if sounds_alike else Verdict.APART
    if sounds_alike or is_new(a) or is_new(b):
        return Verdict.SAME
    # Two real names: Austen and Austin, but not Bryan and Ryan, nor Tim and Tom.
    size = min(len(a), len(b))
    starts_alike = a[:2] == b[:2] or (size >= LONG_WORD and outline_of(a) == outline_of(b))
    is_sure = starts_alike and a[-1] == b[-1] and size > 4
    return Verdict.SAME if is_sure else Verdict.MAYBE
