"""The worker processes, and the write-ahead log."""

import asyncio
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

from bot.background import jobs
from bot.tables import privacy
from bot.tasks import Tasks
from tests.support.scatter import table


async def test_a_worker_that_dies_while_starting_is_started_again(monkeypatch):
    starts = []

    def prepare(model):
        starts.append(model)
        if len(starts) < 2:
            raise BrokenExecutor

    monkeypatch.setattr(jobs, "new_process", lambda niceness: ThreadPoolExecutor(1))
    monkeypatch.setattr(jobs, "prepare_referee", prepare)
    workers = jobs.Jobs(None, Tasks())
    await asyncio.wait_for(workers.start_referee("a model"), 30)
    await workers.stop()
    assert starts == ["a model", "a model"]


async def test_erased_answers_leave_the_database_file_and_its_log(sim):
    def on_disk():
        return b"".join(path.read_bytes() for path in sim.database.parent.glob("rumpus.db*"))

    ada, _ = await table(sim, 2)
    await ada.dm("1. kumquat")
    assert b"kumquat" in on_disk()
    await sim.write(lambda tx: privacy.erase(tx, ada.id))
    assert b"kumquat" not in on_disk()
