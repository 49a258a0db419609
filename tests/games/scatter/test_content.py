"""The built-in categories and lists, and their answer bank."""

import re
from collections import Counter
from string import ascii_uppercase

import pytest

from bot.games.scatter.content import default_themes, is_party, known_answers, lists, themes
from bot.languages import ENGLISH
from bot.words.gist import gist
from bot.words.rude import is_rude
from bot.words.text import initial, is_answer, key

DIE = set("ABCDEFGHIJKLMNPRSTW")
EVERY = [category for theme in themes().values() for category in theme]
CATEGORIES = [category for category in EVERY if not is_party(category)]
ANSWERS = {answer for category in CATEGORIES for answer in known_answers(category)}


def test_there_are_24_differently_named_lists_of_six():
    assert len({one.name for one in lists()}) == len(lists()) >= 24
    assert {len(one.categories) for one in lists()} == {6}


def test_the_lists_share_out_the_everyday_theme():
    listed = [category for one in lists() for category in one.categories]
    assert sorted(listed) == sorted(themes()["everyday"])


def test_there_are_450_categories_and_270_by_default():
    assert len(EVERY) >= 450
    assert sum(len(themes()[name]) for name in default_themes()) >= 270
    assert set(themes()) - set(default_themes()) == {"party", "seasons"}


def test_no_category_comes_twice_in_any_wording():
    lines = [line for name in themes() for line in ENGLISH.lines(f"categories/{name}.tsv")]
    written = [line.split("\t")[0] for line in lines]
    counts = Counter(map(gist, written))
    assert [category for category in written if counts[gist(category)] > 1] == []


def test_only_party_categories_have_no_answers():
    assert {category for category in EVERY if not known_answers(category)} == {*themes()["party"]}


def test_a_category_has_a_mean_of_four_answers_for_a_letter_of_the_die():
    answers = sum(initial(answer) in DIE for c in CATEGORIES for answer in known_answers(c))
    assert answers >= 4 * len(DIE) * len(CATEGORIES)


def test_categories_are_short_and_hold_no_mark_that_splits_a_sheet():
    assert [c for c in EVERY if not re.fullmatch(r"[A-Z][^:,]{2,39}", c)] == []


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
    texts = [*ANSWERS, *EVERY, *(one.name for one in lists())]
    assert [text for text in texts if any(map(is_rude, re.findall(r"\w+", text)))] == []


@pytest.mark.parametrize("category", ["An animal", "AN ANIMAL", " an animal ", "Animals"])
def test_the_bank_knows_any_wording_and_puts_the_obvious_first(category):
    assert next(a for a in known_answers(category) if initial(a) == "E") == "elephant"


def test_the_bank_knows_nothing_of_a_category_that_is_not_built_in():
    assert known_answers("Our teachers") == ()
