"""The paced reveal, the host's controls, the breather and latecomers."""

import pytest

from bot.games.contract import Refusal
from bot.games.messages import Joined, Left, Retime
from bot.games.scatter import messages as m
from bot.games.scatter import pacing
from bot.games.scatter.rules import GAME
from tests.games.scatter.playing import Table, animals


def kinds(events):
    return [type(event) for event in events]


@pytest.mark.parametrize(
    ("size", "options", "first"),
    [
        (6, {}, m.Revealed),
        (7, {}, m.CategoryShown),
        (3, {"reveal": "paced"}, m.CategoryShown),
        (9, {"reveal": "single"}, m.Revealed),
        (9, {"pace": "relaxed"}, m.Revealed),
    ],
)
def test_a_live_table_of_more_than_six_is_paced(size, options, first):
    assert kinds(Table(size, **options).reveal("1. banana"))[0] is first


def test_timers_carry_a_table_to_the_next_round_without_its_host():
    table = Table(8)
    table.reveal(*animals(8))
    assert [kinds(table.run_out()) for _ in range(3)] == [[m.CategoryShown]] * 2 + [[m.Scored]]
    assert table.state.phase == "breather"
    assert kinds(table.run_out()) == [m.SheetDealt] * 8


def test_timers_grow_with_the_table():
    def seconds(size, **options):
        table = Table(size, **options)
        table.reveal(*["1. banana"] * size)
        return table.left

    assert seconds(7) < seconds(20) < seconds(100) == pacing.LONGEST_LOOK
    assert [seconds(size, reveal="single") for size in (3, 6, 18)] == [60, 60, 180]


def test_a_double_click_on_next_shows_one_category():
    table = Table(7)
    table.reveal(*animals(7))
    table.act(m.MoveOn(seat=0, shown=1))
    with pytest.raises(Refusal, match="moved on"):
        table.act(m.MoveOn(seat=0, shown=1))
    assert table.state.shown == 2


def test_hold_stops_the_clock_but_not_for_ever():
    table = Table(7)
    table.reveal(*["1. banana"] * 7)
    table.now, left = table.now + 2, table.left - 2
    for _ in range(2):
        table.act(m.Hold(seat=0, shown=1, on=True))
    assert table.left == pacing.LONGEST_HOLD
    table.now += 100
    table.act(m.Hold(seat=0, shown=1, on=False))
    assert table.left == left
    table.act(m.Hold(seat=0, shown=1, on=True))
    table.run_out()
    assert (table.state.shown, table.state.on_hold) == (2, None)


def test_a_category_cannot_be_challenged_before_it_is_out_but_can_be_afterwards():
    table = Table(7)
    table.reveal(*animals(7))
    with pytest.raises(Refusal):
        table.challenge(1, "bear")
    table.run_out()
    table.run_out()
    assert m.Challenged in kinds(table.challenge(1, "bear"))


def test_the_host_cannot_hurry_past_the_vote_on_a_fresh_challenge():
    table = Table(3, reveal="paced")
    table.reveal("1. banana")
    table.challenge(1, "banana")
    for shown in (1, 2, 3):
        table.act(m.MoveOn(seat=0, shown=shown))
    assert (table.state.phase, table.left) == ("review", pacing.TIME_TO_VOTE)


@pytest.mark.parametrize("ending", [[Retime(how="cut")], [Left(seat=1), Left(seat=2)]])
def test_a_reveal_that_is_cut_short_still_shows_every_category(ending):
    table = Table(3, reveal="paced")
    table.reveal(*animals(3))
    for action in ending:
        table.act(action)
    if table.state.phase == "review":
        table.run_out()
    assert kinds(table.events).count(m.CategoryShown) == 3
    assert m.Scored in kinds(table.events)


def test_a_paced_reveal_without_a_review_takes_no_challenge():
    table = Table(7, review=0)
    table.reveal("1. banana")
    assert not table.last(m.CategoryShown).reviewing
    with pytest.raises(Refusal, match="without challenges"):
        table.challenge(1, "banana")


@pytest.mark.parametrize("pace", ["live", "relaxed"])
def test_every_table_gets_a_breather_which_the_host_can_end(pace):
    table = Table(2, pace=pace)
    table.reveal("1. banana")
    assert kinds(table.run_out()) == [m.Scored]
    assert table.left == 15
    assert kinds(table.act(m.MoveOn(seat=0, shown=0))) == [m.SheetDealt] * 2


def test_a_tie_that_is_broken_during_the_breather_is_not_played_off():
    table = Table(3, rounds=1)
    table.reveal("1. banana", "2. bear")
    table.run_out()
    assert table.last(m.Scored).tied == [0, 1]
    table.act(m.Overrule(round=0, verdict="fit", answer=table.index("bear")))
    table.run_out()
    assert [standing.place for standing in GAME.standings(table.state)] == [1, 2, 2]


def test_standings_carry_the_tiebreaks():
    table = Table(3, rounds=1, breather=0, review=0)
    table.reveal("1. banana", "2. bear")
    table.reveal("1. quince")
    assert [standing.tiebreaks for standing in GAME.standings(table.state)] == [[1], [0], []]


def test_one_who_joins_in_a_review_has_no_vote_in_it_and_plays_the_next_round():
    table = Table(2)
    table.reveal("1. banana")
    table.act(Joined(seat=2))
    with pytest.raises(Refusal, match="next round"):
        table.challenge(2, "banana")
    for seat in (0, 1):
        table.act(m.Ready(seat=seat))
    table.act(Joined(seat=3))
    assert [event.seat for event in table.run_out()] == [0, 1, 2, 3]


def test_nobody_joins_once_the_last_ordinary_round_has_closed():
    table = Table(2, rounds=1)
    table.reveal("1. banana", "2. bear")
    for _ in range(3):
        with pytest.raises(Refusal, match="no round left"):
            table.act(Joined(seat=2))
        table.run_out()
