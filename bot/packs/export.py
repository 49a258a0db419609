"""Packs as CSV that reads back the same."""

import re
from typing import Literal

from bot.games.content import CategoryList, Question
from bot.packs.entries import ENTITY
from bot.packs.pack import Pack, name_of
from bot.spreadsheet import to_csv

_EXAMPLES = {
    "lists": Pack(
        lists=[
            CategoryList(
                name="Movie Night",
                categories=(
                    "A movie villain",
                    "A cinema snack",
                    "An animated movie",
                    "A job on a film set",
                    "Something a spy carries",
                    "A fictional place",
                ),
            ),
            CategoryList(
                name="Our Town",
                categories=("A street name", "A place to eat", "Something in the park"),
            ),
        ]
    ),
    "deck": Pack(
        questions=[
            Question(text="What is a baby goat?", right="Kid", wrong=("Cub", "Foal"), level="easy"),
            Question(text="What is the capital of Peru?", right="Lima", wrong=("Quito", "Cusco")),
            Question(text="What is 13 × 13?", right="169", wrong=("139", "196"), level="hard"),
        ]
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
    return export(_EXAMPLES[kind])
