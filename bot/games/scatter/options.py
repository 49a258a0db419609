"""The settings of Scattergories Junior."""

from typing import Literal

from pydantic import Field, field_validator

from bot.games.contract import Options, Seconds
from bot.text import say

FEWEST_LETTERS = 8
"""Enough for the most rounds and tie-breaks, none of which may repeat a letter."""


class ScatterOptions(Options):
    timer: Seconds = Field(
        120, ge=15, le=1800, title="Timer", description="Time to answer in one round."
    )
    rounds: int = Field(2, ge=1, le=5, title="Rounds", description="All on the same list.")
    categories: int = Field(
        6, ge=3, le=12, title="Categories", description="How many are on a game's list."
    )
    lists: Literal["both", "ours", "server"] = Field(
        "both", title="Lists", description="Deal from Rumpus's lists, the server's packs or both."
    )
    letters: str = Field(
        "ABCDEFGHIJKLMNPRSTW", title="The die's letters", description="At least 8, from A to Z."
    )
    star: bool = Field(True, title="Wild Star", description="One side lets the roller choose.")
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

    @field_validator("letters")
    @classmethod
    def _tidy_letters(cls, typed: str) -> str:
        letters = set(typed.upper()) - set(" ,;/.\n")
        if strange := sorted(c for c in letters if not "A" <= c <= "Z"):
            raise ValueError(
                say("use only the letters A to Z, each written out (not “{sign}”)", sign=strange[0])
            )
        if len(letters) < FEWEST_LETTERS:
            raise ValueError(say("give at least {fewest} different letters", fewest=FEWEST_LETTERS))
        return "".join(sorted(letters))
