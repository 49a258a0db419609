"""A language's alphabet and articles, from its `writing.toml` and `articles.txt`."""

import re
import tomllib
import unicodedata
from functools import cache
from typing import NamedTuple

from bot.languages import Language


class Writing(NamedTuple):
    alphabet: str
    """The letters that can be a key letter, in upper case."""
    die: str
    accented: str
    """Every accented letter of its words, in lower case."""
    own_letters: str
    """Those beyond A to Z, in lower case. Any other accent makes no difference."""
    unaccent: dict[int, str]
    """A table for `str.translate` that takes off those other accents."""
    articles: frozenset[str]
    odd_article: re.Pattern[str]
    """One that is not a word by itself: it ends in an apostrophe, or has several words."""
    joined: re.Pattern[str]
    """Any word that an apostrophe joins to the next."""
    whole_names: frozenset[str]
    word: re.Pattern[str]


@cache
def writing(language: Language) -> Writing:
    data = tomllib.loads((language.folder / "writing.toml").read_text(encoding="utf-8"))
    own = "".join(letter.lower() for letter in data["alphabet"] if not letter.isascii())
    plain = set(data["accented"]) - set(own)
    articles = language.words("articles.txt")
    odd = [*(each for each in articles if each.endswith("'")), *data.get("long_articles", [])]
    article = "|".join(sorted(map(_article_pattern, odd))) or "(?!)"
    joined = "|".join(data["joined"]) or "(?!)"
    return Writing(
        alphabet=data["alphabet"],
        die=data["die"],
        accented=data["accented"],
        own_letters=own,
        unaccent={ord(each): unicodedata.normalize("NFD", each)[0] for each in plain},
        articles=articles,
        odd_article=re.compile(rf"[\W_]*(?:{article})(?=\w)", re.IGNORECASE),
        joined=re.compile(rf"\b({joined})['’‘`´ʼ]", re.IGNORECASE),
        whole_names=frozenset(data["whole_names"]),
        word=re.compile(
            rf"[0-9]+(?:[./][0-9]+)?|[a-z{data['accented']}]+(?:\+\+|#)?|[^\x00-\x7f]+"
        ),
    )


def _article_pattern(article: str) -> str:
    """The article and whatever parts it from its word."""
    words = r"\s+".join(article.removesuffix("'").split())
    return words + ("['’‘`´ʼ] ?" if article.endswith("'") else r"\s+")
