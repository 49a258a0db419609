"""How far one spelling is from another, by letters and by sound."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Indel

_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in (
        ("^[kgp]n", "n"),
        ("^wr|rh", "r"),
        ("ph", "f"),
        ("wh", "w"),
        ("ough(?!t)", "o"),
        ("(?<=[aeiou])gh(?![aeiou])", ""),
        ("mb$", "m"),
        ("t?ch", "C"),
        ("sh|[st]i(?=on)", "S"),
        ("th", "T"),
        ("dg|g(?=e$)", "j"),
        ("c(?=[eiy])|z", "s"),
        ("qu", "kw"),
        ("[cq]", "k"),
        ("x", "ks"),
        ("(?<=[^aeiou])le$", "el"),
        ("(?<=[aeiou])h(?![aeiouy])", ""),
        ("(?<=.)y|ee|ea|ie$|ey$", "i"),
        ("(?<=..[^aeiou])e$", ""),
        (r"(.)\1+", r"\1"),
    )
]
_VOWELS = re.compile("[aeiou]+")


@lru_cache(maxsize=4_000)
def _forms(word: str) -> tuple[str, str, str]:
    """The word as it sounds, the same with all vowels alike, and its letters in order."""
    sound = word
    for letters, replacement in _SOUNDS:
        sound = letters.sub(replacement, sound)
    return sound, _VOWELS.sub("a", sound), "".join(sorted(word))


def sound_of(word: str) -> str:
    """The same for spellings that would be read aloud in much the same way."""
    return _forms(word)[0]


def outline_of(word: str) -> str:
    """The same for spellings whose consonants would be read aloud alike."""
    return _forms(word)[1]


def slip(typed: str, meant: str) -> float:
    """How bad a misspelling is: about 1 for a wrong consonant, less if it sounds the same."""
    sound, outline, letters = _forms(typed)
    meant_sound, meant_outline, meant_letters = _forms(meant)
    edits, stray = OSA.distance(typed, meant), Indel.distance(letters, meant_letters)
    by_ear = 0.2 * OSA.distance(sound, meant_sound) + 0.3 * OSA.distance(outline, meant_outline)
    # A slip of the finger can change the sound out of all proportion, so each counts on its own.
    size = min(0.35 * edits + 0.15 * stray + by_ear, 0.6 * edits + 0.22 * stray)
    starts_apart = typed[:1] != meant[:1] and outline[:1] != meant_outline[:1]
    return size + 0.5 * starts_apart
