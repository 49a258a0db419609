"""The thirteen stamps' colours and symbols, each drawn within ten units of the origin."""

from bot.games.ellsworth.board import STAMPS
from cogs.art import INK
from cogs.ellsworth.picture.pen import Pen, around

WHITE = "#ffffff"
COLOURS = {
    "red": "#e2383f",
    "yellow": "#ffd23c",
    "green": "#1f8745",
    "blue": "#2f96ee",
    "purple": "#8b4fc9",
    "orange": "#f5811e",
    "pink": "#f272b0",
    "teal": "#0fa9a2",
    "brown": "#8d5a36",
    "lime": "#b5e03a",
    "navy": "#263a86",
    "grey": "#8892a0",
    "black": "#29242f",
}
PALE = ("yellow", "lime")


def colour(letter: int) -> str:
    """A letter's colour."""
    return COLOURS[STAMPS[letter].colour]


def ink(letter: int) -> str:
    """The colour that its symbol shows best in."""
    return INK if STAMPS[letter].colour in PALE else WHITE


def symbol(pen: Pen, letter: int, fill: str, ground: str) -> None:
    """Draw a letter's symbol on a ground of a known colour."""
    match STAMPS[letter].symbol:
        case "heart":
            for side in (-1, 1):
                pen.dot(4.3 * side, -2.8, 5, fill)
            pen.poly(fill, -8, 0.6, 0, -3, 8, 0.6, 0, 9.3)
        case "star":
            points = zip(around(5, 10.5), around(5, 4.9, start=-54), strict=True)
            pen.at(0, 0.5).shape([point for pair in points for point in pair], fill)
        case "tree":
            pen.poly(fill, 0, -10.5, 6, -2, -6, -2)
            pen.poly(fill, 0, -6, 8.5, 6, -8.5, 6)
            pen.box(-1.8, 5, 1.8, 10, fill)
        case "drop":
            pen.dot(0, 3, 6.7, fill)
            pen.poly(fill, 0, -10.5, 5.8, -0.4, -5.8, -0.4)
        case "crown":
            pen.poly(fill, -7, 7, -9, -4, -4, 0, 0, -7, 4, 0, 9, -4, 7, 7)
            for x, y in ((-8.6, -4.4), (0, -7.2), (8.6, -4.4)):
                pen.dot(x, y, 1.8, fill)
        case "sun":
            pen.dot(0, 0, 5, fill)
            for ray in zip(around(8, 7.5), around(8, 9.6), strict=True):
                pen.line(ray, 2.2, fill)
        case "flower":
            for x, y in around(5, 5.9):
                pen.dot(x, y, 4, fill)
            pen.dot(0, 0, 3.1, ground)
        case "fish":
            pen.oval(-2.4, 0, 7.8, 5.6, fill)
            pen.poly(fill, 2, 0, 10, -5.6, 8.6, 0, 10, 5.6)
            pen.dot(-6, -1.2, 1.3, ground)
        case "mushroom":
            pen.box(-3.2, 0, 3.2, 9.3, fill, 2.4)
            pen.blob(fill, -9.6, 0, -6.5, -6.4, 0, -9, 6.5, -6.4, 9.6, 0, 0, 1.6)
            for x, y in ((-4.8, -2.6), (0.3, -5.4), (4.8, -2.2)):
                pen.dot(x, y, 1.6, ground)
        case "clover":
            for x, y in around(4, 5.6, start=-45):
                pen.dot(x, y - 1, 3.9, fill)
            pen.dot(0, -1, 2.6, fill)
            pen.curve(fill, 1.7, 0, 0, 0, 6, 1.6, 9.8)
        case "moon":
            pen.dot(0, 0, 9.3, fill)
            pen.dot(4.2, -2.6, 7, ground)
        case "cloud":
            pen.box(-10, -1.6, 10, 6, fill, 3.7)
            pen.dot(1.8, -2, 5.4, fill)
            pen.dot(-4, -1, 3.6, fill)
        case "note":
            for x, y in ((-5.6, 6.2), (4.2, 4.4)):
                pen.oval(x, y, 3.4, 2.8, fill)
                pen.box(x + 1.6, y - 12, x + 3.4, y, fill)
            pen.poly(fill, -4, -7.6, 7.6, -9.6, 7.6, -5.8, -4, -3.8)
