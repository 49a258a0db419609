"""Grown-up and Stop, a table's own choices, and its language."""

from random import Random

import pytest

from bot.games.contract import Refusal, Setup, Turn
from bot.games.packed import Packed
from bot.games.scatter import content, lists, rolling
from bot.games.scatter import messages as m
from bot.games.scatter.marks import standings
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.rules import GAME
from bot.games.scatter.state import Answer
from tests.games.scatter.playing import Table

FULL = "1. banana\n2. bear\n3. Boston"


@pytest.mark.parametrize(
    ("scoring", "points", "for_boards"),
    [("junior", [3, 0], [None, None]), ("grown-up", [1, 0], [2, 0]), ("stop", [15, 5], [2, 0])],
)
def test_each_scoring_and_what_the_boards_get(scoring, points, for_boards):
    table = Table(2, scoring=scoring, rounds=1, review=0)
    table.reveal("1. banana\n2. bear\n3. Paris", "2. bears")
    result = GAME.standings(table.state)
    assert [standing.points for standing in result] == points
    assert [standing.board_points for standing in result] == for_boards


@pytest.mark.parametrize("preset", ["Grown-up", "Stop"])
def test_a_perfect_game_of_any_preset_is_worth_as_much_to_the_boards_as_juniors(preset):
    options = {"categories": 6, "typed": [], "review": 0, "breather": 0}
    table = Table(2, **options | GAME.presets[preset])
    for _ in range(3):
        table.reveal()
    for played in table.state.rounds:
        played.points = {}
        played.answers = Packed(
            Answer(seat=0, slot=n, text="b", on_letter=True, group=n, twin=n)
            for n in range(len(played.categories))
        )
    assert [standing.board_points for standing in standings(table.state)] == [24, 0]


def test_grown_up_is_three_fresh_lists_of_twelve():
    table = Table(2, **GAME.presets["Grown-up"] | {"typed": [], "review": 0, "breather": 0})
    dealt = GAME.dealt(table.state)
    for _ in range(3):
        table.reveal()
    played = [slot.category for each in table.state.rounds for slot in table.state.slots(each)]
    assert played == dealt and len(set(played)) == 36


@pytest.mark.parametrize(
    ("preset", "pace"), [("Grown-up", "sealed"), ("Stop", "sealed"), ("Stop", "relaxed")]
)
def test_a_preset_is_refused_at_a_pace_that_it_lacks(preset, pace):
    with pytest.raises(Refusal, match="pace:"):
        GAME.check(pace, ScatterOptions(**GAME.presets[preset]))


def test_stop_leaves_the_rest_ten_seconds_and_fixes_the_callers_sheet():
    table = Table(3, scoring="stop")
    table.say(0, FULL)
    table.now = 30
    events = table.act(m.CallStop(seat=0))
    assert [event.seat for event in events if isinstance(event, m.StopCalled)] == [1, 2]
    assert table.left == 10
    table.now = 35
    table.say(1, FULL)
    for action in (m.CallStop(seat=1), m.MoreTime(seat=1)):
        with pytest.raises(Refusal, match="called already"):
            table.act(action)
    with pytest.raises(Refusal, match="final"):
        table.say(0, "1. blueberry")


def test_stop_never_adds_time():
    table = Table(2, scoring="stop")
    table.now = 115
    table.say(0, FULL + "\nstop")
    assert table.state.stop and table.left == 5


@pytest.mark.parametrize(
    ("third", "why"),
    [("-", "to do: 3"), ("Paris", "to do: 3"), ("bear", "to do: 3"), ("bxqzvkj", "as words: 3")],
)
def test_stop_needs_a_full_sheet_with_no_gibberish_and_loses_no_answer(third, why):
    table = Table(2, scoring="stop")
    refusal = table.say(0, f"1. banana\n2. bear\n3. {third}\nstop")[-1]
    assert why in str(refusal.notes[0] if isinstance(refusal, m.Receipt) else refusal.text)
    assert (table.state.stop, table.left) == (None, 120)
    assert table.state.sheet(0).answers[0] == "banana"


def test_the_letter_is_rolled_again_once_and_the_timer_restarts():
    table = Table(2)
    table.say(1, "1. banana")
    table.now = 9
    assert len(table.act(m.RollAgain(seat=0))) == 2
    assert table.state.round.letters != ["B"]
    assert (table.left, table.state.sheets) == (120, {})
    with pytest.raises(Refusal, match="once"):
        table.act(m.RollAgain(seat=0))


@pytest.mark.parametrize(("pace", "now"), [("live", 11), ("relaxed", 0)])
def test_but_only_in_a_live_rounds_first_ten_seconds(pace, now):
    table = Table(2, pace=pace)
    table.now = now
    with pytest.raises(Refusal, match="first 10 seconds"):
        table.act(m.RollAgain(seat=0))


def test_rolling_again_every_round_never_empties_the_shortest_die():
    table = Table(2, letters="ABCDEFGH", rounds=5, review=0, breather=0)
    while table.state.phase != "over":
        if rolling.may_roll_again(table.state, table.now):
            table.act(m.RollAgain(seat=0))
        table.reveal("1. zebra", "1. zebra")
    assert sorted(rolling.used_letters(table.state)) == list("ABCDEFGH")


@pytest.mark.parametrize(
    ("seats", "themes"), [([None, None], {"food", "party"}), ([None, "easy"], {"food"})]
)
def test_themes_are_dealt_but_not_party_to_computers(seats, themes):
    options = ScatterOptions(themes=["food", "party"], categories=12)
    dealt = GAME.start(Setup(seats=seats), options, Turn(0, Random(1))).categories
    assert {name for name, bank in content.themes().items() if bank.keys() & set(dealt)} == themes


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" A fruit,a pet ,  A city, a FRUIT,", ["A fruit", "a pet", "A city"]),
        ("Big, red things; Pets; Cities", ["Big, red things", "Pets", "Cities"]),
        ("1. Fruit 2) Top 10 hits, 3. Pets", ["Fruit", "Top 10 hits", "Pets"]),
        ("Stadt / Land / Fluss", ["Stadt", "Land", "Fluss"]),
    ],
)
def test_typed_categories(typed, read):
    assert lists.read_typed(typed) == read


@pytest.mark.parametrize(
    ("typed", "why"),
    [("a, b", "counted 2"), (",".join("abcdefghijklm"), "counted 13"), ("a, b, " + "c" * 81, "81")],
)
def test_typed_categories_that_will_not_do(typed, why):
    with pytest.raises(Refusal, match=why):
        lists.read_typed(typed)


def test_a_table_plays_with_its_languages_letters_and_articles():
    assert "Ñ" in ScatterOptions(letters="abcdefgn\u0303").letters
    assert "Ñ" in rolling.pickable(Table(language="es").state)
    assert "Ñ" not in rolling.pickable(Table().state)
    table = Table(2, language="fr", letter="C")
    table.reveal("2. le chat", "2. le lapin")
    assert table.points == [2, 1]
