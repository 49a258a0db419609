"""Knows who plays at a very big table, so that their burst of answers keeps nobody else waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from bot.tables.transaction import Transaction
from db.connection import Weight

PRESSES_AT_ONCE = 24
REMEMBERED = 3600
"""Seconds after a big table's last change for which its people count as a crowd."""


class Crowd:
    """Forgotten at a restart, and learnt again from each table's first change."""

    def __init__(self) -> None:
        self._tables: dict[int, tuple[float, int, set[int]]] = {}
        """When each was last changed, its number of seats, and its people."""
        self._turn, self._presses = asyncio.Lock(), asyncio.Semaphore(PRESSES_AT_ONCE)

    def note(self, tx: Transaction) -> None:
        for table in tx.crowded:
            _, seats, people = self._tables.pop(table.id, (0, 0, set()))
            if seats != len(table.seats):
                people.update(table.people)
            self._tables[table.id] = tx.now, len(table.seats), people
        while self._tables and next(iter(self._tables.values()))[0] < tx.now - REMEMBERED:
            del self._tables[next(iter(self._tables))]

    async def give_way(self, user_id: int) -> None:
        """Let a crowd's work begin one piece at a time, with everybody else's in between."""
        if self.weight(user_id) == "heavy":
            async with self._turn:
                await asyncio.sleep(0)
                await asyncio.sleep(0)

    @asynccontextmanager
    async def pressing(self, user_id: int) -> AsyncIterator[None]:
        """Each press holds a copy of its table, so a crowd's go a few at a time."""
        async with self._presses if self.weight(user_id) == "heavy" else nullcontext():
            await self.give_way(user_id)
            yield

    def weight(self, user_id: int | None) -> Weight:
        if user_id is None:
            return "ordinary"
        return (
            "heavy" if any(user_id in people for *_, people in self._tables.values()) else "light"
        )
