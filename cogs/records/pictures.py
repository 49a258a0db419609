"""The rating chart. It is drawn at twice its size, then halved."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.text import say_plural
from cogs.art import CORAL, FAINT, INK, PAPER, PLUM, font, png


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
