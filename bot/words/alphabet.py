"""The letters that a language spells with on cubes, and what becomes of all others."""

import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from bot.languages import ENGLISH, Language

# Letters that Unicode does not split into a plain letter and an accent.
_UNSPLIT = {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", **dict(zip("øłđðı", "olddi", strict=True))}


@dataclass(frozen=True)
class Alphabet:
    """All in lower case."""

    letters: str
    vowels: str
    spellings: Mapping[str, str]
    """How other letters are written, where that is more than losing an accent."""

    def fold(self, text: str) -> str:
        """The text in lower case, as cubes spell it. Limit its length first."""
        if text.isascii():
            return text.lower()
        return "".join(map(self._fold_sign, unicodedata.normalize("NFKC", text).lower()))

    def spells(self, folded: str) -> bool:
        """Whether a folded word has only these letters."""
        return not folded.strip(self.letters)

    def _fold_sign(self, sign: str) -> str:
        if sign in self.letters:
            return sign
        return self.spellings.get(sign) or unaccented(sign)


@cache
def alphabet(language: Language = ENGLISH) -> Alphabet:
    described = spill_data(language)["alphabet"]
    spellings = _UNSPLIT | described.get("spellings", {})
    return Alphabet(described["letters"], described["vowels"], spellings)


@cache
def spill_data(language: Language) -> dict[str, Any]:
    """Its `spill/spill.toml`."""
    return tomllib.loads((language.folder / "spill" / "spill.toml").read_text(encoding="utf-8"))


def unaccented(text: str) -> str:
    """The text with its accents taken off."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text)
    return "".join(part for part in parts if unicodedata.category(part) != "Mn")
