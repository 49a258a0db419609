from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.background import jobs
from bot.daily import spill


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    """Par is found on a thread, as a process takes a second to start."""
    monkeypatch.setattr(jobs, "new_process", lambda niceness: ThreadPoolExecutor(1))
    monkeypatch.setattr(spill, "PAR_SECONDS", 0.2)
