"""The rating chart and the season's podium. Both are drawn at twice their size, then halved."""

from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw

from bot.text import say, say_plural
from cogs.art import CORAL, FAINT, GOLD, INK, PAPER, PLUM, TEAL, drawable, font, png
from cogs.table.finale import wins
from db.boards import Line

_STEPS = {1: (GOLD, 400), 2: ("#b9bfcc", 310), 3: ("#d99a6c", 230)}


def chart(history: Sequence[int]) -> bytes:
    """A rating after each game, oldest first."""
    image = Image.new("RGB", (1440, 680), PAPER)
    draw = ImageDraw.Draw(image)
    left, right, top, bottom = 170, 1240, 150, 610
    gap = next(
        gap for gap in (25, 50, 100, 200, 500, 5000) if max(history) - min(history) <= 4 * gap
    )
    low, high = min(history) // gap * gap, (max(history) // gap + 1) * gap

    def height(rating: int) -> float:
        return bottom - (rating - low) * (bottom - top) / (high - low)

    stride = (right - left) / (len(history) - 1)
    points = [(left + number * stride, height(rating)) for number, rating in enumerate(history)]
    draw.polygon([(left, bottom), *points, (right, bottom)], "#eee2ec")
    for rating in range(low, high + 1, gap):
        draw.line([(left, height(rating)), (right, height(rating))], "#ddd2cc", 2)
        draw.text((left - 24, height(rating)), str(rating), FAINT, font(42), "rm")
    draw.line(points, PLUM, 10, "curve")
    for point in points if len(points) <= 25 else ():
        draw.circle(point, 12, PLUM)
    draw.circle(points[-1], 20, CORAL)
    draw.text((right + 36, points[-1][1]), str(history[-1]), CORAL, font(58), "lm")
    draw.text(
        (50, 40),
        say_plural("Rating over {count} game", "Rating over {count} games", len(history) - 1),
        INK,
        font(58),
    )
    return png(image.reduce(2))


def podium(season: int, leaders: Sequence[Line]) -> bytes:
    """The first three lines of a board, whose names are already filtered."""
    image = Image.new("RGB", (1440, 960), PAPER)
    draw = ImageDraw.Draw(image)
    rng = Random(season)
    for _ in range(70):
        spot, colour = (
            (rng.randrange(1440), rng.randrange(280)),
            rng.choice((CORAL, TEAL, PLUM, GOLD)),
        )
        if not (400 < spot[0] < 1040 and 40 < spot[1] < 200):
            draw.regular_polygon((spot, rng.randrange(9, 18)), 4, rng.randrange(90), colour)
    draw.text((720, 120), say("Season {number}", number=season), INK, font(116), "mm")
    for line, middle in zip(leaders, (720, 290, 1150), strict=False):
        colour, height = _STEPS[line.rank]
        top = 900 - height
        draw.rounded_rectangle((middle - 205, top, middle + 205, 930), 36, colour)
        draw.text((middle, top + 110), str(line.rank), "white", font(150), "mm")
        name = drawable(line.name, say("No. {rank}", rank=line.rank), 68, 400)
        draw.text((middle, top - 100), name, INK, font(68), "ms")
        draw.text((middle, top - 32), wins(line.wins), FAINT, font(50), "ms")
    draw.rectangle((0, 900, 1440, 960), PLUM)
    return png(image.reduce(2))
