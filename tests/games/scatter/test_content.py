"""The built-in lists and their answer bank."""

import re
from string import ascii_uppercase

import pytest

from bot.games.scatter.content import known_answers, lists
from bot.words.rude import is_rude
from bot.words.text import initial, is_answer, key

DIE = set("ABCDEFGHIJKLMNPRSTW")
CATEGORIES = [category for one in lists() for category in one.categories]
ANSWERS = {answer for category in CATEGORIES for answer in known_answers(category)}


def test_there_are_24_differently_named_lists_of_six():
    assert len({one.name for one in lists()}) == len(lists()) >= 24
    assert {len(one.categories) for one in lists()} == {6}


def test_no_category_comes_twice():
    assert len({key(category) for category in CATEGORIES}) == len(CATEGORIES)


def test_categories_are_short_and_hold_no_mark_that_splits_a_sheet():
    assert [c for c in CATEGORIES if not re.fullmatch(r"[A-Z][^:,]{2,39}", c)] == []


def test_no_category_lacks_an_answer_for_more_than_three_letters_of_the_die():
    gaps = {c: DIE - {initial(answer) for answer in known_answers(c)} for c in CATEGORIES}
    assert {category: letters for category, letters in gaps.items() if len(letters) > 3} == {}


@pytest.mark.parametrize("letter", ["O", "V"])
def test_the_likeliest_wild_star_letters_have_answers_in_most_categories(letter):
    covered = [c for c in CATEGORIES if letter in map(initial, known_answers(c))]
    assert len(covered) >= 0.85 * len(CATEGORIES)


def test_every_letter_the_wild_star_allows_has_answers():
    assert {*map(initial, ANSWERS)} == {*ascii_uppercase}


def test_answers_stand_in_order_of_key_letter():
    letters = {c: [*map(initial, known_answers(c))] for c in CATEGORIES}
    assert [category for category, found in letters.items() if found != sorted(found)] == []


def test_no_answer_comes_twice_in_a_category():
    assert [
        c for c in CATEGORIES if len({*map(key, known_answers(c))}) < len(known_answers(c))
    ] == []


def test_the_game_would_take_every_answer_for_a_letter_from_a_to_z():
    assert {a for a in ANSWERS if not is_answer(a) or initial(a) not in {*ascii_uppercase}} == set()
    assert {a for a in ANSWERS if a != a.strip() or "," in a or len(a) > 40} == set()


def test_nothing_is_rude():
    texts = [*ANSWERS, *CATEGORIES, *(one.name for one in lists())]
    assert [text for text in texts if any(map(is_rude, re.findall(r"\w+", text)))] == []


@pytest.mark.parametrize("category", ["An animal", "AN ANIMAL", " an animal "])
def test_the_bank_ignores_case_and_puts_the_obvious_first(category):
    assert next(a for a in known_answers(category) if initial(a) == "E") == "elephant"


def test_the_bank_knows_nothing_of_a_servers_own_category():
    assert known_answers("Our teachers") == ()
