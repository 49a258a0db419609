"""The stamps and the two boards. A space is its distance from START."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from bot.text import mark

START = 0
SPINS = range(1, 7)
BONUS_MOVE = 10
HOME_PATH = 12
"""The fewest spaces in which any spin fits one way or the other."""


class Stamp(NamedTuple):
    """What tells one letter from another: a colour, and a symbol that says the same."""

    colour: str
    symbol: str
    emoji: str
    name: str


STAMPS = (
    Stamp("red", "heart", "❤️", mark("Red Heart")),
    Stamp("yellow", "star", "⭐", mark("Yellow Star")),
    Stamp("green", "tree", "🌲", mark("Green Tree")),
    Stamp("blue", "drop", "💧", mark("Blue Drop")),
    Stamp("purple", "crown", "👑", mark("Purple Crown")),
    Stamp("orange", "sun", "☀️", mark("Orange Sun")),
    Stamp("pink", "flower", "🌸", mark("Pink Flower")),
    Stamp("teal", "fish", "🐟", mark("Teal Fish")),
    Stamp("brown", "mushroom", "🍄", mark("Brown Mushroom")),
    Stamp("lime", "clover", "🍀", mark("Lime Clover")),
    Stamp("navy", "moon", "🌙", mark("Navy Moon")),
    Stamp("grey", "cloud", "☁️", mark("Grey Cloud")),
    Stamp("black", "note", "🎵", mark("Black Note")),
)
"""A letter is its index here."""


@dataclass(frozen=True)
class Board:
    """Where each letter's colour lies before the GATE and after it."""

    part_one: tuple[int, ...]
    gate: int
    part_two: tuple[int, ...]
    home_length: int = HOME_PATH

    @property
    def letters(self) -> range:
        """The letters in play."""
        return range(len(self.part_one))

    @cached_property
    def colours(self) -> dict[int, int]:
        """The letter of each coloured space."""
        parts = (self.part_one, self.part_two)
        return {space: letter for part in parts for letter, space in enumerate(part)}

    @cached_property
    def home(self) -> range:
        """The HOME PATH, from just after the last colour to the doorstep."""
        first = max(self.part_two) + 1
        return range(first, first + self.home_length)

    @cached_property
    def bonus(self) -> int:
        """The BONUS SPACE."""
        return self.home[(self.home_length - 1) // 2]

    @cached_property
    def house(self) -> int:
        """Ellsworth's house."""
        return self.home.stop

    def landings(self, space: int, steps: int, gate_open: bool, may_enter: bool) -> list[int]:
        """Where a pawn may end a move, forward first (E3, E7, E8, E12)."""
        ahead, behind = space + steps, space - steps
        if not gate_open:
            return [to for to in (ahead, behind) if START <= to <= self.gate]
        entry = [self.house] if may_enter and ahead >= self.house else []
        if space in self.home:
            return entry + [to for to in (ahead, behind) if to in self.home]
        return entry or [min(ahead, self.home[-1])]


Size = Literal["full", "short"]

# Few colours lie ten apart, so that a chain of bonus moves stays a treat. On the full board,
# a colour within a spin of START or a shorter HOME PATH would favour whoever goes first.
BOARDS: dict[Size, Board] = {
    "full": Board(
        part_one=(7, 9, 11, 14, 16, 18, 20, 23, 25, 27, 30, 32, 34),
        gate=35,
        part_two=(52, 40, 61, 47, 38, 56, 66, 43, 54, 59, 45, 63, 50),
        home_length=15,
    ),
    "short": Board(
        part_one=(3, 6, 8, 10, 12, 15, 17), gate=19, part_two=(30, 23, 35, 28, 21, 32, 26)
    ),
}
