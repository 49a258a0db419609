"""Reads back the DMs that were sent while the bot was away.

Each new gateway session has a higher epoch. A wait from an earlier epoch may have missed DMs, so
its person's history is read before their next DM is applied and before that table's next deadline.
"""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, Any

from bot.tables import dms, routing, wire
from bot.tables.gate import Urgency
from db import people, waits

if TYPE_CHECKING:
    from bot.tables.service import Tables

log = logging.getLogger(__name__)

SWEEP, SWEEP_PAUSE = 20, 10
"""People in long games are read this many at a time, this many seconds apart."""


class CatchUp:
    """At most one reading of each person's history at a time."""

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self._reading: dict[int, asyncio.Task[asyncio.Future[Any]]] = {}

    def person(self, user_id: int, urgency: Urgency) -> "asyncio.Task[asyncio.Future[Any]]":
        """Done once their missed DMs are queued for the writer; its result, once committed."""
        if user_id not in self._reading:
            self._reading[user_id] = self._tables.spawn(self._read(user_id, urgency))
        return self._reading[user_id]

    async def everybody(self) -> None:
        """Work through all who are unread: live tables at once, long games gently."""
        tables, epoch = self._tables, self._tables.epoch
        for short, urgency in ((True, Urgency.PLAY), (False, Urgency.RECEIPT)):
            find = partial(waits.unread, epoch=epoch, short=short, limit=SWEEP)
            while tables.epoch == epoch and (unread := await tables.db.read(find)):
                await self.people(unread, urgency)
                if not short and len(await tables.db.read(find)) > 0:
                    await asyncio.sleep(SWEEP_PAUSE)

    async def people(self, user_ids: set[int], urgency: Urgency) -> None:
        """Wait until their missed DMs are committed."""
        for reading in [self.person(user_id, urgency) for user_id in user_ids]:
            await (await reading)

    async def _read(self, user_id: int, urgency: Urgency) -> "asyncio.Future[Any]":
        tables, epoch = self._tables, self._tables.epoch
        try:
            missed = await self._history(user_id, epoch, urgency)
            applied = [tables.spawn(tables.receive(dm, caught_up=True)) for dm in missed]
            mark = tables.write(lambda work: waits.mark_read(work.conn, user_id, epoch))
            committed = asyncio.gather(*applied, tables.spawn(mark), return_exceptions=True)
            await asyncio.sleep(0)
            return committed
        finally:
            del self._reading[user_id]

    async def _history(self, user_id: int, epoch: int, urgency: Urgency) -> list[dms.DM]:
        tables, pause = self._tables, 0.5
        theirs = await tables.db.read(lambda conn: waits.of_person(conn, user_id))
        starts = [wait.since for wait in theirs if wait.listening and wait.epoch < epoch]
        while starts:
            try:
                person = await tables.db.read(lambda conn: people.get(conn, user_id))
                channel_id = await tables.dm_channel(person, urgency)
                history = tables.wire.history(channel_id, min(starts) - routing.SKEW, urgency)
                typed = [message async for message in history if dms.is_typed(message)]
                return [dms.read(message, tables.renderer.address) for message in reversed(typed)]
            except wire.FAILURES as error:
                log.warning("Reading missed DMs failed: %r", error)
                if not wire.is_passing(error):
                    break
                await asyncio.sleep(pause)
                pause = min(pause * 2, 30)
        return []
