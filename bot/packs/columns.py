"""What the headings of a table, or the keys of a JSON object, say that its values are."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.packs.choices import Choice
from bot.packs.entries import Quiz, unescape
from bot.packs.pack import MAX_OPTION, MAX_OPTIONS, Place, tidy
from bot.packs.vocabulary import meaning_of, opposite

_ROLES = (
    *("pack", "list", "category", "question", "prompt", "level"),
    *("right", "answer", "wrong", "wrongs", "option", "options"),
)
ANSWERS = frozenset({"right", "answer", "wrong", "wrongs", "option", "options"})

Value = str | list[str]


def _plain(heading: str) -> str:
    return re.sub(r"\(..+?\)| [-–—] ..+|[\W_]", "", heading[:80].casefold())


@lru_cache(maxsize=1024)
def _role(heading: str) -> str | None:
    return meaning_of(_plain(heading), _ROLES)


class Columns:
    """Where the columns of each role stand."""

    def __init__(self, headings: Sequence[str]) -> None:
        self.headings = headings
        self.at: dict[str, list[int]] = {}
        for at, heading in enumerate(headings):
            if heading and (role := _role(heading[:80])):
                self.at.setdefault(role, []).append(at)
        # Option 2 is the second option, wherever its column stands.
        for role in ("option", "wrong"):
            self.at.get(role, []).sort(key=lambda at: _plain(headings[at]))
        # A looser heading counts where no column has the exact one.
        if prompts := self.at.pop("prompt", []):
            if not ANSWERS.isdisjoint(self.at):
                self.at.setdefault("question", prompts[:1])
            elif headings[prompts[0]].casefold().startswith("prompt"):
                self.at.setdefault("category", prompts[:1])
        if answers := self.at.pop("answer", []):
            self.at.setdefault("right", answers)

    @property
    def width(self) -> int:
        """How many columns are understood, if these are the headings of a pack."""
        if "category" in self.at or "question" in self.at:
            return sum(map(len, self.at.values()))
        return 0

    def text(self, role: str, values: Sequence[Value]) -> str:
        """The value in the first column of that role."""
        value = values[self.at[role][0]] if role in self.at else ""
        return value if isinstance(value, str) else ", ".join(value)

    def question(self, values: Sequence[Value], place: Place) -> Quiz | Choice | None:
        """The question in a row, unless the row has no part of one."""
        text, key, level = (self.text(role, values) for role in ("question", "right", "level"))
        wrong = [*filter(None, self._several("wrong", values))]
        options = self._several("option", values)
        while options and not options[-1]:
            options.pop()
        if "question" not in self.at or not (text or key or wrong or options):
            return None
        if wrong or not options:
            if not wrong and opposite(key):
                key, wrong = key.title(), opposite(key)
            return Quiz(place, text, key, wrong, level)
        return Choice(place, text, options[: 2 * MAX_OPTIONS], key, level, self._first())

    def _several(self, role: str, values: Sequence[Value]) -> list[str]:
        """The answers of a role: one to a column, or else together in one."""
        if role in self.at:
            cells = [values[at] for at in self.at[role]]
            return [one for cell in cells for one in ([cell] if isinstance(cell, str) else cell)]
        together = values[self.at[f"{role}s"][0]] if f"{role}s" in self.at else []
        return _split(together) if isinstance(together, str) else list(together)

    def _first(self) -> int | None:
        """The number of the first option, as far as the headings tell."""
        if "option" in self.at and (digit := re.search(r"\d", self.headings[self.at["option"][0]])):
            return int(digit[0] != "0")
        keys = [self.headings[at].casefold() for at in self.at.get("right", [])[:1]]
        if any("index" in key or "idx" in key for key in keys):
            return 0
        return 1 if "option" in self.at else None


def _split(cell: str) -> list[str]:
    """Answers that share a cell, between bars, semicolons or commas, or as a program's list."""
    if len(cell) > 2 * MAX_OPTIONS * MAX_OPTION:
        return [cell]
    if cell.startswith("[") and cell.endswith("]"):
        quoted = re.findall(r"""(["'])((?:\\.|(?!\1)[^\\])*)\1""", cell)
        if quoted:
            return [tidy(re.sub(r"\\(['\"\\])", r"\1", text)) for _, text in quoted]
        cell = cell[1:-1]
    # The semicolon that ends an HTML entity separates nothing.
    cell = unescape(cell)
    separator = next((mark for mark in "|;" if mark in cell), ",")
    return [part.strip() for part in cell.split(separator)]
