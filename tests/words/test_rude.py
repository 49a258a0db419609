import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.languages import ENGLISH, language
from bot.words.dictionary import words
from bot.words.rude import is_rude, mask


@pytest.mark.parametrize("word", ["shit", "SHITTIER", "Fücking", "wops", "raped", "tit"])
def test_slurs_and_obscenities_are_rude_in_every_form(word):
    assert is_rude(word)


@pytest.mark.parametrize("word", ["pot", "fat", "kill", "gay", "assess", "cocktail", "spice"])
def test_innocent_words_are_not(word):
    assert not is_rude(word)


def test_no_plural_of_a_slur_or_obscenity_is_missed():
    masked = ENGLISH.words("slurs.txt") | ENGLISH.words("obscenities.txt")
    plurals = {word + "s" for word in masked} & words().keys()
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


@pytest.mark.parametrize(
    "name",
    ["Moby Dick", "moby-dick", "Dick Tracy", "Dick Van Dyke", "Mongol", "Maine Coon", "Río Negro"],
)
def test_a_name_that_holds_a_rude_word_is_shown(name):
    assert mask(name, "strict") == name


def test_a_fair_name_excuses_only_itself():
    assert mask("Moby Dick, you dick", "strict") == "Moby Dick, you ••••"


@pytest.mark.parametrize(
    ("code", "fair", "rude"),
    [
        ("es", "negro, cono, pollo", "COÑO"),
        ("pt", "negro, cágado, veado", "Porra"),
        ("de", "dick, Ass, Marsch", "Scheiße"),
        ("fr", "retard, cul-de-sac, pique-nique", "enculé"),
    ],
)
def test_each_language_has_its_own_rude_words(code, fair, rude):
    assert mask(fair, "strict", language(code)) == fair
    assert set(mask(rude, "strict", language(code))) == {"•"}
    assert is_rude(rude, language(code))
