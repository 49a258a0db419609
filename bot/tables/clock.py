"""One timer, set for the earliest thing that the database says is due."""

import asyncio
import logging
import math
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from bot.tables import reminders, schedules, timekeeping, upkeep
from bot.tables.gate import Urgency
from bot.tables.sitting import Sitting
from bot.tables.timekeeping import SLACK
from bot.tables.work import Work
from db import schedules as stored_schedules
from db import tables as stored_tables
from db import waits

if TYPE_CHECKING:
    from bot.tables.service import Tables

log = logging.getLogger(__name__)

AT_ONCE = {True: 200, False: 20}
"""How many tables may be closing together, on short timers and on long ones."""
RETRY = 30
"""Seconds before something that failed is tried again."""


class Alarm(NamedTuple):
    """A recurring duty: when it is next due, and the work that does some of it."""

    next_due: Callable[[Connection], float | None]
    ring: Callable[[Work], None]


class Clock:
    """Nothing fires while the gateway is down."""

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self._alarms = (
            Alarm(waits.next_reminder, reminders.ring),
            Alarm(stored_schedules.next_due, partial(schedules.ring, seed=tables.seed)),
            Alarm(upkeep.next_sweep, upkeep.sweep),
        )
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = math.inf
        self._ticking = self._again = False
        self._closing: set[int] = set()
        self._ringing: set[Alarm] = set()

    def wake(self, at: float) -> None:
        """Look at what is due no later than this."""
        delay = at - self._tables.now
        if delay <= SLACK:
            self._again = True
            if not self._ticking:
                self._ticking = True
                self._tables.spawn(self._tick())
        elif at < self._set_for:
            self.stop()
            self._set_for = at
            self._timer = asyncio.get_running_loop().call_later(delay, self._fire)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._set_for = None, math.inf

    def _fire(self) -> None:
        self.stop()
        self.wake(0)

    async def _tick(self) -> None:
        tables = self._tables
        try:
            while self._again and tables.online:
                self._again, now = False, tables.now + SLACK
                overdue, upcoming, alarms = await tables.db.read(partial(self._look, now))
                for table_id in overdue:
                    if table_id not in self._closing:
                        self._closing.add(table_id)
                        tables.spawn(self._close(table_id))
                for alarm, at in alarms.items():
                    if at > now:
                        upcoming = min(upcoming, at)
                    elif alarm not in self._ringing:
                        self._ringing.add(alarm)
                        tables.spawn(self._ring(alarm))
                if upcoming < math.inf:
                    self.wake(upcoming)
        finally:
            self._ticking = False

    def _look(self, now: float, conn: Connection) -> tuple[list[int], float, dict[Alarm, float]]:
        overdue = [
            table_id
            for short, most in AT_ONCE.items()
            for table_id in stored_tables.overdue(conn, now, short, most)
        ]
        alarms = {alarm: at for alarm in self._alarms if (at := alarm.next_due(conn)) is not None}
        return overdue, stored_tables.next_due(conn, now) or math.inf, alarms

    async def _close(self, table_id: int) -> None:
        tables = self._tables

        def expire(work: Work) -> list[int]:
            """Nothing closes while DMs sent before it may be unread; returns whose."""
            unread = waits.unread_at(work.conn, table_id, work.epoch)
            if tables.online and not unread:
                timekeeping.expire(Sitting(work, table_id))
            return unread

        try:
            await tables.presence.confirm()
            await tables.catch_up.people(set(await tables.write(expire, quick=True)), Urgency.PLAY)
        except Exception:
            log.exception("Closing a round of table %d failed", table_id)
            await asyncio.sleep(RETRY)
        finally:
            self._closing.discard(table_id)
        self.wake(0)

    async def _ring(self, alarm: Alarm) -> None:
        def ring(work: Work) -> None:
            work.now += SLACK
            alarm.ring(work)

        try:
            await self._tables.write(ring)
        except Exception:
            log.exception("A scheduled duty failed")
            await asyncio.sleep(RETRY)
        finally:
            self._ringing.discard(alarm)
        self.wake(0)
