"""The rows of an xlsx workbook, as the spreadsheet shows them."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

import openpyxl
from openpyxl.reader.excel import ExcelReader

from bot.packs.pack import MAX_COLUMNS, MEGABYTE, PackError, Place, tidy
from bot.packs.rows import Row, add_row
from bot.text import say

MAX_UNZIPPED = 12 * MEGABYTE
"""Room for 10,000 questions of the greatest length."""
MAX_RANGE = 3_000_000
"""Rows and cells in the sheets' used ranges, empty ones too. A whole sheet has 1,048,576 rows."""

_PLAIN_FORMAT = re.compile(r"([$£€]?)(#,##)?(0+)(?:\.(0+))?(%?)")


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet, by its title if there are several."""
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            _check_parts(data)
            return _read_sheets(data)
    except PackError:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged file: whatever it trips on comes through.
        raise PackError(
            say("This is not a readable .xlsx file. Save it again as one, with no password.")
        ) from error


def _check_parts(data: bytes) -> None:
    """zipfile never gives more than a part's stated size, but sheets could all name one part."""
    reader: Any = ExcelReader(io.BytesIO(data), read_only=True)
    _check_unzipped(sum(part.file_size for part in reader.archive.infolist()))
    reader.read_manifest()
    reader.read_workbook()
    parts = [relation.target for _, relation in reader.parser.find_sheets()]
    if len(set(parts)) < len(parts):
        raise ValueError("sheets share a part")


def _check_unzipped(size: int) -> None:
    if size > MAX_UNZIPPED:
        raise PackError(say("Unzipped, the file is over 12 MB. Split it into smaller files."))


def _read_sheets(data: bytes) -> dict[str, list[Row]]:
    sources = dict(_filled_rows(data, results=False))
    # A second reading has the formulas' results, where any were saved.
    has_formulas = any(cell.data_type == "f" for cells in sources.values() for cell in cells)
    results = dict(_filled_rows(data, results=True)) if has_formulas else sources
    sheets: dict[str, list[Row]] = {}
    every: list[Row] = []
    for place, cells in sources.items():
        row = _row(place, results[place], cells)
        if any(row.cells) or row.faults:
            add_row(every, row)
            sheets.setdefault(place.sheet, []).append(row)
    return sheets


def _filled_rows(data: bytes, *, results: bool) -> Iterator[tuple[Place, Sequence[Any]]]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    used = characters = 0
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in visible:
        # Some programs state a sheet's size wrongly, which would cut it short.
        sheet.reset_dimensions()
        for number, whole in enumerate(sheet.iter_rows(), 1):
            used += 1 + len(whole)
            if used > MAX_RANGE:
                raise PackError(
                    say(
                        "The sheets reach over a huge range of empty cells. "
                        "Copy the filled ones into a new workbook, or save as CSV."
                    )
                )
            if whole:
                cells = whole[:MAX_COLUMNS]
                # Cells share their texts, so a small file can repeat a long one.
                characters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
                _check_unzipped(characters)
                if results or any(cell.value is not None for cell in cells):
                    yield Place(number, sheet.title if len(visible) > 1 else ""), cells


def _row(place: Place, cells: Sequence[Any], sources: Sequence[Any]) -> Row:
    faults: dict[int, str] = {}
    for at, (cell, source) in enumerate(zip(cells, sources, strict=True)):
        if source.value is not None and (fault := _fault(cell, source)):
            faults[at] = " ".join([fault, say("Format the column as Text and type it again.")])
    return Row(place, [_shown(cell) for cell in cells], faults)


def _fault(cell: Any, source: Any) -> str:
    if source.data_type == "f" and cell.value is None and cell.data_type == "n":
        return say("Cell {cell} is a formula with no saved result.", cell=source.coordinate)
    if cell.data_type == "e":
        error = str(cell.value)[:20]
        return say("Cell {cell} shows the error {error}.", cell=source.coordinate, error=error)
    if cell.data_type == "d":
        return say("Cell {cell} has been turned into a date or time.", cell=source.coordinate)
    if cell.data_type == "n" and "?/" in cell.number_format[:100]:
        return say("Cell {cell} has been turned into a decimal.", cell=source.coordinate)
    return ""


def _shown(cell: Any) -> str:
    """A cell's text; a number keeps its format's leading zeros, decimals, commas and sign."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        # A line break from Windows is stored as this escape.
        return tidy(str(value).replace("_x000D_", " "))
    number = Decimal(f"{value:.15g}")
    match = _PLAIN_FORMAT.fullmatch(re.sub(r'["\\]|_.|;.*', "", cell.number_format[:100]))
    if not match:
        return f"{number:f}"
    currency, commas, whole, decimals, percent = match.groups("")
    number = (number * 100 if percent else number).quantize(Decimal(f"1.{decimals}"), ROUND_HALF_UP)
    digits = f"{abs(number):,f}" if commas else f"{abs(number):f}"
    width = len(whole) + (len(decimals) + 1 if decimals else 0)
    return f"{'-' if number < 0 else ''}{currency}{digits.zfill(width)}{percent}"
