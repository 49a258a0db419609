"""Users' text stays text in a spreadsheet."""

import pytest

from bot.spreadsheet import guard, to_csv, unguard


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+1", "-a", "@a", " =a", "\ta", "007", "1/2", "1e5", "50%", "TRUE", "May 4", "'a"],
)
def test_what_a_spreadsheet_would_run_or_convert_is_guarded(text):
    assert guard(text) == f"'{text}"
    assert unguard(guard(text)) == text


@pytest.mark.parametrize("text", ["", "off", "7 up", "a=b", "May", "3-letter words"])
def test_plain_text_is_left_alone(text):
    assert guard(text) == text


def test_an_apostrophe_that_is_no_guard_stays():
    assert unguard("'80s songs") == "'80s songs"


def test_numbers_stay_numbers_and_text_is_quoted():
    assert to_csv([["Zoë;=1", "=1", -3, 0.5]]).decode() == '\ufeff"Zoë;=1","\'=1",-3,0.5\r\n'
