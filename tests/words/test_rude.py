import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words.dictionary import words
from bot.words.rude import OBSCENITIES, SLURS, is_rude, mask


@pytest.mark.parametrize("word", ["shit", "SHITTIER", "Fücking", "wops", "raped", "tit"])
def test_slurs_and_obscenities_are_rude_in_every_form(word):
    assert is_rude(word)


@pytest.mark.parametrize("word", ["pot", "fat", "kill", "gay", "assess", "cocktail", "spice"])
def test_innocent_words_are_not(word):
    assert not is_rude(word)


def test_no_plural_of_a_slur_or_obscenity_is_missed():
    plurals = {word + "s" for word in SLURS | OBSCENITIES} & words().keys()
    assert {word for word in plurals if not is_rude(word)} == {"assess", "craps"}


@pytest.mark.parametrize(
    ("level", "shown"),
    [("off", "Shit, a WOP!"), ("slurs", "Shit, a •••!"), ("strict", "••••, a •••!")],
)
def test_each_level_masks_more(level, shown):
    assert mask("Shit, a WOP!", level) == shown


@pytest.mark.parametrize("word", ["shít", "shi\u0301t", "ｓｈｉｔ", "sh\u200bit"])
def test_accents_and_invisible_characters_hide_nothing(word):
    assert mask(f"__{word}__'s", "strict") == "__••••__'s"


def test_only_whole_words_are_masked_and_fair_answers_stay():
    text = "Scunthorpe class, raccoon, blue tit, crème brûlée"
    assert mask(text, "strict") == text


@given(st.text())
def test_masking_twice_changes_nothing_more(text):
    assert mask(mask(text, "strict"), "strict") == mask(text, "strict")
