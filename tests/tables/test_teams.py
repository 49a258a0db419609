"""Forming teams and placing them."""

from collections import Counter
from random import Random

import pytest

from bot.games.contract import Refusal
from bot.tables import teams
from bot.tables.table import Seat, Table


def table_of(*sides, game="scatter", **fields):
    seats = [Seat(name=f"P{n}", user_id=n + 1, team=team) for n, team in enumerate(sides)]
    place = {"id": 1, "guild_id": 1, "guild_name": "", "channel_id": 1, "seed": 1}
    times = {"pace": "live", "span": 1, "opened_at": 0, "lobby_until": 0}
    fields = {"teams": 2, "options": {}, "filter": "off"} | fields
    return Table(game=game, seats=seats, **place, **times, **fields)


def sizes(table):
    return sorted(Counter(seat.team for seat in table.seats).values())


def order(table, points, rounds=None):
    standings = teams.standings(table, dict(enumerate(points)), dict(enumerate(rounds or ())))
    return [(standing.team, standing.place, standing.points) for standing in standings]


def test_a_draw_is_even_and_differs_from_the_last():
    table, draws = table_of(*[None] * 11), set()
    for seed in range(5):
        teams.form(table, 3, Random(seed))
        assert sizes(table) == [3, 4, 4]
        draws.add(tuple(seat.team for seat in table.seats))
    assert len(draws) == 5


def test_at_the_start_drawn_teams_are_evened_and_chosen_ones_are_kept():
    drawn, chosen = table_of(0, 0, 0, 0, 1, teams_drawn=True), table_of(0, 0, 0, 0, None, None)
    teams.settle(drawn)
    teams.settle(chosen)
    assert (sizes(drawn), sizes(chosen)) == ([2, 3], [2, 4])
    with pytest.raises(Refusal, match="one team"):
        teams.settle(table_of(1, 1))


def test_a_latecomer_goes_to_the_smallest_team_that_is_playing():
    table, late = table_of(0, 0, 2, 2, teams=3, status="playing"), Seat(name="Late")
    table.seats[3].left = True
    teams.place(table, late)
    assert late.team == 2


def test_neither_size_nor_a_latecomer_tips_the_result():
    assert order(table_of(0, 0, 0, 1, 1), [4, 4, 4, 5, 5]) == [(1, 1, 10), (0, 2, 12)]
    assert order(table_of(0, 0, 1, 1), [8, 8, 8, 4], [2, 2, 2, 1]) == [(0, 1, 16), (1, 1, 12)]


def test_leavers_points_stay_unless_all_leave_and_an_unused_seat_counts_for_nothing():
    table = table_of(0, 0, 1, 1, 1)
    table.seats[0].left = table.seats[4].kept = True
    assert order(table, [9, 1, 4, 4, 0]) == [(0, 1, 10), (1, 2, 8)]
    table.seats[1].left = True
    assert order(table, [9, 1, 4, 4, 0]) == [(1, 1, 8), (0, 2, 10)]


def test_ellsworth_and_solitaire_have_no_teams():
    for table in table_of(game="ellsworth"), table_of(game="spill", options={"mode": "solitaire"}):
        with pytest.raises(Refusal, match="not played in teams"):
            teams.form(table, 2, None)
