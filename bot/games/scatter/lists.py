"""A game's lists: typed at the table, asked for by name, or dealt."""

import re
from random import Random

from bot.games.content import CategoryList
from bot.games.contract import Refusal, Setup
from bot.games.scatter import deal
from bot.games.scatter.options import FEWEST_CATEGORIES, MOST_CATEGORIES, ScatterOptions

LONGEST_CATEGORY = 80
_NUMBER = re.compile(r"(?:^|\s)\d\d?[.)]\s")


def for_game(setup: Setup, options: ScatterOptions, rng: Random) -> list[CategoryList]:
    """One list, or one for each round. A list that was asked for comes first."""
    if options.typed:
        return [CategoryList(name="", categories=tuple(options.typed))]
    if options.list_name:
        dealt = [deal.deal_named(options.list_name, setup, options, rng, themes=options.themes)]
    else:
        dealt = [deal.deal_list(setup, options, rng, themes=options.themes)]
    if options.fresh and setup.pace != "sealed" and not setup.drop_in:
        for _ in range(options.rounds - 1):
            played = [category for each in dealt for category in each.categories]
            dealt.append(deal.deal_list(setup, options, rng, themes=options.themes, avoid=played))
    return dealt


def read_typed(text: str) -> list[str]:
    """Categories that are numbered, or stand between semicolons, bars or else commas."""
    text = " ".join(text.replace("\n", ";").split())
    if len(_NUMBER.findall(text)) > 1:
        pieces = _NUMBER.split(text)
    else:
        pieces = text.split(next((mark for mark in (";", "|", ",") if mark in text), " / "))
    distinct: dict[str, str] = {}
    for piece in pieces:
        if name := piece.strip(" ,;|"):
            distinct.setdefault(name.casefold(), name)
    names = list(distinct.values())
    if not FEWEST_CATEGORIES <= len(names) <= MOST_CATEGORIES:
        raise Refusal(
            "Type from {fewest} to {most} different categories, with commas between them. "
            "I counted {found}.",
            fewest=FEWEST_CATEGORIES,
            most=MOST_CATEGORIES,
            found=len(names),
        )
    if long := next((name for name in names if len(name) > LONGEST_CATEGORY), None):
        raise Refusal(
            "{text} has {length} characters. Shorten it to {most}.",
            text=f"“{long[:30]}…”",
            length=len(long),
            most=LONGEST_CATEGORY,
        )
    return names
