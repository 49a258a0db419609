"""After a restore, ends without a word the games that have ended since the backup."""

import asyncio
import logging
from functools import partial

import discord

from bot.store import Store
from bot.tables import faults, routing
from bot.tables.transaction import Transaction
from bot.transport.errors import FAILURES
from bot.transport.rate_limit import Urgency
from bot.transport.rest import Rest
from db import outbox, restoring, tables, waits

log = logging.getLogger(__name__)

AT_ONCE = 20


async def retire_ended(store: Store, rest: Rest) -> None:
    ended = await store.db.read(restoring.ended_since)
    if ended == []:
        return
    if ended is None:
        ended, unsure = [], sorted(await store.db.read(restoring.open_tables))
        log.info("Looking in Discord for the results of %d restored games", len(unsure))
        for first in range(0, len(unsure), AT_ONCE):
            some = unsure[first : first + AT_ONCE]
            shown = await asyncio.gather(*(_shows_its_end(store, rest, table) for table in some))
            ended += [table for table, over in zip(some, shown, strict=True) if over]
    await store.write(partial(_retire, table_ids=ended))


async def _shows_its_end(store: Store, rest: Rest, table_id: int) -> bool:
    """Whether its result has been posted, or its card has lost all its buttons."""
    row = await store.db.read(partial(tables.get, table_id=table_id))
    if row is None or (table := next(faults.readable([row]), None)) is None:
        return False
    since = row.touched
    if table.card_id:
        since = min(since, discord.utils.snowflake_time(table.card_id).timestamp())
    try:
        async for message in rest.history(table.posts_in, since, Urgency.PLAY):
            controls = (
                item for each in message.components for item in getattr(each, "children", ())
            )
            own = [c.custom_id for c in controls if routing.address([c.custom_id or ""])]
            verbs = {c.split(":")[3] for c in own if c.split(":")[1] == str(table_id)}
            if "share" in verbs or (message.id == table.card_id and not verbs):
                return True
    except FAILURES as error:
        log.warning("Table %d plays on, as its channel cannot be read: %r", table_id, error)
    return False


def _retire(tx: Transaction, table_ids: list[int]) -> None:
    for table_id in table_ids:
        row = tables.get(tx.conn, table_id)
        if row and (table := next(faults.readable([row]), None)):
            table.status, table.shut_out = "cancelled", []
            tables.save(tx.conn, row._replace(touched=tx.now, frame=table.to_json()))
            tables.index(tx.conn, table_id, table.status)
            waits.drop(tx.conn, table_id)
            outbox.remove_table(tx.conn, table_id)
    restoring.finish(tx.conn)
