"""Choosing a game's list and rolling its key letters."""

from random import Random

from bot.games.content import CategoryList
from bot.games.contract import Refusal, Setup
from bot.games.scatter import content
from bot.games.scatter.options import ScatterOptions

STAR = "*"


def deal_list(setup: Setup, options: ScatterOptions, rng: Random) -> CategoryList:
    """The list seen least lately, cut down or topped up from the others to the size asked for."""
    ours, theirs = list(content.lists()), setup.content.lists
    if options.lists == "server" and not theirs:
        raise Refusal(
            "This server plays only its own lists, and has none. "
            "A moderator can add one with /rumpus pack, or change Lists in /rumpus settings."
        )
    # Computers have no answers for a server's own categories.
    mixed = ours if any(setup.seats) else ours + theirs
    pool = {"ours": ours, "server": theirs, "both": mixed}[options.lists]
    lately = {name: number for number, name in enumerate(setup.content.seen)}
    chosen, *others = sorted(
        rng.sample(pool, len(pool)), key=lambda item: lately.get(item.name, -1)
    )
    categories = list(chosen.categories)
    if len(categories) > options.categories:
        categories = rng.sample(categories, options.categories)
    for spare in (category for item in (*others, *ours) for category in item.categories):
        if len(categories) == options.categories:
            break
        if spare.casefold() not in map(str.casefold, categories):
            categories.append(spare)
    return CategoryList(name=chosen.name, categories=tuple(categories))


def roll(options: ScatterOptions, used: list[str], rng: Random, *, star: bool) -> str:
    """One roll of the die, again while it shows a used letter (S2)."""
    faces = [letter for letter in options.letters if letter not in used]
    return rng.choice(faces + [STAR] * (star and options.star))
