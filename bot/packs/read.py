"""Choosing the reader for a file or a typed form."""

import re
from pathlib import PurePath

from bot.packs.lines import read_lines
from bot.packs.pack import MAX_NAME, Collector, Pack, PackError, check_rows, check_size, quote, tidy
from bot.packs.table import NO_HEADER, find_header, find_separator, read_table, split_rows
from bot.packs.workbook import read_sheets

# A code fence or a Markdown table's rule, as they come with a paste. Their rows still count.
_DECORATION = re.compile(r"^(?:```\w*|(?=[^\n]*---)(?=[^\n]*\|)[-|: ]+)(?=\r?$)", re.MULTILINE)


def name_of(filename: str) -> str:
    """A pack's name from its file's, in which Discord has turned spaces into underscores."""
    return tidy(PurePath(filename).stem.replace("_", " "))[:MAX_NAME].strip()


def read_pack(data: bytes, filename: str, name: str = "") -> Pack:
    """Read a text, CSV, TSV or xlsx file. A list with no name takes `name`, or else the file's."""
    check_size(len(data))
    path = PurePath(filename)
    name = name or name_of(filename)
    match path.suffix.lower():
        case ".xlsx":
            return _read_workbook(data, name)
        case ".csv" | ".tsv":
            return _read(_decode(data), name, needs_header=True)
        case ".txt" | ".text" | ".md" | "":
            return _read(_decode(data), name)
    raise PackError(f"{quote(path.suffix)} files cannot be read. Save it as .xlsx, .csv or .txt.")


def read_text(text: str, name: str) -> Pack:
    """Read what was typed or pasted. Categories under no heading make a list called `name`."""
    check_size(len(text), "The text")
    return _read(text, tidy(name))


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PackError(
            f"The file is not UTF-8 text (see row {line}). "
            "Save it again as “CSV UTF-8”, as UTF-8 text or as .xlsx."
        ) from error


def _read(text: str, name: str, needs_header: bool = False) -> Pack:
    lines = re.split(r"\r\n|\r|\n", _DECORATION.sub("", text))
    collector = Collector()
    if separator := find_separator(lines, least_columns=1 if needs_header else 2):
        read_table(split_rows(lines, separator), name, collector)
    elif needs_header and text.strip():
        raise PackError(NO_HEADER)
    else:
        check_rows(sum(bool(line.strip()) for line in lines))
        read_lines(lines, name, collector)
    return collector.pack()


def _read_workbook(data: bytes, name: str) -> Pack:
    """Every sheet with a header counts; the others are taken for notes."""
    tables = {title: rows for title, rows in read_sheets(data).items() if find_header(rows)}
    if not tables:
        raise PackError(NO_HEADER)
    collector = Collector()
    for title, rows in tables.items():
        read_table(rows, tidy(title) if len(tables) > 1 else name, collector)
    return collector.pack()
