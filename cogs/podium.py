"""The podium of a night or a season. It is drawn at twice its size, then halved."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.text import say
from bot.transport.message import Upload
from cogs.art import CORAL, GOLD, INK, PAPER, PLUM, TEAL, drawable, font, png

WIDTH, HEIGHT, FLOOR = 1440, 1120, 1070
DUSK, RAY = "#2e2347", "#3a2d5a"
_STEPS = {1: (GOLD, "#ffd774", 400), 2: ("#b9bfcc", "#dde1ea", 320), 3: ("#d99a6c", "#efbf9b", 250)}
"""By place: the colours of its front and top, and its height."""
_SPOTS = ((720, CORAL), (270, TEAL), (1170, PLUM))


class Winner(NamedTuple):
    place: int
    name: str
    """Already filtered."""
    score: str


def picture(title: str, winners: Sequence[Winner]) -> Upload:
    """Of the first three, best first."""
    places = "; ".join(f"{each.place}: {each.name}, {each.score}" for each in winners[:3])
    alt = say("Podium. {places}", places=places)
    return Upload("podium.png", partial(draw, title, winners[:3]), alt)


def draw(title: str, winners: Sequence[Winner]) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), DUSK)
    pen = ImageDraw.Draw(image)
    _backdrop(pen, Random(title))
    size = _fit(title, 1300, 104, 64)
    pen.text((WIDTH / 2, 105), title, PAPER, font(size), "mm", stroke_width=12, stroke_fill=DUSK)
    for winner, (middle, colour) in zip(winners, _SPOTS, strict=False):
        _step(pen, winner, middle, colour)
    pen.rectangle((0, FLOOR, WIDTH, HEIGHT), PLUM)
    return png(image.reduce(2))


def _fit(text: str, width: int, largest: int, smallest: int) -> int:
    """The largest size of type, within those limits, at which a text fits."""
    return max(smallest, min(largest, int(largest * width / max(1, font(largest).getlength(text)))))


def _backdrop(pen: ImageDraw.ImageDraw, rng: Random) -> None:
    """Rays from behind the top step, and confetti."""
    for angle in range(0, 360, 20):
        pen.pieslice((-480, -760, 1920, 1640), angle + 5, angle + 15, RAY)
    for _ in range(90):
        x, y = rng.randrange(WIDTH), rng.triangular(0, 560, 0)
        colour = rng.choice((CORAL, TEAL, GOLD, PAPER, "#b79ce0"))
        if math.dist((x, y), (720, 330)) > 190 and not (170 < x < 1270 and 35 < y < 175):
            pen.regular_polygon(((x, y), rng.randrange(8, 17)), 4, rng.randrange(90), colour)


def _step(pen: ImageDraw.ImageDraw, winner: Winner, middle: int, colour: str) -> None:
    front, lid, height = _STEPS[winner.place]
    top = FLOOR - height
    pen.rounded_rectangle((middle - 215, top, middle + 215, HEIGHT), 32, lid)
    pen.rectangle((middle - 215, top + 34, middle + 215, HEIGHT), front)
    pen.text((middle, top + 112), str(winner.place), "white", font(130), "mm")
    pen.text((middle, top + 208), winner.score, INK, font(_fit(winner.score, 400, 50, 24)), "mm")
    nameless = say("No. {rank}", rank=winner.place)
    size = _fit(winner.name, 430, 68, 44)
    name = drawable(winner.name, nameless, size, 430)
    pen.text((middle, top - 32), name, PAPER, font(size), "ms", stroke_width=8, stroke_fill=DUSK)
    head = top - 225
    pen.circle((middle, head), 106, front)
    pen.circle((middle, head), 94, colour)
    initial = next(letter for letter in name if letter.isalnum()).upper()
    pen.text((middle, head - 4), initial, "white", font(120), "mm")
    if winner.place == 1:
        _crown(pen, middle, head - 112)


def _crown(pen: ImageDraw.ImageDraw, middle: int, base: int) -> None:
    tips = [(middle - 82, base - 78), (middle, base - 104), (middle + 82, base - 78)]
    dips = [(middle - 36, base - 42), (middle + 36, base - 42)]
    outline = [
        (middle - 62, base),
        tips[0],
        dips[0],
        tips[1],
        dips[1],
        tips[2],
        (middle + 62, base),
    ]
    pen.polygon(outline, GOLD)
    for tip in tips:
        pen.circle(tip, 12, PAPER)
