"""Notices when the bot cannot hear DMs, and makes up for that time when it can again."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from bot.background import restored
from bot.daily import marking, nudges
from bot.incoming.missed import MissedDms
from bot.store import Store
from bot.tables import deadlines, delivery, schedules, upkeep
from bot.tables.editor import TableEditor
from bot.tables.transaction import Transaction
from bot.tasks import Tasks
from bot.transport.heartbeat import RECENT, Heartbeat
from bot.transport.rest import Rest
from db import daily, meta, outbox, tables

log = logging.getLogger(__name__)

STAMP_EVERY = 10
"""Seconds between notes that the bot is online, kept only while a short timer runs."""
_LAST_ONLINE = "heartbeat"


class Recovery:
    """Follows shard 0, on which all DMs arrive."""

    def __init__(self, rest: Rest, store: Store, tasks: Tasks, missed: MissedDms):
        self._rest, self._store, self._tasks, self._missed = rest, store, tasks, missed
        self._online = store.gateway.online
        self._connection = 0
        self._recovering = asyncio.Lock()
        self._first = True
        self._stamping = self._stamp_wanted = False
        self._heartbeat: Heartbeat | None = None
        self._checking: asyncio.Task[None] | None = None

    async def on_shard_connect(self, shard_id: int) -> None:
        if shard_id == 0:
            await self._connected(resumed=False)

    async def on_shard_resumed(self, shard_id: int) -> None:
        if shard_id == 0:
            await self._connected(resumed=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id == 0:
            await self._disconnected()

    async def stop(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._disconnected(), 5)

    def follow(self, tx: Transaction) -> None:
        """While a short timer runs, downtime must be measurable."""
        self._stamp_wanted |= tx.short_timers
        if self._stamp_wanted and not self._stamping:
            self._stamping = True
            self._tasks.spawn(self._keep_stamping())

    async def confirm(self) -> None:
        """Make sure of being online, before something is decided by what has not been heard."""
        while self._online.is_set() and self._heartbeat and self._heartbeat.silence > RECENT:
            if self._checking is None or self._checking.done():
                self._checking = self._tasks.spawn(self._check(self._heartbeat))
            await asyncio.shield(self._checking)

    async def _check(self, heartbeat: Heartbeat) -> None:
        connection = self._connection
        if not await heartbeat.is_answered() and connection == self._connection:
            log.warning("The gateway has been silent for %d s; reconnecting", heartbeat.silence)
            heartbeat.hang_up()
            await self._disconnected(ago=heartbeat.silence)

    async def _connected(self, *, resumed: bool) -> None:
        """A resumed session has replayed what was missed; a new one has not."""
        self._online.clear()
        self._heartbeat = Heartbeat(self._rest.client)
        connection = self._connection = self._connection + 1
        async with self._recovering:
            if not resumed:
                self._store.gateway.epoch = await self._store.db.write(_next_epoch)
            await self._make_up()
        if connection == self._connection:
            self._online.set()
            if not resumed:
                self._tasks.spawn(self._missed.read_everybody())
            await self._store.write(look_afresh)

    async def _make_up(self) -> None:
        """Give short timers their time back, and pick up what the last process left undone."""
        read, first, self._first = self._store.db.read, self._first, False
        since = await read(lambda conn: meta.get(conn, _LAST_ONLINE, 0.0))
        changes: list[Callable[[Transaction], object]] = []
        if first:
            await restored.retire_ended(self._store, self._rest)
            changes += [partial(delivery.requeue, row=row) for row in await read(outbox.pending)]
        for table_id in await read(tables.on_short_timers):
            changes.append(partial(deadlines.give_back, table_id=table_id, last_online=since))
        for attempt_id in await read(daily.open_attempts):
            changes.append(partial(marking.give_back, attempt_id=attempt_id, last_online=since))
        if first:
            # Opening a table starts its jobs. It comes last, as it hides when it was touched.
            changes += [partial(TableEditor, table_id=busy) for busy in await read(tables.busy)]
        if changes:
            await asyncio.wait([self._tasks.spawn(self._store.write(each)) for each in changes])

    async def _disconnected(self, ago: float = 0) -> None:
        was_online = self._online.is_set()
        self._online.clear()
        self._connection += 1
        if was_online:
            await self._stamp(ago)

    async def _keep_stamping(self) -> None:
        try:
            while self._stamp_wanted:
                self._stamp_wanted = False
                running = await self._store.db.read(_short_timer_runs)
                if running and self._online.is_set():
                    self._stamp_wanted = True
                    await self._stamp()
                    await asyncio.sleep(STAMP_EVERY)
        finally:
            self._stamping = False

    async def _stamp(self, ago: float = 0) -> None:
        at = self._store.now - ago
        await self._store.db.write(lambda conn: meta.put(conn, _LAST_ONLINE, at))


def _short_timer_runs(conn: Connection) -> bool:
    return bool(tables.on_short_timers(conn, limit=1)) or daily.next_due(conn) is not None


def _next_epoch(conn: Connection) -> int:
    epoch = meta.get(conn, "epoch", 0) + 1
    meta.put(conn, "epoch", epoch)
    return epoch


def look_afresh(tx: Transaction) -> None:
    """Wake the timer, and mend what a clock that was far ahead has left."""
    schedules.bring_back(tx)
    nudges.bring_back(tx)
    upkeep.bring_back_sweep(tx)
    tx.wake(tx.now)
    tx.short_timers = True
