"""The fifteen letter cubes of each language."""

from functools import cache
from random import Random

from bot.languages import ENGLISH, Language
from bot.words.alphabet import alphabet, spill_data

COUNT = 15
# Stored in a round, as the reasons for spilling again.
NO_VOWEL, LONE_Q = "no vowel", "a Q and no U"  # not shown


@cache
def cubes(language: Language = ENGLISH) -> tuple[str, ...]:
    """Each cube's six faces."""
    return tuple(spill_data(language)["cubes"].split())


def vowels(language: Language) -> str:
    return alphabet(language).vowels.upper()


def spill(rng: Random, language: Language = ENGLISH) -> str:
    """One throw of all the cubes, in the order in which they fall."""
    faces = [rng.choice(cube) for cube in cubes(language)]
    rng.shuffle(faces)
    return "".join(faces)


def needs_respill(letters: str, language: Language = ENGLISH) -> str | None:
    """Why these letters must be spilled again, if they must."""
    if set(vowels(language)).isdisjoint(letters):
        return NO_VOWEL
    if "Q" in letters and "U" not in letters:
        return LONE_Q
    return None


def deal(rng: Random, language: Language = ENGLISH) -> tuple[str, list[str]]:
    """A playable spill, and why each throw before it was spilled again.

    The vowels come first: in the order they fell, the cubes could spell something rude.
    """
    letters, respills = spill(rng, language), []
    while why := needs_respill(letters, language):
        respills.append(why)
        letters = spill(rng, language)
    order = alphabet(language).letters.upper()
    in_order = sorted(letters, key=lambda face: (face not in vowels(language), order.index(face)))
    return "".join(in_order), respills
