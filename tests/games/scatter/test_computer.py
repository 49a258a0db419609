"""What computers write."""

from collections import Counter
from random import Random

import pytest

from benchmarks.computers import clashes, deals, lines, on_letter
from bot.games.scatter import computer
from bot.games.scatter.state import Slot
from bot.words.text import initial


@pytest.fixture(scope="module")
def lists():
    return list(deals(300, 6, Random(1)))


def said(category, letter, level, banned=()):
    slots = [Slot(category, letter)]
    sheets = (computer.sheets(slots, {0: level}, banned, Random(seed)) for seed in range(200))
    return Counter(text for sheet in sheets for text in sheet[0].values())


@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0.65, 0.75), ("medium", 0.75, 0.88), ("hard", 0.9, 0.99)]
)
def test_each_level_fills_its_share_of_the_sheet_on_the_key_letter(lists, level, least, most):
    assert least <= on_letter(lines(lists, [level], Random(2))) <= most


def test_two_hard_computers_seldom_clash(lists):
    assert clashes(lines(lists[:100], ["hard", "hard"], Random(3))) < 0.05


def test_easy_says_the_obvious_and_hard_does_not():
    assert [text for text, _ in said("An animal", "E", "easy").most_common()] == [
        "elephant",
        "eagle",
    ]
    hard = {text for text in said("An animal", "E", "hard") if initial(text) == "E"}
    assert "elephant" not in hard
    assert len(hard) >= 3


def test_hard_takes_a_point_off_the_letter_where_easy_leaves_a_blank():
    assert said("A chemical element", "J", "hard").total() == 200
    assert said("A chemical element", "J", "easy").total() == 0


def test_a_banned_word_is_never_written():
    assert set(said("An animal", "E", "easy", banned=["elephant"])) == {"eagle", "eel"}


def test_a_banned_word_is_not_written_or_suggested_inside_an_answer():
    slot = Slot("A tool", "M")
    assert "mitre saw" in said(*slot, "medium")
    assert "mitre saw" not in said(*slot, "medium", banned=["saw"])
    others = set(said(*slot, "medium")) - {"mitre saw"}
    assert computer.missed(slot, others, []) == "mitre saw"
    assert computer.missed(slot, others, ["saw"]) is None


def test_a_computer_repeats_nothing_on_its_sheet():
    slots = [Slot(category, "E") for category in ("An animal", "A zoo animal", "Animals")]
    for seed in range(50):
        sheet = computer.sheets(slots, {0: "easy"}, (), Random(seed))[0]
        assert len(set(sheet.values())) == len(sheet)


@pytest.mark.parametrize(
    ("category", "letter", "answer"),
    [
        ("Animals", "E", "elephant"),
        ("COUNTRIES", "F", "France"),
        ("European cities", "P", "Paris"),
        ("Cities in France", "L", "Lyon"),
    ],
)
def test_a_servers_own_category_is_answered_if_it_is_recognised(category, letter, answer):
    assert answer in said(category, letter, "easy")


def test_a_category_that_is_not_recognised_is_left_blank():
    assert not said("Our teachers", "S", "hard")
