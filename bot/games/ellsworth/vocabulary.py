"""What a language's `ellsworth.toml` says of typed answers, and the words that a text comes to."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache

from bot.languages import Language

_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "−": "-", **dict(zip("øłđðıħ", "olddih", strict=True))}
)
_WORD = re.compile(r"(?:^-)?\d+(?:[./:]\d+)*|[^\W\d_]+")
_ROMAN = {
    "x" * tens + unit: str(10 * tens + number)
    for tens in range(3)
    for number, unit in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
}


def _plain(text: str) -> str:
    """In lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_LETTERS)
    return "".join(c for c in letters if not unicodedata.category(c).startswith("M"))


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


class Vocabulary:
    """One language's words for numbers, moves and hedging."""

    def __init__(self, language: Language) -> None:
        data = tomllib.loads((language.folder / "ellsworth.toml").read_text(encoding="utf-8"))
        self.language = language
        self.articles = frozenset(_plain(it).rstrip("'") for it in language.words("articles.txt"))
        self.label_words = frozenset(_plain(data["label_words"]).split())
        self.filler = self.label_words.union(_plain(data["filler"]).split())
        self.moves = {kind: set(_plain(words).split()) for kind, words in data["moves"].items()}
        self.ordinals = {
            word: str(place)
            for place, words in enumerate(data["ordinals"], 1)
            for word in _plain(words).split()
        }
        self._spellings: dict[str, str] = data["spellings"]
        self._alike = {other: word for word, other in data.get("alike", {}).items()}
        self._numbers = {
            name.strip(): int(value)
            for value, names in data["numbers"].items()
            for name in _plain(names).split(",")
        }
        self._thousands = re.compile(rf"(?<=\d){re.escape(data['thousands'])}(?=\d{{3}})")
        self._number = re.compile(one := f"(?>{_any_of(self._numbers)})")
        self._numeral = re.compile(rf"\b{one}(?: ?(?:{data['and']} ?)?{one})*\b")
        before, after = (
            _any_of(" ".join(entry.split()) for entry in data[side].split(","))
            for side in ("before", "after")
        )
        self._hedges = re.compile(
            rf"^[\s¿¡]*(?:(?:{before})[,:]? +){{1,4}}|,? (?:{after})\W*$", re.IGNORECASE
        )

    def unhedged(self, text: str) -> str:
        """`I think it's b, please` is `b`."""
        return self._hedges.sub("", text.replace("’", "'"))

    def words(self, text: str) -> list[str]:
        """Lower-case words without accents or marks. Numbers keep their sign and their point."""
        plain = self._thousands.sub("", _plain(text))
        plain = re.sub(r"['’]s\b", "s", re.sub(r"(?<=\d),(?=\d)", ".", plain))
        return _WORD.findall(plain.strip())

    def in_figures(self, words: Iterable[str]) -> list[str]:
        """`twenty one days` is `21 days`."""
        return self._numeral.sub(self._figure, " ".join(words)).split()

    def gists(self, text: str) -> set[str]:
        """The forms of a text, one of which any way of typing it has too."""
        respelt = unicodedata.normalize("NFC", text.lower())
        for sign, spelling in self._spellings.items():
            respelt = respelt.replace(sign, spelling)
        respelt = re.sub(r"\w+", lambda word: self._alike.get(word[0], word[0]), respelt)
        forms = set()
        for words in map(self.words, (text, respelt)):
            if words[1:]:
                words[-1] = _ROMAN.get(words[-1], words[-1])  # Henry VIII is Henry 8.
            bare = words[1:] if len(words) > 1 and words[0] in self.articles else words
            forms |= {"".join(bare), "".join(self.in_figures(bare))}
            forms.add("".join(self.in_figures(words)))
        return forms - {""}

    def _figure(self, numeral: re.Match[str]) -> str:
        """Words that make no one number, such as `two three`, are left as they are."""
        total, group, filled = 0, 0, set[int]()
        for name in self._number.findall(numeral[0]):
            value = self._numbers[name]
            if value >= 1000:
                total, group, filled = total + (group or 1) * value, 0, set()
            elif value == 100:
                group, filled = (group or 1) * value, set()
            elif (size := sum(value >= least for least in (10, 20, 100))) in filled:
                return numeral[0]
            else:
                group += value
                filled.add(size)
        return str(total + group)


@cache
def vocabulary(language: Language) -> Vocabulary:
    return Vocabulary(language)
