import pytest
from hypothesis import HealthCheck, settings

from bot.games.data import Data
from tests.support.sim import simulate

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
async def sim(tmp_path):
    async with simulate(tmp_path / "rumpus.db") as running:
        yield running


@pytest.fixture(autouse=True)
def whatever_is_stored_reads_back(monkeypatch):
    """`Data` is not checked when it is made, so every test checks whatever it stores."""
    to_json = Data.to_json

    def checked(data):
        text = to_json(data)
        if type(data).from_json(text) != data:
            faults.append(text)
        return text

    faults = []
    monkeypatch.setattr(Data, "to_json", checked)
    yield
    assert not faults
