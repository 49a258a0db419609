from itertools import pairwise

import pytest

from bot.games.ellsworth.board import BOARDS, BONUS_MOVE, SPINS, STAMPS, Board

each_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def test_e11_the_spinner_shows_one_to_six_and_every_colour_has_its_own_symbol_and_name():
    assert list(SPINS) == [1, 2, 3, 4, 5, 6]
    assert [len(set(column)) for column in zip(*STAMPS, strict=True)] == [13] * 4


def test_the_full_board_has_thirteen_colours_in_each_part():
    board = BOARDS["full"]
    assert len(set(board.part_one)) == len(set(board.part_two)) == 13
    assert (board.gate, board.home.start - 1 - board.gate) == (35, 31)


@each_board
def test_colours_lie_at_uneven_gaps_and_seldom_a_bonus_move_apart(board):
    assert max(board.part_one) < board.gate < min(board.part_two)
    for part in (board.part_one, board.part_two):
        assert {b - a for a, b in pairwise(sorted(part))} == {2, 3}
        assert sum(space + BONUS_MOVE in part for space in part) <= 3


@each_board
def test_e8_the_home_path_begins_where_the_colours_end_and_has_its_bonus_midway(board):
    assert list(board.home) == list(range(max(board.part_two) + 1, board.house))
    assert len(board.home) >= 12
    assert abs(2 * board.bonus - board.home[0] - board.home[-1]) <= 1


@each_board
def test_e12_one_direction_always_fits(board):
    for space in range(board.gate + 1):
        for steps in (*SPINS, BONUS_MOVE):
            assert board.landings(space, steps, gate_open=False, may_enter=False)
    for space in board.home:
        for steps in SPINS:
            assert board.landings(space, steps, gate_open=True, may_enter=False)


def test_e12_overshooting_the_home_path_stops_on_its_last_space_unless_one_may_enter():
    board = Board(part_one=(3,), gate=20, part_two=(25,), home_length=6)
    assert board.landings(25, 10, gate_open=True, may_enter=False) == [31]
    assert board.landings(25, 10, gate_open=True, may_enter=True) == [board.house]
