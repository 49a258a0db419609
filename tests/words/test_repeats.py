import pytest

from bot.words.repeats import repeats, unsaid


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("A movie", "Jaws"), ("A part of the body", "jaw")),
        (("A singer or band", "Eagles"), ("A bird", "eagle")),
        (("A sports team", "Bears"), ("An animal", "bear")),
        (("A boy's name", "Miles"), ("A unit of length", "mile")),
        (("A boy's name", "Elvis"), ("A singer or band", "Elvis Presley")),
    ],
)
def test_s13_a_name_is_no_repeat_of_the_word_it_resembles(first, second):
    assert repeats([first, second]) == [[0], [1]]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("An animal", "rabbits"), ("A pet", "a rabbit")),
        (("A girl's name", "Paris"), ("A capital city", "paris!")),
        (("A movie", "Jaws lol"), ("A book title", "Jaws")),
    ],
)
def test_s13_one_answer_in_two_categories_is_a_repeat(first, second):
    assert repeats([first, ("A drink", "tea"), second]) == [[0, 2], [1]]


def test_s13_plurals_are_no_repeats_where_they_are_switched_off():
    assert repeats([("An animal", "rabbits"), ("A pet", "rabbit")], plurals=False) == [[0], [1]]


@pytest.mark.parametrize("given", ["narrowboats", "Narrow boat", "narowboat", "narrowboat lol"])
def test_an_answer_given_in_any_form_is_not_unsaid(given):
    assert unsaid("A kind of boat", ["narrowboat", "nuclear sub"], [given]) == "nuclear sub"
    assert unsaid("A kind of boat", ["narrowboat"], [given]) is None
