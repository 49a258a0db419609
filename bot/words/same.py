"""Which answers are the same answer (S12)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.words.text import key


@dataclass(frozen=True)
class Grouping:
    """One category's answers sorted into matches, by their indexes."""

    groups: list[list[int]]
    by_spelling: set[int]
    maybe: list[tuple[int, int]]


def warm() -> None:
    """Load the referee's data now, so that no reveal waits for it."""


def group(
    category: str,
    answers: Sequence[str],
    *,
    known: Collection[str] = (),
    plurals: bool = True,
    spelling: bool = True,
) -> Grouping:
    """Sort one category's answers into groups that match."""
    groups: dict[str, list[int]] = {}
    for index, answer in enumerate(answers):
        text = key(answer)
        groups.setdefault(text.removesuffix("s") if plurals else text, []).append(index)
    return Grouping(list(groups.values()), set(), [])


def same(category: str, a: str, b: str, known: Collection[str] = ()) -> bool:
    """Whether two answers match when they are the only two given."""
    return len(group(category, [a, b], known=known).groups) == 1
