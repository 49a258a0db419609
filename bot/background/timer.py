"""One timer, set for the earliest thing that the database says is due."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from bot.background.closing import Closer
from bot.background.recovery import look_afresh
from bot.daily import marking, nudges, privacy
from bot.store import Store
from bot.tables import reminders, routing, schedules, upkeep
from bot.tables.deadlines import SLACK
from bot.tables.records import ratings
from bot.tables.transaction import Transaction
from bot.tasks import Tasks
from db import daily, questions, tables, waits
from db import nudges as stored_nudges
from db import schedules as stored_schedules

log = logging.getLogger(__name__)

AT_ONCE = {True: 200, False: 20}
"""How many tables may be closing together, on short timers and on long ones."""
RETRY = 30
"""Seconds before something that failed is tried again."""


class Duty(NamedTuple):
    """Something recurring: when it is next due, and the change that does some of it."""

    next_due: Callable[[Connection], float | None]
    do: Callable[[Transaction], None]


class Timer:
    """Nothing fires while the gateway is down."""

    def __init__(self, store: Store, tasks: Tasks, closer: Closer, seed: int) -> None:
        self._store, self._tasks, self._closer = store, tasks, closer
        self._duties = (
            Duty(waits.next_reminder, reminders.send_due),
            Duty(stored_schedules.next_due, partial(schedules.open_due, seed=seed)),
            Duty(ratings.next_catch_up, ratings.catch_up),
            Duty(questions.next_due, routing.fall_back_due),
            Duty(upkeep.next_sweep, upkeep.sweep),
            Duty(daily.next_due, marking.take_up_due),
            Duty(stored_nudges.next_due, nudges.send_due),
            Duty(privacy.next_sweep, privacy.sweep),
        )
        self._handle: asyncio.TimerHandle | None = None
        self._set_for = math.inf
        self._ticking = self._again = False
        self._under_way: set[int | Duty] = set()

    def follow(self, tx: Transaction) -> None:
        self._wake(tx.wake_at)

    def reset(self) -> None:
        """The clock has been corrected, so what the timer was set for is out of date."""
        self._unset()
        if self._store.gateway.online.is_set():
            self._tasks.spawn(self._store.write(look_afresh))

    async def stop(self) -> None:
        self._unset()

    def _wake(self, at: float) -> None:
        """Look at what is due no later than this."""
        delay = at - self._store.now
        if delay <= SLACK:
            self._again = True
            if not self._ticking:
                self._ticking = True
                self._tasks.spawn(self._tick())
        elif at < self._set_for:
            self._unset()
            self._set_for = at
            self._handle = asyncio.get_running_loop().call_later(delay, self._fire)

    def _unset(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle, self._set_for = None, math.inf

    def _fire(self) -> None:
        self._unset()
        self._wake(0)

    async def _tick(self) -> None:
        try:
            while self._again and self._store.gateway.online.is_set():
                self._again, now = False, self._store.now + SLACK
                due, upcoming = await self._store.db.read(partial(self._look, now))
                for what in due:
                    if what not in self._under_way:
                        self._under_way.add(what)
                        self._tasks.spawn(self._attend_to(what))
                self._wake(upcoming)
        finally:
            self._ticking = False

    def _look(self, now: float, conn: Connection) -> tuple[list[int | Duty], float]:
        """The tables and duties that are due, and when the next will be."""
        due: list[int | Duty] = []
        for short, most in AT_ONCE.items():
            due += tables.overdue(conn, now, short=short, limit=most)
        upcoming = tables.next_due(conn, now) or math.inf
        for duty in self._duties:
            at = duty.next_due(conn)
            if at is not None and at <= now:
                due.append(duty)
            elif at is not None:
                upcoming = min(upcoming, at)
        return due, upcoming

    async def _attend_to(self, what: int | Duty) -> None:
        try:
            await (self._do(what) if isinstance(what, Duty) else self._closer.close(what))
        except Exception:
            log.exception("What was due failed: %s", what)
            await asyncio.sleep(RETRY)
        finally:
            self._under_way.discard(what)
        self._wake(0)

    def _do(self, duty: Duty) -> Awaitable[None]:
        def do(tx: Transaction) -> None:
            tx.now += SLACK
            duty.do(tx)

        return self._store.write(do)
