"""Reading packs in tests, where a row that is left out is a failure."""

import io

import openpyxl

from bot.packs import read_file, read_typed


def whole(reading):
    if reading.skipped:
        raise reading.skipped[0]
    return reading.pack


def read_pack(data, filename):
    return whole(read_file(data, filename))


def read_text(text, name):
    return whole(read_typed(text, name))


def workbook(formats=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
    book.save(out := io.BytesIO())
    return out.getvalue()
