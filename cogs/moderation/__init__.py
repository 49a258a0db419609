"""The moderators' commands. A module with buttons has a `setup` that routes them."""

import importlib
import pkgutil

from bot.client import Rumpus
from cogs.moderation.group import rumpus


async def setup(bot: Rumpus) -> None:
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        if route_presses := getattr(importlib.import_module(found.name), "setup", None):
            route_presses(bot)
    bot.tree.add_command(rumpus)
