"""Packs as CSV that reads back the same."""

from typing import Literal

from bot.games.content import CategoryList, Question
from bot.packs.pack import Pack
from bot.packs.table import DECK_COLUMNS, LIST_COLUMNS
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


def export(pack: Pack) -> bytes:
    """The pack as one CSV table, with the columns for whatever it holds."""
    columns = [*(LIST_COLUMNS if pack.lists else ()), *(DECK_COLUMNS if pack.questions else ())]
    before = [""] * len(LIST_COLUMNS) if pack.lists else []
    return to_csv(
        [
            columns,
            *([one.name, category] for one in pack.lists for category in one.categories),
            *([*before, q.text, q.right, *q.wrong, q.level] for q in pack.questions),
        ]
    )


def template(kind: Literal["lists", "deck"]) -> bytes:
    """A small CSV to start from."""
    return export(_EXAMPLES[kind])
