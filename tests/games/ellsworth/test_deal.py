from collections import Counter
from random import Random

import pytest

from bot.games.content import Content, Question
from bot.games.ellsworth.deal import deal, name
from bot.games.ellsworth.questions import questions
from bot.games.ellsworth.rules import GAME
from tests.games.ellsworth.table import Table


def own(count, level="medium"):
    return [
        Question(text=f"Own {level} {n}?", right="yes", wrong=("no", "007"), level=level)
        for n in range(count)
    ]


def own_dealt(decks, deck):
    cards = deal(13, "medium", decks, Content(questions=deck), Random(1))
    assert len({card.text for card in cards}) == 13
    return sum(card.text.startswith("Own") for card in cards)


def test_options_are_shuffled_and_the_right_one_is_tracked():
    right = {question.text: question.right for question in questions()}
    rng = Random(1)
    cards = [card for _ in range(30) for card in deal(13, "easy", "both", Content(), rng)]
    assert all(card.answers[card.right] == right[card.text] for card in cards)
    assert all(Counter(card.right for card in cards)[place] > 100 for place in range(3))


def test_game_after_game_deals_nothing_seen_lately():
    seen = []
    for seed in range(6):
        seen += GAME.dealt(Table(seed=seed, setup={"content": Content(seen=seen)}).state)
    assert len(set(seen)) == 6 * 13


def test_once_all_are_seen_those_seen_longest_ago_come_back():
    seen = [name(question.text) for question in questions() if question.level == "hard"]
    cards = deal(13, "hard", "both", Content(seen=seen), Random(1))
    assert {name(card.text) for card in cards} == set(seen[:13])


def test_a_server_chooses_our_questions_its_own_or_both():
    assert own_dealt("built-in", own(20)) == 0
    assert own_dealt("server", own(20)) == 13
    assert 6 <= own_dealt("both", own(20)) < 13


def test_a_small_server_deck_is_made_up_from_its_other_levels_and_then_from_ours():
    assert own_dealt("server", own(3) + own(3) + own(4, "hard")) == 7


def test_a_question_dealt_to_two_levels_is_asked_once():
    setup = {"content": Content(questions=own(13)), "picks": {1: "hard"}}
    table = Table(setup=setup, decks="server")
    table.land_on_first_colour()
    asked = table.state.card.text
    table.answer(right=False)
    assert asked not in [card.text for card in table.state.decks["hard"]]
    assert len(table.state.decks["hard"]) == 12


def hands(right, *wrong):
    """Every way in which a question is dealt."""
    content = Content(questions=[Question(text="Which?", right=right, wrong=wrong)])
    cards = [deal(1, "medium", "server", content, Random(seed))[0] for seed in range(150)]
    assert {card.answers[card.right] for card in cards} == {right}
    return {card.answers for card in cards}


def test_two_options_are_dealt_as_two_and_four_as_three():
    assert hands("a", "b") == {("a", "b"), ("b", "a")}
    assert {"".join(sorted(hand)) for hand in hands("a", "b", "c", "d")} == {"abc", "abd", "acd"}


@pytest.mark.parametrize("summary", ["All of the above", "None of these.", "Both A & B", "Neither"])
def test_an_answer_that_sums_up_the_others_comes_last(summary):
    assert hands(summary, "a", "b") == {("a", "b", summary), ("b", "a", summary)}
    assert {hand.index(summary) for hand in hands("a", summary, "b", "c") if summary in hand} == {2}


def test_a_wrong_all_of_the_above_always_has_a_wrong_answer_above_it():
    assert all({"a", "b"} < set(hand) for hand in hands("a", "b", "All of these", "None of these"))
    assert any(hand[0] == "All Saints" for hand in hands("a", "b", "All Saints"))
