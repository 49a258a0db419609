import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.words.same import MOST_SUGGESTIONS, group, same, warm


@pytest.fixture(scope="module", autouse=True)
def loaded():
    warm()


def grouped(category, answers, **options):
    groups = group(category, answers, **options).groups
    return sorted(sorted(answers[index] for index in each) for each in groups)


@pytest.mark.parametrize(
    ("category", "answers"),
    [
        ("An animal", "Elephants, an elefant, ELEPHANT!"),
        ("An animal", "mice, mouse"),
        ("An animal", "wolf, wolves, wolfs"),
        ("An animal", "jiraffe, girafe, giraffe"),
        ("An animal", "kangeroo, kangaru"),
        ("An animal", "purple cat, purpel cat"),
        ("A dessert", "ice cream, ice-cream, icecreams"),
        ("A dessert", "Éclair, eclairs"),
        ("A snack", "donut, doughnuts"),
        ("A snack", "bag of chips, bags of chips"),
        ("A snack", "M&M, m&ms, M and M's"),
        ("A dish", "mac n cheese, mac & cheese"),
        ("A colour", "grey, gray"),
        ("A part of a car", "tyre, tires"),
        ("A colour", "light grey, light gray"),
        ("A drink", "7 up, seven up, 7UP"),
        ("A holiday", "4th of July, fourth of july"),
        ("A movie", "101 Dalmatians, one hundred and one dalmations"),
        ("A shop", "Bob’s, Bob's"),
        ("A country", "Philippines, Phillipines"),
        ("Something in a bedroom", "TV, TVs"),
        ("Name of a fruit", "banana, bananna"),
        ("A Pokémon", "Pikachu, Pickachu"),
    ],
)
def test_s12_one_answer_in_different_forms_matches(category, answers):
    assert grouped(category, answers.split(", ")) == [sorted(answers.split(", "))]


@pytest.mark.parametrize(
    ("category", "answers"),
    [
        ("An animal", "bear, boar, beer, vole, mole, stoat, goat"),
        ("An animal", "brown bear, brown boar"),
        ("An animal", "brwn bear, brown boar"),
        ("Anything", "air, chair, news, new, princess, prince, chilly, chili, dive, diva"),
        ("Anything", "猫, 犬, 🐱, 🐶"),
        ("A girl's name", "Sara, Sarah, Kaylee, Kailey, Maria, Marie, Andrea, Andreas"),
        ("Boys' names", "Jon, John, Jaxon, Jason, Luca, Lucas"),
        ("A famous person", "Kristen, Kirsten, Mario, Maria"),
        ("A country", "Iran, Iraq, Austria, Australia, Gambia, Zambia"),
        ("A movie", "Toy Story, Toy Story 2, Toy Story 3"),
        ("A Pokémon", "Nidorina, Nidorino, Latias, Latios"),
    ],
)
def test_s12_different_words_and_names_never_match(category, answers):
    assert grouped(category, answers.split(", ")) == sorted([a] for a in answers.split(", "))


def test_a_typo_between_two_words_does_not_join_them():
    groups = grouped("An animal", ["mouse", "moouse", "moose"])
    assert len(groups) == 2
    assert not any({"mouse", "moose"} <= set(each) for each in groups)


def test_a_typo_of_one_word_does_not_match_another_that_is_further_off():
    assert not same("An animal", "donkeyy", "monkey")


def test_only_the_misspelt_answer_is_marked_as_matched_by_spelling():
    answers = ["elephant", "Elephants", "elefant", "zebrra", "zebrra"]
    assert group("An animal", answers).by_spelling == {2}


def test_close_calls_are_suggested_and_not_applied():
    grouping = group("A girl's name", ["Sara", "Mia", "Sarah"])
    assert (grouping.groups, grouping.maybe) == ([[0], [1], [2]], [(0, 2)])
    assert group("An animal", ["reindeer", "rain deer"]).maybe == [(0, 1)]
    assert group("An animal", ["bear", "boar"]).maybe == []


def test_a_known_answer_is_never_taken_for_a_misspelling():
    assert same("A snack", "pretzil", "pretzel")
    assert not same("A snack", "pretzil", "pretzel", known=["Pretzil"])


def test_plurals_and_spelling_can_be_switched_off():
    answers = ["rabbit", "rabbits", "rabit"]
    assert grouped("A pet", answers, plurals=False) == [["rabbit", "rabit"], ["rabbits"]]
    assert grouped("A pet", answers, spelling=False) == [["rabbit", "rabbits"], ["rabit"]]


CLOSE = "bear boar baer bears beer mouse moose moouse mice mosue axes axe axis Pikachu Pickachu"
ANSWERS = st.lists(
    st.sampled_from([*CLOSE.split(), "sea lion", "sealion", "seelion", "sea lions"])
    | st.text("abeors ", max_size=6)
    | st.text(max_size=8),
    max_size=12,
)


@settings(deadline=None)
@given(st.sampled_from(["An animal", "A name"]) | st.text(max_size=12), ANSWERS, st.randoms())
def test_groups_are_a_partition_whatever_the_order(category, answers, dice):
    grouping = group(category, answers)
    assert sorted(index for each in grouping.groups for index in each) == list(range(len(answers)))
    assert len(grouping.maybe) <= MOST_SUGGESTIONS
    assert not any(a in each and b in each for a, b in grouping.maybe for each in grouping.groups)
    assert grouped(category, dice.sample(answers, len(answers))) == grouped(category, answers)
