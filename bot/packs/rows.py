"""The rows of a table, and splitting CSV into them."""

import csv
from collections.abc import Iterator, Mapping
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from bot.packs.pack import MAX_COLUMNS, MAX_ROWS, PackError, Place, check_rows, tidy
from bot.text import say

HEADER_WITHIN = 30
SEPARATORS = ",;\t|"
LINES_IN_A_ROW = 30


class Row(NamedTuple):
    """A row that is not empty."""

    place: Place
    cells: list[str]
    faults: Mapping[int, str] = MappingProxyType({})
    """What is wrong with a cell, by column; it matters only if that column is read."""
    broken: str = ""
    """Why the row could not be split into cells."""


def top_rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    """The first lines, each split on its own, to tell a table's shape by."""
    for line in islice((line for line in lines if line.strip(f"{SEPARATORS} ")), HEADER_WITHIN):
        cells = next(csv.reader([line[:2000]], delimiter=separator, skipinitialspace=True))
        yield [*map(tidy, cells[:MAX_COLUMNS])]


def split_rows(lines: list[str], separator: str) -> list[Row]:
    """Parse CSV, numbering rows as a spreadsheet does. A broken row spoils no other."""
    rows: list[Row] = []
    at = number = 0
    while at < len(lines):
        number += 1
        if not lines[at].strip(f"{separator} "):
            at += 1
            continue
        reader = csv.reader(
            (f"{line.rstrip(' ')}\n" for line in lines[at : at + LINES_IN_A_ROW]),
            delimiter=separator,
            skipinitialspace=True,
            strict=True,
        )
        try:
            row = _row(Place(number), next(reader))
            at += reader.line_num
        except csv.Error:
            cause = say(
                "A quotation mark is out of place. Put quotes around the whole cell, "
                "and double any inside it."
            )
            row = Row(Place(number), [], broken=cause)
            at += 1
        if row.broken or any(row.cells):
            add_row(rows, row)
    return rows


def add_row(rows: list[Row], row: Row) -> None:
    """Stop as soon as there are too many, even allowing for a header and titles."""
    rows.append(row)
    if len(rows) > MAX_ROWS + HEADER_WITHIN:
        check_rows(len(rows))


def _row(place: Place, cells: list[str]) -> Row:
    if any(cells[MAX_COLUMNS:]):
        raise PackError(say("It has over {most} columns. Delete some.", most=MAX_COLUMNS), place)
    return Row(place, [tidy(cell) if cell else "" for cell in cells[:MAX_COLUMNS]])
