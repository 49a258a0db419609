"""Which built-in categories each known answer belongs to.

That says something of an answer in any other category too: what is known as a make of car is no
tree, and what is known as a food from Asia may well be a sauce.
"""

from collections.abc import Iterator
from functools import cache

from bot.languages import ENGLISH, Language
from bot.words.forms import Words, singulars, split, usual


def banks(language: Language = ENGLISH) -> Iterator[tuple[str, list[str]]]:
    """Each built-in category that has right answers, with them."""
    for path in sorted((language.folder / "categories").glob("*.tsv")):
        for line in language.lines(f"categories/{path.name}"):
            category, _, answers = line.rstrip().partition("\t")
            if answers:
                yield category, answers.split(", ")


def root(words: Words) -> str:
    """One key for an answer in either number and any of its spellings."""
    return (singulars(words) or (usual(words),))[0] if words else ""


def homes(words: Words) -> tuple[str, ...]:
    """The built-in categories whose banks hold an answer."""
    return _homes().get(root(words), ())


@cache
def _homes() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for category, answers in banks():
        for key in {root(split(answer)) for answer in answers}:
            found[key] = (*found.get(key, ()), category)
    return found
