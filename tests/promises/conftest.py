import importlib
import pkgutil
from pathlib import Path

import pytest

import bot.games
import cogs
from bot.tables.catalogue import games


@pytest.fixture
def fourth_game(monkeypatch):
    """Hunch's two packages, as if they had been copied into `bot/games/` and `cogs/`."""
    # Commands take their choices of game on import, and outlive this test.
    for found in pkgutil.iter_modules(cogs.__path__, "cogs."):
        importlib.import_module(found.name)
    folder = Path(__file__).with_name("fourth_game")
    monkeypatch.setattr(bot.games, "__path__", [*bot.games.__path__, str(folder / "games")])
    monkeypatch.setattr(cogs, "__path__", [*cogs.__path__, str(folder / "cogs")])
    games.cache_clear()
    yield games()["hunch"]
    games.cache_clear()
