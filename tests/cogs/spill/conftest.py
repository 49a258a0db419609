import pytest

from tests.games.spill.table import load_cubes


@pytest.fixture(autouse=True)
def throws(monkeypatch):
    return load_cubes(monkeypatch)
