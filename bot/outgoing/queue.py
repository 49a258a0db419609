"""Sends committed events: in order within a channel, and no channel waiting for another."""

import asyncio
import logging
import secrets
from collections import deque
from functools import partial

from bot.games.messages import Reply
from bot.outgoing.cards import Cards
from bot.outgoing.sender import Outcome, Sender
from bot.store import Store
from bot.tables import delivery
from bot.tables.events import Card, Note
from bot.tables.table import Table
from bot.tables.transaction import Outgoing, TableFault, Transaction
from bot.tasks import Tasks
from bot.transport.errors import FAILURES, is_passing
from bot.transport.rate_limit import Urgency
from db import outbox

log = logging.getLogger(__name__)

PROMPT_TRIES = 4
"""A prompt holds up everybody's timer, so it is soon counted as failed."""
LONGEST_PAUSE = 60
BIG_TABLE, BUSY_TABLES, GAP = 5, 10, 12
"""A card's ticks are redrawn `GAP` seconds apart above so many seats, and put off for as long
while so many other tables have had theirs redrawn within a second or two."""


def _overtakes(new: Outgoing, old: Outgoing) -> bool:
    if new.row.table_id != old.row.table_id:
        return False
    if isinstance(new.event, Reply):
        return isinstance(old.event, Reply) and new.row.step == old.row.step
    if isinstance(new.event, Card):
        return isinstance(old.event, Card)
    return isinstance(new.event, Note) and new.event == old.event


def _lane_of(outgoing: Outgoing) -> tuple[str, int]:
    if outgoing.row.user_id is not None:
        return "person", outgoing.row.user_id
    assert outgoing.snapshot is not None
    table = outgoing.snapshot.table
    return ("channel", table.channel_id) if table.pace == "live" else ("thread", table.id)


class Queue:
    """A lane, and a task, for each channel or person that has something waiting."""

    def __init__(self, store: Store, tasks: Tasks, sender: Sender, cards: Cards) -> None:
        self._store, self._tasks, self._sender, self._cards = store, tasks, sender, cards
        self._lanes: dict[tuple[str, int], deque[Outgoing]] = {}
        self._stale_cards: dict[int, bool] = {}
        self._redrawn: dict[int, float] = {}
        self._shut_out: dict[int | None, Outgoing] = {}
        self._reopenings = 0

    def follow(self, tx: Transaction) -> None:
        for outgoing in tx.outgoing:
            self._post(outgoing)
        for table in tx.redraws:
            self.refresh(table)

    def reopen(self, guild_id: int) -> None:
        """Permissions in a server may have changed: try again the cards that were refused."""
        self._reopenings += 1
        for table_id, outgoing in list(self._shut_out.items()):
            if outgoing.snapshot and outgoing.snapshot.table.guild_id == guild_id:
                self._post(self._shut_out.pop(table_id))

    def refresh(self, table: Table) -> None:
        """Redraw a card when nothing else is waiting. Not stored: the next change mends a miss."""
        if table.id not in self._stale_cards:
            self._tasks.spawn(self._refresh(table))
        self._stale_cards[table.id] = True

    def _post(self, outgoing: Outgoing) -> None:
        """Send it after those already in its lane, dropping any that it overtakes."""
        if (key := _lane_of(outgoing)) not in self._lanes:
            self._lanes[key] = deque()
            self._tasks.spawn(self._run(key))
        lane = self._lanes[key]
        for old in [old for old in lane if _overtakes(outgoing, old)]:
            lane.remove(old)
            if isinstance(old.event, Card) and old.event.down:
                outgoing.event = old.event
            self._cross_off(old)
        lane.append(outgoing)

    async def _run(self, key: tuple[str, int]) -> None:
        try:
            while self._lanes[key]:
                await self._settle(self._lanes[key].popleft())
        finally:
            del self._lanes[key]

    async def _settle(self, outgoing: Outgoing) -> None:
        outcome = await self._send(outgoing)
        if outcome == "shut out":
            # It stays in the database, so that a restart tries it too.
            if older := self._shut_out.get(outgoing.row.table_id):
                self._cross_off(older)
            self._shut_out[outgoing.row.table_id] = outgoing
        elif outgoing.row.prompt:
            sent = partial(delivery.note_prompt, prompt=outgoing, delivered=outcome == "done")
            self._tasks.spawn(self._store.write(sent))
        else:
            self._cross_off(outgoing)

    def _cross_off(self, outgoing: Outgoing) -> None:
        """Nothing waits for this write. If a kill comes first, the nonce stops a double."""
        self._store.db.write(partial(outbox.remove, row_id=outgoing.row.id))

    async def _send(self, outgoing: Outgoing) -> Outcome:
        row, snapshot, tries = outgoing.row, outgoing.snapshot, 0
        hurried = row.prompt and snapshot and snapshot.table.pace == "live"
        while True:
            reopenings, tries = self._reopenings, tries + 1
            try:
                outcome = await self._sender.deliver(outgoing)
                if outcome != "shut out" or reopenings == self._reopenings or tries >= 3:
                    return outcome
            except TableFault as fault:
                await self._store.set_aside(fault)
                return "undelivered"
            except FAILURES as error:
                log.warning("Sending %s failed (try %d): %r", row.kind, tries, error)
                if not is_passing(error) or (hurried and tries >= PROMPT_TRIES):
                    return "undelivered"
                await asyncio.sleep(min(0.25 * 2 ** min(tries, 16), LONGEST_PAUSE))
                outgoing.recovered = True
            except Exception:
                log.exception("Sending %s failed", row.kind)
                return "undelivered"

    def _room_to_redraw(self, table_id: int) -> bool:
        now = self._store.now
        self._redrawn = {table: at for table, at in self._redrawn.items() if 0 <= now - at < 2}
        if table_id in self._redrawn or len(self._redrawn) < BUSY_TABLES:
            self._redrawn[table_id] = now
        return table_id in self._redrawn

    async def _refresh(self, table: Table) -> None:
        try:
            while self._stale_cards[table.id]:
                while not self._room_to_redraw(table.id):
                    await asyncio.sleep(GAP)
                self._stale_cards[table.id] = False
                await self._cards.draw(table.id, secrets.token_hex(8), Urgency.IDLE, down=False)
                if len(table.seats) > BIG_TABLE:
                    await asyncio.sleep(GAP)
        except TableFault as fault:
            await self._store.set_aside(fault)
        except FAILURES as error:
            log.warning("Redrawing the card of table %d failed: %r", table.id, error)
        finally:
            del self._stale_cards[table.id]
