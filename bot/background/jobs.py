"""Runs games' slow work off the event loop and feeds the results back as actions."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot.background.processes import new_process, prepare_referee
from bot.games.contract import Job, Refusal
from bot.games.messages import Action
from bot.store import Store
from bot.tables.editor import TableEditor
from bot.tables.table import Table
from bot.tables.transaction import Origin, Replies, TableFault, Transaction, isolate_faults
from bot.tasks import Tasks
from bot.words import lexicon
from db import guilds

log = logging.getLogger(__name__)
T = TypeVar("T")


class Jobs:
    """A thread for work that a player waits on, one for the rest, and the worker processes.

    What a process cannot take because it has died goes to the second thread. Judging waits for a
    referee's first start, unless this process has all its data: a second copy is 60 MB.
    """

    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store, self._tasks = store, tasks
        self._running: dict[tuple[int, str], tuple[Origin, asyncio.Task[Replies]]] = {}
        self._prompt = ThreadPoolExecutor(1, thread_name_prefix="tries")
        self._patient = ThreadPoolExecutor(1, thread_name_prefix="jobs")
        self._solver: ProcessPoolExecutor | None = None
        self._referee: ProcessPoolExecutor | None = None
        self._referee_ready = self._referee_died = False
        self._model: str | None = None

    async def start_referee(self, model: str | None) -> None:
        """Move judging to a process of its own, which a busy bot needs."""
        self._model = model
        if model:
            await self._spawn_referee()  # A model that cannot be loaded must stop the bot.
        else:
            self._tasks.spawn(self._spawn_referee())

    def follow(self, tx: Transaction) -> None:
        """Begin the jobs that are not running already."""
        for table, job in tx.jobs:
            if (table.id, job.key) not in self._running:
                origin = tx.origin if job.replies else Origin()
                task = self._tasks.spawn(self._run(table, job, origin))
                self._running[table.id, job.key] = origin, task

    async def replies(self, tx: Transaction) -> Replies:
        """The direct replies to a press or form: those of the job that it began, if it has any."""
        replies = tx.replies
        for origin, task in [self._running.get((t.id, j.key), (None, None)) for t, j in tx.jobs]:
            if task and origin is tx.origin and origin.direct:
                replies = await task or replies
        return replies

    async def stop(self) -> None:
        for pool in (self._prompt, self._patient, self._solver, self._referee):
            if pool:
                pool.shutdown(wait=False, cancel_futures=True)

    async def _spawn_referee(self) -> None:
        loop, pause = asyncio.get_running_loop(), 1
        while not self._referee_ready:
            self._referee = new_process(niceness=0)
            try:
                await loop.run_in_executor(self._referee, prepare_referee, self._model)
                self._referee_ready, self._referee_died = True, False
            except BrokenExecutor:
                self._referee_died = True
                log.warning("The referee's process died as it started; trying again in %d s", pause)
                await asyncio.sleep(pause)
                pause = min(pause * 2, 600)

    async def _run(self, table: Table, job: Job, origin: Origin) -> Replies:
        try:
            action = await self._work_out(table, job)

            def apply(tx: Transaction) -> None:
                editor = TableEditor(tx, table.id)
                if editor.table.status in ("playing", "over"):
                    editor.act(action)

            tx, _ = await self._store.commit(apply, origin)
        except TableFault as fault:
            await self._store.set_aside(fault)
            return []
        except Refusal:
            return []
        finally:
            del self._running[table.id, job.key]
        self.follow(tx)  # The state may want this same job again.
        return await self.replies(tx)

    async def _work_out(self, table: Table, job: Job) -> Action:
        memory: dict[str, str] = {}
        if topic := job.recall:
            memory = await self._store.db.read(lambda c: guilds.recall(c, table.guild_id, topic))
        with isolate_faults(table.id):
            work = partial(job.work, memory)
            return await self.run(work, solver=job.solver, referee=job.referee, awaited=job.replies)

    async def run(
        self,
        work: Callable[[], T],
        *,
        solver: bool = False,
        referee: bool = False,
        awaited: bool = False,
    ) -> T:
        """Do slow work where its kind is done. In a worker process, it must pickle."""
        loop, pool = asyncio.get_running_loop(), self._pool(solver, referee, awaited)
        with suppress(BrokenExecutor):
            return await loop.run_in_executor(pool, work)
        log.warning("A worker process has died; another will start")
        if pool is self._solver:
            self._solver = None
        elif pool is self._referee and self._referee_ready:
            self._referee_ready, self._referee_died = False, True
            self._tasks.spawn(self._spawn_referee())
        return await loop.run_in_executor(self._patient, work)

    def _pool(self, solver: bool, referee: bool, awaited: bool) -> Executor:
        if solver:
            self._solver = self._solver or new_process(niceness=5)
            return self._solver
        worth_the_wait = not (self._referee_died or lexicon.is_loaded())
        if referee and self._referee and (self._referee_ready or worth_the_wait):
            return self._referee
        return self._prompt if awaited else self._patient
