"""A list whose last two answers have "and" between them, and no comma."""

import pytest

from bot.games.scatter.parse import read
from bot.languages import language

SLOTS = [(f"Category {name}", "P") for name in ("one", "two", "three")]


@pytest.mark.parametrize(
    ("code", "word"), [("en", "and"), ("es", "y"), ("pt", "e"), ("de", "und"), ("fr", "et")]
)
def test_the_word_parts_the_last_two_answers_of_a_sheet(code, word):
    reading = read(f"Paris, puma {word} piano", SLOTS, language(code))
    assert reading.placed == {0: "Paris", 1: "puma", 2: "piano"}


def test_an_answer_with_the_word_in_it_stays_whole_in_a_full_sheet():
    typed = ["París", "puma", "pan y pasas"]
    assert [*read(", ".join(typed), SLOTS, language("es")).placed.values()] == typed
