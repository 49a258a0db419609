"""The helpers that word things, in English and beyond."""

import pytest

from bot.languages import ENGLISH, for_locale, language
from bot.text import Duration, duration, either, listed, phrase, say, say_plural, speaking


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(0, "0 seconds"), (60, "1 minute"), (90, "1 minute 30 seconds"), (90_000, "1 day 1 hour")],
)
def test_durations_name_their_units_and_are_exact(seconds, words):
    assert duration(seconds) == words


def test_lists_plurals_and_numbers():
    assert listed(["Ada", "Ben", "Cleo"]) == "Ada, Ben and Cleo"
    assert listed(list("ABCDE"), most=3) == "A, B and 3 others"
    assert say_plural("{count} cube", "{count} cubes", 1200) == "1,200 cubes"
    with speaking(language("de")):
        assert (either(["A", "B", "C"]), duration(120)) == ("A, B oder C", "2 Minuten")


def test_peoples_braces_are_not_placeholders():
    assert say("{name} wins!", name="{0.__class__} {") == "{0.__class__} { wins!"


def test_a_stored_phrase_is_worded_when_it_is_shown():
    stored = phrase("{time}", time=Duration(3600))
    with speaking(language("es")):
        assert str(stored) == "1 hora"
    assert str(stored) == "1 hour"


def test_discords_locales_find_their_language():
    found = [for_locale(locale) for locale in ("en-GB", "es-419", "pt-BR", "ja", None)]
    assert found == [ENGLISH, language("es"), language("pt"), None, None]
