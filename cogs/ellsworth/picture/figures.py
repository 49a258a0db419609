"""The characters: four animal pawns, Ellsworth, and his house."""

from cogs.art import CORAL, GOLD, INK, PAPER, PLUM, TEAL
from cogs.ellsworth.picture.pen import Pen, mix, pairs, spline
from cogs.ellsworth.picture.symbols import WHITE

PAWN_COLOURS = ("#e8572a", "#d6479a", "#12937f", "#4468d8")
BLUSH = "#f7a8b0"
WOOD = "#9a6540"


def face(pen: Pen, seat: int) -> None:
    """A seat's animal, within about twenty units of the origin."""
    (_fox, _rabbit, _frog, _bear)[seat](pen)


def _fox(pen: Pen) -> None:
    for side in (-1, 1):
        pen.poly("#f07a2a", 17 * side, 0, 17 * side, -20, 2 * side, -10)
        pen.poly(INK, 14 * side, -6, 14.5 * side, -15, 8 * side, -10)
    pen.blob("#f07a2a", -20, 4, -13, -9, 0, -12, 13, -9, 20, 4, 9, 13, 0, 18, -9, 13)
    for side in (-1, 1):
        pen.blob("#ffe9cf", 19 * side, 4, 8 * side, 5, 0, 15, 0, 18, 10 * side, 13)
        pen.dot(7 * side, 0.5, 2.4, INK)
    pen.oval(0, 14.5, 3.4, 2.7, INK)


def _rabbit(pen: Pen) -> None:
    for side in (-1, 1):
        pen.oval(7 * side, -11, 5.2, 12, "#cdbfd3")
        pen.oval(7 * side, -11, 2.5, 8.5, BLUSH)
    pen.oval(0, 7, 16, 13, "#cdbfd3")
    pen.oval(0, 12.5, 7.5, 5.5, WHITE)
    for side in (-1, 1):
        pen.dot(7 * side, 4.5, 2.4, INK)
    pen.oval(0, 10, 2.8, 2.1, "#e0578f")


def _frog(pen: Pen) -> None:
    pen.oval(0, 4, 20, 13.5, "#62bd4a")
    for side in (-1, 1):
        pen.dot(10 * side, -9, 8, "#62bd4a")
        pen.dot(10 * side, -9, 5.2, WHITE)
        pen.dot(9.5 * side, -8.6, 2.9, INK)
        pen.dot(14.5 * side, 4, 2.8, BLUSH)
    pen.curve(INK, 1.9, -9, 5, 0, 10, 9, 5)


def _bear(pen: Pen) -> None:
    for side in (-1, 1):
        pen.dot(12.5 * side, -11.5, 6.5, WOOD)
        pen.dot(12.5 * side, -11.5, 3.3, "#e9c79c")
    pen.oval(0, 2, 18, 16, WOOD)
    pen.oval(0, 8.5, 8.5, 7, "#e9c79c")
    for side in (-1, 1):
        pen.dot(7.5 * side, -2, 2.4, INK)
    pen.oval(0, 6, 3.6, 2.7, INK)


def envelope(pen: Pen) -> None:
    """A letter, forty units wide."""
    pen.box(-20, -14, 20, 14, "#c9ab7c", 3)
    pen.box(-18.6, -12.6, 18.6, 12.6, WHITE, 2)
    pen.line([(-18, -12), (0, 3), (18, -12)], 1.4, "#c9ab7c")


def ellsworth(pen: Pen) -> None:
    """He stands on the origin, and holds up a letter in his trunk."""
    hide, shade = "#a4aed2", "#8590bb"
    pen.oval(8, 0, 62, 8, "#7cb85e")
    pen.curve(shade, 5, 54, -56, 68, -48, 70, -32)
    pen.oval(70, -28, 4.5, 7, "#5f6892")
    for x, fill in ((-10, shade), (24, shade), (-27, hide), (42, hide)):
        pen.box(x - 12, -45, x + 12, 1, fill, 8)
        for toe in (-6.5, 0, 6.5):
            pen.oval(x + toe, -2.5, 2.7, 3, PAPER)
    pen.oval(9, -56, 50, 38, hide)
    pen.blob(GOLD, 0, -92, 22, -93, 43, -82, 44, -52, 22, -45, 1, -50)
    pen.blob(CORAL, 3, -93, 22, -94, 40, -85, 39, -56, 22, -51, 5, -55)
    for x, y in ((31, -62), (31, -79), (18, -58)):
        pen.dot(x, y, 2.8, PAPER)
    head = pen.at(-32, -92)
    for side in (-1, 1):
        ear = (14, -16, 36, -32, 56, -20, 57, 6, 42, 29, 22, 18)
        outline = spline([(x * side, y) for x, y in pairs(ear)], closed=True)
        head.shape(outline, shade)
        head.at(9 * side, -1, 0.73).shape(outline, "#f3bcc8")
    for side in (-1, 1):
        head.poly(TEAL, 0, 35, 16 * side, 28, 16 * side, 45)
    head.dot(0, 36, 4.5, mix(TEAL, INK, 0.3))
    head.oval(0, 0, 32, 31, hide)
    for side in (-1, 1):
        head.oval(21 * side, 9, 6, 4.4, BLUSH)
        head.oval(13 * side, -5, 4, 5, INK)
        head.dot(13 * side - 1.2, -7, 1.5, WHITE)
    head.curve("#5f6892", 2.4, 8, 21, 14, 20, 18, 16)
    envelope(head.at(-76, -14, 0.95))
    head.dot(-76, -11.5, 4, CORAL)
    trunk = spline(pairs((0, 6, -5, 24, -24, 35, -48, 31, -66, 17, -73, 2)))
    for fill, skip, extra in ((shade, 9, 1.7), (hide, 0, 0)):
        for step, point in list(enumerate(trunk))[skip:]:
            head.dot(*point, 10.5 - step / 15 + extra, fill)
    head.box(-15, -55, 15, -26, PLUM, 7)
    head.box(-15, -36, 15, -29, GOLD)
    head.box(-24, -31, 24, -24, mix(PLUM, INK, 0.25), 3)


def house(pen: Pen) -> None:
    """Its doorstep is the origin."""
    roof = mix(CORAL, INK, 0.22)
    for x, y, radius in ((56, -190, 7), (66, -204, 9), (83, -213, 11)):
        pen.dot(x, y, radius, WHITE)
    pen.box(40, -174, 62, -120, "#b9776a")
    pen.box(36, -180, 66, -170, "#96594f", 3)
    pen.oval(0, 0, 100, 9, "#7cb85e")
    pen.box(-78, -105, 78, 2, "#ffefc9", 5)
    pen.box(-78, -105, 78, -84, "#f0d6a2")
    pen.line([(-92, -96), (-56, -152), (56, -152), (92, -96), (-92, -96)], 12, CORAL)
    pen.poly(CORAL, -92, -96, -56, -152, 56, -152, 92, -96)
    for y, tiles in ((-140, 6), (-122, 7), (-104, 8)):
        for tile in range(tiles):
            pen.at((tile - (tiles - 1) / 2) * 21, y).curve(roof, 2, -10, 0, 0, 7, 10, 0)
    pen.poly("#ffefc9", -33, -84, 0, -130, 33, -84)
    pen.line([(-38, -90), (0, -136), (38, -90)], 9, roof)
    pen.dot(0, -99, 11, WOOD)
    pen.dot(0, -99, 8, GOLD)
    for x in (-53, 53):
        pen.box(x - 16, -72, x + 16, -36, WOOD, 6)
        pen.box(x - 13, -69, x + 13, -39, "#ffdc73", 4)
        pen.line([(x, -69), (x, -39)], 2.4, WOOD)
        pen.line([(x - 13, -55), (x + 13, -55)], 2.4, WOOD)
        for offset, fill in ((-12, CORAL), (-4, "#f272b0"), (4, WHITE), (12, CORAL)):
            pen.dot(x + offset, -37, 4.6, fill)
        pen.box(x - 19, -35, x + 19, -25, TEAL, 3)
    for half, fill in ((27, WOOD), (23, TEAL)):
        pen.dot(0, -48, half, fill)
        pen.box(-half, -48, half, 2, fill)
    pen.box(-11, -46, 11, -39, GOLD, 2)
    pen.dot(14, -24, 3.4, GOLD)
