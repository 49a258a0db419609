"""Spelling hints for the classroom."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.games.spill.crossword.board import take
from bot.games.spill.crossword.manners import is_rude
from bot.languages import ENGLISH, Language
from bot.words.alphabet import alphabet, spill_data
from bot.words.dictionary import every_word, words


def hint(word: str, letters: str, language: Language = ENGLISH) -> str | None:
    """The word that a misspelling most likely means, in upper case. None if nothing is near."""
    typed = alphabet(language).fold(word)
    if len(typed) < 3 or typed in every_word(language) or is_rude(typed, language):
        return None
    sound, sizes = _sound(typed, language), words(language)

    def unlikeliness(guess: str) -> tuple[float, str]:
        slips = OSA.distance(typed, guess) + 1.5 * OSA.distance(sound, _sound(guess, language))
        on_the_cubes = take(letters.lower(), guess) is not None
        return slips + (guess[0] != typed[0]) / 2 + sizes[guess] / 40 - on_the_cubes / 2, guess

    near = process.extract(typed, _polite(language), scorer=OSA.distance, score_cutoff=3, limit=200)
    guesses = [
        guess
        for guess, slips, _ in near
        if slips <= (1 if len(typed) < 6 else 2) or _sound(guess, language) == sound
    ]
    return min(guesses, key=unlikeliness).upper() if guesses else None


def _sound(word: str, language: Language) -> str:
    for spelling, sound in spill_data(language)["hints"]["sounds"]:
        word = re.sub(spelling, sound, word)
    return word


@cache
def _polite(language: Language) -> list[str]:
    return [word for word in words(language) if not is_rude(word, language)]
