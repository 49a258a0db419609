"""The ladder: named computer opponents, to be beaten one after another in each game."""

from collections.abc import Sequence

from bot.games.contract import Standing
from bot.tables.table import Seat

OPPONENTS = (
    Seat(name="Pebble", level="easy"),  # not shown
    Seat(name="Biscuit", level="easy"),  # not shown
    Seat(name="Juniper", level="medium"),  # not shown
    Seat(name="Marlow", level="medium"),  # not shown
    Seat(name="Vesper", level="hard"),  # not shown
    Seat(name="Magnus", level="hard"),  # not shown
)
TOP = len(OPPONENTS)


def opponents(rung: int) -> list[Seat]:
    """A rung's own opponent first. The second of each level brings the first along."""
    newest = OPPONENTS[rung - 1]
    return [seat.but() for seat in reversed(OPPONENTS[:rung]) if seat.level == newest.level]


def is_won(standings: Sequence[Standing]) -> bool:
    """Whether the person, who has the first seat, is first alone."""
    return [standing.seat for standing in standings if standing.place == 1] == [0]
