"""A list whose last two answers have "and" between them, and no comma."""

import pytest

from bot.games.scatter.parse import read
from bot.languages import language

SLOTS = [(f"Category {name}", "P") for name in ("one", "two", "three")]


@pytest.mark.parametrize(("code", "word"), [("es", "y"), ("pt", "e"), ("de", "und"), ("fr", "et")])
def test_the_word_parts_the_last_two_answers_of_a_sheet(code, word):
    reading = read(f"Paris, puma {word} piano", SLOTS, language(code))
    assert reading.placed == {0: "Paris", 1: "puma", 2: "piano"}


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("es", ["París", "puma", "pan y pasas"]),
        ("es", ["París", "pan y queso"]),
        ("en", ["Paris", "pie and peas"]),
    ],
)
def test_an_answer_with_the_word_in_it_stays_whole(code, typed):
    reading = read(", ".join(typed), SLOTS, language(code))
    assert [*reading.placed.values(), *reading.loose] == typed
