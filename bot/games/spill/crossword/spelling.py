"""Spelling hints for the classroom."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.games.spill.crossword.board import take
from bot.words.dictionary import unaccented, words
from bot.words.rude import is_rude

# Spellings that sound alike, in the order in which they are merged.
_SOUNDS = (
    (r"^[kg]n", "n"),
    (r"^wr", "r"),
    (r"ph", "f"),
    (r"(?<=[aeiou])gh|(?<=w)h|(?<=..)e$", ""),
    (r"[ts]i(?=on)", "sh"),
    (r"c(?=[eiy])|z", "s"),
    (r"c(?!h)|q", "k"),
    (r"d?g(?=[eiy])", "j"),
    (r"x", "ks"),
    (r"[aeiouy]+", "a"),
    (r"(.)\1", r"\1"),
)


def hint(word: str, letters: str) -> str | None:
    """The word that a misspelling most likely means, in upper case. None if nothing is near."""
    typed = unaccented(word).lower()
    if len(typed) < 3 or typed in words() or is_rude(typed):
        return None
    sound = _sound(typed)

    def unlikeliness(guess: str) -> tuple[float, str]:
        slips = OSA.distance(typed, guess) + 1.5 * OSA.distance(sound, _sound(guess))
        on_the_cubes = take(letters.lower(), guess) is not None
        return slips + (guess[0] != typed[0]) / 2 + words()[guess] / 40 - on_the_cubes / 2, guess

    near = process.extract(typed, _polite(), scorer=OSA.distance, score_cutoff=3, limit=200)
    guesses = [
        guess
        for guess, slips, _ in near
        if slips <= (1 if len(typed) < 6 else 2) or _sound(guess) == sound
    ]
    return min(guesses, key=unlikeliness).upper() if guesses else None


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


@cache
def _polite() -> list[str]:
    return [word for word in words() if not is_rude(word)]
