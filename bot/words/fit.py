"""Which answers the table should look at (S16, S17)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.words.text import is_answer, words_of


@dataclass(frozen=True)
class Doubt:
    """Why an answer is doubtful; for padding, `core` is the answer without it."""

    reason: Literal["unknown", "fit", "padding"]
    core: str | None = None


def doubts(
    category: str, answers: Sequence[str], *, letter: str = "", known: Collection[str] = ()
) -> list[Doubt | None]:
    """The referee's doubt about each answer, if it has one."""
    return [None if is_answer(answer) else Doubt("unknown") for answer in answers]


def unpadded(answer: str) -> str | None:
    """The answer without its leading describing word, or None if it has none."""
    return " ".join(words_of(answer)[1:]) or None
