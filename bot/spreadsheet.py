"""CSV for spreadsheets, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable

Cell = str | int | float | None

# What a spreadsheet would run as a formula or turn into a number, a date or a truth value. A text
# that already opens with the guard gets another, so that `unguard` can tell the two apart.
_NOT_LEFT_ALONE = re.compile(
    r"""
    \s*+[-=+@'＝＋－＠] | [\t\r\n]
    | \s*+(?: [$£€(]?[.,]?\d[-+\d\s.,:/%e)]*+(?:[ap]m?)?
           | (?:\d+[-\s/]*)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-\s/,\d]*\d
           | \d+[-\s/]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*
           | true | false | \#[\w/]+[!?]? )\s*\Z
    """,
    re.IGNORECASE | re.VERBOSE,
)


def guard(text: str) -> str:
    """Put an apostrophe before a text that a spreadsheet would otherwise run or convert."""
    return f"'{text}" if _NOT_LEFT_ALONE.match(text) else text


def unguard(text: str) -> str:
    """Undo `guard`."""
    return text[1:] if text.startswith("'") and _NOT_LEFT_ALONE.match(text[1:]) else text


def to_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Write rows as UTF-8 with the mark that Excel needs. Strings are guarded; numbers are not."""
    out = io.StringIO()
    # Quoting every string keeps one with a semicolon whole where that is the separator.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")
