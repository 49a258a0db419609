"""The built-in category lists and the bank of known answers to them."""

from functools import cache
from importlib.resources import files

from bot.games.content import CategoryList


@cache
def lists() -> tuple[CategoryList, ...]:
    """The built-in lists, six categories each."""
    return tuple(
        CategoryList(name=name, categories=tuple(categories))
        for name, *categories in _rows("lists.tsv")
    )


def known_answers(category: str) -> tuple[str, ...]:
    """Plainly right answers, the most obvious first within a letter; none unless it is built in."""
    return _bank().get(category.strip().casefold(), ())


@cache
def _bank() -> dict[str, tuple[str, ...]]:
    return {
        category.casefold(): tuple(answers.split(", "))
        for category, answers in _rows("answers.tsv")
    }


def _rows(filename: str) -> list[list[str]]:
    text = (files("bot.games.scatter") / "data" / filename).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
