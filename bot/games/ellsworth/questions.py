"""The built-in questions."""

from functools import cache
from importlib.resources import files

from bot.games.content import Question


@cache
def questions() -> tuple[Question, ...]:
    """Every built-in question, at all three levels."""
    table = (files("bot") / "languages" / "en" / "questions.tsv").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines()[1:])
    return tuple(
        Question.model_validate({"text": text, "right": right, "wrong": wrong, "level": level})
        for level, text, right, *wrong in rows
    )
