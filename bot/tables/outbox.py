"""Sends committed events: in order within a channel, and no channel waiting for another."""

import asyncio
import logging
from collections import deque
from typing import TYPE_CHECKING

from bot.games.messages import Reply
from bot.tables.courier import Courier, ShutOut
from bot.tables.events import Card, Note
from bot.tables.table import Table
from bot.tables.wire import FAILURES, is_passing
from bot.tables.work import Letter, TableFault

if TYPE_CHECKING:
    from bot.tables.service import Tables

log = logging.getLogger(__name__)

PROMPT_TRIES = 4
"""A prompt holds up everybody's timer, so it is soon counted as failed."""
LONGEST_PAUSE = 60
BIG_TABLE, BUSY_TABLES, GAP = 5, 10, 12
"""A card's ticks are redrawn `GAP` seconds apart above so many seats, and put off for as long
while so many other tables have had theirs redrawn within a second or two."""


def _overtakes(new: Letter, old: Letter) -> bool:
    if new.row.table_id != old.row.table_id:
        return False
    if isinstance(new.event, Reply):
        return isinstance(old.event, Reply) and new.row.step == old.row.step
    if isinstance(new.event, Card):
        return isinstance(old.event, Card)
    return isinstance(new.event, Note) and new.event == old.event


class Outbox:
    """A lane, and a task, for each channel or person that has something waiting."""

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self.courier = Courier(tables)
        self._lanes: dict[tuple[str, int], deque[Letter]] = {}
        self._stale_cards: dict[int, bool] = {}
        self._redrawn: dict[int, float] = {}
        self._shut_out: dict[int | None, Letter] = {}
        self._reopenings = 0

    def post(self, letter: Letter) -> None:
        """Send a letter after those already in its lane, dropping any that it overtakes."""
        key = self._lane_of(letter)
        lane = self._lanes.get(key)
        if lane is None:
            lane = self._lanes[key] = deque()
            self._tables.spawn(self._run(key, lane))
        for old in [old for old in lane if _overtakes(letter, old)]:
            lane.remove(old)
            if isinstance(old.event, Card) and old.event.down:
                letter.event = old.event
            self.courier.cross_off_soon(old)
        lane.append(letter)

    def reopen(self, guild_id: int) -> None:
        """Permissions in a server may have changed: try again the cards that were refused."""
        self._reopenings += 1
        for table_id, letter in list(self._shut_out.items()):
            if letter.view and letter.view.table.guild_id == guild_id:
                self.post(self._shut_out.pop(table_id))

    def refresh(self, table: Table) -> None:
        """Redraw a card when nothing else is waiting. Not stored: the next change mends a miss."""
        if table.id not in self._stale_cards:
            self._tables.spawn(self._refresh(table))
        self._stale_cards[table.id] = True

    @staticmethod
    def _lane_of(letter: Letter) -> tuple[str, int]:
        if letter.row.user_id is not None:
            return "person", letter.row.user_id
        assert letter.view is not None
        table = letter.view.table
        return ("channel", table.channel_id) if table.pace == "live" else ("thread", table.id)

    async def _run(self, key: tuple[str, int], lane: deque[Letter]) -> None:
        try:
            while lane:
                await self._send(lane.popleft())
        finally:
            del self._lanes[key]

    async def _send(self, letter: Letter) -> None:
        tries = 0
        while True:
            reopenings = self._reopenings
            try:
                await self.courier.deliver(letter)
                return
            except ShutOut:
                if reopenings != self._reopenings and (tries := tries + 1) < 3:
                    continue
                # It stays in the database, so that a restart tries it too.
                if older := self._shut_out.get(letter.row.table_id):
                    self.courier.cross_off_soon(older)
                self._shut_out[letter.row.table_id] = letter
                return
            except TableFault as fault:
                await self._tables.stop_broken(fault)
                break
            except FAILURES as error:
                tries += 1
                log.warning("Sending %s failed (try %d): %r", letter.row.kind, tries, error)
                hurried = letter.row.prompt and letter.view and letter.view.table.pace == "live"
                if not is_passing(error) or (hurried and tries >= PROMPT_TRIES):
                    break
                await asyncio.sleep(min(0.25 * 2**tries, LONGEST_PAUSE))
                tries = min(tries, 16)
                letter.recovered = True
            except Exception:
                log.exception("Sending %s failed", letter.row.kind)
                break
        await self.courier.cross_off(letter, undelivered=True)

    def _room_to_redraw(self, table_id: int) -> bool:
        now = self._tables.now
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
                await self.courier.cards.refresh(table.id)
                if len(table.seats) > BIG_TABLE:
                    await asyncio.sleep(GAP)
        except TableFault as fault:
            await self._tables.stop_broken(fault)
        except FAILURES as error:
            log.warning("Redrawing the card of table %d failed: %r", table.id, error)
        finally:
            del self._stale_cards[table.id]
