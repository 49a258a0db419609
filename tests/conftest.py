import pytest
from hypothesis import HealthCheck, settings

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
