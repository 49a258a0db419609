"""The settings of Scattergories Junior."""

import unicodedata
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from bot.games.contract import Options, Preset, Seconds
from bot.text import mark, say

FEWEST_LETTERS = 8
"""Enough for the most rounds and tie-breaks, none of which may repeat a letter."""
FEWEST_CATEGORIES, MOST_CATEGORIES = 3, 12

Theme = Literal["everyday", "places", "food", "pop", "seasons", "party"]
THEMES = {
    "everyday": mark("Everyday life"),
    "places": mark("Places"),
    "food": mark("Food"),
    "pop": mark("Pop culture"),
    "seasons": mark("Seasons"),
    "party": mark("Party"),
}
Scoring = Literal["junior", "grown-up", "stop"]
SCORINGS = {"junior": mark("Junior"), "grown-up": mark("Grown-up"), "stop": mark("Stop")}
Reveal = Literal["auto", "paced", "single"]
REVEALS = {
    "auto": mark("By the size of the table"),
    "paced": mark("One category at a time"),
    "single": mark("All at once"),
}


class ScatterOptions(Options):
    timer: Seconds = Field(
        120, ge=15, le=1800, title="Timer", description="Time to answer in one round."
    )
    rounds: int = Field(2, ge=1, le=5, title="Rounds", description="How many a game has.")
    categories: int = Field(
        6,
        ge=FEWEST_CATEGORIES,
        le=MOST_CATEGORIES,
        title="Categories",
        description="How many are on a game's list.",
    )
    scoring: Scoring = Field(
        "junior",
        title="Scoring",
        description="Junior: 2 on the letter, 1 off it. Grown-up: 1. Stop: 10, or 5 if shared.",
        json_schema_extra={"labels": {**SCORINGS}},
    )
    themes: list[Theme] = Field(
        [],
        title="Themes",
        description="Party has no right answers, and is left out when computers play.",
        json_schema_extra={"labels": {**THEMES}, "empty": "all but seasons and party"},
    )
    fresh: bool = Field(False, title="Fresh lists", description="A new list for each round.")
    lists: Literal["both", "ours", "server"] = Field(
        "both", title="Lists", description="Deal from Rumpus's lists, the server's packs or both."
    )
    letters: str = Field(
        "ABCDEFGHIJKLMNPRSTW", title="The die's letters", description="At least 8."
    )
    star: bool = Field(True, title="Wild Star", description="One side lets the roller choose.")
    reveal: Reveal = Field(
        "auto",
        title="Reveal",
        description="By size, a live table of more than six sees one category at a time.",
        json_schema_extra={"labels": {**REVEALS}},
    )
    review: Seconds = Field(
        60, ge=0, le=900, title="Review time", description="For challenges and votes; 0 for none."
    )
    long_review: Seconds = Field(
        43_200,
        ge=0,
        le=3 * 86_400,
        title="Review time over days",
        description="In relaxed and sealed games, at most their window; 0 for none.",
    )
    breather: Seconds = Field(
        15, ge=0, le=300, title="Breather", description="Between the scores and the next round."
    )
    host_rules: bool = Field(
        False, title="The host rules alone", description="No votes. Such games are not ranked."
    )
    skip_articles: bool = Field(
        True, title="Skip a, an and the", description="“The Pope” starts with P."
    )
    plurals: bool = Field(True, title="Plurals match", description="“Mice” matches “mouse”.")
    spelling: bool = Field(
        True, title="Misspellings match", description="“Elefant” matches “elephant”."
    )
    repeats: bool = Field(
        False, title="Repeats score", description="One answer may count in several categories."
    )
    challenges: int = Field(
        3, ge=0, le=10, title="Challenges", description="For each player in a review."
    )
    shared_rulings: bool = Field(
        True, title="Rulings cover matches", description="Striking an answer strikes its matches."
    )
    doubts: bool = Field(
        True, title="Referee's doubts", description="The bot puts doubtful answers to a vote."
    )
    padding: bool = Field(
        True, title="No padding", description="“Purple cat” can be cut down to “cat”."
    )

    list_name: SkipJsonSchema[str] = ""
    """The list that a table asked for. This and `typed` are no server's settings."""
    typed: SkipJsonSchema[list[str]] = []
    """The categories that a table typed."""

    @property
    def letter_required(self) -> bool:
        return self.scoring != "junior"

    @field_validator("letters")
    @classmethod
    def _tidy_letters(cls, typed: str) -> str:
        letters = set(unicodedata.normalize("NFC", typed).upper()) - set(" ,;/.\n")
        if strange := sorted(c for c in letters if not c.isalpha()):
            raise ValueError(
                say("use only letters, each written out (not “{sign}”)", sign=strange[0])
            )
        if len(letters) < FEWEST_LETTERS:
            raise ValueError(say("give at least {fewest} different letters", fewest=FEWEST_LETTERS))
        return "".join(sorted(letters))


PRESETS: Mapping[Preset, Mapping[str, Any]] = {
    "Quick": {"timer": 60, "rounds": 1, "review": 30, "breather": 10},  # not shown
    "Easy": {  # not shown
        "timer": 180,
        "categories": 4,
        "letters": "ABCDFGHLMPRST",
        "padding": False,
    },
    "Classroom": {"timer": 240, "review": 120, "challenges": 1, "star": False},  # not shown
    "Grown-up": {  # not shown
        "scoring": "grown-up",
        "categories": 12,
        "rounds": 3,
        "fresh": True,
        "timer": 180,
    },
    "Stop": {"scoring": "stop", "rounds": 3, "timer": 180},  # not shown
}
