"""The ways to play, and the settings a moderator may change."""

from typing import Literal

from pydantic import Field

from bot.games.contract import Options, Seconds
from bot.text import mark

Mode = Literal["classic", "solitaire", "same spill", "classroom", "young children", "practice"]

MOST_SEATS = 200
CLASSIC_BY_DEFAULT = 4
"""Above this many players, `auto` is same spill: nobody wants to wait through five turns."""

MODE_NAMES = {
    "auto": mark("Auto"),
    "classic": mark("Classic"),
    "solitaire": mark("Solitaire"),
    "same spill": mark("Same spill"),  # not shown
    "classroom": mark("Classroom"),
    "young children": mark("Young children"),  # not shown
    "practice": mark("Practice"),
}
UNTIMED = ("young children", "practice")  # not shown
ONE_SPILL = ("solitaire", "practice")
SEATS: dict[str, tuple[int, int]] = {
    "auto": (2, MOST_SEATS),
    "classic": (2, 12),
    "solitaire": (1, 1),
    "same spill": (2, MOST_SEATS),  # not shown
    "classroom": (1, MOST_SEATS),
    "young children": (1, MOST_SEATS),  # not shown
    "practice": (1, 1),
}


class SpillOptions(Options):
    """Spill and Spell's settings."""

    mode: Literal["auto", Mode] = Field(
        default="auto",
        title="Mode",
        description="Auto is the classic race in turns, or same spill above four players.",
        json_schema_extra={"labels": {**MODE_NAMES}},
    )
    timer: Seconds = Field(
        default=120,
        ge=15,
        le=1800,
        title="Timer",
        description="Time to build a crossword. Young children play without one.",
    )
    target: int = Field(
        default=300,
        ge=50,
        le=2000,
        title="Target score",
        description="The total that ends a classic race, once all have had as many turns.",
    )
    rounds: int = Field(
        default=1,
        ge=1,
        le=10,
        title="Rounds",
        description="Spills in a game where all share the cubes. The highest total wins.",
    )
    strict: bool = Field(
        default=False,
        title="Strict scoring",
        description="As in the printed rules, a turn can score below 0; an empty one is -225.",
    )
    par: bool = Field(
        default=True,
        title="Show par",
        description="After each spill, show the best crossword that the bot can find for it.",
    )
