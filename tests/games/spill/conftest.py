from functools import cache

import pytest

from bot.games.spill import jobs, rounds
from tests.games.spill.table import LETTERS

solve_once = cache(jobs.solve)


@pytest.fixture
def throws(monkeypatch):
    """Loaded cubes: they fall as listed here, and as `LETTERS` once the list is empty."""
    coming = []
    monkeypatch.setattr(rounds, "spill", lambda rng: coming.pop(0) if coming else LETTERS)
    monkeypatch.setattr(jobs, "solve", solve_once)
    return coming
