from functools import cache

import pytest

from bot.games.spill import jobs
from tests.games.spill.table import load_cubes

solve_once = cache(jobs.solve)


@pytest.fixture
def throws(monkeypatch):
    coming = load_cubes(monkeypatch)
    monkeypatch.setattr(jobs, "solve", solve_once)
    return coming
