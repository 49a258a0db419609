"""The small things that are laid on the scenery. Each is drawn once and kept."""

from functools import cache

from PIL import Image

from cogs.art import CORAL, GOLD, INK, PAPER, PLUM
from cogs.ellsworth.picture import figures, symbols
from cogs.ellsworth.picture.lettering import fitted
from cogs.ellsworth.picture.pen import Pen, Point, around, mix
from cogs.ellsworth.picture.symbols import WHITE

STONE, STONE_EDGE = "#fffcf2", "#c4a063"


def _disc(pen: Pen, radius: float, fill: str, edge: str) -> None:
    pen.dot(0, 3, radius, edge)
    pen.dot(0, 0, radius, fill)


@cache
def stone(spent: int | None = None) -> Image.Image:
    """A plain space, with a faint symbol if it is the colour of a letter that is gone."""
    pen = Pen.sprite(56)
    _disc(pen, 21 if spent is None else 24, STONE, STONE_EDGE)
    if spent is not None:
        symbols.symbol(pen.at(0, 0, 1.4), spent, "#cdbd9b", STONE)
    return pen.done()


@cache
def colour(letter: int) -> Image.Image:
    """A coloured space."""
    pen, fill = Pen.sprite(84), symbols.colour(letter)
    _disc(pen, 38, WHITE, mix(fill, STONE_EDGE, 0.6))
    pen.dot(0, 0, 34, fill)
    symbols.symbol(pen.at(0, 0, 2.35), letter, symbols.ink(letter), fill)
    return pen.done()


@cache
def start(word: str) -> Image.Image:
    """START."""
    pen = Pen.sprite(130, 76)
    pen.box(-62, -29, 50, 35, mix(CORAL, INK, 0.3), 26)
    pen.box(-62, -33, 50, 31, CORAL, 26)
    pen.text(-6, -1, word, fitted(word, 28, 100), WHITE)
    return pen.done()


@cache
def bonus(word: str) -> Image.Image:
    """The BONUS SPACE, a rosette with a letter on it."""
    pen = Pen.sprite(120, 130)
    for x, y in around(14, 32):
        pen.dot(x, y, 9, GOLD)
    pen.dot(0, 0, 31, PLUM)
    figures.envelope(pen.at(0, -2, 1.1))
    pen.text(0, 42, word, fitted(word, 26, 110), PLUM, WHITE)
    return pen.done()


@cache
def gate(is_open: bool) -> Image.Image:
    """The gate's two doors, which stand just beyond its space."""
    pen = Pen.sprite(100, 150)
    for side in (-1, 1):
        if is_open:
            pen.poly(figures.WOOD, 39 * side, -36, 27 * side, -62, 27 * side, -16, 39 * side, 8)
            continue
        for plank in range(3):
            x = (6.5 + 13 * plank) * side
            pen.box(x - 6, -68 + 5 * plank, x + 6, -8, figures.WOOD, 5)
        for y in (-48, -24):
            pen.line([(2 * side, y), (37 * side, y)], 4, mix(figures.WOOD, INK, 0.4))
    if not is_open:
        pen.dot(0, -46, 8, PAPER)
        pen.dot(0, -46, 4.5, figures.WOOD)
        pen.box(-11, -45, 11, -27, GOLD, 4)
        pen.dot(0, -36, 3, INK)
    return pen.done()


@cache
def pawn(seat: int, to_move: bool, lean: Point) -> Image.Image:
    """A pawn with its head in the middle of the picture, which is `lean` away from its space."""
    pen, fill = Pen.sprite(116), figures.PAWN_COLOURS[seat]
    if to_move:
        for x, y in around(14, 42):
            pen.dot(x, y, 9, "#ffe45c")
    x, y = lean
    for grow, ink in ((1.08, INK), (1, fill)):
        pen.at(0, 0, grow).poly(ink, y / 2, -x / 2, -y / 2, x / 2, -0.9 * x, -0.9 * y)
        pen.dot(0, 0, 36 * grow, ink)
    pen.dot(0, 0, 31, WHITE)
    figures.face(pen.at(0, 0, 1.26), seat)
    return pen.done()


@cache
def badge(seat: int, size: int) -> Image.Image:
    """A seat's animal in a ring of its colour."""
    pen = Pen.sprite(size)
    unit = pen.at(0, 0, size / 60)
    unit.dot(0, 0, 29.5, figures.PAWN_COLOURS[seat])
    unit.dot(0, 0, 26, WHITE)
    figures.face(unit.at(0, 0, 1.05), seat)
    return pen.done()


@cache
def footstep(seat: int) -> Image.Image:
    """One dab of the ribbon that marks the last move."""
    pen = Pen.sprite(58)
    pen.dot(0, 0, 28, mix(figures.PAWN_COLOURS[seat], WHITE, 0.15))
    return pen.done()


@cache
def ring() -> Image.Image:
    """It marks a space that the player may choose."""
    pen = Pen.sprite(130)
    pen.dot(0, 0, 47, INK)
    pen.dot(0, 0, 44, "#ffe45c")
    pen.dot(0, 0, 35, "#00000000")
    return pen.done()


@cache
def option(number: int) -> Image.Image:
    """A choice's number."""
    pen = Pen.sprite(52)
    pen.dot(0, 0, 24, INK)
    pen.text(0, -1, str(number), 36, "#ffe45c")
    return pen.done()


@cache
def stamp(letter: int, size: int) -> Image.Image:
    """A letter's postage stamp."""
    pen, fill = Pen.sprite(size), symbols.colour(letter)
    unit = pen.at(0, 0, size / 30)
    unit.box(-14.5, -14.5, 14.5, 14.5, fill)
    for along in (-14.5, -8.7, -2.9, 2.9, 8.7, 14.5):
        for edge in (-14.5, 14.5):
            unit.dot(along, edge, 1.6, "#00000000")
            unit.dot(edge, along, 1.6, "#00000000")
    symbols.symbol(unit, letter, symbols.ink(letter), fill)
    return pen.done()


@cache
def plate(width: int, height: int, rim: str) -> Image.Image:
    """The rounded plate behind a player's name and letters."""
    pen, x, y = Pen.sprite(width, height), width / 2, height / 2
    pen.box(-x, -y, x - 1, y - 1, rim, 20)
    pen.box(4 - x, 4 - y, x - 5, y - 5, WHITE, 16)
    return pen.done()
