"""Fires a table's deadlines, once nothing sent in time can be unread."""

import asyncio
from functools import partial

from bot.background.recovery import Recovery
from bot.incoming.missed import MissedDms
from bot.store import Store
from bot.tables import absentees, deadlines
from bot.tables.table import Snapshot
from bot.tables.transaction import TableFault, Transaction, isolate_faults
from bot.transport.rate_limit import Urgency
from bot.transport.rest import Rest
from db import waits

SUSPICIOUS = 3
"""Seconds without any DM. Discord acknowledges heartbeats during an outage, so only a DM shows
that the ones before it have arrived."""


class Closer:
    def __init__(self, store: Store, rest: Rest, recovery: Recovery, missed: MissedDms) -> None:
        self._store, self._rest, self._recovery, self._missed = store, rest, recovery, missed

    async def close(self, table_id: int) -> None:
        def expire(tx: Transaction) -> list[int]:
            """Nothing closes while DMs sent before it may be unread; returns whose."""
            unread = waits.unread_at(tx.conn, table_id, tx.epoch)
            if self._store.gateway.online.is_set() and not unread:
                deadlines.expire(tx, table_id)
            return unread

        due = self._store.now
        await self._recovery.confirm()
        while self._store.gateway.is_behind(due):
            await asyncio.sleep(0.1)
        try:
            snapshot = await self._store.snapshot(table_id)
            if snapshot and snapshot.table.status == "playing":
                await self._listen_for_the_silent(snapshot)
                await self._unseat_strangers(snapshot)
        except TableFault as fault:
            await self._store.set_aside(fault)
            return
        await self._missed.read_all(await self._store.write(expire), Urgency.PLAY)

    async def _listen_for_the_silent(self, snapshot: Snapshot) -> None:
        """Each reading costs what that player's receipt would have, so a round costs no more."""
        store, gateway = self._store, self._store.gateway
        if not gateway.online.is_set() or store.now - gateway.last_dm < SUSPICIOUS:
            return
        unechoed = gateway.last_dm < gateway.last_sent < store.now - 1
        find = partial(absentees.silent, snapshot=snapshot, now=store.now)
        mark = partial(waits.mark_unread, table_id=snapshot.table.id, epoch=gateway.epoch)
        if silent := await store.db.read(find):
            await store.db.write(partial(mark, user_ids=silent))
            await self._missed.read_all(silent, Urgency.PLAY)
        if unechoed or (silent and await store.db.read(find) != silent):
            # There is an outage, so the others' DMs may be missing too.
            everybody = partial(
                waits.unread_at, table_id=snapshot.table.id, epoch=gateway.epoch + 1
            )
            others = set(await store.db.read(everybody))
            await store.db.write(partial(mark, user_ids=others - silent))
            await self._missed.read_all(others - silent, Urgency.PLAY)

    async def _unseat_strangers(self, snapshot: Snapshot) -> None:
        """Discord tells of no kick or ban, so ask before a long round's answers are posted."""
        store, table = self._store, snapshot.table
        with isolate_faults(table.id):
            if table.pace == "live" or not deadlines.ends_answering(snapshot, store.now):
                return
        writers = list(await store.db.read(partial(absentees.writers, snapshot=snapshot)))
        asked = (self._rest.is_member(table.guild_id, user_id) for user_id in writers)
        for user_id, belongs in zip(writers, await asyncio.gather(*asked), strict=True):
            if not belongs:
                await store.write(partial(absentees.unseat, table_id=table.id, user_id=user_id))
