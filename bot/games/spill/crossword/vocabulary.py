"""Which words count at a table."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from bot.words.dictionary import unaccented, words
from bot.words.rude import is_rude


@dataclass(frozen=True)
class Vocabulary:
    """The dictionary with a server's changes, perhaps cut down to common or short words."""

    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    commonness: int = 60
    """The largest SCOWL size that counts. Allowed words count whatever their size."""
    longest: int = 15

    def __post_init__(self) -> None:
        for name in ("allowed", "banned"):
            plain = frozenset(unaccented(word).lower() for word in getattr(self, name))
            object.__setattr__(self, name, plain)

    def __contains__(self, word: str) -> bool:
        word = word.lower()
        if word in self.banned or not 2 <= len(word) <= self.longest:
            return False
        size = words().get(word)
        return word in self.allowed or (size is not None and size <= self.commonness)

    def offered(self, letters: str) -> list[str]:
        """The words that the bot may make of these letters: upper case, shortest first."""
        letters = letters.lower()
        counts = Counter(letters).items()
        too_many = "|".join(f"(?:[^{letter}\n]*+{letter}){{{n + 1}}}" for letter, n in counts)
        spelt = re.compile(f"\n(?=[{letters}]++\n)(?!{too_many})(.+)")
        found = {*spelt.findall(_one_a_line()), *spelt.findall("\n".join(["", *self.allowed, ""]))}
        polite = sorted(word.upper() for word in found if word in self and not is_rude(word))
        return sorted(polite, key=len)


@cache
def _one_a_line() -> str:
    return "\n".join(["", *words(), ""])
