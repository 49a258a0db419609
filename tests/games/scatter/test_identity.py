"""Telling which round a DM is for, and what a guess may do."""

from random import Random

import pytest

from bot.games.contract import Setup, Turn
from bot.games.messages import Retime, Said, Unseal, Withdrawn
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.rules import GAME


def started(pace="relaxed", letter="P"):
    options = ScatterOptions(star=False, rounds=1)
    state = GAME.start(Setup(seats=[None, "easy"], pace=pace), options, Turn(0, Random(1)))
    state.round.letters, state.list_name = [letter], "Snow Day"
    return act(state, Retime(how="release"))


def act(state, action):
    return GAME.apply(state, action, 1, Random(1))[0]


def test_a_round_is_named_by_its_letter_and_list_unless_it_is_sealed():
    assert str(GAME.describe(started(), 0)) == "letter P, “Snow Day”"
    sealed = started("sealed")
    assert (GAME.describe(sealed, 0), GAME.affinity(sealed, 0, "pear")) == (None, 0.5)
    assert "letter P" in str(GAME.describe(act(sealed, Unseal(seat=0)), 0))


def test_the_more_answers_are_on_the_letter_the_surer_the_round():
    sheet = "pear\npig\nParis\nPenny\npolo\npop\ndone"
    texts = [sheet, "pear, pig, zebra, Penny", "brb", "3. zebra", sheet.lower().replace("p", "m")]
    found = [GAME.affinity(started(), 0, text) for text in texts]
    assert found == sorted(set(found), reverse=True)
    assert (found[0] > 0.95, found[2], found[-1] < 0.05) == (True, 0.5, True)


@pytest.mark.parametrize("command", ["done", "more time please"])
def test_a_guessed_message_does_nothing_that_cannot_be_undone(command):
    before = act(started("live"), Said(seat=0, message=1, text="1. pear", stamp=0.5))
    text = f"mango\nmole\nMadrid\nMia\nmarathon\nmilk\n{command}"
    guessed = act(before, Said(seat=0, message=2, text=text, stamp=1, guessed=True))
    assert guessed.sheet(0).answers[0] == "mango"
    assert act(guessed, Withdrawn(seat=0, message=2)).to_json() == before.to_json()
