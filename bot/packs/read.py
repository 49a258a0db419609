"""Choosing the reader for a file or a typed form."""

import re
from itertools import chain
from pathlib import PurePath

from bot.packs import document
from bot.packs.columns import Columns
from bot.packs.entries import ENTITY, gather
from bot.packs.lines import read_lines
from bot.packs.pack import PackError, Place, Reading, check_size, name_of, quote, tidy
from bot.packs.quiz import Line
from bot.packs.rows import SEPARATORS, Row, split_rows, top_rows
from bot.packs.table import NO_HEADER, Table, find_table, guess_deck
from bot.text import say

# A code fence, Excel's word on the separator, or a Markdown table's rule. Their rows still count.
_DECORATION = re.compile(
    r"^(?:```\w*|sep=.|(?=[^\n]*---)(?=[^\n]*\|)[-|: ]+)(?=\r?$)", re.MULTILINE
)
_NO_SEPARATOR = "\x1f"


def read_file(data: bytes, filename: str, name: str = "") -> Reading:
    """Read a text, CSV, TSV, JSON or xlsx file.

    The pack is called `name`, or else what its export or its file is called. So is a list that
    has no name of its own.
    """
    check_size(len(data))
    suffix, fallback = PurePath(filename).suffix.lower(), name_of(filename)
    if suffix in (".csv", ".tsv", ".txt") and data.startswith(b"PK\x03\x04"):
        raise PackError(say("This is a workbook under another name. Rename it to end in .xlsx."))
    match suffix:
        case ".xlsx":
            return _read_workbook(data, name, fallback)
        case ".json" | ".jsonl":
            text = _DECORATION.sub("", _decode(data))
            return gather(document.read_json(text, name or fallback), name or fallback)
        case ".csv" | ".tsv":
            return _read(_decode(data), name, fallback, is_table=True)
        case ".txt" | ".text" | ".md" | "":
            return _read(_decode(data), name, fallback, is_table=False)
    raise PackError(
        say("{kind} files cannot be read. Save it as .xlsx, .csv or .txt.", kind=quote(suffix))
    )


def read_typed(text: str, name: str) -> Reading:
    """Read what was typed or pasted. Categories under no heading make a list called `name`."""
    check_size(len(text))
    return _read(text, tidy(name), "", is_table=False)


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise PackError(
            say(
                "The file is not UTF-8 text (see row {row}). "
                "Save it again as “CSV UTF-8”, as UTF-8 text or as .xlsx.",
                row=error.object.count(b"\n", 0, error.start) + 1,
            )
        ) from error


def _read(text: str, name: str, fallback: str, *, is_table: bool) -> Reading:
    text, title = _DECORATION.sub("", text), name or fallback
    if document.OPENING.match(text):
        return gather(document.read_json(text, title), title)
    lines = re.split(r"\r\n|\r|\n", text)
    tops = {separator: list(top_rows(lines, separator)) for separator in SEPARATORS}
    widths = {s: max((Columns(cells).width for cells in top), default=0) for s, top in tops.items()}
    separator = max(SEPARATORS, key=widths.__getitem__)
    if widths[separator] >= (1 if is_table else 2):
        if (table := find_table(split_rows(lines, separator))) is None:
            raise PackError(say(NO_HEADER))
        return _read_tables({"": table}, name, fallback)
    split = {s: sum(len([*filter(None, cells)]) > 1 for cells in top) for s, top in tops.items()}
    separator = max(SEPARATORS, key=split.__getitem__)
    # In typed text, bars and tabs put the right answer first.
    if split[separator] > len(tops[separator]) / 2 and (is_table or separator in ",;"):
        rows = split_rows(lines, separator)
        if is_table:
            return _read_headless({"": rows}, name, fallback)
        if deck := guess_deck(rows):
            return _read_tables({"": deck}, name, fallback)
    elif is_table:
        rows = split_rows([*map(_without_empty_cells, lines)], _NO_SEPARATOR)
        return _read_headless({"": rows}, name, fallback)
    return gather(read_lines(((Place(n), line) for n, line in enumerate(lines, 1)), title), title)


def _without_empty_cells(line: str) -> str:
    """The semicolon of a closing `&eacute;` stays."""
    cell = line.strip(SEPARATORS)
    return f"{cell};" if ENTITY.search(line) and re.search(r"&#?\w+$", cell[-34:]) else cell


def _read_workbook(data: bytes, name: str, fallback: str) -> Reading:
    """Every sheet with a header counts; beside those, the others are taken for notes."""
    from bot.packs.workbook import read_sheets  # Most hosts never need openpyxl's memory.

    sheets = read_sheets(data)
    tables = {title: table for title, rows in sheets.items() if (table := find_table(rows))}
    return (
        _read_tables(tables, name, fallback) if tables else _read_headless(sheets, name, fallback)
    )


def _read_tables(tables: dict[str, Table], name: str, fallback: str) -> Reading:
    name = name or next(iter(tables.values())).pack_name() or fallback
    entries = (
        table.entries(tidy(title) if len(tables) > 1 else name) for title, table in tables.items()
    )
    return gather(chain.from_iterable(entries), name)


def _read_headless(sheets: dict[str, list[Row]], name: str, fallback: str) -> Reading:
    """Sheets with no header: decks whose answers show their shape, or single columns."""
    if decks := {title: deck for title, rows in sheets.items() if (deck := guess_deck(rows))}:
        return _read_tables(decks, name, fallback)
    name = name or fallback
    faults = (
        PackError(fault, row.place)
        for rows in sheets.values()
        for row in rows
        for fault in filter(None, [row.broken, *row.faults.values()][:2])
    )
    entries = (
        read_lines(_column(rows), tidy(title) if len(sheets) > 1 else name)
        for title, rows in sheets.items()
    )
    return gather(chain(faults, *entries), name)


def _column(rows: list[Row]) -> list[Line]:
    """The one column that has text, beside which there may be a column of row numbers."""
    filled = [(row.place, [*filter(None, row.cells)]) for row in rows if not row.faults]
    if any(len(cells) > 1 + cells[0].rstrip(".").isdigit() for _, cells in filled if cells):
        raise PackError(say(NO_HEADER))
    return [(place, cells[-1]) for place, cells in filled if cells]
