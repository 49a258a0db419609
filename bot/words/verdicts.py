"""What the referee says of a category's answers."""

from dataclasses import dataclass, field
from typing import Literal

MOST_SUGGESTIONS = 3
UNLISTED, GIBBERISH = 5.0, 10.0
"""The strengths of two kinds of doubt. Those from weighing meanings lie below both."""


@dataclass(frozen=True)
class Grouping:
    """One category's answers sorted into matches, by their indexes."""

    groups: list[list[int]]
    by_spelling: set[int]
    """Answers that joined their group only through a misspelling."""
    maybe: list[tuple[int, int]]
    """Pairs from different groups that the table may want to join, the likeliest first."""


@dataclass(frozen=True)
class Doubt:
    """Why an answer is doubtful; for padding, `core` is the answer without it."""

    reason: Literal["unknown", "fit", "padding"]
    core: str | None = None
    strength: float = field(default=1.0, compare=False)
    """Higher where the answer is likelier to be wrong."""
