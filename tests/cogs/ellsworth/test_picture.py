import io
import math
from itertools import combinations, pairwise
from random import Random

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.games.ellsworth.board import BOARDS, STAMPS
from bot.games.ellsworth.race import Race
from cogs.ellsworth import picture
from cogs.ellsworth.picture import draw, paint, pieces, symbols
from cogs.ellsworth.picture.lettering import lettering
from cogs.ellsworth.picture.trail import HEIGHT, WIDTH, spot
from tests.games.ellsworth.table import FULL, part_one, part_two

NAMES = ["Ada", "Bo"]


def changed(before, after):
    return ImageChops.difference(
        paint(before, NAMES, lettering()), paint(after, NAMES, lettering())
    )


@pytest.mark.parametrize("size", BOARDS)
def test_spaces_follow_one_another_and_never_overlap(size):
    spots = [spot(size, space) for space in range(BOARDS[size].house + 1)]
    assert all(55 < math.dist(a, b) < 110 for a, b in pairwise(spots))
    assert all(math.dist(a, b) > 55 for a, b in combinations(spots, 2))
    assert all(40 < x < WIDTH - 40 and 40 < y < HEIGHT - 40 for x, y in spots)


def test_e11_no_two_stamps_look_alike_without_their_colours():
    shapes = set()
    for letter in range(len(STAMPS)):
        pen = pieces.Pen.sprite(24)
        symbols.symbol(pen, letter, "#ffffff", "#00000000")
        assert pen.done().getbbox()
        shapes.add(pen.done().tobytes())
    assert len(shapes) == 13


def test_the_finished_png_shows_each_colour_on_its_own_spaces():
    image = Image.open(io.BytesIO(draw(part_one(0, 0), NAMES, lettering()))).convert("RGB")
    for space, letter in FULL.colours.items():
        x, y = spot("full", space)
        wanted = ImageColor.getrgb(symbols.colour(letter))
        assert math.dist(image.getpixel((x - 29, y)), wanted) < 24, STAMPS[letter]


def test_a_move_redraws_the_pawn_and_marks_the_path_it_took():
    after = part_one(0, 0)
    after.spin(4)
    difference = changed(part_one(0, 0), after)
    (x1, y1), (x2, y2), (x4, y4) = (spot("full", space) for space in (1, 2, 4))
    assert any(difference.getpixel(((x1 + x2) / 2, (y1 + y2) / 2)))
    assert difference.crop((x4 - 50, y4 - 80, x4 + 50, y4 - 40)).getbbox()


def test_e5_the_panel_shows_who_holds_which_letters():
    before, after = part_two(40, 40, holding=(6, 7)), part_two(40, 40, holding=(6, 7))
    after.holders[0], after.holders[12] = 1, 0
    difference = changed(before, after)
    assert difference.crop((0, HEIGHT, WIDTH // 2, difference.height)).getbbox()
    assert difference.crop((WIDTH // 2, HEIGHT, WIDTH, difference.height)).getbbox()


@pytest.mark.parametrize("name", ["W" * 32, "象さん 🐘", "two\nlines"])
def test_any_name_stays_on_its_own_plate(name):
    race = part_two(40, 40, holding=(13, 0))
    box = ImageChops.difference(
        paint(race, NAMES, lettering()), paint(race, [name, "Bo"], lettering())
    ).getbbox()
    assert box[1] > HEIGHT and box[2] < WIDTH / 2 - 60 and box[3] - box[1] < 50


@pytest.mark.parametrize("space", range(1, FULL.gate + 1))
def test_two_pawns_on_one_space_hide_no_letter_that_is_still_to_be_won(space):
    image = paint(part_one(space, space), NAMES, lettering())
    empty = paint(part_one(0, 0), NAMES, lettering())
    for at in (spot("full", colour) for colour in FULL.part_one if colour != space):
        assert image.getpixel(at) == empty.getpixel(at)


def test_no_number_of_an_option_hides_a_pawn(monkeypatch):
    placed = []
    monkeypatch.setattr(picture, "_put", lambda _, piece, at: placed.append((piece, at)))
    numbers = [pieces.option(number) for number in range(1, 9)]
    faces = [pieces.badge(seat, 54) for seat in range(4)]
    faces += [
        pieces.pawn(s, on, to) for s in range(4) for on in (False, True) for to in picture.LEANS
    ]
    rng, checked = Random(1), 0
    for _ in range(300):
        here = rng.randrange(FULL.gate)
        race = Race.new("full", family=False, seats=4, first=0)
        race.pawns = [here, *(min(FULL.gate, max(0, here + rng.randint(-6, 6))) for _ in range(3))]
        race.spin(rng.randint(1, 6))
        placed.clear()
        paint(race, NAMES * 2, lettering())
        marks = [at for piece, at in placed if any(piece is it for it in numbers)]
        heads = [at for piece, at in placed if any(piece is it for it in faces)]
        checked += len(marks)
        # A number's radius is 24, and a face's 31.
        assert all(math.dist(mark, head) >= 55 for mark in marks for head in heads), race.pawns
    assert checked > 300
