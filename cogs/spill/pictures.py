"""Pictures of a spill and of a crossword."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from bot.text import say
from cogs import art

WIDTH = 720
MARGIN = 28
CUBE = 108
ACROSS = 5
LARGEST_CELL = 64
SMOOTH = 3
"""Shapes are drawn this many times too large and then shrunk, since Pillow does not anti-alias."""

FELT, FELT_RIM = "#178577", "#0f6157"
IVORY, IVORY_SIDE = "#fffdf6", "#d9c9a6"
CROSSING, CROSSING_SIDE = "#ffdf8e", "#d9a32c"
SPARE, SPARE_SIDE = "#e6dfd6", "#c2b8ae"


@lru_cache(maxsize=32)
def spill(letters: str) -> bytes:
    """The cubes, lying a little askew on felt. The same letters always lie the same way."""
    picture, rng = _felt().copy(), Random(letters)
    pitch = (WIDTH - 2 * MARGIN) // ACROSS
    for index, letter in enumerate(letters.upper()):
        row, column = divmod(index, ACROSS)
        cube = _lying_cube(letter).rotate(rng.uniform(-9, 9), Image.Resampling.BICUBIC)
        x = MARGIN + column * pitch + (pitch - cube.width) // 2 + rng.randint(-4, 4)
        y = MARGIN + row * pitch + (pitch - cube.height) // 2 + rng.randint(-4, 4)
        picture.paste(cube, (x, y), cube)
    return art.png(picture)


def crossword(rows: Sequence[str], left: str, title: str, score: str, colour: str) -> bytes:
    """A crossword under a banner. Cubes that count twice are gold; those left over lie below."""
    banner, spare = 76, 38
    cell = min(LARGEST_CELL, (WIDTH - 2 * MARGIN) // len(rows[0]), max(40, 400 // len(rows)))
    bottom = banner + MARGIN + cell * len(rows)
    picture = Image.new("RGB", (WIDTH, bottom + MARGIN + (spare + 16 if left else 0)), art.PAPER)
    draw = ImageDraw.Draw(picture)

    draw.rectangle((0, 0, WIDTH, banner), colour)
    room = WIDTH - 3 * MARGIN - art.font(44).getlength(score)
    title = art.drawable(title, say("Crossword"), 36, room)
    draw.text((MARGIN, banner // 2), title, "white", art.font(36), "lm")
    draw.text((WIDTH - MARGIN, banner // 2), score, "white", art.font(44), "rm")

    start = (WIDTH - cell * len(rows[0])) // 2
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}
    for (x, y), letter in cells.items():
        across = (x - 1, y) in cells or (x + 1, y) in cells
        down = (x, y - 1) in cells or (x, y + 1) in cells
        colours = (CROSSING, CROSSING_SIDE) if across and down else ("white", IVORY_SIDE)
        cube = _cube(letter.upper(), cell - 3, *colours, art.INK)
        picture.paste(cube, (start + x * cell, banner + MARGIN + y * cell), cube)

    if left:
        # Translators: a short label for the cubes that are left over.
        label, font = say("Unused"), art.font(28)
        draw.text((MARGIN, bottom + MARGIN + spare // 2), label, art.FAINT, font, "lm")
        start = MARGIN + round(font.getlength(label)) + 18
        pitch = min(spare + 5, (WIDTH - MARGIN - start) // len(left))
        for index, letter in enumerate(left.upper()):
            cube = _cube(letter, spare, SPARE, SPARE_SIDE, art.INK)
            picture.paste(cube, (start + index * pitch, bottom + MARGIN), cube)
    return art.png(picture)


@cache
def _felt() -> Image.Image:
    size = (WIDTH, 2 * MARGIN + 3 * ((WIDTH - 2 * MARGIN) // ACROSS))
    felt = Image.new("RGB", (size[0] * SMOOTH, size[1] * SMOOTH), FELT_RIM)
    rim = 10 * SMOOTH
    tray = (rim, rim, felt.width - rim, felt.height - rim)
    ImageDraw.Draw(felt).rounded_rectangle(tray, 3 * rim, FELT)
    return felt.reduce(SMOOTH)


@cache
def _lying_cube(letter: str) -> Image.Image:
    """A large cube with its shadow, and room to turn. Vowels are red."""
    cube = _cube(letter, CUBE, IVORY, IVORY_SIDE, art.CORAL if letter in "AEIOU" else art.INK)
    pad = 22
    ground = Image.new("RGBA", (CUBE + 2 * pad,) * 2, (4, 40, 36, 0))
    ground.paste((4, 40, 36, 150), (pad + 2, pad + 7), cube)
    ground = ground.filter(ImageFilter.GaussianBlur(5))
    ground.alpha_composite(cube, (pad, pad))
    return ground


@lru_cache(maxsize=512)
def _cube(letter: str, size: int, face: str, side: str, ink: str) -> Image.Image:
    big = size * SMOOTH
    cube = Image.new("RGBA", (big, big), side + "00")
    draw = ImageDraw.Draw(cube)
    rim, depth, corner = big * 0.025, big * 0.11, big * 0.2
    draw.rounded_rectangle((0, 0, big - 1, big - 1), corner, side)
    draw.rounded_rectangle((rim, rim, big - 1 - rim, big - 1 - depth), corner - rim, face)
    font = art.font(round(big * 0.68))
    capital = -font.getbbox("H", anchor="ms")[1]
    draw.text((big / 2, (big - depth + rim + capital) / 2), letter, ink, font, "ms")
    return cube.reduce(SMOOTH)
