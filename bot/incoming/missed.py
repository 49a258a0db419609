"""Reads back the DMs that were sent while the bot was away.

A wait from an earlier gateway epoch may have missed DMs, so its person's history is read before
their next DM is applied and before that table's next deadline.
"""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from bot.incoming import dms
from bot.store import Store
from bot.tables.routing import DM, SKEW
from bot.tables.transaction import Transaction
from bot.tasks import Tasks
from bot.transport.errors import FAILURES, is_passing, is_throttled, pause_after
from bot.transport.rate_limit import Urgency
from bot.transport.rest import Rest
from db import daily, people, waits

log = logging.getLogger(__name__)

SWEEP, SWEEP_PAUSE = 20, 10
"""People in long games are read this many at a time, this many seconds apart."""
PATIENCE_THROTTLED, PATIENCE_IN_OUTAGE = 60, 3600
"""Seconds for which a table waits for one person's history. In an outage it could post nothing."""


class Reading(NamedTuple):
    committed: asyncio.Task[None]
    newer: list[DM]
    """DMs that have arrived meanwhile, to be applied after those that were missed."""


class MissedDms:
    def __init__(self, store: Store, tasks: Tasks, rest: Rest) -> None:
        self._store, self._tasks, self._rest = store, tasks, rest
        self._readings: dict[int, Reading] = {}

    def read(self, user_id: int, urgency: Urgency) -> Reading:
        """Begin to read a person's history, unless that is under way."""
        if user_id not in self._readings:
            self._readings[user_id] = Reading(self._tasks.spawn(self._read(user_id, urgency)), [])
        return self._readings[user_id]

    async def read_all(self, user_ids: Iterable[int], urgency: Urgency) -> None:
        for reading in [self.read(user_id, urgency) for user_id in user_ids]:
            await reading.committed

    async def read_everybody(self) -> None:
        """Work through all who are unread: live tables at once, long games gently."""
        db, gateway, epoch = self._store.db, self._store.gateway, self._store.gateway.epoch
        for short, urgency in ((True, Urgency.PLAY), (False, Urgency.RECEIPT)):
            find = partial(waits.unread, epoch=epoch, short=short, limit=SWEEP)
            while gateway.epoch == epoch and (unread := await db.read(find)):
                await self.read_all(unread, urgency)
                if not short and len(await db.read(find)) > 0:
                    await asyncio.sleep(SWEEP_PAUSE)

    async def _read(self, user_id: int, urgency: Urgency) -> None:
        store, epoch = self._store, self._store.gateway.epoch
        try:
            missed = await self._history(user_id, epoch, urgency)
        finally:
            newer = self._readings.pop(user_id).newer
        # All are queued for the writer at once, so that no later DM gets between them.
        writes = [self._tasks.spawn(dms.apply(store, dm, caught_up=True)) for dm in missed + newer]
        mark = self._tasks.spawn(store.write(partial(_mark_read, user_id, epoch)))
        await asyncio.wait([*writes, mark])

    async def _history(self, user_id: int, epoch: int, urgency: Urgency) -> list[DM]:
        db, began, failures = self._store.db, self._store.now, 0
        theirs = await db.read(lambda conn: waits.of_person(conn, user_id))
        starts = [wait.since for wait in theirs if wait.listening and wait.epoch < epoch]
        if attempt := await db.read(lambda conn: daily.unread(conn, user_id, epoch)):
            starts.append(attempt.started)
        while starts:
            try:
                person = await db.read(lambda conn: people.get(conn, user_id))
                channel_id = person.dm_channel or await self._rest.open_dm(user_id, urgency)
                history = self._rest.history(channel_id, min(starts) - SKEW, urgency)
                typed = [message async for message in history if dms.is_typed(message)]
                return [dms.read(message) for message in reversed(typed)]
            except FAILURES as error:
                log.warning("Reading missed DMs failed: %r", error)
                failures += 1
                pause = pause_after(error, failures, longest=30)
                patience = PATIENCE_THROTTLED if is_throttled(error) else PATIENCE_IN_OUTAGE
                if not is_passing(error) or self._store.now + pause - began > patience:
                    break
                await asyncio.sleep(pause)
        return []


def _mark_read(user_id: int, epoch: int, tx: Transaction) -> None:
    waits.mark_read(tx.conn, user_id, epoch)
    daily.mark_read(tx.conn, user_id, epoch)
