"""Pupils' sums as they type them, and the teacher's place."""

import pytest

from bot.games.contract import Refusal
from bot.games.messages import Joined, Withdrawn
from bot.games.spill import sums
from bot.games.spill.messages import Receipt, Report
from bot.games.spill.state import Work
from bot.languages import ENGLISH
from tests.games.spill.table import FIFTY_ONE, HUNDRED, LETTERS, Table

pytestmark = pytest.mark.usefixtures("throws")


@pytest.fixture
def table():
    return Table(3, mode="classroom", run=("try",), par=False)


def work(table):
    return table.state.players[1].work


@pytest.mark.parametrize(
    ("text", "words", "claimed"),
    [
        ("I got 96", "", 96),
        ("it's 96 points!", "", 96),
        ("is it 96?", "", 96),
        ("no wait, 96 👍", "", 96),
        ("my score is 96 I think", "", 96),
        ("I got -5", "", -5),
        ("minus 5", "", -5),
        ("49 + 9 + 9 - 16 is 51", "", 51),
        ("7²+3²+3²-4² = 51", "", 51),
        ("jealous jot sip I got 51", "jealous jot sip", 51),
        ("jealous jot it 51", "jealous jot it", 51),
        ("jealous jot sip - 51", "jealous jot sip -", 51),
        ("jealous jot sip\n49+9+9-16=51", "jealous jot sip", 51),
        ("jealous 49 jot 9 sip 9", "jealous 49 jot 9 sip 9", None),
        ("1. jealous 2. point", "1. jealous 2. point", None),
        ("jealous <:yay:1234>", "jealous <:yay:1234>", None),
    ],
)
def test_a_score_is_told_from_the_words(text, words, claimed):
    assert sums.read(text, LETTERS, ENGLISH) == (words, claimed)


@pytest.mark.parametrize(
    ("texts", "done"),
    [
        ([FIFTY_ONE, "I got 51"], False),
        ([FIFTY_ONE, "done 51"], True),
        ([FIFTY_ONE, "51 done"], True),
        ([FIFTY_ONE, "I got 51, done!"], True),
        ([f"{FIFTY_ONE} = 51 done"], True),
        ([FIFTY_ONE, "this is really difficult", "51"], False),
    ],
)
def test_the_sum_is_marked_and_no_talk_reaches_the_report(table, texts, done):
    for text in texts:
        table.say(1, text)
    assert work(table) == Work(sums=1, sums_right=1)
    assert table.last(Receipt).done == done


@pytest.mark.parametrize("edited", [False, True])
def test_a_corrected_sum_is_called_right_and_reported_as_corrected(table, edited):
    table.say(1, FIFTY_ONE)
    slip = table.say(1, "50")
    for _ in range(2):
        table.say(1, "51", slip if edited else None)
    shown = table.last(Receipt).latest
    assert (shown.claimed, shown.corrected) == (51, True)
    assert work(table) == Work(sums=1, corrected=1)


def test_an_edited_sum_stays_with_its_own_crossword(table):
    table.say(1, FIFTY_ONE)
    slip = table.say(1, "50")
    table.say(1, HUNDRED)
    table.say(1, "51", slip)
    assert table.last(Receipt).latest.points == 51
    assert table.last(Receipt).best.points is None


def test_a_sum_after_a_refused_try_is_marked_against_nothing(table):
    for text in (FIFTY_ONE, "operashuns jam", "done 100"):
        table.say(1, text)
    assert (table.last(Receipt).note, table.last(Receipt).done) == ("no_sum", False)
    assert work(table) == Work(misspelt=["OPERASHUNS"])


@pytest.mark.parametrize(("withdrawn", "misspelt"), [(True, []), (False, ["JELOUS"])])
def test_a_guessed_message_is_reported_only_if_it_stands(table, withdrawn, misspelt):
    message = table.say(1, "jelous", guessed=True)
    if withdrawn:
        table.do(Withdrawn(seat=1, message=message))
    table.play(None, None)
    assert table.last(Report).work[1].misspelt == misspelt


def test_a_teacher_who_starts_alone_teaches_once_a_pupil_joins():
    table = Table(1, mode="classroom", run=("try",), par=False)
    table.do(Joined(seat=1))
    assert list(table.waiting) == [1]
    with pytest.raises(Refusal, match="You are the teacher"):
        table.say(0, FIFTY_ONE)
    table.play(FIFTY_ONE)
    assert [standing.seat for standing in table.standings] == [1]
    assert (table.last(Report).seat, table.last(Report).totals) == (0, {1: 51})
