"""How a language forms its words and how its writers slip, from its `glossary.toml`."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from bot.languages import Language
from bot.words.gist import folder
from bot.words.text import LONGEST, fold, is_answer

SAME_SOUND = 0.4
"""The slip between two spellings that are read alike. A wrong letter is 1."""

Rules = list[tuple[re.Pattern[str], str]]


class Habits:
    """The comments in Spanish's `glossary.toml` say what each field is for."""

    def __init__(self, language: Language) -> None:
        data = tomllib.loads((folder(language) / "glossary.toml").read_text("utf-8"))
        self._language = language
        self._plurals, self._relatives = _rules(data["plurals"]), _rules(data["relatives"])
        self._sounds = _rules(data["sounds"])
        self._chatter = re.compile(rf"\b(?:{data['chatter']})\W{{0,20}}$", re.IGNORECASE)
        self.surely_plural = re.compile(data["surely_plural"])
        self.respellings: dict[str, str] = data["respellings"]
        self.compounds: bool = data["compounds"]
        self.omitted = frozenset(data["omitted"].split())
        self.numbers = {word: str(value) for value, word in enumerate(data["numbers"].split(), 2)}
        self.describing = re.compile(data["describing"])
        self.fanciful = re.compile(data["fanciful"])
        self.aliases: list[list[str]] = [line.split(" = ") for line in data["aliases"]]
        self.endings = {kind: re.compile(f"...(?:{e})$") for kind, e in data["endings"].items()}
        self.telling = {kind: re.compile(f"...(?:{e})$") for kind, e in data["telling"].items()}

    def stems(self, word: str) -> list[str]:
        """What a word without accents may be the plural of, the likeliest first."""
        return [stem for stem in _apply(self._plurals, word) if len(stem) > 1]

    def relatives(self, word: str) -> list[str]:
        """What a word without accents may be the feminine or the diminutive of."""
        return list(_apply(self._relatives, word))

    @lru_cache(maxsize=8_000)  # noqa: B019 - habits live as long as the process
    def sound_of(self, word: str) -> str:
        """The same for spellings that are read aloud alike."""
        for letters, sound in self._sounds:
            word = letters.sub(sound, word)
        return fold(word)

    def slip(self, typed: str, meant: str) -> float:
        """How bad a misspelling is."""
        by_ear = OSA.distance(self.sound_of(typed), self.sound_of(meant)) + SAME_SOUND
        return min(OSA.distance(fold(typed), fold(meant)), by_ear)

    def without_chatter(self, answer: str) -> str:
        """The answer without the laughter or doubt that follows it."""
        bare = self._chatter.sub("", answer[:LONGEST])
        return bare if is_answer(bare, self._language) else answer


@cache
def habits(language: Language) -> Habits:
    return Habits(language)


def _rules(pairs: list[list[str]]) -> Rules:
    return [(re.compile(old), new) for old, new in pairs]


def _apply(rules: Rules, word: str) -> Iterator[str]:
    return (old.sub(new, word, count=1) for old, new in rules if old.search(word))
