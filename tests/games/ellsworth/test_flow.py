"""A live game that spins for its players."""

import json
from random import Random

import pytest

from bot.games.ellsworth import computer
from bot.games.ellsworth.rules import GAME
from bot.games.ellsworth.state import EllsworthOptions
from tests.games.ellsworth.table import Table, part_one


@pytest.mark.parametrize("seats", [2, 4])
def test_it_stops_only_for_a_real_choice_and_keeps_the_last_one_in_the_log(seats):
    assert EllsworthOptions().auto_spin
    table, rng = Table([None] * seats, auto_spin=True), Random(1)
    while (race := table.race).phase != "over":
        assert race.phase != "spin"
        assert computer.is_dilemma(race) or computer.obvious(race) is None
        table.choose(rng.randrange(len(race.choices()) or 3))
        assert race.turn in {note.turn for note in table.race.log}


@pytest.mark.parametrize(("gone", "asked"), [(range(1, 12), False), (range(2, 12), True)])
def test_two_plain_spaces_are_a_choice_if_each_is_near_a_letter_of_its_own(gone, asked):
    race = part_one(22, 0, gone=gone)
    race.spin(1)
    race.steps = 7  # To 15, within a spin of the second letter, or to 29, of the last.
    assert computer.is_dilemma(race) == asked


def test_a_game_stored_without_the_option_keeps_its_spin_button():
    stored = json.loads(Table().state.to_json())
    del stored["auto_spin"], stored["chosen_turn"]
    table = Table()
    table.state = GAME.load(json.dumps(stored))
    table.spin(1)
    assert (table.race.seat, table.race.phase) == (1, "spin")
