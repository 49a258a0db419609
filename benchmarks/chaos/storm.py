"""Everything that goes wrong on purpose."""

import asyncio
import resource
import sqlite3
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from random import Random

from benchmarks.chaos.hall import Hall
from benchmarks.wire import model
from benchmarks.wire.faults import Fault
from benchmarks.wire.launcher import Nursery, Order
from benchmarks.wire.server import StandIn, until

REPEATED_EVENTS = 0.03


def request_faults() -> list[Fault]:
    """About one request in sixteen fails, half of them after taking effect."""
    return [
        Fault("429", chance=0.015),
        Fault("429", route="edit", chance=0.01, seconds=600),
        Fault("429", route="start_thread", chance=0.1, seconds=600),
        Fault("400", route="open_dm", chance=0.15, code=40003),
        Fault("500", chance=0.004),
        Fault("503", chance=0.008),
        Fault("reset", chance=0.004),
        Fault("timeout", chance=0.002, seconds=20),
        Fault("502", applied=True, chance=0.008),
        Fault("503", applied=True, chance=0.008),
        Fault("reset", applied=True, chance=0.01),
        Fault("timeout", applied=True, chance=0.002, seconds=20),
    ]


def lifespan(rng: Random) -> float:
    """Seconds from connecting to the kill. A few are long enough for retries and timers."""
    roll = rng.random()
    if roll < 0.004:
        return rng.uniform(16, 22)
    return rng.uniform(2, 7) if roll < 0.04 else rng.uniform(0, 0.9)


class Storm:
    """Faults other than kills, each kind at its own random moments."""

    def __init__(self, discord: StandIn, forks: Nursery, order: Order, hall: Hall, rng: Random):
        self._discord, self._forks, self._order, self._hall = discord, forks, order, hall
        self._rng = rng
        self.counts: Counter[str] = Counter()

    async def blow(self) -> None:
        """Until cancelled, and then everything is put right."""
        self._discord.faults.active = request_faults()
        self._discord.gateway.repeat_chance = REPEATED_EVENTS
        try:
            async with asyncio.TaskGroup() as gusts:
                gusts.create_task(self._now_and_then(6, self._drop_gateway))
                gusts.create_task(self._now_and_then(15, self._silence_gateway))
                gusts.create_task(self._now_and_then(15, self._stall_gateway))
                gusts.create_task(self._now_and_then(4, self._take_permission))
                gusts.create_task(self._now_and_then(20, self._lock_database))
                gusts.create_task(self._now_and_then(12, self._fill_disk))
        finally:
            self._discord.faults.active = []
            self._discord.gateway.repeat_chance = 0

    async def _now_and_then(self, gap: float, gust: Callable[[], Awaitable[None]]) -> None:
        await asyncio.sleep(self._rng.uniform(1, 4))
        while True:
            await until(lambda: self._discord.gateway.connected, 3600)
            await asyncio.sleep(self._rng.uniform(0, 0.2))
            if self._discord.gateway.connected:
                await gust()
                await asyncio.sleep(self._rng.expovariate(1 / gap))

    async def _drop_gateway(self) -> None:
        resumable = self._rng.random() < 0.8
        self.counts["gateway drops" if resumable else "gateway drops, session lost"] += 1
        self._discord.gateway.drop(resumable=resumable)

    async def _silence_gateway(self) -> None:
        self.counts["gateway connections gone silent"] += 1
        self._discord.gateway.silence()
        try:
            await until(lambda: self._discord.gateway.connected, 3600)
        except asyncio.CancelledError:
            self._discord.gateway.drop()
            raise

    async def _stall_gateway(self) -> None:
        self.counts["outages in which heartbeats are acknowledged"] += 1
        self._discord.gateway.stall()
        try:
            await asyncio.sleep(self._rng.uniform(2, 12))
        finally:
            self._discord.gateway.recover()

    async def _take_permission(self) -> None:
        if not self._hall.in_play:
            return
        room = self._rng.choice(self._hall.in_play).room
        self.counts["lost permissions"] += 1
        posting = model.SEND | model.SEND_IN_THREADS
        self._discord.world.deny(room, self._rng.choice([posting, model.VIEW, model.ATTACH]))
        try:
            await asyncio.sleep(self._rng.uniform(0.5, 3))
        finally:
            self._discord.world.deny(room, 0)

    async def _lock_database(self) -> None:
        with closing(sqlite3.connect(self._order.database, timeout=0)) as conn:
            for _ in range(100):
                with suppress(sqlite3.OperationalError):
                    conn.execute("BEGIN IMMEDIATE")
                    self.counts["locked database"] += 1
                    return await asyncio.sleep(self._rng.uniform(0.2, 3))
                await asyncio.sleep(0.002)

    async def _fill_disk(self) -> None:
        """A file-size limit makes the process's writes fail, as on a full disk."""
        life, unlimited = self._forks.life, resource.RLIM_INFINITY
        assert life is not None
        if life.ended.done():
            return
        with suppress(ProcessLookupError):
            resource.prlimit(life.pid, resource.RLIMIT_FSIZE, (4096, unlimited))
            self.counts["full disk"] += 1
            try:
                await asyncio.sleep(self._rng.uniform(0.05, 1))
            finally:
                if not life.ended.done():
                    resource.prlimit(life.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
