import pytest

from bot.games.spill.crossword import hint
from bot.words.rude import is_rude


@pytest.mark.parametrize(
    ("typed", "letters", "meant"),
    [
        ("jelous", "JEALOUSOTIPRNDE", "JEALOUS"),
        ("FREND", "FRIENDAOTSLMUEP", "FRIEND"),
        ("recieve", "RECEIVEATLNOSUD", "RECEIVE"),
        ("elefant", "ELEPHANTFGIOSRU", "ELEPHANT"),
        ("nife", "KNIFEAOUSTRLDME", "KNIFE"),
        ("runing", "RUNINGAEOTDCLSP", "RUNNING"),
    ],
)
def test_a_misspelt_word_gets_its_spelling(typed, letters, meant):
    assert hint(typed, letters) == meant


@pytest.mark.parametrize("typed", ["xqzzyk", "jealous", "zq", ""])
def test_no_hint_for_nonsense_or_for_a_word_spelt_right(typed):
    assert hint(typed, "JEALOUSOTIPRNDE") is None


@pytest.mark.parametrize("typed", ["fuk", "shitt", "bastrd", "asshol"])
def test_a_hint_is_never_rude(typed):
    assert not is_rude(hint(typed, "FUCKSHITBARDOLE") or "")
