from random import Random

import pytest

from bot.games.spill.cubes import cubes, needs_respill, spill


def test_there_are_fifteen_cubes_of_six_faces_with_every_letter_among_them():
    assert [len(cube) for cube in cubes()] == [6] * 15
    assert len(set("".join(cubes()))) == 26


def test_a_spill_shows_one_face_of_each_cube():
    spills = [spill(Random(seed)) for seed in range(500)]
    assert {len(letters) for letters in spills} == {15}
    assert {sum(map(letters.count, "AEIOU")) for letters in spills} == {4, 5, 6, 7, 8}
    assert max(sum(map(letters.count, "JQXZ")) for letters in spills) == 1
    assert spill(Random(7)) == spills[7]


@pytest.mark.parametrize(
    ("letters", "reason"),
    [("RHYTHMS", "no vowel"), ("QATIO", "a Q and no U"), ("QUIT", None), ("CAT", None)],
)
def test_when_to_spill_again(letters, reason):
    assert needs_respill(letters) == reason
