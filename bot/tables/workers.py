"""Runs games' slow work off the event loop and feeds the results back as actions."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.games.contract import Job, Refusal
from bot.games.messages import Action, Event
from bot.tables.processes import new_process, prepare_referee
from bot.tables.sitting import Sitting, blame
from bot.tables.table import Table, View
from bot.tables.work import Origin, TableFault, Work
from bot.words import lexicon
from db import guilds

if TYPE_CHECKING:
    from bot.tables.service import Tables

log = logging.getLogger(__name__)

Replies = list[tuple[View, Event]]


class Workers:
    """A thread for work that a player waits on, one for the rest, and the worker processes.

    What a process cannot take because it has died goes to the second thread. Judging waits for a
    referee that is starting, unless this process has its data already: a second copy is 60 MB.
    """

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self._running: set[tuple[int, str]] = set()
        self._prompt = ThreadPoolExecutor(1, thread_name_prefix="tries")
        self._patient = ThreadPoolExecutor(1, thread_name_prefix="jobs")
        self._solver: ProcessPoolExecutor | None = None
        self._referee: ProcessPoolExecutor | None = None
        self._referee_ready = False
        self._model: str | None = None

    async def hire_referee(self, model: str | None) -> None:
        """Move judging to a process of its own, which a busy bot needs."""
        self._model, self._referee_ready = model, False
        self._referee = new_process(niceness=0)
        await asyncio.get_running_loop().run_in_executor(self._referee, prepare_referee, model)
        self._referee_ready = True

    def start(self, table: Table, job: Job, origin: Origin) -> "asyncio.Task[Replies] | None":
        """Begin a job unless it is already running."""
        if (table.id, job.key) in self._running:
            return None
        self._running.add((table.id, job.key))
        return self._tables.spawn(self._run(table, job, origin if job.replies else Origin()))

    def close(self) -> None:
        for pool in (self._prompt, self._patient, self._solver, self._referee):
            if pool:
                pool.shutdown(wait=False, cancel_futures=True)

    async def _run(self, table: Table, job: Job, origin: Origin) -> Replies:
        tables = self._tables
        try:
            action = await self._work_out(table, job)

            def apply(work: Work) -> None:
                sitting = Sitting(work, table.id)
                if sitting.table.status in ("playing", "over"):
                    sitting.act(action)

            work, _ = await tables.commit(apply, origin, quick=True)
        except TableFault as fault:
            await tables.stop_broken(fault)
            return []
        except Refusal:
            return []
        finally:
            self._running.discard((table.id, job.key))
        return await tables.follow(work)

    async def _work_out(self, table: Table, job: Job) -> Action:
        memory: dict[str, str] = {}
        if topic := job.recall:
            memory = await self._tables.db.read(lambda c: guilds.recall(c, table.guild_id, topic))
        loop, pool = asyncio.get_running_loop(), self._pool(job)
        with blame(table.id):
            with suppress(BrokenExecutor):
                return await loop.run_in_executor(pool, job.work, memory)
            log.warning("A worker process has died; another will start")
            if pool is self._solver:
                self._solver = None
            elif pool is self._referee and self._referee_ready:
                self._referee_ready = False
                self._tables.spawn(self.hire_referee(self._model))
            return await loop.run_in_executor(self._patient, job.work, memory)

    def _pool(self, job: Job) -> Executor:
        if job.solver:
            self._solver = self._solver or new_process(niceness=5)
            return self._solver
        if job.referee and self._referee and (self._referee_ready or not lexicon.is_loaded()):
            return self._referee
        return self._prompt if job.replies else self._patient
