"""The landscape, which is the same on every turn and so is painted once."""

import math
from functools import cache
from random import Random

from PIL import Image

from bot.games.ellsworth.board import BOARDS, Size
from bot.games.ellsworth.rules import GAME
from cogs.art import CORAL, GOLD, INK, PAPER, PLUM
from cogs.ellsworth.picture import figures
from cogs.ellsworth.picture.lettering import fitted
from cogs.ellsworth.picture.pen import Pen, Point, around, mix, pairs, spline
from cogs.ellsworth.picture.symbols import WHITE
from cogs.ellsworth.picture.trail import FINE, HEIGHT, WIDTH, spot, trail

MEADOW, ORCHARD, LAWN = "#b4df86", "#93cf78", "#a8d97c"
SAND, SAND_EDGE = "#ecd096", "#c9a462"
BRICK, BRICK_EDGE = "#f3b796", "#d18366"
FENCE = 672
POND: dict[Size, Point] = {"full": (928, 936), "short": (918, 890)}
# As x, y and size.
TREES: dict[Size, tuple[tuple[float, float, float], ...]] = {
    "full": ((52, 520, 1.05), (108, 600, 0.9), (36, 628, 0.8), (958, 420, 0.9), (962, 530, 0.7)),
    "short": ((52, 520, 0.85), (940, 450, 1.1), (878, 590, 1.0), (955, 620, 0.85), (870, 420, 0.7)),
}


@cache
def scenery(size: Size, gate: str, home_path: str) -> Image.Image:
    """Everything but the spaces, the gate's doors and the pawns."""
    pen, board = Pen.sheet(WIDTH, HEIGHT, "#a9dcf6"), BOARDS[size]
    _sky(pen)
    _land(pen, LAWN, 0, 196, 200, 182, 450, 196, 700, 200, 860, 186, 1000, 196)
    _land(pen, ORCHARD, 0, 310, 200, 298, 500, 302, 800, 308, 1000, 290)
    pen.box(0, FENCE + 8, WIDTH, HEIGHT, MEADOW)
    _flowers(pen, size)
    _pond(pen.at(*POND[size]))
    for x, y, scale in TREES[size]:
        _tree(pen.at(x, y, scale), fruit=CORAL if scale > 0.85 else GOLD)
    gate_x = spot(size, board.gate)[0]
    _fence(pen, gate_x)
    path, home = trail(size), (board.home.start - 1) * FINE + FINE // 2
    for part, edge in ((path[:home], SAND_EDGE), (path[home:], BRICK_EDGE)):
        pen.at(0, 2).line(part, 66, edge)
    pen.line(path[:home], 58, SAND)
    pen.line(path[home + 3 :], 58, BRICK)
    pen.line(path[home - 1 : home + 4], 58, BRICK)
    for x in (gate_x - 50, gate_x + 50):
        _pillar(pen.at(x, FENCE + 22))
    _sign(pen.at(gate_x + (-128 if gate_x > WIDTH / 2 else 128), FENCE - 6), gate, 50)
    for x in (92, 224):
        pen.box(x - 4, 180, x + 4, 208, figures.WOOD)
    _sign(pen.at(158, 174), home_path, 92)
    house_x, house_y = spot(size, board.house)
    figures.house(pen.at(house_x + 12, house_y - 14))
    figures.ellsworth(pen.at(676, 206, 1.16))
    first_name, surname = GAME.title.split()
    pen.text(218, 50, first_name, 66, PLUM, WHITE)
    pen.text(284, 108, surname, 50, CORAL, WHITE)
    return pen.done()


def _sky(pen: Pen) -> None:
    _land(pen, "#c3e7f7", 0, 70, 200, 44, 420, 80, 640, 40, 840, 70, 1000, 50)
    _land(pen, "#dff3f6", 0, 104, 240, 122, 470, 104, 700, 112, 860, 90, 1000, 100)
    for x, y, scale in ((478, 48, 1.0), (760, 40, 0.7), (52, 112, 0.7)):
        cloud = pen.at(x, y, scale)
        cloud.box(-50, -2, 50, 22, WHITE, 12)
        cloud.dot(6, -4, 22, WHITE)
        cloud.dot(-22, 2, 15, WHITE)
    _land(pen, "#bfe3b4", 0, 150, 130, 136, 320, 168, 500, 140, 720, 156, 900, 120, 1000, 130)
    for x, y in ((300, 176), (330, 180), (490, 156), (515, 160), (22, 168), (984, 150)):
        pen.box(x - 2, y - 8, x + 2, y + 4, "#86b98a")
        pen.oval(x, y - 16, 10, 14, "#93cb96")


def _land(pen: Pen, fill: str, *skyline: float) -> None:
    pen.shape([*spline(pairs(skyline)), (WIDTH, HEIGHT), (0, HEIGHT)], fill)


def _flowers(pen: Pen, size: Size) -> None:
    rng, taken = Random(7), list[Point]()
    path = trail(size)[::2]
    for _ in range(700):
        at = rng.uniform(10, WIDTH - 10), rng.uniform(285, HEIGHT - 8)
        if any(math.dist(at, p) < 45 for p in path) or any(math.dist(at, p) < 42 for p in taken):
            continue
        taken.append(at)
        plant = pen.at(*at)
        if rng.random() < 0.5:
            for lean in (-6, 0, 6):
                plant.line([(lean / 2, 4), (lean, abs(lean) / 2 - 6)], 2.4, "#6fb45a")
        else:
            petals = rng.choice((WHITE, WHITE, "#ffd0e0", "#fff0a6"))
            for x, y in around(5, 4.4):
                plant.dot(x, y, 3.2, petals)
            plant.dot(0, 0, 2.6, GOLD)


def _tree(pen: Pen, fruit: str) -> None:
    pen.oval(0, 0, 32, 7, "#7cb85e")
    pen.box(-7, -44, 7, 2, figures.WOOD, 4)
    for lift, fill, shrink in ((0, "#3d8f55", 0), (-5, "#55ab62", 4)):
        for x, y, radius in ((-22, -52, 22), (22, -52, 22), (0, -78, 29), (0, -50, 22)):
            pen.dot(x, y + lift, radius - shrink, fill)
    for x, y in ((-24, -55), (-6, -88), (12, -72), (24, -50), (-4, -52)):
        pen.dot(x, y, 4.6, fruit)


def _pond(pen: Pen) -> None:
    shore = (-58, 10, -44, -44, 8, -66, 56, -40, 62, 24, 24, 66, -34, 58)
    pen.blob("#8fc872", *shore)
    pen.at(0, 1, 0.9).blob("#8fd3ee", *shore)
    pen.curve(WHITE, 2.4, -30, 12, -4, 17, 26, 12)
    pen.oval(0, 0, 19, 12, "#ffdf5e")
    pen.poly("#ffdf5e", 8, -6, 26, -12, 17, 5)
    pen.poly(CORAL, -18, -21, -31, -16, -18, -13)
    pen.dot(-11, -18, 10, "#ffdf5e")
    pen.dot(-14, -20, 1.9, INK)
    pen.oval(3, 0, 9, 5, GOLD)
    pen.oval(12, 38, 14, 7, "#55ab62")
    pen.dot(14, 35, 4.5, "#ffd0e0")
    for x, top in ((26, -78), (37, -70), (47, -58)):
        pen.line([(x - 3, top + 36), (x, top)], 2.4, "#3d8f55")
        pen.line([(x - 1, top + 12), (x, top)], 6.5, figures.WOOD)


def _fence(pen: Pen, gate_x: float) -> None:
    for x in range(0, WIDTH + 40, 38):
        if abs(x - gate_x) > 70:
            pen.dot(x, FENCE - 12 - 5 * (x % 3), 25, "#55ab62")
    for begin, end in ((0, gate_x - 50), (gate_x + 50, WIDTH)):
        for y in (FENCE - 10, FENCE + 8):
            pen.box(begin, y - 3, end, y + 3, "#e6dcc6")
    for x in range(10, WIDTH, 24):
        if abs(x - gate_x) > 56:
            pen.at(x, FENCE).poly(PAPER, -7, 22, -7, -18, 0, -27, 7, -18, 7, 22)


def _pillar(pen: Pen) -> None:
    pen.box(-11, -66, 11, 4, "#b9776a", 3)
    for y in (-48, -31, -14):
        pen.box(-11, y, 11, y + 2, "#dba394")
    pen.box(-14, -72, 14, -62, PAPER, 3)
    pen.dot(0, -80, 9, GOLD)


def _sign(pen: Pen, words: str, half: float) -> None:
    pen.box(-half, -19, half, 23, mix(figures.WOOD, INK, 0.3), 9)
    pen.box(-half, -21, half, 19, figures.WOOD, 9)
    pen.text(0, -1, words, fitted(words, 28, 2 * half - 8), PAPER)
