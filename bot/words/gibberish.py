"""Whether an answer is letters typed at random.

A word is gibberish if aimless fingers explain its letters much better than the language does. The
language's side is a table of three-letter runs, which scripts/listing.py counts.
"""

import lzma
import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from string import ascii_lowercase

from bot.languages import ENGLISH, Language
from bot.words.banks import homes
from bot.words.gist import folder
from bot.words.glossary.words import read_as
from bot.words.lexicon import is_obscure, term
from bot.words.rosters import lists
from bot.words.text import is_answer, words_of

LETTERS = "letters.bin.xz"
ALPHABET = " " + ascii_lowercase
STEPS_PER_BIT = 8
SHORTEST = 5
"""Anything shorter may be initials."""
MARGIN = 8.0
"""By how many bits fingers must beat the language."""
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ROW_OF = {letter: row for row in _ROWS for letter in row}
_STAYS_ON_ROW = 0.9
_ENDING = 3.0
"""The bits that it takes to say where a run of random letters stops."""


@lru_cache(maxsize=4_000)
def is_gibberish(text: str, language: Language = ENGLISH) -> bool:
    """Whether a text is no answer at all, or at least half of its letters are in random words."""
    if not is_answer(text, language):
        return True
    words = words_of(text, language=language)
    # Mashing takes in spaces and digits too.
    pieces = [word for word in words if word.isalpha()]
    if not any(len(word) > 2 and is_real(word, language) for word in pieces):
        words = ["".join(pieces)] if pieces[1:] else words
    random = sum(len(word) for word in words if _is_random(word, language))
    return 2 * random >= sum(map(len, words))


def runs(word: str) -> Iterator[str]:
    """Each letter of a word, and its end, with the two signs before."""
    padded = f"  {word} "
    return (padded[at : at + 3] for at in range(len(word) + 1))


def every_run() -> Iterator[str]:
    """All runs, in the table's order."""
    return map("".join, product(ALPHABET, repeat=3))


def _is_random(word: str, language: Language) -> bool:
    if len(word) < SHORTEST or not (word.isascii() and word.isalpha()):
        return False
    # Titles and brands are often English in any language.
    lead = min(_as_language(word, each) for each in {language, ENGLISH}) - _as_fingers(word)
    return lead >= MARGIN and not is_real(word, language)


def is_real(word: str, language: Language) -> bool:
    """Whether a folded word is in the lexicon or on any list."""
    if language is not ENGLISH:
        return bool(read_as(word, language) or lists(language).tags(word))
    return bool(term(word) or is_obscure(word) or lists(language).tags(word) or homes((word,)))


def _as_language(word: str, language: Language) -> float:
    size = len(ALPHABET)
    places = (map(ALPHABET.index, run) for run in runs(word))
    return sum(_costs(language)[(a * size + b) * size + c] for a, b, c in places) / STEPS_PER_BIT


def _as_fingers(word: str) -> float:
    """The bits to spell a word by hitting any keys, or keys that keep to a row, if that is less."""
    any_key = math.log2(len(ascii_lowercase))
    # The first letter is the key letter, so the second is as free as the first.
    along_rows = 2 * any_key
    for before, letter in pairwise(word[1:]):
        row = _ROW_OF[before]
        chance = _STAYS_ON_ROW / len(row) if letter in row else (1 - _STAYS_ON_ROW) / 17
        along_rows -= math.log2(chance)
    return min(any_key * len(word), along_rows) + _ENDING


@cache
def _costs(language: Language) -> bytes:
    return lzma.decompress((folder(language) / LETTERS).read_bytes())
