"""The built-in questions."""

import re
from statistics import median

import pytest

from bot.games.content import LEVELS
from bot.games.ellsworth.questions import questions
from bot.games.ellsworth.typed import LABELS, _spelled_out
from bot.words.rude import is_rude


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_has_205_questions(level):
    assert sum(question.level == level for question in questions()) >= 205


def test_no_question_comes_twice():
    assert len({question.text.casefold() for question in questions()}) == len(questions())


def test_each_has_three_different_options_that_fit_on_a_button():
    for question in questions():
        options = {option.casefold() for option in (question.right, *question.wrong)}
        assert len(options) == 3, question
        assert all(0 < len(option.strip()) == len(option) <= 40 for option in options), question


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("pick", [max, median, min])
def test_picking_by_length_is_little_better_than_guessing(level, pick):
    def chance(question):
        lengths = [len(option) for option in (question.right, *question.wrong)]
        return (lengths[0] == pick(lengths)) / lengths.count(pick(lengths))

    chances = [chance(question) for question in questions() if question.level == level]
    assert sum(chances) / len(chances) < 0.45


def test_nothing_is_rude():
    texts = [text for q in questions() for text in (q.text, q.right, *q.wrong)]
    assert [text for text in texts if any(map(is_rude, re.findall(r"\w+", text)))] == []


def test_no_answer_can_be_mistaken_for_a_label():
    """Typing "C" must never be ambiguous, however the options are shuffled."""
    for question in questions():
        for answer in (question.right, *question.wrong):
            assert not any(_spelled_out(label, [answer]) for label in LABELS), question.text
