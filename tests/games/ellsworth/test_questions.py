"""The built-in questions, in every language."""

import re
from statistics import median

import pytest

from bot.games.content import LEVELS
from bot.games.ellsworth.questions import questions
from bot.games.ellsworth.typed import read
from bot.languages import ENGLISH, language, languages
from bot.words.rude import is_rude
from tests.games.ellsworth.table import Table
from tests.games.ellsworth.test_typed import question as asked


@pytest.fixture(params=languages())
def spoken(request):
    return language(request.param)


def test_each_level_has_enough_questions(spoken):
    for level in LEVELS:
        count = sum(question.level == level for question in questions(spoken))
        assert count >= (205 if spoken is ENGLISH else 50)


def test_no_question_comes_twice(spoken):
    assert len({it.text.casefold() for it in questions(spoken)}) == len(questions(spoken))


def test_each_has_three_different_options_that_fit_on_a_button(spoken):
    for question in questions(spoken):
        options = {option.casefold() for option in (question.right, *question.wrong)}
        assert len(options) == 3, question
        assert all(0 < len(option.strip()) == len(option) <= 40 for option in options), question


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("pick", [max, median, min])
def test_picking_by_length_is_little_better_than_guessing(spoken, level, pick):
    def chance(question):
        lengths = [len(option) for option in (question.right, *question.wrong)]
        return (lengths[0] == pick(lengths)) / lengths.count(pick(lengths))

    chances = [chance(question) for question in questions(spoken) if question.level == level]
    assert sum(chances) / len(chances) < (0.45 if spoken is ENGLISH else 0.55)


def test_nothing_is_rude(spoken):
    texts = [text for q in questions(spoken) for text in (q.text, q.right, *q.wrong)]
    assert [word for word in re.findall(r"\w+", " ".join(texts)) if is_rude(word, spoken)] == []


def test_every_label_and_every_answer_can_be_typed(spoken):
    for question in questions(spoken):
        ask = asked(question.right, *question.wrong)
        typed = [read(text, ask, spoken) for text in (*"abc", *ask.answers)]
        assert typed == [0, 1, 2] * 2, question.text


def test_a_table_is_dealt_its_own_language(spoken):
    state = Table(setup={"language": spoken.code}).state
    assert state.language == spoken.code
    assert {card.text for card in state.decks["medium"]} < {it.text for it in questions(spoken)}
