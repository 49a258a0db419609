"""Which word a player meant: with its accents, in the singular, and spelt as it should be."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.words.glossary.habits import SAME_SOUND, habits
from bot.words.glossary.topic import Topic
from bot.words.glossary.words import HEADWORD, NAME, Word, neighbours, read_as
from bot.words.rosters import lists
from bot.words.text import fold

FAMILIAR = 3.0
"""The zipf from which a word is taken as typed, though accents would make a commoner one."""
LONGEST = 40
KNOWN_ANSWER, AT_THE_TABLE, PER_ZIPF = 0.45, 0.45, 0.05
"""How much cheaper a reading is if the category knows it, if another gave it, and if common."""


class Reading(NamedTuple):
    spelling: str
    singular: str
    is_real: bool


@lru_cache(maxsize=4_000)
def read(typed: str, subject: Topic) -> Reading:
    """A word as it stands, given the accents that it lacks."""
    words = read_as(typed, subject.language)
    if word := _choose(typed, words, subject):
        is_real = word.sort != NAME or subject.holds(word.spelling)
        return Reading(word.spelling, _singular(word, subject), is_real)
    plain = fold(typed)
    if subject.holds(typed):
        return Reading(plain, plain, is_real=True)
    for stem in habits(subject.language).stems(plain):
        word = _choose(stem, read_as(stem, subject.language), subject)
        if subject.holds(stem) or (word and word.sort == HEADWORD and stem == plain[:-1]):
            return Reading(plain, word.singular if word else stem, is_real=True)
    return Reading(plain, plain, is_real=False)


def mend(typed: str, subject: Topic, others: Collection[str] = ()) -> Reading | None:
    """What a word that is not real was meant as, favouring the words that `others` gave."""
    if not 3 <= len(typed) <= LONGEST or not fold(typed).isalpha():
        return None
    options = {*subject.nearest(typed), *others}
    options.update(word.spelling for word in neighbours(typed, subject.language))
    favoured = {read(other, subject).singular for other in others}
    costs = [cost for option in options for cost in _cost(typed, option, subject, favoured)]
    return min(costs)[1] if costs else None


def _cost(
    typed: str, option: str, subject: Topic, favoured: set[str]
) -> Iterator[tuple[float, Reading]]:
    """Nothing, unless the option is an evident reading of what was typed."""
    language, meant = subject.language, read(option, subject)
    zipf = max((word.zipf for word in read_as(option, language)), default=0)
    if fold(option) == fold(typed) or not (meant.is_real or zipf > _zipf(typed, subject)):
        return
    is_known = not subject.words.isdisjoint({meant.spelling, meant.singular})
    is_given = meant.singular in favoured
    # The plural ending is no part of a slip.
    forms = [typed, *habits(language).stems(fold(typed))[:2]] if is_known or is_given else [typed]
    size = min(habits(language).slip(form, option) for form in forms) or SAME_SOUND
    if _zipf(typed, subject) or lists(language).tags(typed):
        # A name gives way only to what sounds the same, and is known here or far commoner.
        is_rare = _zipf(typed, subject) < min(FAMILIAR, zipf - 1) and not subject.wants_names
        # A short one that is familiar may be a word that the dictionary lacks.
        is_short_word = len(typed) < 5 and _zipf(typed, subject) >= FAMILIAR
        gives_way = (is_known and not is_short_word) or (is_rare and meant.is_real)
        leeway = SAME_SOUND if gives_way else 0
    else:
        leeway = _leeway(max(len(typed), len(option)) + is_known)
    if size <= leeway:
        yield size - KNOWN_ANSWER * is_known - AT_THE_TABLE * is_given - PER_ZIPF * zipf, meant


def _leeway(letters: int) -> float:
    """The worst slip that is still evident in a word of this length."""
    return SAME_SOUND if letters < 5 else 1 if letters < 7 else 1.4 if letters < 10 else 2


def _zipf(typed: str, subject: Topic) -> float:
    return max((word.zipf for word in read_as(typed, subject.language)), default=0)


def _choose(typed: str, words: list[Word], subject: Topic) -> Word | None:
    """Of words that differ only in accents, the one that was meant."""
    exact = next((word for word in words if word.spelling == typed), None)
    known = [word for word in words if not subject.words.isdisjoint({word.spelling, word.singular})]
    if exact and (exact in known or not typed.isascii()):
        return exact
    is_familiar = exact is not None and exact.sort == HEADWORD and exact.zipf >= FAMILIAR
    if is_familiar:
        # Leaving an accent off is no slip, but "ano" is a word with another letter than "año".
        known = [word for word in known if fold(word.spelling, subject.language).isascii()]
    if known:
        return known[0]
    if is_familiar:
        return exact
    return next((word for word in words if word.sort == HEADWORD), words[0] if words else None)


def _singular(word: Word, subject: Topic) -> str:
    """German "Fliegen" is a verb too, but among animals it is the plural of "Fliege"."""
    stem = word.spelling[:-1]
    is_plural = stem in subject.words and word.spelling not in subject.words
    ending_fits = word.spelling[-1] in "nsx" and fold(stem) in habits(subject.language).stems(
        fold(word.spelling)
    )
    return stem if is_plural and ending_fits else word.singular
