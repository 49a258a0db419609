"""Redraws cards for small changes, such as who has answered, when nothing else is waiting."""

import asyncio
import logging
import secrets

from bot.outgoing.cards import Cards
from bot.store import Store
from bot.tables.table import Table
from bot.tables.transaction import TableFault
from bot.tasks import Tasks
from bot.transport.errors import FAILURES
from bot.transport.rate_limit import Urgency

log = logging.getLogger(__name__)

BIG_TABLE, BUSY_TABLES, GAP = 5, 10, 12
"""A card's ticks are redrawn `GAP` seconds apart above so many seats, and put off for as long
while so many other tables have had theirs redrawn within a second or two."""


class Ticks:
    """Nothing here is stored: the next change mends a miss."""

    def __init__(self, store: Store, tasks: Tasks, cards: Cards) -> None:
        self._store, self._tasks, self._cards = store, tasks, cards
        self._stale: dict[int, bool] = {}
        self._redrawn: dict[int, float] = {}

    def redraw(self, table: Table) -> None:
        if table.id not in self._stale:
            self._tasks.spawn(self._redraw(table.id, is_big=len(table.seats) > BIG_TABLE))
        self._stale[table.id] = True

    def _has_room(self, table_id: int) -> bool:
        now = self._store.now
        self._redrawn = {table: at for table, at in self._redrawn.items() if 0 <= now - at < 2}
        if table_id in self._redrawn or len(self._redrawn) < BUSY_TABLES:
            self._redrawn[table_id] = now
        return table_id in self._redrawn

    async def _redraw(self, table_id: int, *, is_big: bool) -> None:
        try:
            while self._stale[table_id]:
                while not self._has_room(table_id):
                    await asyncio.sleep(GAP)
                self._stale[table_id] = False
                nonce = secrets.token_hex(8)
                await self._cards.draw(table_id, nonce, Urgency.IDLE, down=False, again=False)
                if is_big:
                    await asyncio.sleep(GAP)
        except TableFault as fault:
            await self._store.set_aside(fault)
        except FAILURES as error:
            log.warning("Redrawing the card of table %d failed: %r", table_id, error)
        finally:
            del self._stale[table_id]
