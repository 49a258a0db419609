"""The fifteen letter cubes."""

from random import Random

# Four cubes of vowels, four mixed and seven of consonants: a spill has four to eight vowels.
CUBES = (
    *("AEEIOU", "AAEIOU", "AEEIOU", "AEIIOU"),
    *("AEINRT", "AEOLST", "AEINRS", "EEODNT"),
    *("JQXZST", "KVWLNR", "BCDNRS", "FGHLRT", "CMNPSY", "BDGMRT", "CFHLPY"),
)
VOWELS = frozenset("AEIOU")


def spill(rng: Random) -> str:
    """One throw of all the cubes, in the order in which they fall."""
    faces = [rng.choice(cube) for cube in CUBES]
    rng.shuffle(faces)
    return "".join(faces)


def needs_respill(letters: str) -> str | None:
    """Why these letters must be spilled again, if they must. Y counts as a consonant."""
    if VOWELS.isdisjoint(letters):
        return "no vowel"
    if "Q" in letters and "U" not in letters:
        return "a Q and no U"
    return None
