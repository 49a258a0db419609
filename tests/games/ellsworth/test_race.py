"""The rules of movement, on the full board."""

import pytest

from tests.games.ellsworth.table import FULL, part_one, part_two

HEART, STAR, TREE, DROP, NOTE = 0, 1, 2, 3, 12


def spaces(race):
    return [choice.space for choice in race.choices()]


def test_e2_pawns_share_spaces_and_seats_take_turns():
    race, order = part_one(0, 0, 0), []
    for _ in range(3):
        race.spin(2)
        order.append(race.seat)
    assert (race.pawns, order) == ([2, 2, 2], [1, 2, 0])


def test_e3_a_pawn_moves_exactly_its_spin_forward_or_back():
    race = part_one(10, 0)
    race.spin(2)
    assert [(it.kind, it.space) for it in race.choices()] == [("forward", 12), ("back", 8)]
    race.choose(race.choices()[1])
    assert (race.pawns, race.seat) == ([8, 0], 1)


def test_e4_passing_over_a_colour_takes_nothing():
    race = part_one(2, 0)
    race.spin(6)
    assert race.held(0) == []


def test_e4_a_right_answer_gives_a_bonus_move_of_ten():
    race = part_one(1, 0)
    race.spin(6)
    assert (race.phase, race.held(0)) == ("question", [HEART])
    race.answer(right=True)
    assert race.pawns[0] == FULL.part_one[HEART] + 10


def test_e4_a_wrong_answer_stays_and_keeps_the_letter():
    race = part_one(1, 0)
    race.spin(6)
    race.answer(right=False)
    assert (race.pawns[0], race.held(0), race.seat) == (FULL.part_one[HEART], [HEART], 1)


def test_e6_the_gate_is_shut_until_the_pool_is_empty():
    race = part_one(FULL.gate - 2, 0)
    race.spin(3)
    assert race.pawns[0] == FULL.gate - 5


def test_e6_a_pawn_may_stop_at_the_closed_gate():
    race = part_one(FULL.gate - 2, 0)
    race.spin(2)
    assert spaces(race) == [FULL.gate, FULL.gate - 4]


@pytest.mark.parametrize("right", [True, False])
def test_e6_e15_the_last_question_is_asked_and_then_all_go_to_the_gate_with_no_bonus(right):
    race = part_one(1, 12, 20, gone=range(1, 13))
    race.spin(6)
    assert (race.phase, race.gate_open) == ("question", False)
    race.answer(right)
    assert (race.pawns, race.gate_open) == ([FULL.gate] * 3, True)
    assert (race.seat, race.phase) == (1, "spin")


def test_e7_part_two_is_forward_only():
    race = part_two(FULL.gate + 6, FULL.gate, holding=(6, 7))
    race.spin(1)
    assert (race.pawns[0], race.seat) == (FULL.gate + 7, 1)


@pytest.mark.parametrize(("option", "holder", "moved"), [(0, 0, 0), (1, 1, 10)])
def test_e7_a_colour_offers_its_letter_or_an_advance_of_ten(option, holder, moved):
    race = part_two(FULL.part_two[NOTE] - 1, FULL.gate, holding=(6, 7))
    race.spin(1)
    assert [choice.kind for choice in race.choices()] == ["take", "forward"]
    race.choose(race.choices()[option])
    assert (race.holders[NOTE], race.pawns[0]) == (holder, FULL.part_two[NOTE] + moved)
    assert race.seat == 1


def test_e8_in_the_home_path_a_pawn_moves_forward_or_back():
    race = part_two(FULL.home[4], FULL.gate, holding=(6, 7))
    race.spin(3)
    assert spaces(race) == [FULL.home[7], FULL.home[1]]


def test_e8_the_bonus_space_offers_every_rivals_letter():
    race = part_two(FULL.bonus - 6, FULL.gate, FULL.gate, holding=(4, 4, 5))
    race.spin(6)
    assert [choice.letter for choice in race.choices()] == list(range(4, 13))
    race.choose(race.choices()[-1])
    assert (race.counts(), race.seat) == ([5, 4, 4], 1)


def test_e8_the_bonus_space_is_plain_for_whoever_has_every_letter():
    race = part_two(FULL.bonus - 6, FULL.gate, holding=(13, 0))
    race.spin(6)
    assert (race.pawns[0], race.seat, race.phase) == (FULL.bonus, 1, "spin")


@pytest.mark.parametrize("spin", [2, 6])
def test_e9_the_leader_enters_the_house_with_no_exact_count(spin):
    race = part_two(FULL.house - 2, FULL.gate, FULL.gate, holding=(5, 4, 4))
    race.spin(spin)
    race.choose(race.choices()[0])
    assert (race.phase, race.winner) == ("over", 0)


@pytest.mark.parametrize("holding", [(5, 5, 3), (4, 6, 3)])
def test_e9_without_the_outright_lead_the_door_stays_shut(holding):
    race = part_two(FULL.house - 2, FULL.gate, FULL.gate, holding=holding)
    race.spin(2)
    assert (race.pawns[0], race.winner) == (FULL.house - 4, None)


def test_e10_family_rules_give_the_bonus_move_with_no_question():
    race = part_one(1, 0, family=True)
    race.spin(6)
    assert (race.pawns[0], race.held(0)) == (FULL.part_one[HEART] + 10, [HEART])


def test_e12_no_move_goes_before_start_or_back_out_of_the_home_path():
    race = part_one(1, 0)
    race.spin(2)
    assert race.pawns[0] == 3
    race = part_two(FULL.home[1], FULL.gate, holding=(6, 7))
    race.spin(2)
    assert race.pawns[0] == FULL.home[3]


def test_e13_a_bonus_move_goes_either_way_and_its_landing_counts():
    race = part_one(19, 0)
    race.spin(1)
    race.choose(race.choices()[0])
    race.answer(right=True)
    assert spaces(race) == [30, 10]
    race.choose(race.choices()[0])
    assert (race.phase, len(race.held(0))) == ("question", 2)


def test_e13_an_advance_in_part_two_can_land_on_another_colour():
    race = part_two(FULL.part_two[STAR] - 1, FULL.gate, holding=(2, 11))
    race.spin(1)
    assert (race.pawns[0], race.phase) == (FULL.part_two[NOTE], "colour")


def test_e14_an_emptied_colour_before_the_gate_gives_nothing():
    race = part_one(1, 0, gone=[HEART])
    race.spin(6)
    assert (race.holders[HEART], race.seat, race.phase) == (1, 1, "spin")


def test_e14_in_part_two_ones_own_colour_advances_ten():
    race = part_two(FULL.part_two[DROP] - 1, FULL.gate, holding=(6, 7))
    race.spin(1)
    assert (race.pawns[0], race.seat) == (FULL.part_two[DROP] + 10, 1)


def test_e16_a_forced_move_plays_itself():
    race = part_one(0, 0)
    race.spin(3)
    assert (race.pawns[0], race.seat, race.phase) == (3, 1, "spin")


def test_the_log_keeps_the_latest_turns_and_older_ones_in_which_letters_moved():
    race = part_one(1, 0)
    race.spin(6)
    race.answer(right=False)
    for _ in range(5):
        race.spin(3 if race.pawns[race.seat] == 0 else 5)
        if race.phase == "move":
            race.choose(next(it for it in race.choices() if it.gives == "nothing"))
    race.trim_log(latest=2, eventful=1)
    assert {note.turn for note in race.log} == {1, 5, 6}
