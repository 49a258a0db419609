"""Runs games' slow work off the event loop and feeds the results back as actions."""

import asyncio
import logging
import multiprocessing
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.games.contract import Job, Refusal
from bot.games.messages import Action, Event
from bot.tables.sitting import Sitting, blame
from bot.tables.solver_process import follow_parent
from bot.tables.table import Table, View
from bot.tables.work import Origin, TableFault, Work
from db import guilds

if TYPE_CHECKING:
    from bot.tables.service import Tables

log = logging.getLogger(__name__)

Replies = list[tuple[View, Event]]


class Workers:
    """A thread for work that a player is waiting on, one for the rest, a process for solving."""

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self._running: set[tuple[int, str]] = set()
        self._prompt = ThreadPoolExecutor(1, thread_name_prefix="tries")
        self._patient = ThreadPoolExecutor(1, thread_name_prefix="referee")
        self._solver: ProcessPoolExecutor | None = None

    def start(self, table: Table, job: Job, origin: Origin) -> "asyncio.Task[Replies] | None":
        """Begin a job unless it is already running."""
        if (table.id, job.key) in self._running:
            return None
        self._running.add((table.id, job.key))
        return self._tables.spawn(self._run(table, job, origin if job.replies else Origin()))

    def close(self) -> None:
        for pool in (self._prompt, self._patient, self._solver):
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
        except (Refusal, BrokenExecutor):
            return []
        finally:
            self._running.discard((table.id, job.key))
        return await tables.follow(work)

    async def _work_out(self, table: Table, job: Job) -> Action:
        memory: dict[str, str] = {}
        if topic := job.recall:
            memory = await self._tables.db.read(lambda c: guilds.recall(c, table.guild_id, topic))
        loop = asyncio.get_running_loop()
        for _ in range(2):
            pool = self._pool(job)
            with blame(table.id), suppress(BrokenExecutor):
                return await loop.run_in_executor(pool, job.work, memory)
            log.warning("The solver's process died; starting another")
            if self._solver is pool:
                self._solver = None
        raise BrokenExecutor

    def _pool(self, job: Job) -> Executor:
        if not job.solver:
            return self._prompt if job.replies else self._patient
        if self._solver is None:
            spawn = multiprocessing.get_context("spawn")
            self._solver = ProcessPoolExecutor(1, spawn, follow_parent)
        return self._solver
