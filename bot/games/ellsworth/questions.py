"""The built-in questions."""

from functools import cache

from bot.games.content import Question
from bot.languages import ENGLISH, Language


@cache
def questions(language: Language = ENGLISH) -> tuple[Question, ...]:
    """Every built-in question of a language, at all three levels."""
    rows = (line.split("\t") for line in language.lines("questions.tsv")[1:])
    return tuple(
        Question.model_validate({"text": text, "right": right, "wrong": wrong, "level": level})
        for level, text, right, *wrong in rows
    )
