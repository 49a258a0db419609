"""Packs as tables: finding the header and reading the rows under it."""

import csv
import re
from collections.abc import Mapping
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from bot.packs.pack import MAX_COLUMNS, Collector, PackError, Place, check_rows, quote, tidy
from bot.spreadsheet import unguard

LIST_COLUMNS = ("list", "category")
DECK_COLUMNS = ("question", "right", "wrong 1", "wrong 2", "level")
HEADER_WITHIN = 30
NO_HEADER = (
    "No column is headed “category” or “question”. Start with a row that names the columns: "
    "list and category, or question, right, wrong 1 and wrong 2."
)

# Matched against a heading in lower case, with only its letters and digits.
_WRONG = "(?:wrong|incorrect|false|distractor|decoy)(?:answer|option)?"
_HEADINGS = {
    "list": "lists?|list(?:name|title)",
    "category": "categor(?:y|ies)|categoryname",
    "question": "questions?|questiontext",
    "right": "(?:right|correct)(?:answer|option)?|answer",
    "wrong 1": f"{_WRONG}[1a]?",
    "wrong 2": f"{_WRONG}[2b]",
    "level": "level|difficulty",
}


class Row(NamedTuple):
    """A row that is not empty."""

    place: Place
    cells: list[str]
    faults: Mapping[int, str] = MappingProxyType({})
    """What is wrong with a cell, by column; it matters only if that column is read."""


def find_separator(lines: list[str], least_columns: int) -> str | None:
    """The separator that makes the widest header of a line near the top, if any does."""
    top = [line[:2000] for line in islice(filter(str.strip, lines), HEADER_WITHIN)]

    def width(separator: str) -> int:
        rows = (
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in top
        )
        return max(map(_header_width, rows), default=0)

    best = max(",;\t|", key=width)
    return best if width(best) >= least_columns else None


def split_rows(lines: list[str], separator: str) -> list[Row]:
    """Parse CSV, numbering rows as a spreadsheet does."""
    reader = csv.reader(
        (f"{line.rstrip(' ')}\n" for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    rows: list[Row] = []
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells[MAX_COLUMNS:]):
                raise PackError(f"It has over {MAX_COLUMNS} columns. Delete some.", Place(number))
            if any(cells) and any(tidied := [tidy(cell) for cell in cells[:MAX_COLUMNS]]):
                rows.append(Row(Place(number), tidied))
                check_rows(len(rows) - 1)
    except csv.Error as error:
        raise PackError(
            "A quotation mark is out of place. Put quotes around the whole cell, "
            "and double any inside it.",
            Place(number + 1),
        ) from error
    return rows


def find_header(rows: list[Row]) -> Row | None:
    """The row near the top that names the most columns; a title above it names fewer."""
    best = max(rows[:HEADER_WITHIN], key=lambda row: _header_width(row.cells), default=None)
    return best if best and _header_width(best.cells) else None


def read_table(rows: list[Row], name: str, collector: Collector) -> None:
    """Read the rows under the header. An empty list cell means the list above, or `name`."""
    header = find_header(rows)
    if header is None:
        raise PackError(NO_HEADER)
    columns = _columns(header)
    headings = [*map(_column, header.cells)]
    awaited: Row | None = None
    for row in rows[rows.index(header) + 1 :]:
        if all(_column(_cell(row, at)) == headings[at] for at in columns.values()):
            continue
        entry = _entry(row, header, columns)
        if any(entry[column] for column in DECK_COLUMNS):
            wrong = entry["wrong 1"], entry["wrong 2"]
            collector.add_question(
                entry["question"], entry["right"], wrong, entry["level"], row.place
            )
            continue
        if entry["list"]:
            if awaited:
                break
            if entry["category"] or entry["list"] != name:
                name, awaited = entry["list"], row
        if entry["category"]:
            collector.add_category(name, entry["category"], row.place)
            awaited = None
    if awaited:
        raise PackError(
            f"The list {quote(name)} has no category here. Fill it in or delete the row.",
            awaited.place,
        )


def _column(heading: str) -> str | None:
    plain = re.sub(r"\(.*\)|[\W_]", "", heading[:80].casefold())
    return next((column for column, form in _HEADINGS.items() if re.fullmatch(form, plain)), None)


def _header_width(cells: list[str]) -> int:
    named = set(map(_column, cells)) - {None}
    return len(named) if named & {"category", "question"} else 0


def _columns(header: Row) -> dict[str, int]:
    """Where each column that will be read stands."""
    columns: dict[str, int] = {}
    for at, column in enumerate(map(_column, header.cells)):
        if column == "wrong 1" and column in columns:
            column = "wrong 2"
        if column in columns:
            raise PackError(f"Two columns are both “{column}”. Rename or delete one.", header.place)
        if column:
            columns[column] = at
    if "question" not in columns:
        return {column: at for column, at in columns.items() if column in LIST_COLUMNS}
    if missing := [column for column in DECK_COLUMNS[:4] if column not in columns]:
        raise PackError(f"A deck needs these columns too: {', '.join(missing)}.", header.place)
    if "list" not in columns:
        # Quiz sheets often give each question's topic under this heading.
        columns.pop("category", None)
    return columns


def _cell(row: Row, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _entry(row: Row, header: Row, columns: dict[str, int]) -> dict[str, str]:
    """The row's text by column, empty for a column that is not there."""
    named = max(at for at, heading in enumerate(header.cells) if heading)
    if stray := next(filter(None, row.cells[named + 1 :]), None):
        raise PackError(
            f"{quote(stray)} is under no heading. If a comma split a cell, put the cell in "
            "quotes; if it is a note, give its column a heading.",
            row.place,
        )
    entry = dict.fromkeys(_HEADINGS, "")
    for column, at in columns.items():
        if at in row.faults:
            raise PackError(row.faults[at], row.place)
        entry[column] = unguard(_cell(row, at))
    return entry
