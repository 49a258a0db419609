"""A language's alphabet and articles, from its `writing.toml` and `articles.txt`."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

from bot.languages import Language


class Writing(NamedTuple):
    alphabet: str
    """The letters that can be a key letter, in upper case."""
    own_letters: str
    """Those beyond A to Z, in lower case. Any other accent makes no difference."""
    articles: frozenset[str]
    elided: re.Pattern[str]
    """An article that an apostrophe joins to its word."""
    whole_names: frozenset[str]
    word: re.Pattern[str]


@cache
def writing(language: Language) -> Writing:
    data = tomllib.loads((language.folder / "writing.toml").read_text(encoding="utf-8"))
    own = "".join(letter.lower() for letter in data["alphabet"] if not letter.isascii())
    articles = language.words("articles.txt")
    elided = "|".join(sorted(each[:-1] for each in articles if each.endswith("'"))) or "(?!)"
    return Writing(
        alphabet=data["alphabet"],
        own_letters=own,
        articles=articles,
        elided=re.compile(rf"[\W_]*(?:{elided})['’‘`´ʼ] ?(?=\w)", re.IGNORECASE),
        whole_names=frozenset(data["whole_names"]),
        word=re.compile(rf"[0-9]+(?:[./][0-9]+)?|[a-z{own}]+(?:\+\+|#)?|[^\x00-\x7f]+"),
    )
