"""The words that count in each language, folded by its alphabet. Loaded on first use."""

import lzma
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import repeat
from pathlib import Path
from types import MappingProxyType

from bot.languages import ENGLISH, Language
from bot.words.alphabet import unaccented as unaccented

DATA = Path(__file__).parent / "data"
MODERN_SIZE = 50
RARE = 70
"""The size of a word that is not graded."""


class WordList:
    """Sorted words in one string, which takes a tenth of the memory of a set."""

    def __init__(self, lines: str) -> None:
        self._text = f"\n{lines}"

    @classmethod
    def of(cls, words: Iterable[str]) -> "WordList":
        return cls("".join(f"{word}\n" for word in sorted(words)))

    def __contains__(self, word: str) -> bool:
        return self._text.startswith(f"\n{word}\n", self._before(word))

    def __len__(self) -> int:
        return self._text.count("\n") - 1

    def spelt_from(self, letters: str) -> list[str]:
        """The words that use each of these letters once at most."""
        counts = Counter(letters)
        too_many = "|".join(f"(?:[^{c}\n]*+{c}){{{n + 1}}}" for c, n in counts.items())
        spelt = re.compile(f"\n(?=[{letters}]++\n)(?!{too_many})(.+)")
        return [
            word
            for first in counts
            for word in spelt.findall(
                self._text, self._before(first), self._before(chr(ord(first) + 1)) + 1
            )
        ]

    def _before(self, word: str) -> int:
        """The line break before the first word that does not sort before this one."""
        text = self._text

        def word_at(index: int) -> str:
            start = text.rindex("\n", 0, index + 1) + 1
            return text[start : text.index("\n", start)]

        return bisect_left(range(len(text) - 1), word, key=word_at)


@cache
def every_word(language: Language) -> WordList:
    return WordList(_read(language, "words.txt.xz"))


@cache
def up_to(size: int, language: Language) -> WordList:
    """The words that are no rarer than this size."""
    if size >= RARE:
        return every_word(language)
    return WordList.of(word for word, own in _graded(language) if own <= size)


def words(language: Language = ENGLISH) -> Mapping[str, int]:
    """The graded words, each with its size: 10 for the commonest, up to 60."""
    return _sizes(language)


def read_list(name: str) -> list[str]:
    """The words of a list in the data folder, where `#` starts a comment."""
    lines = (DATA / name).read_text("utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


@cache
def _sizes(language: Language) -> Mapping[str, int]:
    return MappingProxyType(dict(_graded(language)))


def _graded(language: Language) -> Iterator[tuple[str, int]]:
    for line in _read(language, "sizes.txt.xz").splitlines():
        size, *entries = line.split()
        yield from zip(entries, repeat(int(size)))


def _read(language: Language, name: str) -> str:
    return lzma.decompress((language.folder / "spill" / name).read_bytes()).decode()
