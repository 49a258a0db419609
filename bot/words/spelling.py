"""What a misspelt answer was meant to be.

Each candidate costs its slip, more if it is rare or does not belong in the category, and less if
another player gave it. The cheapest is what was meant.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.words.forms import Words, is_known, singulars, usual
from bot.words.lexicon import EVERYDAY, NOUN, WORD, shelves, term
from bot.words.numbers import NUMBER_WORDS
from bot.words.senses import whole_senses
from bot.words.sound import slip
from bot.words.topic import Topic, odds

LONGEST = 40
P = dict(
    base=0.35,
    per=0.2,
    cap=2.6,
    rare=0.006,
    misfit=0.6,
    table=0.5,
    near=24,
    stay=1.0,
    name=0.6,
    slack=0.25,
    alone=0.25,
    unfit=0.4,
    bare=1.0,
)


class Guess(NamedTuple):
    """Something that an answer may have been meant as."""

    cost: float
    words: Words
    excess: float
    """How far the slip is over (or under) the worst that still counts as evident."""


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
    """Whether the lexicon has this only with a capital letter."""
    found = term("".join(words))
    return found is not None and WORD not in found.flags and NOUN not in found.flags


def nearest(key: str, keys: Iterable[str], most: int) -> list[str]:
    """The keys that are few enough edits away to be worth weighing, the nearest first."""
    reach = 2 if len(key) < 6 else 3 if len(key) < 8 else 4
    found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=reach, limit=most)
    return [match for match, _, _ in found]


@lru_cache(maxsize=20_000)
def guess(subject: Topic, typed: Words, meant: Words) -> Guess | None:
    """Weigh one reading of an answer; None if it is too far, or changes a real word or number."""
    key, target = "".join(typed), "".join(meant)
    kept = [word for word in typed if typed[1:] and is_known((word,))]
    if any(_stem(word) not in target for word in kept if len(word) > 2 or word in NUMBER_WORDS):
        return None
    size = min(slip(form, target) for form in _with_singular(key, target))
    length = max(len(key), len(target)) - sum(map(len, kept))
    limit = min(P["cap"], P["base"] + P["per"] * length)
    if is_name(meant):
        limit *= P["name"]
    if size > limit + 1:
        return None
    misfit = _misfit(subject, meant)
    found = term(target)
    rarity = 35 if subject.holds(meant) else max(35, found.size) if found else 55
    cost = size + P["rare"] * (rarity - 35) + P["misfit"] * misfit
    return Guess(cost, meant, size - limit * (1 - P["unfit"] * misfit))


@lru_cache(maxsize=10_000)
def guesses(subject: Topic, typed: Words) -> tuple[Guess, ...]:
    """The likeliest readings of an answer among the lexicon and the known answers, best first."""
    if not is_spellable(typed):
        return ()
    key = "".join(typed)
    options = {(near,) for near in (*_neighbours(key), *nearest(key, list(subject.bank), 3))}
    options.update(_word_by_word(typed))
    if is_name(typed):
        options = {option for option in options if not is_name(option)}
    found = [each for option in options - {typed} if (each := guess(subject, typed, option))]
    return tuple(sorted(each for each in found if each.excess <= 0)[:4])


def cost_as_typed(subject: Topic, typed: Words, meant: Words) -> float:
    """What a correction has to beat. A rare word or a name gives way only if it does not belong."""
    mine = dict(whole_senses(typed))
    if not is_known(typed) or any(number in mine for number, _ in whole_senses(meant)):
        return math.inf
    return (
        P["stay"] * _misfit(subject, typed) if mine else P["bare"] * (1 - _misfit(subject, meant))
    )


def _misfit(subject: Topic, words: Words) -> float:
    """From 0 for an answer that belongs to 1 for one that does not."""
    if subject.holds(words):
        return 0
    belongs = odds(subject, words)
    if belongs is None or subject.basis == "wording" or subject.asked.wants_titles:
        return 0.5
    return min(1, max(0, 0.5 - belongs / 4))


@lru_cache(maxsize=10_000)
def _neighbours(key: str) -> Words:
    """The lexicon's nearest keys with the same first letter, which players seldom get wrong."""
    spread = 1 if len(key) < 5 else 2
    lengths = range(len(key) - spread, len(key) + spread + 1)
    found = [near for shelf in shelves(key[0], lengths) for near in nearest(key, shelf, 12)]
    close = nearest(key, found, int(P["near"]))
    return tuple(sorted(close, key=lambda near: slip(key, near))[:8])


def _word_by_word(typed: Words) -> Iterator[Words]:
    """The answer with its first unknown word mended."""
    at = next((at for at, word in enumerate(typed) if not is_known((word,))), None)
    if at is not None and typed[1:]:
        yield from ((*typed[:at], near, *typed[at + 1 :]) for near in _neighbours(typed[at]))


def _with_singular(key: str, target: str) -> list[str]:
    """The key, and its likeness in number to the target: a plural is no part of a slip."""
    if key.endswith("s") == target.endswith("s"):
        return [key]
    if key.endswith("s"):
        return [key, key[:-1], key.removesuffix("es")]
    return [key, key + "s"] if singulars((target,)) else [key]


def _stem(word: str) -> str:
    """As much of a word as its other forms share."""
    forms = (word, usual((word,)), *singulars((word,))[:1])
    return word[: min(map(len, forms)) - (1 if word.endswith(("y", "ies")) else 0)]
