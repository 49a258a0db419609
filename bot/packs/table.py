"""Packs as tables: finding the header and reading the rows under it."""

from collections.abc import Iterator

from bot.packs.choices import Choice, resolve
from bot.packs.columns import ANSWERS, Columns, Value
from bot.packs.entries import Category, Entry, unescape
from bot.packs.pack import MAX_OPTIONS, PackError, quote
from bot.packs.rows import HEADER_WITHIN, Row
from bot.spreadsheet import unguard
from bot.text import mark, say

NO_HEADER = mark(
    "No column is headed “category” or “question”. Start with a row that names the columns: "
    "list and category, or question, right, wrong 1 and wrong 2."
)


class Table:
    """The rows under a header."""

    def __init__(self, header: Row, rows: list[Row]) -> None:
        self.header, self.rows = header, rows
        self.columns = Columns(header.cells)
        self.width = max(at for at, heading in enumerate(header.cells) if heading) + 1
        roles = self.columns.at
        if "question" in roles and "list" not in roles:
            # Quiz sheets often give each question's topic under this heading.
            roles.pop("category", None)
        if "question" not in roles:
            roles.pop("level", None)
        self._read = [at for places in roles.values() for at in places]

    def pack_name(self) -> str:
        """What an export says that its pack is called."""
        if "pack" not in self.columns.at or not self.rows:
            return ""
        return unescape(self.columns.text("pack", self.values(self.rows[0])))

    def entries(self, name: str) -> Iterator[Entry]:
        """An empty list cell means the list above, or `name`."""
        self._check_header()
        return resolve(self._entries(name))

    def _entries(self, name: str) -> Iterator[Entry | Choice]:
        empty_list: PackError | None = None
        headings = [cell.casefold() for cell in self.header.cells if cell]
        for row in self.rows:
            if [cell.casefold() for cell in row.cells if cell] == headings:
                continue
            if fault := row.broken or self._stray(row):
                yield PackError(fault, row.place)
            elif faults := [row.faults[at] for at in self._read if at in row.faults]:
                yield PackError(faults[0], row.place)
            elif question := self.columns.question(cells := self.values(row), row.place):
                yield question
            else:
                title, category = (self.columns.text(role, cells) for role in ("list", "category"))
                if title and title != name:
                    if empty_list:
                        yield empty_list
                    cause = say(
                        "The list {name} has no category here. Fill it in or delete the row.",
                        name=quote(title),
                    )
                    name, empty_list = title, PackError(cause, row.place)
                if category:
                    yield Category(row.place, name, category)
                    empty_list = None
        if empty_list:
            yield empty_list

    def _runs_on(self) -> bool:
        """Whether the last heading, such as "options", also covers the columns after it."""
        return any(self.columns.at.get(role) == [self.width - 1] for role in ("options", "wrongs"))

    def values(self, row: Row) -> list[Value]:
        cells = [*map(unguard, row.cells), *[""] * (self.width - len(row.cells))]
        if self._runs_on() and any(cells[self.width :]):
            return [*cells[: self.width - 1], cells[self.width - 1 :]]
        return [*cells]

    def _stray(self, row: Row) -> str:
        stray = next(filter(None, row.cells[self.width :]), None)
        if stray is None or self._runs_on():
            return ""
        return say(
            "{text} is under no heading. If a comma split a cell, put the cell in "
            "quotes; if it is a note, give its column a heading.",
            text=quote(stray),
        )

    def _check_header(self) -> None:
        roles, place = self.columns.at, self.header.place
        for role in ("list", "category", "question", "level"):
            if len(roles.get(role, [])) > 1:
                cause = say("Two columns are both “{name}”. Rename or delete one.", name=role)
                raise PackError(cause, place)
        if "question" in roles:
            if "right" not in roles:
                cause = say("No column gives the right answer. Head one “right” or “answer”.")
                raise PackError(cause, place)
        elif not ANSWERS.isdisjoint(roles):
            raise PackError(say("This has answers, but no column is headed “question”."), place)
        elif (other := self._likelier_column()) is not None:
            cause = say(
                "The entries seem to be under {heading}, with their topics under “category”. "
                "Head the columns list and category, or question, right and wrong.",
                heading=quote(self.header.cells[other]),
            )
            raise PackError(cause, place)

    def _likelier_column(self) -> int | None:
        """An unread column that holds questions, or that varies where the categories repeat."""
        rows = [[*row.cells, *[""] * self.width] for row in self.rows[:100]]
        entry = [at for role in ("list", "category") for at in self.columns.at.get(role, [])]
        categories = {tuple(cells[at] for at in entry) for cells in rows if cells[entry[-1]]}
        for at in range(self.width):
            texts = {cells[at] for cells in rows if any(map(str.isalpha, cells[at]))}
            asks = sum(text.endswith("?") for text in texts) > len(rows) / 2
            if at not in self._read and (asks or len(texts) > 2 * len(categories) + 1):
                return at
        return None


def find_table(rows: list[Row]) -> Table | None:
    """The header is the row near the top that names the most columns; a title names fewer."""
    widths = [Columns(row.cells).width for row in rows[:HEADER_WITHIN]]
    if not any(widths):
        return None
    at = widths.index(max(widths))
    return Table(rows[at], rows[at + 1 :])


def guess_deck(rows: list[Row]) -> Table | None:
    """A deck with no header, known by a last or second column that names one of the options."""
    sample = [row.cells for row in rows[:HEADER_WITHIN] if row.cells]
    numbered = all(cells[0].isdigit() for cells in sample)
    start = int(numbered)
    width = max((at + 1 for cells in sample for at, cell in enumerate(cells) if cell), default=0)
    if not 2 <= (count := width - start - 2) <= MAX_OPTIONS:
        return None
    top = rows[:HEADER_WITHIN]
    # In a few rows, a wrong answer could pass for a number by chance.
    at_end = {"text", "letter", "number"} if len(top) >= 5 else {"text", "letter"}
    options = ["option"] * count
    for answers, ways in (([*options, "answer"], at_end), (["answer", *options], {"text"})):
        table = Table(Row(rows[0].place, ["#"] * start + ["question", *answers]), rows)
        found = [table.columns.question(table.values(row), row.place) for row in top]
        keyed = [one for one in found if isinstance(one, Choice) and ways & set(one.named())]
        if len(keyed) > 0.7 * len(top):
            return table
    return None
