"""The rows of an xlsx workbook, as the spreadsheet shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice
from typing import Any

import openpyxl

from bot.packs.pack import MAX_COLUMNS, PackError, Place, check_rows, check_size, tidy
from bot.packs.table import Row

LAST_ROW = 1_048_576

_PLAIN_FORMAT = re.compile(r"([$£€]?)(#,##)?(0+)(?:\.(0+))?(%?)")
_RETYPE = "Format the column as Text and type it again."


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet, by its title."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never gives more than an entry's stated size.
            check_size(sum(entry.file_size for entry in archive.infolist()), "Unzipped, the file")
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            return _read_sheets(data)
    except PackError:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged file: whatever it trips on comes through.
        raise PackError(
            "This is not a readable .xlsx file. Save it again as one, with no password."
        ) from error


def _read_sheets(data: bytes) -> dict[str, list[Row]]:
    # One reading has the formulas' results; the other shows a formula that has none saved.
    results, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        for data_only in (True, False)
    )
    titles = [sheet.title for sheet in results.worksheets if sheet.sheet_state == "visible"]
    sheets: dict[str, list[Row]] = {title: [] for title in titles}
    count = 0
    for title in titles:
        pairs = zip(_cells(results[title]), _cells(formulas[title]), strict=True)
        for number, (cells, sources) in enumerate(pairs, 1):
            if any(cell.value is not None for cell in sources):
                row = _row(Place(number, title if len(titles) > 1 else ""), cells, sources)
                if any(row.cells) or row.faults:
                    sheets[title].append(row)
                    check_rows(count)
                    count += 1
    return sheets


def _cells(sheet: Any) -> Iterator[Sequence[Any]]:
    # Some programs state a sheet's size wrongly, which would cut it short.
    sheet.reset_dimensions()
    return (row[:MAX_COLUMNS] for row in islice(sheet.iter_rows(), LAST_ROW))


def _row(place: Place, cells: Sequence[Any], sources: Sequence[Any]) -> Row:
    faults: dict[int, str] = {}
    for at, (cell, source) in enumerate(zip(cells, sources, strict=True)):
        if source.data_type == "f" and cell.value is None and cell.data_type == "n":
            faults[at] = f"Cell {source.coordinate} is a formula with no saved result. {_RETYPE}"
        elif cell.data_type == "e":
            faults[at] = f"Cell {cell.coordinate} shows the error {cell.value}. {_RETYPE}"
        elif cell.data_type == "d":
            faults[at] = f"Cell {cell.coordinate} has been turned into a date or time. {_RETYPE}"
        elif cell.data_type == "n" and cell.value is not None and "?/" in cell.number_format:
            faults[at] = f"Cell {cell.coordinate} has been turned into a decimal. {_RETYPE}"
    return Row(place, [_shown(cell) for cell in cells], faults)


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
    match = _PLAIN_FORMAT.fullmatch(re.sub(r'["\\]|_.|;.*', "", cell.number_format))
    if not match:
        return f"{number:f}"
    currency, commas, whole, decimals, percent = match.groups("")
    number = (number * 100 if percent else number).quantize(Decimal(f"1.{decimals}"), ROUND_HALF_UP)
    digits = f"{abs(number):,f}" if commas else f"{abs(number):f}"
    width = len(whole) + (len(decimals) + 1 if decimals else 0)
    return f"{'-' if number < 0 else ''}{currency}{digits.zfill(width)}{percent}"
