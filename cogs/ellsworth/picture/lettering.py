"""The words in the picture. They are worded first, as it is drawn later and on another thread."""

from typing import NamedTuple

from bot.text import say
from cogs.art import font

SEATS = 4
SMALLEST = 12


class Lettering(NamedTuple):
    start: str
    gate: str
    home_path: str
    bonus: str
    pool: str
    door: str
    delivered: str
    players: tuple[str, ...]
    """For names that the typeface cannot draw."""


def lettering() -> Lettering:
    return Lettering(
        start=say("START"),
        gate=say("GATE"),
        home_path=say("HOME PATH"),
        bonus=say("BONUS"),
        pool=say("POOL"),
        door=say("You need the most letters to enter"),
        delivered=say("Special delivery for Ellsworth!"),
        players=tuple(say("Player {number}", number=seat + 1) for seat in range(SEATS)),
    )


def fitted(words: str, size: int, width: float) -> int:
    """The largest type, up to that size, in which the words fit a width."""
    while size > SMALLEST and font(size).getlength(words) > width:
        size -= 1
    return size
