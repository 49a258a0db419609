"""What a pack holds, its limits, and the checks on each entry whatever format it came in."""

import re
import unicodedata
from typing import NamedTuple

from pydantic import BaseModel

from bot.games.content import CategoryList, Level, Question

MAX_BYTES = 2 * 1024 * 1024
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_NAME = 40
MAX_CATEGORY = 60
MAX_QUESTION = 200
MAX_OPTION = 70

_LEVELS: dict[str, Level] = {
    "": "medium",
    "easy": "easy",
    "medium": "medium",
    "hard": "hard",
    "normal": "medium",
    "difficult": "hard",
}
# Soft hyphens, zero-width spaces and direction marks ride along with pasted text.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ufffd]")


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


class PackError(Exception):
    """Why a pack cannot be read, and where. The message may quote the user's text."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        self.cause = cause
        self.row = place.row if place else None
        where = ""
        if place:
            where = f"Row {place.row}" + (f" of sheet {quote(place.sheet)}" if place.sheet else "")
        super().__init__(f"{where}: {cause}" if where else cause)


def tidy(text: str) -> str:
    """The text on one line, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def quote(text: str) -> str:
    """The start of a text, for an error message."""
    text = _UNREADABLE.sub("?", text)
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"


def check_size(size: int, what: str = "The file") -> None:
    """Refuse more than `MAX_BYTES`."""
    if size > MAX_BYTES:
        raise PackError(f"{what} is over 2 MB. Split it into smaller files.")


def check_rows(count: int) -> None:
    """Refuse more than `MAX_ROWS`."""
    if count > MAX_ROWS:
        raise PackError(f"There are more than {MAX_ROWS:,} rows. Split them into smaller files.")


class Collector:
    """Gathers tidy entries into a pack. An entry given twice counts once."""

    def __init__(self) -> None:
        self._lists: dict[str, tuple[str, dict[str, str]]] = {}
        self._questions: dict[Question, None] = {}

    def add_category(self, name: str, category: str, place: Place) -> None:
        """Add a category to the list of that name, whatever its case."""
        check_entry("list name", name, MAX_NAME, place)
        check_entry("category", category, MAX_CATEGORY, place)
        _, categories = self._lists.setdefault(name.casefold(), (name, {}))
        categories.setdefault(category.casefold(), category)

    def add_question(
        self, text: str, right: str, wrong: tuple[str, str], level: str, place: Place
    ) -> None:
        """Add a question; an empty level means medium."""
        check_entry("question", text, MAX_QUESTION, place)
        check_entry("right answer", right, MAX_OPTION, place)
        check_entry("first wrong answer", wrong[0], MAX_OPTION, place)
        check_entry("second wrong answer", wrong[1], MAX_OPTION, place)
        # Case counts here: a deck may ask for the symbol of cobalt, Co or CO.
        if len({right, *wrong}) < 3:
            raise PackError("Two of the answers are the same. Give three different ones.", place)
        known = _LEVELS.get(unicodedata.normalize("NFKC", level).casefold().rstrip("."))
        if known is None:
            raise PackError(f"The level is {quote(level)}. Use easy, medium or hard.", place)
        self._questions[Question(text=text, right=right, wrong=wrong, level=known)] = None

    def pack(self) -> Pack:
        """Everything gathered, which must be something."""
        if not self._lists and not self._questions:
            raise PackError("There are no categories or questions in it. Add at least one.")
        return Pack(
            lists=[
                CategoryList(name=name, categories=tuple(categories.values()))
                for name, categories in self._lists.values()
            ],
            questions=list(self._questions),
        )


def check_entry(what: str, text: str, limit: int, place: Place) -> None:
    """Refuse an entry that is missing, too long or garbled."""
    if not text:
        raise PackError(f"The {what} is missing. Fill it in or delete the row.", place)
    if _UNREADABLE.search(text):
        raise PackError(
            f"The {what} {quote(text)} has unreadable characters. Retype it and save as UTF-8.",
            place,
        )
    if len(text) > limit:
        raise PackError(
            f"The {what} {quote(text)} has {len(text)} characters. Shorten it to {limit}.", place
        )
