"""Every registered game keeps the contract under random play. See `RandomTable` for each step."""

from functools import cache
from math import inf

import pytest

from bot.games.messages import Said
from bot.games.spill import jobs
from bot.tables.catalogue import games
from tests.games.spill.table import load_cubes
from tests.promises.random_play import RandomTable

SEEDS = range(8)

solve_once = cache(jobs.solve)


@pytest.fixture(autouse=True)
def one_spill(monkeypatch):
    """The cubes always fall alike, so that par is searched for only once, and to the end."""
    load_cubes(monkeypatch)
    monkeypatch.setattr(jobs, "solve", lambda letters, words, _: solve_once(letters, words, inf))


def check(game, pace, *, drop_in=False):
    tables = [RandomTable(game, pace, f"{pace} {seed}", drop_in=drop_in) for seed in SEEDS]
    for table in tables:
        table.play()
        assert table.replayed() == table.state
        standings = game.standings(table.state)
        seats = [standing.seat for standing in standings]
        assert len(set(seats)) == len(seats) and set(seats) <= set(range(table.seats))
        assert all(1 <= standing.place <= table.seats for standing in standings)
        assert not game.waiting(table.state) and not table.state.deadlines
    # Or the players were too clumsy, or too careful, to prove anything.
    assert any(kind == Said.kind for table in tables for _, kind, _ in table.log)
    assert any(table.refused for table in tables)


@pytest.mark.parametrize(
    ("key", "pace"), [(key, pace) for key, game in games().items() for pace in game.paces]
)
def test_a_game_ends_and_replays_and_its_refusals_change_nothing(key, pace):
    check(games()[key], pace)


@pytest.mark.parametrize("key", [key for key, game in games().items() if game.daily])
def test_so_does_a_round_for_all_comers(key):
    check(games()[key], "sealed", drop_in=True)


@pytest.mark.parametrize("pace", ["live", "relaxed", "sealed"])
def test_so_does_a_game_that_this_test_knows_nothing_of(fourth_game, pace):
    check(fourth_game, pace)
