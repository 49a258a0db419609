"""Finds the games: each folder in `bot.games` has a `rules` module with a `GAME`."""

import importlib
import importlib.util
import pkgutil
from functools import cache
from typing import Any

import bot.games
from bot.games.contract import Game

AnyGame = Game[Any, Any]


@cache
def games() -> dict[str, AnyGame]:
    """Every game, by key."""
    folders = (found.name for found in pkgutil.iter_modules(bot.games.__path__) if found.ispkg)
    modules = (f"bot.games.{folder}.rules" for folder in folders)
    found = (importlib.import_module(m).GAME for m in modules if importlib.util.find_spec(m))
    return {game.key: game for game in found}
