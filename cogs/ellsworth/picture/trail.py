"""Where the path winds, and where each space lies on it."""

import math
from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise

from bot.games.ellsworth.board import BOARDS, Size
from cogs.ellsworth.picture.pen import Point, pairs, spline

WIDTH, HEIGHT = 1000, 1030
"""The landscape, without the panel below it."""
FINE = 8
"""Points along the path from one space to the next."""

# Each board's bends, as x, y, x, y...: from START to the GATE, on to the last colour, then home.
# fmt: off
BENDS: dict[Size, tuple[tuple[float, ...], ...]] = {
    "full": (
        (85, 965, 230, 978, 400, 962, 570, 976, 720, 975, 800, 955, 822, 910, 780, 872, 690, 866,
         540, 872, 380, 856, 220, 868, 115, 856, 72, 808, 112, 758, 220, 748, 380, 746, 550, 764,
         720, 758, 840, 758, 902, 728, 915, 672),
        (912, 606, 870, 556, 760, 562, 600, 574, 440, 564, 290, 574, 205, 556, 184, 510, 230, 470,
         340, 460, 490, 460, 650, 468, 770, 452, 850, 440, 878, 396, 830, 360, 720, 352, 560, 356,
         400, 350, 260, 358, 150, 368),
        (80, 346, 56, 294, 96, 250, 190, 240, 330, 246, 480, 244, 620, 250, 760, 260, 868, 246),
    ),
    "short": (
        (95, 950, 250, 966, 430, 940, 610, 960, 750, 945, 800, 880, 745, 815, 600, 800, 430, 812,
         270, 800, 150, 790, 96, 742, 88, 672),
        (96, 600, 160, 550, 300, 556, 460, 568, 620, 548, 745, 540, 790, 475, 730, 412, 590, 404,
         440, 410, 300, 392, 160, 384),
        (82, 356, 56, 298, 96, 250, 190, 240, 330, 246, 480, 244, 620, 250, 760, 260, 868, 246),
    ),
}
# fmt: on


@cache
def trail(size: Size) -> list[Point]:
    """The whole path, with a space at every `FINE`th point."""
    board, bends = BOARDS[size], [pairs(part) for part in BENDS[size]]
    smooth = 24
    curve = spline([point for part in bends for point in part], steps=smooth)
    lengths = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(curve))]
    marks = [0.0, *(lengths[(count - 1) * smooth] for count in accumulate(map(len, bends)))]
    spaces = (0, board.gate, board.home.start - 1, board.house)
    points = []
    for (first, last), (begin, end) in zip(pairwise(spaces), pairwise(marks), strict=True):
        count = (last - first) * FINE
        for step in range(count):
            along = begin + (end - begin) * step / count
            after = max(1, bisect_left(lengths, along))
            share = (along - lengths[after - 1]) / (lengths[after] - lengths[after - 1])
            (x0, y0), (x1, y1) = curve[after - 1 : after + 1]
            points.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
    return [*points, curve[-1]]


def spot(size: Size, space: int) -> Point:
    """The middle of a space."""
    return trail(size)[space * FINE]
