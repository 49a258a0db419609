import pytest

from bot.games.scatter import content
from bot.languages import ENGLISH, languages
from scripts.check_categories import faults

EVERY = pytest.mark.parametrize("spoken", languages().values(), ids=list(languages()))


@EVERY
def test_the_categories_and_their_answers_have_no_fault(spoken):
    assert list(faults(spoken)) == []


@EVERY
def test_every_language_has_every_theme(spoken):
    assert content.themes(spoken).keys() == content.themes(ENGLISH).keys()
