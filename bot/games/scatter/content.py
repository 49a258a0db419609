"""The built-in categories, by theme, with their known answers and the named lists made of them.

A theme is a file in the language's `categories` folder: a category on each line, then a tab and
its answers, if it has any that are right.
"""

from collections.abc import Mapping
from functools import cache

from bot.games.content import CategoryList
from bot.languages import ENGLISH
from bot.words.gist import Gist, gist

PARTY = "party"
"""The theme whose categories have no right answer."""
ON_REQUEST = (PARTY, "seasons")
"""The themes that are dealt only when they are chosen."""

Bank = Mapping[str, tuple[str, ...]]
"""Categories with their answers."""


@cache
def lists() -> tuple[CategoryList, ...]:
    """The built-in lists, six categories each."""
    rows = (line.split("\t") for line in ENGLISH.lines("lists.tsv"))
    return tuple(CategoryList(name=name, categories=tuple(rest)) for name, *rest in rows)


@cache
def themes() -> Mapping[str, Bank]:
    """Each theme's categories, by its name."""
    files = sorted((ENGLISH.folder / "categories").glob("*.tsv"))
    return {file.stem: _read(f"categories/{file.name}") for file in files}


def default_themes() -> tuple[str, ...]:
    return tuple(theme for theme in themes() if theme not in ON_REQUEST)


def built_in(category: str) -> str | None:
    """The built-in category that is this one or means the same, as "An animal" for "Animals"."""
    return category if category in _bank() else _by_gist().get(gist(category))


def is_party(category: str) -> bool:
    """Whether the category is known to have no right answer."""
    return built_in(category) in themes().get(PARTY, ())


def known_answers(category: str) -> tuple[str, ...]:
    """Plainly right answers, the most obvious first within a letter; none unless it is built in."""
    return _bank().get(built_in(category) or "", ())


@cache
def _bank() -> Bank:
    return {category: bank[category] for bank in themes().values() for category in bank}


@cache
def _by_gist() -> dict[Gist, str]:
    return {gist(category): category for category in _bank()}


def _read(filename: str) -> Bank:
    rows = (line.partition("\t") for line in ENGLISH.lines(filename))
    return {
        category: tuple(answers.split(", ")) if answers else () for category, _, answers in rows
    }
