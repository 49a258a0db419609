"""Sends committed events: in order within a channel, and no channel waiting for another."""

import asyncio
import logging
from collections import deque
from functools import partial

from bot.games.messages import Reply
from bot.outgoing.sender import Outcome, Sender
from bot.outgoing.ticks import Ticks
from bot.store import Store
from bot.tables import delivery
from bot.tables.events import Card, Discard, Note
from bot.tables.table import Table
from bot.tables.transaction import Outgoing, TableFault, Transaction
from bot.tasks import Tasks
from bot.transport.errors import FAILURES, is_passing, is_throttled, pause_after
from bot.transport.rate_limit import RateLimit
from db import outbox

log = logging.getLogger(__name__)
Address = tuple[str, int]

BLIP = 4
"""Seconds for which a failing DM or card keeps its place, and a prompt holds the table's timer."""
GIVE_UP = 6 * 3600
"""Seconds after which something that has failed ever since is dropped."""
LONGEST_PAUSE, LONGEST_PAUSE_THROTTLED = 60, 600
PUT_OFF, LOOK_AGAIN = 60, 0.5
"""Seconds for which a busy bot puts off a receipt that the next may overtake, and between looks."""


def _overtakes(new: Outgoing, old: Outgoing) -> bool:
    if new.row.table_id != old.row.table_id:
        return False
    if isinstance(new.event, Reply):
        return isinstance(old.event, Reply) and new.row.step == old.row.step
    if isinstance(new.event, Card):
        return isinstance(old.event, Card)
    return isinstance(new.event, Note) and new.event == old.event


def _address(outgoing: Outgoing) -> Address:
    if outgoing.row.user_id is not None:
        return "person", outgoing.row.user_id
    assert outgoing.snapshot is not None
    table = outgoing.snapshot.table
    return ("channel", table.channel_id) if table.pace == "live" else ("thread", table.id)


def _may_step_aside(outgoing: Outgoing) -> bool:
    """A table's posts make sense only in order."""
    return outgoing.row.user_id is not None or isinstance(outgoing.event, Card | Discard)


class Queue:
    """A lane, and a task, for each channel or person that has something waiting.

    What must wait long steps aside, where it holds nothing up and can still be overtaken.
    """

    def __init__(
        self, store: Store, tasks: Tasks, sender: Sender, ticks: Ticks, limit: RateLimit
    ) -> None:
        self._store, self._tasks, self._sender = store, tasks, sender
        self._ticks, self._limit = ticks, limit
        self._lanes: dict[Address, deque[Outgoing]] = {}
        self._aside: dict[Address, dict[int, Outgoing]] = {}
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
        """Redraw a card when nothing else is waiting."""
        self._ticks.redraw(table)

    def _post(self, outgoing: Outgoing) -> None:
        """Send it after those already in its lane, dropping any that it overtakes."""
        address = _address(outgoing)
        lane = self._lane(address)
        for old in list(self._aside.get(address, {}).values()):
            can_open_now = outgoing.dm_channel and not old.dm_channel
            if _overtakes(outgoing, old) or can_open_now:
                old.dm_channel = old.dm_channel or outgoing.dm_channel
                self._step_back(old)
        for old in [old for old in lane if _overtakes(outgoing, old)]:
            lane.remove(old)
            self._overtake(old, outgoing)
        lane.append(outgoing)

    def _lane(self, address: Address) -> deque[Outgoing]:
        if address not in self._lanes:
            self._lanes[address] = deque()
            self._tasks.spawn(self._run(address))
        return self._lanes[address]

    def _overtake(self, old: Outgoing, new: Outgoing) -> None:
        if isinstance(old.event, Card) and old.event.down:
            new.event = old.event
        self._cross_off(old)

    def _step_aside(self, outgoing: Outgoing, seconds: float) -> None:
        async def wait() -> None:
            await asyncio.sleep(seconds)
            self._step_back(outgoing)

        address = _address(outgoing)
        if newer := next((o for o in self._lanes[address] if _overtakes(o, outgoing)), None):
            self._overtake(outgoing, newer)
        else:
            self._aside.setdefault(address, {})[outgoing.row.id] = outgoing
            self._tasks.spawn(wait())

    def _step_back(self, outgoing: Outgoing) -> None:
        address = _address(outgoing)
        if self._aside.get(address, {}).pop(outgoing.row.id, None):
            self._lane(address).append(outgoing)
            if not self._aside[address]:
                del self._aside[address]

    async def _run(self, address: Address) -> None:
        try:
            while self._lanes[address]:
                outgoing = self._lanes[address].popleft()
                if self._can_be_put_off(outgoing):
                    self._step_aside(outgoing, LOOK_AGAIN)
                elif outcome := await self._send(outgoing):
                    self._settle(outgoing, outcome)
        finally:
            del self._lanes[address]

    def _can_be_put_off(self, outgoing: Outgoing) -> bool:
        interim = isinstance(outgoing.event, Reply) and outgoing.event.more_to_come
        return interim and self._limit.is_busy and self._store.now - outgoing.row.at < PUT_OFF

    def _settle(self, outgoing: Outgoing, outcome: Outcome) -> None:
        if outcome == "shut_out":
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

    async def _send(self, outgoing: Outgoing) -> Outcome | None:
        """None if it has stepped aside."""
        outgoing.first_tried = first_tried = outgoing.first_tried or self._store.now
        while True:
            try:
                return await self._deliver(outgoing)
            except TableFault as fault:
                await self._store.set_aside(fault)
                return "undelivered"
            except FAILURES as error:
                outgoing.failures, outgoing.recovered = outgoing.failures + 1, True
                log.warning(
                    "Sending %s failed (%d): %r", outgoing.row.kind, outgoing.failures, error
                )
                longest = LONGEST_PAUSE_THROTTLED if is_throttled(error) else LONGEST_PAUSE
                pause = pause_after(error, outgoing.failures, longest)
                failing_for = self._store.now + pause - first_tried
                if not is_passing(error) or failing_for > GIVE_UP:
                    return "undelivered"
            except Exception:
                log.exception("Sending %s failed", outgoing.row.kind)
                return "undelivered"
            if failing_for > BLIP and _may_step_aside(outgoing):
                if outgoing.row.prompt:
                    self._tasks.spawn(
                        self._store.write(partial(delivery.go_without, prompt=outgoing))
                    )
                self._step_aside(outgoing, pause)
                return None
            await asyncio.sleep(pause)

    async def _deliver(self, outgoing: Outgoing) -> Outcome:
        """A card that is shut out just as permissions change is tried again."""
        for _ in range(3):
            reopenings = self._reopenings
            outcome = await self._sender.deliver(outgoing)
            if outcome != "shut_out" or reopenings == self._reopenings:
                break
        return outcome
