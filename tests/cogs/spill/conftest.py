import pytest

from tests.games.spill.table import load_cubes


@pytest.fixture(autouse=True)
def throws(monkeypatch):
    # A lobby's trial deal would use up the first throw.
    monkeypatch.setattr("bot.tables.lobby.check_startable", lambda tx, table: None)
    return load_cubes(monkeypatch)
