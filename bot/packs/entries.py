"""What every format is read into, and the checks that make a pack of it."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.games.content import LEVELS, CategoryList, Level, Question
from bot.packs.pack import (
    MAX_CATEGORY,
    MAX_NAME,
    MAX_OPTION,
    MAX_QUESTION,
    UNREADABLE,
    Pack,
    PackError,
    Place,
    Reading,
    check_rows,
    quote,
    tidy,
)
from bot.packs.vocabulary import meaning_of
from bot.text import say

ENTITY = re.compile(r"&#?\w{1,32};")
_LEVEL_NUMBER = re.compile(r"(\d|10)(?:\.0)?")


@dataclass
class Category:
    place: Place
    list_name: str
    text: str


@dataclass
class Quiz:
    """A question as its row gives it."""

    place: Place
    text: str
    right: str
    wrong: list[str]
    level: str = ""


Entry = Category | Quiz | PackError
"""A reader gives a row that it cannot make out as its error, and carries on."""


def gather(entries: Iterable[Entry], name: str) -> Reading:
    """The good entries as a pack, which must hold something. An entry given twice counts once."""
    rows: list[Entry] = []
    for entry in entries:
        rows.append(entry)
        check_rows(len(rows))
    written = (_LEVEL_NUMBER.fullmatch(row.level) for row in rows if isinstance(row, Quiz))
    levels = {int(level[1]) for level in written if level}
    easiest = min({1, *levels})
    hardest = max({easiest + 2, *levels})
    lists: dict[str, tuple[str, dict[str, str]]] = {}
    questions: dict[Question, None] = {}
    skipped: list[PackError] = []
    for row in rows:
        try:
            if isinstance(row, PackError):
                skipped.append(row)
            elif isinstance(row, Quiz):
                questions[_question(row, easiest, hardest)] = None
            else:
                title = _checked(row.list_name, MAX_NAME, row.place)
                category = _checked(row.text, MAX_CATEGORY, row.place)
                _, categories = lists.setdefault(title.casefold(), (title, {}))
                categories.setdefault(category.casefold(), category)
        except PackError as error:
            skipped.append(error.with_traceback(None))
    if not lists and not questions:
        nothing = PackError(say("There are no categories or questions in it. Add at least one."))
        raise skipped[0] if skipped else nothing
    pack = Pack(
        lists=[
            CategoryList(name=title, categories=tuple(categories.values()))
            for title, categories in lists.values()
        ],
        questions=list(questions),
    )
    return Reading(name, pack, skipped)


def unescape(text: str) -> str:
    """Undo HTML entities. One needs its semicolon, so that "this&nothing" stays as written."""
    return tidy(ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def named_level(text: str) -> Level | None:
    """The level that a word names; no word means medium."""
    return meaning_of(text[:20], LEVELS) if text else "medium"


def _question(quiz: Quiz, easiest: int, hardest: int) -> Question:
    place = quiz.place
    if not quiz.text:
        raise PackError(say("The question is missing. Fill it in or delete the row."), place)
    if not quiz.right:
        raise PackError(say("The right answer is missing. Fill it in or delete the row."), place)
    if not quiz.wrong:
        raise PackError(
            say("{question} has no wrong answers. Give one to three.", question=quote(quiz.text)),
            place,
        )
    if len(quiz.wrong) > 3:
        raise PackError(say("It has more than four answers. Keep two to four."), place)
    text = _checked(quiz.text, MAX_QUESTION, place)
    right, *wrong = (_checked(answer, MAX_OPTION, place) for answer in (quiz.right, *quiz.wrong))
    # Case counts here: a deck may ask for the symbol of cobalt, Co or CO.
    if len({right, *wrong}) <= len(wrong):
        raise PackError(say("Two of the answers are the same. Change or delete one."), place)
    level = named_level(quiz.level)
    if number := _LEVEL_NUMBER.fullmatch(quiz.level):
        level = LEVELS[min(2, 3 * (int(number[1]) - easiest) // (hardest - easiest))]
    if level is None:
        raise PackError(
            say(
                "The level is {level}. Use easy, medium or hard, or a number up to 10.",
                level=quote(quiz.level),
            ),
            place,
        )
    return Question(text=text, right=right, wrong=tuple(wrong), level=level)


def _checked(written: str, limit: int, place: Place) -> str:
    """Refuse a text that is missing, too long or garbled."""
    text = unescape(written) if len(written) <= 10 * limit else written
    if len(text) > limit:
        raise PackError(
            say(
                "{text} has {length} characters. Shorten it to {most}.",
                text=quote(text),
                length=len(text),
                most=limit,
            ),
            place,
        )
    if not text:
        raise PackError(say("A name or an entry is blank. Fill it in or delete the row."), place)
    if UNREADABLE.search(text):
        raise PackError(
            say("{text} has unreadable characters. Retype it and save as UTF-8.", text=quote(text)),
            place,
        )
    return text
