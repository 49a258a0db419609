"""Whether the bot can hear DMs, and making up for the time when it could not."""

import asyncio
import logging
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from discord.ext import tasks

from bot.games.messages import Event
from bot.tables import timekeeping
from bot.tables.pulse import RECENT, Pulse
from bot.tables.sitting import Sitting
from bot.tables.work import Letter, TableFault, Work
from db import meta, outbox, tables

if TYPE_CHECKING:
    from bot.tables.service import Tables

log = logging.getLogger(__name__)

HEARTBEAT = 10
"""Seconds between heartbeats, stored only while a short timer runs."""


class Presence:
    """Follows shard 0, on which all DMs arrive."""

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self._online = asyncio.Event()
        self._connection = 0
        self._recovering = asyncio.Lock()
        self._first = True
        self._beating = False
        self._pulse: Pulse | None = None
        self._checking: asyncio.Task[None] | None = None
        self.epoch = 0

    @property
    def online(self) -> bool:
        return self._online.is_set()

    async def wait(self) -> None:
        """Until timers have been given back their time. Waiters go on in order of arrival."""
        await self._online.wait()

    async def connected(self, *, resumed: bool) -> None:
        """A resumed session has replayed what was missed; a new one has not."""
        service = self._tables
        self._online.clear()
        self._pulse = Pulse(service.wire.client)
        connection = self._connection = self._connection + 1
        async with self._recovering:
            if not resumed:
                self.epoch = await service.db.write(_next_epoch)
            # Time is given back first: any other change would hide when a table was last touched.
            unsent = await service.db.read(outbox.pending) if self._first else []
            heartbeat = await service.db.read(lambda conn: meta.get(conn, "heartbeat", 0.0))
            given_back = await asyncio.gather(
                *(
                    service.commit(partial(_give_back, table_id, heartbeat))
                    for table_id in await service.db.read(tables.on_short_timers)
                ),
                return_exceptions=True,
            )
            if self._first:
                self._first = False
                await self._resume_unfinished(unsent)
            for outcome in given_back:
                if not isinstance(outcome, BaseException):
                    await service.follow(outcome[0])
        if connection == self._connection:
            self._online.set()
            self.keep_beating()
            service.clock.wake(0)
            if not resumed:
                service.spawn(service.catch_up.everybody())

    async def disconnected(self, ago: float = 0) -> None:
        was_online = self.online
        self._online.clear()
        self._connection += 1
        if was_online:
            await self._store_heartbeat(ago)

    async def confirm(self) -> None:
        """Make sure of `online`, before something is decided by what has not been heard."""
        while self.online and self._pulse and self._pulse.silence > RECENT:
            if self._checking is None or self._checking.done():
                self._checking = self._tables.spawn(self._check(self._pulse))
            await asyncio.shield(self._checking)

    async def _check(self, pulse: Pulse) -> None:
        connection = self._connection
        if not await pulse.answers() and connection == self._connection:
            log.warning("The gateway has been silent for %d seconds; reconnecting", pulse.silence)
            pulse.hang_up()
            await self.disconnected(ago=pulse.silence)

    def keep_beating(self) -> None:
        """A short timer is running, so downtime must be measurable."""
        self._beating = True
        if not self._beat.is_running():
            self._beat.start()

    def stop(self) -> None:
        self._beat.cancel()

    @tasks.loop(seconds=HEARTBEAT)
    async def _beat(self) -> None:
        self._beating = False
        running = await self._tables.db.read(lambda conn: tables.on_short_timers(conn, 1))
        if running and self.online:
            await self._store_heartbeat()
        elif not self._beating:
            raise asyncio.CancelledError

    async def _store_heartbeat(self, ago: float = 0) -> None:
        at = self._tables.now - ago
        await self._tables.db.write(lambda conn: meta.put(conn, "heartbeat", at))

    async def _resume_unfinished(self, unsent: list[outbox.Row]) -> None:
        """Pick up the last process's unsent events and unfinished jobs."""
        service = self._tables
        for row in unsent:
            try:
                view = None if row.table_id is None else await service.view(row.table_id)
            except TableFault as fault:
                await service.stop_broken(fault)
                view = None
            if view is None and row.table_id is not None:
                await service.db.write(partial(outbox.remove, row_id=row.id))
            else:
                event = Event.load(row.kind, row.body)
                service.outbox.post(Letter(row, event, view, recovered=True))
        for table_id in await service.db.read(tables.busy):
            service.spawn(service.write(partial(_look_in, table_id)))


def _next_epoch(conn: Connection) -> int:
    epoch = meta.get(conn, "epoch", 0) + 1
    meta.put(conn, "epoch", epoch)
    return epoch


def _give_back(table_id: int, heartbeat: float, work: Work) -> None:
    timekeeping.give_back(Sitting(work, table_id), heartbeat)


def _look_in(table_id: int, work: Work) -> None:
    Sitting(work, table_id)
