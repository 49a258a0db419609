"""The board as a storybook picture."""

import math
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from bot.games.ellsworth.board import START
from bot.games.ellsworth.race import Race
from bot.games.ellsworth.rules import GAME
from bot.languages import ENGLISH
from bot.text import speaking
from cogs.art import FAINT, INK, PAPER, drawable, font, png
from cogs.ellsworth.picture import pieces
from cogs.ellsworth.picture.figures import PAWN_COLOURS
from cogs.ellsworth.picture.lettering import Lettering, fitted, lettering
from cogs.ellsworth.picture.pen import Point, around
from cogs.ellsworth.picture.scenery import scenery
from cogs.ellsworth.picture.trail import FINE, HEIGHT, WIDTH, spot, trail

POOL_HEIGHT = 76
PLATE = (484, 112)
MARGIN = 10
LEANS = around(8, 58)
NUMBER_PLACES = around(16, 45)
NUMBER_CLEARANCE = 62
"""From the middle of a pawn's head to the middle of a number that does not touch it."""


def draw(race: Race, names: Sequence[str], words: Lettering) -> bytes:
    """The position as a PNG."""
    # With a palette the file is half the size and far quicker to compress.
    return png(paint(race, names, words).quantize(palette=_palette(), dither=Image.Dither.NONE))


def paint(race: Race, names: Sequence[str], words: Lettering) -> Image.Image:
    """The landscape with the pawns on it, and below it the pool and everyone's letters."""
    rows = (len(names) + 1) // 2
    image = Image.new("RGB", (WIDTH, HEIGHT + POOL_HEIGHT + rows * (PLATE[1] + MARGIN)), PAPER)
    image.paste(scenery(race.size, words.gate, words.home_path))
    _last_move(image, race)
    _spaces(image, race, words)
    moves = {n: it.space for n, it in enumerate(race.choices(), 1) if it.kind != "take"}
    for space in moves.values():
        _put(image, pieces.ring(), spot(race.size, space))
    _numbers(image, race, moves, _pawns(image, race))
    _pool(image, race, words)
    for seat, name in enumerate(names):
        _player(image, race, seat, drawable(name, words.players[seat], 34, PLATE[0] - 180))
    return image


@cache
def _palette() -> Image.Image:
    """The 256 colours that best suit a board with every kind of piece on it."""
    race = Race.new("full", family=False, seats=4, first=0)
    race.pawns = [2, 4, 6, 8]
    race.spin(1)
    with speaking(ENGLISH):
        words = lettering()
    sample = paint(race, [GAME.title] * 4, words)
    for seat in range(4):
        for place, piece in enumerate((pieces.footstep(seat), pieces.pawn(seat, True, LEANS[0]))):
            _put(sample, piece, (300 + 100 * seat, 400 + 160 * place))
    _put(sample, pieces.ring(), (800, 400))
    small = sample.resize((sample.width // 3, sample.height // 3), Image.Resampling.NEAREST)
    return small.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1500)


def _put(image: Image.Image, piece: Image.Image, at: Point) -> None:
    image.paste(piece, (round(at[0] - piece.width / 2), round(at[1] - piece.height / 2)), piece)


def _last_move(image: Image.Image, race: Race) -> None:
    """A ribbon under every space that the last pawn to move has crossed."""
    moves = [note for note in race.log if note.what in ("moved", "gate")]
    if not moves or moves[-1].what == "gate":
        return
    for move in moves:
        if move.turn == moves[-1].turn:
            low, high = sorted((move.origin, move.space))
            for point in trail(race.size)[low * FINE : min(high, race.board.home[-1]) * FINE + 1]:
                _put(image, pieces.footstep(move.seat), point)


def _spaces(image: Image.Image, race: Race, words: Lettering) -> None:
    board = race.board
    _put(image, pieces.gate(race.gate_open), spot(race.size, board.gate))
    for space in range(START + 1, board.house):
        x, y = spot(race.size, space)
        letter = board.colours.get(space)
        holder = None if letter is None else race.holders[letter]
        if letter is None or (space < board.gate and holder is not None):
            _put(image, pieces.stone(letter), (x, y))
            continue
        _put(image, pieces.colour(letter), (x, y))
        if holder is not None and race.gate_open:
            _put(image, pieces.badge(holder, 38), (x + 30, y + 25))
    _put(image, pieces.start(words.start), spot(race.size, START))
    _put(image, pieces.bonus(words.bonus), spot(race.size, board.bonus))


def _pawns(image: Image.Image, race: Race) -> list[Point]:
    """Each leans whichever way hides least, with the one to move in front. Gives their heads."""
    board, gate_open = race.board, race.gate_open
    colours = board.part_two if gate_open else [board.part_one[it] for it in race.held(None)]
    offered = [choice.space for choice in race.choices()]
    keep_clear = [spot(race.size, space) for space in (*colours, board.bonus, *offered * 2)]
    heads, waiting = [], []
    for seat, space in enumerate(race.pawns):
        x, y = spot(race.size, space)
        if space == START:  # They queue in a small row, where pawns would hide the bend above.
            place = race.pawns[:seat].count(START)
            waiting.append((x - 46 + 52 * place, y - 46))
            _put(image, pieces.badge(seat, 54), waiting[-1])
            continue
        lean = _lean((x, y), keep_clear)
        head = x + lean[0], y + lean[1]
        keep_clear += [head] * 3
        heads.append((seat == race.seat, seat, lean, head))
    for to_move, seat, lean, head in sorted(heads):
        _put(image, pieces.pawn(seat, to_move, lean), head)
    return [*waiting, *(head for *_, head in heads)]


def _numbers(image: Image.Image, race: Race, moves: dict[int, int], heads: list[Point]) -> None:
    """Each option's number goes on its ring, clear of pawns, of other numbers and of spaces."""
    taken = list(heads)
    spaces = [spot(race.size, space) for space in (*race.board.colours, *moves.values())]

    def harm(at: Point) -> tuple[float, float]:
        if not (24 < at[0] < WIDTH - 24 and 24 < at[1] < HEIGHT - 24):
            return math.inf, 0
        hidden = sum(max(0, NUMBER_CLEARANCE - math.dist(at, other)) for other in taken)
        crowding = sum(max(0, NUMBER_CLEARANCE - math.dist(at, other)) for other in spaces)
        return hidden, crowding + (at[1] - at[0]) / 100

    for number, space in moves.items():
        x, y = spot(race.size, space)
        taken.append(min(((x + dx, y + dy) for dx, dy in NUMBER_PLACES), key=harm))
        _put(image, pieces.option(number), taken[-1])


def _lean(space: Point, keep_clear: Sequence[Point]) -> Point:
    def harm(lean: Point) -> float:
        x, y = head = space[0] + lean[0], space[1] + lean[1]
        if not (40 < x < WIDTH - 40 and y < HEIGHT - 40):
            return math.inf
        overlaps = (max(0, 76 - math.dist(head, other)) ** 2 for other in keep_clear)
        return sum(overlaps) + 2 * lean[1]

    return min(LEANS, key=harm)


def _pool(image: Image.Image, race: Race, words: Lettering) -> None:
    pen, y = ImageDraw.Draw(image), HEIGHT + POOL_HEIGHT // 2
    if pool := race.held(None):
        pen.text((24, y), words.pool, INK, font(fitted(words.pool, 34, 108)), anchor="lm")
        for place, letter in enumerate(pool):
            _put(image, pieces.stamp(letter, 58), (166 + 66 * place, y))
    elif race.phase != "over":
        pen.text((WIDTH / 2, y), words.door, FAINT, font(fitted(words.door, 36, WIDTH - 40)), "mm")
    elif race.winner is not None:
        size = fitted(words.delivered, 34, WIDTH - 40)
        pen.text((WIDTH / 2, y), words.delivered, INK, font(size), "mm")


def _player(image: Image.Image, race: Race, seat: int, name: str) -> None:
    width, height = PLATE
    left = MARGIN + seat % 2 * (width + MARGIN + 2)
    top = HEIGHT + POOL_HEIGHT + seat // 2 * (height + MARGIN)
    rim = PAWN_COLOURS[seat] if seat == race.seat else "#eadfc8"
    _put(image, pieces.plate(width, height, rim), (left + width / 2, top + height / 2))
    _put(image, pieces.badge(seat, 84), (left + 54, top + height / 2))
    pen, letters = ImageDraw.Draw(image), race.held(seat)
    pen.text((left + 106, top + 28), name, INK, font(34), "lm")
    pen.text((left + width - 18, top + 30), str(len(letters)), PAWN_COLOURS[seat], font(42), "rm")
    gap = min(52, (width - 126) // max(1, len(letters)))
    for place, letter in enumerate(letters):
        at = (left + 106 + gap * (place + 0.5), top + 77)
        _put(image, pieces.stamp(letter, gap - 3), at)
