from random import Random

import pytest

from benchmarks.ellsworth import strength
from bot.games.ellsworth import computer
from tests.games.ellsworth.table import FULL, part_one, part_two


def hard(race, spin):
    race.spin(spin)
    return race.choices()[computer.choose(race, "hard", Random(1))]


def test_easy_plays_any_legal_move():
    race = part_one(13, 0)
    race.spin(2)
    assert {computer.choose(race, "easy", Random(seed)) for seed in range(20)} == {0, 1}


def test_hard_takes_a_letter():
    assert hard(part_one(13, 0), 2).gives == "letter"


def test_hard_sees_that_one_letter_leads_on_to_another():
    assert hard(part_one(18, 0), 2).space == 20
    assert hard(part_one(22, 0, gone=[0, 1, 2, 3]), 2).space == 20


def test_hard_moves_within_a_spin_of_the_last_letter():
    assert hard(part_one(14, 0, gone=range(1, 13)), 4).space == 10


@pytest.mark.parametrize(("holding", "kind"), [((6, 7), "take"), ((11, 2), "forward")])
def test_hard_takes_letters_until_it_is_safely_ahead(holding, kind):
    assert hard(part_two(FULL.part_two[12] - 1, 40, holding=holding), 1).kind == kind


def test_hard_robs_the_leader_at_the_bonus_space():
    assert hard(part_two(FULL.bonus - 6, 40, 40, holding=(4, 3, 6)), 6).holder == 2


def test_hard_enters_the_house_which_is_also_obvious():
    race = part_two(FULL.house - 1, 40, holding=(7, 6))
    assert hard(race, 6) == computer.obvious(race) == race.choices()[0]


@pytest.mark.parametrize(("rival", "obvious"), [(40, False), (FULL.home[2], True)])
def test_which_letter_to_take_matters_while_a_pawn_is_among_the_colours(rival, obvious):
    race = part_two(FULL.bonus - 6, rival, holding=(6, 7))
    race.spin(6)
    assert (computer.obvious(race) is not None) == obvious


def test_hard_beats_easy_on_moves_alone():
    line, met = strength(family=True, games=100, rng=Random(1))
    assert met, line
