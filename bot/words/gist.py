"""What a category's wording comes to, so that "European cities" is "A city in Europe".

All that is particular to a language is in its folder's referee/wording.toml and regions.tsv.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from bot.languages import ENGLISH, Language
from bot.words.text import fold, words_of
from bot.words.writing import writing

MOST_WORDS = 20


class Gist(NamedTuple):
    """Equal for wordings of one meaning."""

    head: str
    """The word for what is asked; empty if there is a choice, as in "A river or lake"."""
    words: frozenset[str]
    """Every word that matters, the head too."""


def folder(language: Language) -> Path:
    """Where a language keeps the referee's data."""
    return language.folder / "referee"


class Wording:
    """One language's ways of wording a category or a name."""

    def __init__(self, language: Language) -> None:
        data = tomllib.loads((folder(language) / "wording.toml").read_text("utf-8"))
        self._language = language
        self._own_letters = {ord(each): fold(each) for each in writing(language).own_letters}
        self._head_is_first = data["head"] == "first"
        self._opening = re.compile(data["opening"])
        self._fillers = frozenset(data["fillers"].split())
        self._links = frozenset(data["links"].split())
        self._alternatives = frozenset(data["alternatives"].split())
        self._endings = [(re.compile(old), new) for old, new in data["endings"]]
        self._dressing = frozenset(data["dressing"].split())
        self._spellings: dict[str, str] = data["spellings"]
        regions = language.lines("referee/regions.tsv")
        self._synonyms = {
            self._stems(other): word.split()
            for word, others in [*(row.split("\t") for row in regions), *data["synonyms"].items()]
            for other in (word, *others.split(", "))
        }

    def gist(self, category: str) -> Gist:
        words = list(self._in_usual_words(self._stems(category)))
        end = next((at for at, word in enumerate(words) if word in self._links), len(words))
        has_head = end > 0 and self._alternatives.isdisjoint(words[:end])
        head = words[0 if self._head_is_first else end - 1] if has_head else ""
        return Gist(head, frozenset(words) - self._links - self._alternatives)

    def stem(self, word: str) -> str:
        """One form for a word and its plural."""
        return next((old.sub(new, word) for old, new in self._endings if old.search(word)), word)

    def name_key(self, name: str) -> str:
        """The key under which a name is listed."""
        return "".join(self._spellings.get(word, word) for word in self._words(name))

    def undressed(self, name: str) -> str:
        """A name without words such as "Republic of"."""
        return " ".join(word for word in self._words(name) if word not in self._dressing)

    def _words(self, text: str, *, skip_articles: bool = True) -> list[str]:
        """In letters from A to Z, as many people type them."""
        words = words_of(text, skip_articles=skip_articles, language=self._language)
        return [word.translate(self._own_letters) for word in words]

    def _stems(self, text: str) -> tuple[str, ...]:
        words = self._words(text.replace("/", " & "), skip_articles=False)[:MOST_WORDS]
        words = self._opening.sub("", " ".join(words)).split()
        joining = self._links | self._alternatives
        kept = (word for word in words if word not in self._fillers)
        return tuple(word if word in joining else self.stem(word) for word in kept)

    def _in_usual_words(self, words: tuple[str, ...]) -> Iterator[str]:
        """Replace synonyms from left to right, the longest first."""
        while words:
            size = next((n for n in range(len(words), 1, -1) if words[:n] in self._synonyms), 1)
            yield from self._synonyms.get(words[:size], words[:1])
            words = words[size:]


@cache
def wording(language: Language = ENGLISH) -> Wording:
    return Wording(language)


@lru_cache(maxsize=2_000)
def gist(category: str, language: Language = ENGLISH) -> Gist:
    """What a category comes to. It is quick, and does not load the lexicon."""
    return wording(language).gist(category)
