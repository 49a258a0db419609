"""One run: a storm of kills and faults, a calm spell to finish the games, and the audit."""

import asyncio
import signal
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.chaos import audit
from benchmarks.chaos.hall import KINDS, Hall, Kind
from benchmarks.chaos.ledger import Ledger
from benchmarks.chaos.storm import Storm, lifespan
from benchmarks.wire.launcher import Life, Nursery, Order, nursery
from benchmarks.wire.server import StandIn, stand_in, until

CALM = 240
"""Seconds without faults in which every game must end."""


@dataclass
class Report:
    breaches: list[str] = field(default_factory=list)
    injected: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    finished: Counter[str] = field(default_factory=Counter)
    doubled: Counter[str] = field(default_factory=Counter)


async def _let_live(life: Life, discord: StandIn, rng: Random) -> bool:
    """Wait for the moment to kill, one time in ten during start-up. True if it has connected."""
    starting, seconds = rng.random() < 0.1, lifespan(rng)
    with suppress(TimeoutError):
        patience = rng.uniform(0, 0.15) if starting else 0.5 + seconds
        await until(lambda: discord.gateway.connected or life.ended.done(), patience, 0.005)
    connected = discord.gateway.connected
    if connected and not starting:
        await asyncio.wait([life.ended], timeout=seconds)
    return connected


@dataclass
class Run:
    """The seed fixes the players' and the storm's dice; timing still differs from run to run."""

    folder: Path
    kills: int
    seed: int = 0
    hooks: Sequence[str] = ()
    kinds: tuple[Kind, ...] = KINDS
    progress: Callable[[str], object] = lambda line: None
    report: Report = field(default_factory=Report)

    async def go(self) -> Report:
        """Stops at the first kill that has lost something."""
        rng, ledger, report = Random(self.seed), Ledger(), self.report
        async with stand_in(seed=self.seed) as discord, nursery() as forks:
            discord.world.watchers.append(ledger.see)
            order = Order(discord.port, self.folder, hooks=self.hooks)
            hall = Hall(discord, ledger, Random(rng.random()))
            storm = Storm(discord, forks, order, hall, Random(rng.random()))
            playing = asyncio.create_task(hall.run(self.kinds))
            try:
                await forks.start(order)
                await until(lambda: hall.games or playing.done(), 60)
                blowing = asyncio.create_task(storm.blow())
                try:
                    await self._kill_and_kill(forks, order, hall, playing, rng)
                finally:
                    blowing.cancel()
                    with suppress(asyncio.CancelledError):
                        await blowing
                if not report.breaches:
                    await self._calm(forks, order, hall, playing)
            finally:
                playing.cancel()
        report.injected += storm.counts + discord.faults.struck
        report.injected["repeated events"] = discord.gateway.counts["repeated"]
        report.played += ledger.deeds
        report.played["answers acknowledged"] = sum(a.acknowledged for a in ledger.answers)
        report.played["sessions resumed"] = discord.gateway.counts["resumed"]
        report.played["doubles stopped by a nonce"] = discord.world.doubles_stopped
        over = (table for table, party in hall.parties.by_table.items() if party.over)
        report.finished = Counter(hall.games[table] for table in over)
        return report

    async def _kill_and_kill(
        self, forks: Nursery, order: Order, hall: Hall, playing: asyncio.Task[None], rng: Random
    ) -> None:
        report, began = self.report, time.monotonic()
        while report.injected["kills"] < self.kills and not report.breaches and not playing.done():
            assert forks.life is not None
            connected = await _let_live(forks.life, hall.discord, rng)
            if (code := await forks.life.kill()) == -signal.SIGKILL:
                report.injected["kills"] += 1
                report.injected["kills after it had connected"] += connected
            elif connected or code != 1:
                report.breaches.append(f"the bot ended by itself, with code {code}")
            else:
                report.played["starts given up for a fault, with a message"] += 1
            await asyncio.sleep(0.01 + rng.expovariate(1 / 0.04))
            with order.peek() as conn:
                report.breaches += audit.after_kill(conn, hall.ledger, hall)
            if code == -signal.SIGKILL and report.injected["kills"] % 100 == 0:
                done = len(hall.games) - len(hall.in_play)
                minutes = (time.monotonic() - began) / 60
                self.progress(f"{report.injected['kills']} kills, {done} games, {minutes:.1f} min")
            await forks.start(order)

    async def _calm(
        self, forks: Nursery, order: Order, hall: Hall, playing: asyncio.Task[None]
    ) -> None:
        def all_sent() -> bool:
            with order.peek() as conn:
                return not conn.execute("SELECT 1 FROM outbox").fetchone()

        hall.open = False
        assert forks.life is not None
        await asyncio.wait([forks.life.ended], timeout=0.5)
        life = await forks.start(order) if forks.life.ended.done() else forks.life
        await asyncio.wait([playing, life.ended], timeout=CALM, return_when="FIRST_COMPLETED")
        if playing.done():
            playing.result()
        with suppress(TimeoutError):
            await until(all_sent, 30, 0.1)
        if code := await life.stop():
            self.report.breaches.append(f"the last life ended with code {code}")
        with order.peek() as conn:
            log = order.log.read_text(errors="replace")
            self.report.breaches += audit.at_the_end(conn, hall.ledger, hall, log)
        self.report.doubled = audit.doubles(hall.discord)
