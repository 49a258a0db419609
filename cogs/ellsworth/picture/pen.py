"""Smooth shapes. Pillow draws hard edges, so each picture is drawn large and shrunk once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image, ImageColor, ImageDraw

from cogs.art import font

Point = tuple[float, float]


def mix(colour: str, other: str, share: float) -> str:
    """A colour with a share of another stirred in."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def pairs(numbers: Sequence[float]) -> list[Point]:
    """Points from x, y, x, y..."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def spline(points: Sequence[Point], closed: bool = False, steps: int = 12) -> list[Point]:
    """A Catmull-Rom curve through the points."""
    ends = ([points[-1]], points[:2]) if closed else ([points[0]], points[-1:])
    ring = [complex(*point) for point in (*ends[0], *points, *ends[1])]
    curve = []
    for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        for t in (step / steps for step in range(steps)):
            z = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            curve.append((z.real, z.imag))
    return curve if closed else [*curve, points[-1]]


def around(count: int, radius: float, start: float = -90) -> list[Point]:
    """Points spaced evenly on a circle about the origin, the first at the top."""
    angles = (math.radians(start + 360 * step / count) for step in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


@dataclass(frozen=True)
class Pen:
    """Draws in coordinates of its own on an enlarged image."""

    image: Image.Image
    zoom: int
    scale: float
    origin: Point = (0, 0)

    @classmethod
    def sheet(cls, width: int, height: int, colour: str) -> "Pen":
        """For an opaque picture."""
        return cls(Image.new("RGB", (width * 2, height * 2), colour), 2, 2)

    @classmethod
    def sprite(cls, width: int, height: int | None = None) -> "Pen":
        """For a small transparent picture with its origin in the middle."""
        height = height or width
        return cls(Image.new("RGBA", (width * 4, height * 4)), 4, 4, (width * 2, height * 2))

    def done(self) -> Image.Image:
        """The picture at its true size."""
        return self.image.reduce(self.zoom)

    def at(self, x: float, y: float, size: float = 1) -> "Pen":
        """A pen with its origin there, drawing that many times as large."""
        return replace(self, scale=self.scale * size, origin=self._point(x, y))

    def oval(self, x: float, y: float, rx: float, ry: float, fill: str) -> None:
        """An ellipse by its middle and radii."""
        self._draw.ellipse([self._point(x - rx, y - ry), self._point(x + rx, y + ry)], fill)

    def dot(self, x: float, y: float, radius: float, fill: str) -> None:
        """A disc."""
        self.oval(x, y, radius, radius, fill)

    def box(self, x0: float, y0: float, x1: float, y1: float, fill: str, round_: float = 0) -> None:
        """A rectangle, with corners of that radius."""
        corners = [tuple(map(round, self._point(*at))) for at in ((x0, y0), (x1, y1))]
        self._draw.rounded_rectangle([*corners[0], *corners[1]], int(round_ * self.scale), fill)

    def shape(self, points: Sequence[Point], fill: str) -> None:
        """A polygon."""
        self._draw.polygon([self._point(*point) for point in points], fill)

    def poly(self, fill: str, *numbers: float) -> None:
        """A polygon through x, y, x, y..."""
        self.shape(pairs(numbers), fill)

    def blob(self, fill: str, *numbers: float) -> None:
        """A rounded shape through x, y, x, y..."""
        self.shape(spline(pairs(numbers), closed=True), fill)

    def line(self, points: Sequence[Point], width: float, fill: str) -> None:
        """A line with round ends and joints."""
        self._draw.line([self._point(*at) for at in points], fill, round(width * self.scale))
        for point in points:
            self.dot(*point, width / 2, fill)

    def curve(self, fill: str, width: float, *numbers: float) -> None:
        """A smooth line through x, y, x, y..."""
        self.line(spline(pairs(numbers)), width, fill)

    def text(self, x: float, y: float, words: str, size: float, fill: str, rim: str = "") -> None:
        """Centred words, with a rim of another colour if one is given."""
        pixels = round(size * self.scale)
        self._draw.text(
            self._point(x, y),
            words,
            fill,
            font(pixels),
            anchor="mm",
            stroke_width=pixels // 7 if rim else 0,
            stroke_fill=rim or None,
        )

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    def _point(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale
