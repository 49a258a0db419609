"""Packs as CSV that reads back the same."""

import re
from typing import Literal

from bot.packs.entries import ENTITY
from bot.packs.pack import Pack, name_of
from bot.packs.read import read_typed
from bot.spreadsheet import to_csv
from bot.text import mark, say

_EXAMPLES = {
    # Translators: a pack to start from. Keep its lines, and the colon after each list's name.
    "lists": mark(
        "Movie Night:\nA movie villain\nA cinema snack\nAn animated movie\nA job on a film set\n"
        "Something a spy carries\nA fictional place\n"
        "Our Town:\nA street name\nA place to eat\nSomething in the park"
    ),
    # Translators: a pack to start from. Keep its lines and bars.
    "deck": mark(
        "What is a baby goat? | Kid | Cub | Foal | easy\n"
        "What is the capital of Peru? | Lima | Quito | Cusco | medium\n"
        "What is 13 × 13? | 169 | 139 | 196 | hard"
    ),
}


def export(pack: Pack, name: str = "") -> bytes:
    """The pack as one CSV table, with the columns for whatever it holds."""
    rows = [{"list": one.name, "category": text} for one in pack.lists for text in one.categories]
    columns = ["list", "category"] if pack.lists else []
    if pack.questions:
        most = max(2, *(len(question.wrong) for question in pack.questions))
        wrong = [f"wrong {number}" for number in range(1, most + 1)]
        columns += ["question", "right", *wrong, "level"]
        for q in pack.questions:
            row = {"question": q.text, "right": q.right, "level": q.level}
            rows.append(row | dict(zip(wrong, q.wrong, strict=False)))
    if name and name_of(filename_of(name)) != name:
        columns.append("pack")
        rows[0]["pack"] = name
    return to_csv(
        [columns, *([_escaped(row.get(column, "")) for column in columns] for row in rows)]
    )


def filename_of(name: str) -> str:
    """A file name that Discord leaves alone."""
    return re.sub("[^A-Za-z0-9]", "_", name) + ".csv"


def _escaped(text: str) -> str:
    return ENTITY.sub(lambda entity: f"&amp;{entity[0][1:]}", text)


def template(kind: Literal["lists", "deck"]) -> bytes:
    """A small CSV to start from."""
    return export(read_typed(say(_EXAMPLES[kind]), kind).pack)
