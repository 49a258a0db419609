import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.scatter.content import known_answers
from bot.words.fit import MODEL, Doubt, ModelError, doubts, unpadded, use_model


@pytest.mark.parametrize(
    ("category", "answers"),
    [
        ("An animal", "otter, Polar bears, an elefant, giraf, T-rex, Кошка"),
        ("Types of fruit or vegetable", "kiwi, leeks, sweet potato"),
        ("A part of a car", "bumper, steering wheel"),
        ("A job", "plumber, teaching"),
        ("A sport", "ping pong, BMX, F1"),
        ("A colour", "teal, pale blue"),
        ("A city", "Nice, Bath, Ulaanbaatar"),
        ("A girl's name", "Ruby, Willow, Xylia"),
        ("A movie", "Up, Big Hero 6, Zootopia"),
        ("Something cold", "penguin, my heart, cold pizza"),
        ("A thing at the beach", "Frisbee, lifeguard, fun"),
    ],
)
def test_right_answers_pass_with_no_bank(category, answers):
    assert doubts(category, answers.split(", ")) == [None] * len(answers.split(", "))


@pytest.mark.parametrize(
    ("category", "answer", "reason"),
    [
        ("An animal", "banana", "fit"),
        ("Pizza toppings", "sofa", "fit"),
        ("A country", "banana", "fit"),
        ("A girl's name", "Pizza", "fit"),
        ("An animal", "blorptastic", "unknown"),
        ("Something cold", "wibblefrop", "unknown"),
        ("A movie", "asdfgh", "unknown"),
    ],
)
def test_s16_wrong_and_made_up_answers_are_doubted(category, answer, reason):
    assert doubts(category, [answer]) == [Doubt(reason)]


def test_a_bank_lets_a_loose_category_be_judged():
    category, answers = "Something in a kitchen", ["colander", "elephant"]
    bank = [each for each in known_answers(category) if each not in answers]
    assert doubts(category, answers) == [None, None]
    assert doubts(category, answers, known=bank) == [None, Doubt("fit")]


def test_a_known_answer_is_never_doubted():
    assert doubts("An animal", ["snorfles"], known=["Snorfle"]) == [None]


@pytest.mark.parametrize(
    ("category", "answer"),
    [("A food", "kosher pickles"), ("A part of the body", "upper arm"), ("A food", "frozen peas")],
)
def test_a_word_that_says_which_sort_is_no_padding(category, answer):
    assert doubts(category, [answer], letter=answer[0]) == [None]


def test_s17_padding_supplies_the_letter_or_dodges_a_match():
    padding = Doubt("padding", "cat")
    assert doubts("An animal", ["purple cat", "polar bear"], letter="P") == [padding, None]
    assert doubts("An animal", ["purple cat", "cats"], letter="C") == [padding, None]
    assert doubts("An animal", ["purple cat", "cow"], letter="C") == [None, None]
    assert doubts("Something red", ["red bus"], letter="R") == [None]


@pytest.mark.parametrize(
    ("answer", "core"),
    [
        ("purple cat", "cat"),
        ("a Purple Cat", "Cat"),
        ("purple-cat", "cat"),
        ("big fat purple cat", "cat"),
        ("big polar bear", "polar bear"),
        ("polar bear", None),
        ("polar bear cub", None),
        ("hot dogs", None),
        ("the cat", None),
        ("bag of chips", None),
        ("Harry Potter", None),
        ("", None),
    ],
)
def test_s17_unpadded_drops_describing_words_and_keeps_set_phrases(answer, core):
    assert unpadded(answer) == core


@settings(deadline=None)
@given(
    st.text(max_size=12)
    | st.lists(st.sampled_from(["a", "name", "of", "part", "or", "breed", "kind", "dog"])).map(
        " ".join
    ),
    st.lists(st.text(max_size=12) | st.sampled_from(["big dog", "pear", "of the"]), max_size=4),
)
def test_an_answer_is_judged_the_same_alone_as_among_others(category, answers):
    assert doubts(category, answers) == [doubts(category, [answer])[0] for answer in answers]


def test_a_model_without_the_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "bot.words.embedding", None)
    with pytest.raises(ModelError, match=r"rumpus\[referee\]"):
        use_model(MODEL)


def test_a_folder_without_a_model_is_named(tmp_path):
    pytest.importorskip("onnxruntime", reason="needs the referee extra")
    with pytest.raises(ModelError, match=tmp_path.name):
        use_model(str(tmp_path))


def test_the_model_judges_a_loose_category_with_no_bank():
    pytest.importorskip("onnxruntime", reason="needs the referee extra")
    category, answers = "Something in a kitchen", ["saucepan", "walrus"]
    assert doubts(category, answers) == [None, None]
    use_model(MODEL)
    try:
        assert doubts(category, answers) == [None, Doubt("fit")]
    finally:
        use_model(None)
