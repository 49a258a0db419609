"""Packs as JSON: categories and questions, however deeply they are wrapped."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from bot.packs.choices import LETTERS, Choice, resolve
from bot.packs.columns import Columns, Value
from bot.packs.entries import Category, Entry, Quiz
from bot.packs.pack import MAX_COLUMNS, MAX_NAME, PackError, Place, check_rows, tidy
from bot.text import say

# "[Movie Night]" is a heading, not an array.
OPENING = re.compile(r"""\s*+(?:\{\s*+["'}]|\[\s*+[\[{"'\]])|(?:const|let|var) \w+ ?=""")
DEEPEST = 10

_TITLE = ("text", "prompt", "category", "name", "title", "list")
_OPTION_TEXT = ("text", "answertext", "answer", "option", "choice", "value", "label")
_IS_RIGHT = ("correct", "iscorrect", "right", "isright")
_ITEMS = ("categories", "items", "prompts", "list", "entries")
_SPACE = re.compile(r"\s*")


def read_json(text: str, name: str) -> Iterator[Entry]:
    """Beside questions, loose texts are their topics or tags, and make no list."""
    walk = _Walk()
    for value in _values(text):
        walk.visit(value, name, 0)
    has_questions = any(isinstance(entry, Quiz | Choice) for entry in walk.entries)
    return resolve(
        entry
        for entry in walk.entries
        if not (has_questions and isinstance(entry, Category) and entry.place in walk.loose)
    )


def _values(text: str) -> Iterator[Any]:
    """One value, or one to a line. Numbers stay as they are written."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            cause = say(
                "This is not valid JSON (see character {column}). Check the commas, brackets "
                "and double quotes there.",
                column=error.colno,
            )
            raise PackError(cause, Place(error.lineno)) from error
        except RecursionError as error:
            raise PackError(say("The JSON is nested too deeply to be a pack.")) from error
        yield value


class _Walk:
    def __init__(self) -> None:
        self.entries: list[Entry | Choice] = []
        self.loose: set[Place] = set()
        self._visits = count()
        self._places = (Place(number, in_json=True) for number in count(1))

    def visit(self, value: Any, name: str, depth: int) -> None:
        # Wrappers and empty values count too, so that a heap of them is refused as quickly.
        check_rows(next(self._visits) // 3)
        if depth > DEEPEST:
            raise PackError(say("The JSON is nested too deeply to be a pack."))
        if isinstance(value, dict):
            self._object(value, name, depth)
        elif depth and _asks_first(value):
            self._unknown()
        elif isinstance(value, list):
            for number, item in enumerate(value, 1):
                self.visit(
                    item, _numbered(name, number) if isinstance(item, list) else name, depth + 1
                )
        elif text := _text(value):
            self.entries.append(Category(place := next(self._places), name, text))
            self.loose.add(place)

    def _object(self, fields: dict[str, Any], name: str, depth: int) -> None:
        folded = _folded(fields)
        nested = {key: value for key, value in fields.items() if isinstance(value, dict | list)}
        title = _first_text(folded, _TITLE)
        items = next((folded[key] for key in _ITEMS if isinstance(folded.get(key), list)), None)
        if question := self._question(fields):
            self.entries.append(question)
        elif any(key.endswith("?") for key in fields):
            self._unknown()
        elif not nested:
            self._flat(fields, title, _text(folded.get("list")) or name)
        elif items is not None and len(nested) == 1:
            before = len(self.entries)
            self.visit(items, title or name, depth + 1)
            self.loose -= {entry.place for entry in self.entries[before:]}
        elif len(nested) == len(fields) or any(map(_holds_objects, nested.values())):
            for key, value in nested.items():
                if len(nested) == len(fields) or _holds_objects(value):
                    named = len(nested) > 1 or key.casefold() not in (*_ITEMS, "lists", "data")
                    self.visit(value, tidy(key) if named else title or name, depth + 1)
        else:
            self._unknown()

    def _flat(self, fields: dict[str, Any], title: str, name: str) -> None:
        texts = [*map(_text, fields.values())]
        if title and not any(text.endswith("?") for text in texts if text != title):
            self.entries.append(Category(place := next(self._places), name, title))
            self.loose.add(place)
        elif all(key.isdigit() for key in fields):
            self.visit(texts, name, DEEPEST - 1)
        elif any(text.endswith("?") for text in texts):
            self._unknown()

    def _question(self, fields: dict[str, Any]) -> Quiz | Choice | PackError | None:
        if len(fields) > MAX_COLUMNS:
            return None
        cells: dict[str, Value] = {}
        for key, value in fields.items():
            cells |= _cells(key, value)
        columns = Columns([*cells])
        if "question" not in columns.at:
            return None
        asked = fields.get(columns.headings[columns.at["question"][0]])
        if not (isinstance(asked, str) or (isinstance(asked, dict) and _text(asked.get("text")))):
            return None
        place = next(self._places)
        return columns.question([*cells.values()], place) or Quiz(place, "", "", [])

    def _unknown(self) -> None:
        cause = say(
            "I can't tell what this is. A question needs “question”, “options” and “answer”; "
            "a list needs “name” and “categories”."
        )
        self.entries.append(PackError(cause, next(self._places)))


def _cells(key: str, value: Any) -> dict[str, Value]:
    """A field of a question, as the columns that a table would have for it."""
    if isinstance(value, dict):
        if "options" in Columns([key]).at:
            return {f"option {label[-1:]}": _text(one) for label, one in value.items()}
        return {key: _text(value.get("text"))}
    if not isinstance(value, list):
        return {key: _text(value)}
    if not _holds_objects(value):
        return {key: [*map(_text, value)]}
    options = [_folded(one) for one in value[: len(LETTERS)] if isinstance(one, dict)]
    cells: dict[str, Value] = {key: [_first_text(one, _OPTION_TEXT) for one in options]}
    right = [
        letter
        for letter, one in zip(LETTERS, options, strict=False)
        if _first_text(one, _IS_RIGHT).casefold() in ("true", "1")
    ]
    if right:
        cells["right"] = ", ".join(right) if len(right) > 1 else f"option {right[0]}"
    return cells


def _folded(fields: dict[str, Any]) -> dict[str, Any]:
    return {key.casefold().replace("_", ""): value for key, value in fields.items()}


def _first_text(fields: dict[str, Any], keys: tuple[str, ...]) -> str:
    return next(filter(None, (_text(fields.get(key)) for key in keys)), "")


def _asks_first(value: Any) -> bool:
    """Whether this is a question followed by its answers, with no word on which is right."""
    if not isinstance(value, list) or len(value) < 2:
        return False
    return _text(value[0]).endswith("?") and not any(_text(one).endswith("?") for one in value[1:])


def _holds_objects(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return any(isinstance(item, dict | list) for item in items)


def _numbered(name: str, number: int) -> str:
    return f"{name[: MAX_NAME - 6]} {number}"


def _text(value: Any) -> str:
    return tidy(str(value)) if isinstance(value, str | bool) else ""
