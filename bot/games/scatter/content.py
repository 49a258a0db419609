"""The built-in categories, by theme, with their known answers and the named lists made of them.

A theme is a file in the language's `categories` folder: a category on each line, then a tab and
its answers, if it has any that are right.
"""

from collections.abc import Mapping
from functools import cache

from bot.games.content import CategoryList
from bot.languages import ENGLISH, Language
from bot.words.gist import Gist, gist

PARTY = "party"
"""The theme whose categories have no right answer."""
ON_REQUEST = (PARTY, "seasons")
"""The themes that are dealt only when they are chosen."""

Bank = Mapping[str, tuple[str, ...]]
"""Categories with their answers."""


@cache
def lists(language: Language = ENGLISH) -> tuple[CategoryList, ...]:
    """The built-in lists that have names, six categories each."""
    rows = (line.split("\t") for line in language.lines("lists.tsv"))
    return tuple(CategoryList(name=name, categories=tuple(rest)) for name, *rest in rows)


def themes(language: Language = ENGLISH) -> Mapping[str, Bank]:
    """Each theme's categories, by its name."""
    return _themes(language)


def default_themes(language: Language = ENGLISH) -> tuple[str, ...]:
    return tuple(theme for theme in themes(language) if theme not in ON_REQUEST)


def built_in(category: str, language: Language = ENGLISH) -> str | None:
    """The built-in category that is this one or means the same, as "An animal" for "Animals"."""
    if category in _bank(language):
        return category
    return _by_gist(language).get(gist(category, language))


def is_party(category: str, language: Language = ENGLISH) -> bool:
    """Whether the category is known to have no right answer."""
    return built_in(category, language) in themes(language).get(PARTY, ())


def known_answers(category: str, language: Language = ENGLISH) -> tuple[str, ...]:
    """Plainly right answers, the most obvious first within a letter; none unless it is built in."""
    return _bank(language).get(built_in(category, language) or "", ())


@cache
def _themes(language: Language) -> dict[str, Bank]:
    files = sorted((language.folder / "categories").glob("*.tsv"))
    return {file.stem: _read(f"categories/{file.name}", language) for file in files}


@cache
def _bank(language: Language) -> Bank:
    return {category: bank[category] for bank in themes(language).values() for category in bank}


@cache
def _by_gist(language: Language) -> dict[Gist, str]:
    return {gist(category, language): category for category in _bank(language)}


def _read(filename: str, language: Language) -> Bank:
    rows = (line.partition("\t") for line in language.lines(filename))
    return {
        category: tuple(answers.split(", ")) if answers else () for category, _, answers in rows
    }
