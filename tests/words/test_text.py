import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.scatter.content import known_answers, lists
from bot.words.dictionary import words
from bot.words.text import LONGEST, fold, initial, is_answer, key


@pytest.mark.parametrize(
    "typed",
    ["Ice Cream", "ice-cream!", "“the ice cream”", "||an ÍCE  cream||", "ice cream 🍦",
     "ｉｃｅ cream", "ice\u200bcream", "<:cone:123> icecream", "1️⃣ ice cream ℹ️", "Ice cream™"],
)  # fmt: skip
def test_s11_the_key_ignores_all_but_the_words(typed):
    assert key(typed) == "icecream"


@pytest.mark.parametrize(
    ("a", "b"),
    [("猫", "犬"), ("かき", "かぎ"), ("мой", "мои"), ("1/2", "12"), ("1.5", "15"), ("C++", "C#")],
)
def test_different_answers_keep_different_keys(a, b):
    assert key(a) != key(b)


@pytest.mark.parametrize(
    ("answer", "letter"),
    [("Éclair", "E"), ("a pear", "P"), ("**The** Who", "W"), ("a t-shirt", "T"), ("A-frame", "A"),
     ("A & W", "A"), ("theatre", "T"), ("🍐 pear", "P"), ("Øl", "O"), ("7 up", ""), ("🍐", "")],
)  # fmt: skip
def test_s11_the_initial_skips_articles_and_marks(answer, letter):
    assert initial(answer) == letter


def test_a_table_may_count_the_article():
    assert initial("The Who", skip_articles=False) == "T"


@pytest.mark.parametrize(
    "answer", ["", " ", "P", "p.", "---", "🐱", "the", "asdf", "aaaaa", "jkjkjkjk", "sdkjfhskdjf"]
)
def test_s16_blanks_bare_letters_and_mashing_are_no_answer(answer):
    assert not is_answer(answer)


def test_s16_no_real_answer_is_taken_for_mashing():
    odd = ["7 up", "R2D2", "TV", "rhythm", "Szczecin", "QWERTY", "AAA battery", "猫", "7", "LGBTQ"]
    bank = [a for each in lists() for c in each.categories for a in known_answers(c)]
    refused = [answer for answer in (*odd, *bank, *words()) if not is_answer(answer)]
    assert set(refused) <= {"an", "the"}


@given(st.text())
def test_any_text_has_a_key_without_spaces_and_one_initial_at_most(text):
    assert " " not in key(text)
    assert len(initial(text)) <= 1
    assert key(text) or not is_answer(text)


@pytest.mark.parametrize(
    ("written", "typed"),
    [("Tom & Jerry", "tom and jerry"), ("Łódź", "lodz"), ("Tromsø", "tromso"), ("Œuf", "oeuf"),
     ("Straße", "strasse"), ("Ærø", "aero"), ("Þór", "thor"), ("Gəncə", "ganca")],
)  # fmt: skip
def test_letters_that_keyboards_lack_fold_to_those_that_people_type(written, typed):
    assert fold(written).split() == typed.split()


def test_text_past_the_longest_is_not_read():
    assert key("я" + "\u0301\u0316" * LONGEST + "cat") == key("я" + "\u0301\u0316" * LONGEST)
