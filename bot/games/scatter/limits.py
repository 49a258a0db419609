"""Which options cannot go together, and which have no effect."""

from bot.games.contract import Pace, Refusal
from bot.games.scatter.options import ScatterOptions

MOST_SLOTS = 24
"""The longest sealed sheet; Discord's selects hold 25."""


def check(pace: Pace, options: ScatterOptions) -> None:
    if options.scoring == "stop" and pace != "live":
        raise Refusal("Stop is a race, so it is played live. Open a table with pace:live.")
    if pace != "sealed":
        return
    if options.scoring == "grown-up":
        raise Refusal("Grown-up games cannot be sealed. Open a table with pace:relaxed.")
    if options.rounds > (most := MOST_SLOTS // options.categories):
        raise Refusal(
            "A sealed sheet holds {size} answers. Open a table with rounds:{most}.",
            size=MOST_SLOTS,
            most=most,
        )


def ignored(pace: Pace, options: ScatterOptions) -> set[str]:
    names = set()
    if pace != "live":
        names.add("reveal")
    if pace == "relaxed":
        names.add("timer")
    if options.typed or (options.list_name and not options.fresh):
        names.add("themes")
    return names
