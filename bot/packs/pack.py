"""What a pack holds, its limits, and how a fault in one is reported."""

import re
import unicodedata
from pathlib import PurePath
from typing import NamedTuple

from pydantic import BaseModel

from bot.games.content import CategoryList, Question
from bot.text import number, say

MEGABYTE = 1024 * 1024
MAX_BYTES = 2 * MEGABYTE
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_NAME = 40
MAX_CATEGORY = 60
MAX_QUESTION = 200
MAX_OPTION = 70
MAX_OPTIONS = 4

# Soft hyphens, zero-width spaces and direction marks ride along with pasted text.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


class Pack(BaseModel):
    """Category lists, questions, or both."""

    lists: list[CategoryList] = []
    questions: list[Question] = []

    @property
    def category_count(self) -> int:
        return sum(len(one.categories) for one in self.lists)


class Place(NamedTuple):
    """Where an entry stands, counted as an editor or a spreadsheet counts."""

    row: int
    sheet: str = ""
    in_json: bool = False
    """JSON may be all on one line, so its entries are counted instead."""


class PackError(Exception):
    """Why a pack or one of its rows cannot be read. The message may quote the user's text."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(cause)
        self.cause, self.place = cause, place

    def __str__(self) -> str:
        if self.place is None:
            return self.cause
        row, sheet, in_json = self.place
        if in_json:
            return say("Entry {number}: {cause}", number=row, cause=self.cause)
        if sheet:
            return say(
                "Row {row} of sheet {sheet}: {cause}", row=row, sheet=quote(sheet), cause=self.cause
            )
        return say("Row {row}: {cause}", row=row, cause=self.cause)


class Reading(NamedTuple):
    """A pack as it was read, and the rows that were left out of it."""

    name: str
    pack: Pack
    skipped: list[PackError]


def tidy(text: str) -> str:
    """The text on one line, with single spaces and nothing invisible."""
    text = " ".join(_INVISIBLE.sub("", text).split())
    # Normalising is quadratic in a run of accents, and a text this long is refused anyway.
    return unicodedata.normalize("NFC", text) if len(text) <= 2 * MAX_QUESTION else text


def name_of(filename: str) -> str:
    """A pack's name from its file's, in which Discord has turned spaces into underscores."""
    return tidy(PurePath(filename).stem.replace("_", " "))[:MAX_NAME].strip()


def quote(text: str) -> str:
    """The start of a text, for an error message."""
    start = text if len(text) <= 40 else f"{text[:39]}…"
    return say("“{text}”", text=UNREADABLE.sub("?", start))


def check_size(size: int) -> None:
    """Refuse more than `MAX_BYTES`."""
    if size > MAX_BYTES:
        raise PackError(say("The file is over 2 MB. Split it into smaller files."))


def check_rows(count: int) -> None:
    """Refuse more than `MAX_ROWS`."""
    if count > MAX_ROWS:
        raise PackError(
            say(
                "There are more than {most} rows. Split them into smaller files.",
                most=number(MAX_ROWS),
            )
        )
