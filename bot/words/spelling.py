"""What a misspelt answer was meant to be.

Each reading costs its slip, and more if it is rare or does not belong in the category. The cheapest
is what was meant.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from bot.words.forms import Words, is_known, singulars, usual
from bot.words.lexicon import COMMON, EVERYDAY, NOUN, WORD, is_obscure, shelves, term
from bot.words.numbers import NUMBER_WORDS
from bot.words.senses import share_meaning, whole_senses
from bot.words.sound import slip
from bot.words.topic import Topic, odds

LONGEST = 40
# The worst slip that is still evident: more in a longer word, less in a name or a misfit.
LEEWAY, LEEWAY_PER_LETTER, MOST_LEEWAY = 0.5, 0.3, 3.6
NAME_LEEWAY = 0.45
MISFIT_LEEWAY = 0.6
RARITY_COST = 0.012
MISFIT_COST = 0.6
RARE_WORD_COST = 1.6
OBSCURE_WORD_COST = 2.0
BELONGS = 0.4


class Guess(NamedTuple):
    """Something that an answer may have been meant as."""

    cost: float
    words: Words
    belongs: bool


def is_sound(words: Words) -> bool:
    """Whether an answer is an everyday word, a set phrase or real words, and so no misspelling."""
    if words[1:]:
        return is_known(words) or all(is_known((word,)) for word in words)
    found = term(words[0])
    return found is not None and found.size <= EVERYDAY and WORD in found.flags


def is_spellable(words: Words) -> bool:
    """Whether spelling can be judged at all: English letters only, and not too few or many."""
    key = "".join(words)
    return key.isascii() and key.isalpha() and 3 <= len(key) <= LONGEST


def is_name(words: Words) -> bool:
    """Whether the lexicon has this only as a proper name."""
    found = term("".join(words))
    return found is not None and WORD not in found.flags and NOUN not in found.flags


def nearest(key: str, keys: Sequence[str], most: int) -> list[str]:
    """The keys that are few enough edits away to be worth weighing, the nearest first."""
    reach = 2 if len(key) < 6 else 3 if len(key) < 8 else 4
    found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=reach, limit=most)
    return [match for match, _, _ in found]


@lru_cache(maxsize=4_000)
def guess(subject: Topic, typed: Words, meant: Words) -> Guess | None:
    """Weigh one reading of an answer; None if it is too far, or changes a real word or a name."""
    key, target = "".join(typed), "".join(meant)
    kept = [word for word in typed if typed[1:] and is_known((word,))]
    if any(_stem(word) not in target for word in kept if len(word) > 2 or word in NUMBER_WORDS):
        return None
    if is_name(typed) and is_name(meant):
        return None
    size = _slip(key, target)
    letters = (len(key) + len(target)) / 2 - sum(map(len, kept))
    leeway = min(MOST_LEEWAY, LEEWAY + LEEWAY_PER_LETTER * letters)
    if is_name(meant) or subject.asked.wants_titles or subject.asked.wants_places:
        leeway *= NAME_LEEWAY
    if size > leeway:
        return None
    misfit = _misfit(subject, meant)
    if size > leeway * (1 - (1 - MISFIT_LEEWAY) * misfit):
        return None
    found = term(target)
    rarity = COMMON if subject.holds(meant) else max(COMMON, found.size) if found else EVERYDAY
    cost = size + RARITY_COST * (rarity - COMMON) + MISFIT_COST * misfit
    return Guess(cost, meant, misfit < BELONGS) if cost < _as_typed(subject, typed, meant) else None


@lru_cache(maxsize=4_000)
def guesses(subject: Topic, typed: Words) -> tuple[Guess, ...]:
    """The likeliest readings of an answer among the lexicon and the known answers, best first."""
    if not is_spellable(typed):
        return ()
    key = "".join(typed)
    options: set[Words] = {
        (near,) for near in (*_neighbours(key), *nearest(key, list(subject.bank), 3))
    }
    options.update(_word_by_word(typed))
    options -= {(typed[0] + "s",), *((singular,) for singular in singulars(typed))}
    found: list[Guess] = []
    for size, option in sorted((_slip(key, "".join(each)), each) for each in options - {typed}):
        if found and size > min(found).cost + 0.1:
            break
        if each := guess(subject, typed, option):
            found.append(each)
    return tuple(sorted(found))


def _as_typed(subject: Topic, typed: Words, meant: Words) -> float:
    """What a reading has to beat. A rare word gives way only to one that belongs better."""
    if not is_known(typed):
        return OBSCURE_WORD_COST if is_obscure("".join(typed)) else math.inf
    if share_meaning(typed, meant):
        return math.inf
    if is_name(typed) and _misfit(subject, meant) >= BELONGS:
        return 0
    if whole_senses(typed):
        return RARE_WORD_COST * max(0, _misfit(subject, typed) - _misfit(subject, meant))
    return RARE_WORD_COST * (1 - _misfit(subject, meant))


def _misfit(subject: Topic, words: Words) -> float:
    """From 0 for an answer that belongs to 1 for one that does not."""
    if subject.holds(words):
        return 0
    if subject.basis == "wording" or subject.asked.wants_titles:
        return 0.5
    belongs = odds(subject, words)
    return 0.5 if belongs is None else min(1, max(0, 0.5 - belongs / 4))


@lru_cache(maxsize=4_000)
def _neighbours(key: str) -> Words:
    """The lexicon's nearest keys with the same first letter, which players seldom get wrong."""
    spread = 1 if len(key) < 5 else 2
    lengths = range(len(key) - spread, len(key) + spread + 1)
    found = [near for shelf in shelves(key[0], lengths) for near in nearest(key, shelf, 12)]
    alike = process.extract(key, found, scorer=JaroWinkler.similarity, limit=5)
    return tuple({*nearest(key, found, 5), *(near for near, _, _ in alike)})


def _word_by_word(typed: Words) -> Iterator[Words]:
    """The answer with its first unknown word mended."""
    at = next((at for at, word in enumerate(typed) if not is_known((word,))), None)
    if at is not None and typed[1:]:
        yield from ((*typed[:at], near, *typed[at + 1 :]) for near in _neighbours(typed[at]))


def _slip(key: str, target: str) -> float:
    """The slip between two keys, of which a plural ending is no part."""
    forms = {key}
    if key.endswith("s") and not target.endswith("s"):
        forms |= {key[:-1], key.removesuffix("es")}
    elif target.endswith("s") and not key.endswith("s") and singulars((target,)):
        forms.add(key + "s")
    return min(slip(form, target) for form in forms)


def _stem(word: str) -> str:
    """As much of a word as its other forms share."""
    forms = (word, usual((word,)), *singulars((word,))[:1])
    return word[: min(map(len, forms)) - (1 if word.endswith(("y", "ies")) else 0)]
