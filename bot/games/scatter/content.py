"""The built-in categories, by theme, with their known answers and the named lists made of them.

A theme is a file in the language's `categories` folder: a category on each line, then a tab and
its answers, if it has any that are right.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from bot.games.content import CategoryList

PARTY = "party"
"""The theme whose categories have no right answer."""
ON_REQUEST = (PARTY, "seasons")
"""The themes that are dealt only when they are chosen."""

_FOLDER = files("bot") / "languages" / "en"


@cache
def lists() -> tuple[CategoryList, ...]:
    """The built-in lists, six categories each."""
    return tuple(
        CategoryList(name=name, categories=tuple(categories))
        for name, *categories in _rows(_FOLDER / "lists.tsv")
    )


@cache
def themes() -> Mapping[str, tuple[str, ...]]:
    """Each theme's categories."""
    return {theme: tuple(row[0] for row in _rows(file)) for theme, file in _theme_files().items()}


def default_themes() -> tuple[str, ...]:
    return tuple(theme for theme in themes() if theme not in ON_REQUEST)


def is_party(category: str) -> bool:
    """Whether this is a built-in category with no right answer."""
    return _bank().get(category.strip().casefold()) == ()


def known_answers(category: str) -> tuple[str, ...]:
    """Plainly right answers, the most obvious first within a letter; none unless it is built in."""
    return _bank().get(category.strip().casefold(), ())


@cache
def _bank() -> dict[str, tuple[str, ...]]:
    return {
        category.casefold(): tuple(answers[0].split(", ")) if answers else ()
        for file in _theme_files().values()
        for category, *answers in _rows(file)
    }


def _theme_files() -> dict[str, Traversable]:
    found = {file.name: file for file in (_FOLDER / "categories").iterdir()}
    return {
        name.removesuffix(".tsv"): found[name] for name in sorted(found) if name.endswith(".tsv")
    }


def _rows(file: Traversable) -> list[list[str]]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return [line.rstrip().split("\t") for line in lines if line and not line.startswith("#")]
