"""The running frame: commits changes, then sets going whatever follows from them."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Callable, Coroutine
from sqlite3 import Connection
from typing import Any, TypeVar

import discord

from bot.games.contract import Refusal
from bot.tables import dms, flood, routing, upkeep
from bot.tables.catchup import CatchUp
from bot.tables.clock import Clock
from bot.tables.events import Note
from bot.tables.gate import Gate, Urgency
from bot.tables.message import Renderer
from bot.tables.outbox import Outbox
from bot.tables.presence import Presence
from bot.tables.sitting import blame
from bot.tables.table import View, read_view
from bot.tables.wire import Wire
from bot.tables.work import Origin, TableFault, Work
from bot.tables.workers import Replies, Workers
from db import meta, outbox, people, tables
from db.connection import Database

log = logging.getLogger(__name__)
T = TypeVar("T")
_NOBODY = Origin()


class Tables:
    """Every table. Nothing here outlives the work in hand: the database is the truth."""

    renderer: Renderer

    def __init__(
        self, client: discord.Client, db: Database, seed: int, request_rate: float | None
    ) -> None:
        self.db, self.seed = db, seed
        self.gate = Gate(request_rate)
        self.wire = Wire(client, self.gate)
        self.presence = Presence(self)
        self.outbox = Outbox(self)
        self.clock = Clock(self)
        self.catch_up = CatchUp(self)
        self.workers = Workers(self)
        self._flood = flood.Flood()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._salt = ""

    @property
    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    @property
    def online(self) -> bool:
        return self.presence.online

    @property
    def epoch(self) -> int:
        return self.presence.epoch

    async def open(self) -> None:
        def salt(conn: Connection) -> str:
            value = meta.get(conn, "salt", secrets.token_urlsafe(6))
            meta.put(conn, "salt", value)
            return value

        await self.db.open()
        self._salt = await self.db.write(salt)

    async def close(self) -> None:
        """Stop at once; what is unsent or unfinished is stored, and resumes at the next start."""
        stopping = self.spawn(self.presence.disconnected())
        await asyncio.wait([stopping], timeout=5)
        self.presence.stop()
        self.clock.stop()
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        self.workers.close()
        await self.db.close()

    def spawn(self, coroutine: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        """Run something in the background until it ends or the bot closes."""
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refusal):
            log.error("Background work failed", exc_info=error)

    def nonce(self, row: outbox.Row, part: int) -> str:
        """The same for a message however often it is sent, and unlike any other's.

        The time tells it from a message that had the same id before a backup was restored.
        """
        name = f"{self._salt} {row.id} {row.at:.6f} {part}"
        return hashlib.blake2s(name.encode(), digest_size=12).hexdigest()

    async def view(self, table_id: int) -> View | None:
        def read(conn: Connection) -> View | None:
            row = tables.get(conn, table_id)
            with blame(table_id):
                return read_view(row.frame, row.state) if row else None

        return await self.db.read(read)

    async def commit(
        self, change: Callable[[Work], T], origin: Origin = _NOBODY, *, quick: bool = False
    ) -> tuple[Work, T]:
        """Run a change as one atomic step. The caller must `follow` the work."""

        def transact(conn: Connection) -> tuple[Work, T]:
            work = Work(conn, self.now, self.epoch, origin)
            result = change(work)
            work.save()
            return work, result

        try:
            return await self.db.write(transact, quick=quick)
        except TableFault as fault:
            await self.stop_broken(fault)
            raise Refusal(upkeep.BROKEN) from None

    async def follow(self, work: Work) -> Replies:
        """Send, schedule and start what committed work calls for. Returns its direct replies."""
        for letter in work.letters:
            self.outbox.post(letter)
        for table in work.redraws:
            self.outbox.refresh(table)
        if work.wakes:
            self.clock.wake(min(work.wakes))
        if work.short_timers:
            self.presence.keep_beating()
        replies = work.replies
        for job, task in [(j, self.workers.start(t, j, work.origin)) for t, j in work.jobs]:
            if task and job.replies and work.origin.direct:
                replies = await task or replies
        return replies

    async def write(
        self, change: Callable[[Work], T], origin: Origin = _NOBODY, *, quick: bool = False
    ) -> T:
        """Commit a change and follow it up."""
        work, result = await self.commit(change, origin, quick=quick)
        await self.follow(work)
        return result

    async def stop_broken(self, fault: TableFault) -> None:
        log.error("Table %d has been stopped by a fault", fault.table_id, exc_info=fault.__cause__)
        await self.write(lambda work: upkeep.stop_broken(work, fault.table_id))

    async def dm_channel(self, person: people.Person, urgency: Urgency) -> int:
        """Their DM channel, opened and stored the first time."""
        if person.dm_channel:
            return person.dm_channel
        channel_id = await self.wire.open_dm(person.id, urgency)
        await self.db.write(lambda conn: people.set_dm_channel(conn, person.id, channel_id))
        return channel_id

    async def hear(self, message: dms.Payload) -> None:
        """Take a DM or an edit from the gateway."""
        dm = dms.read(message, self.renderer.address)
        verdict = self._flood.admit(dm.user_id)
        if verdict == "skip":
            return None
        await self.presence.wait()
        if verdict == "warn":
            return await self._tell(dm, flood.WARNING)
        try:
            await self.receive(dm, caught_up=False)
        except routing.Behind:
            await self.catch_up.person(dm.user_id, Urgency.PLAY)
            await self.receive(dm, caught_up=True)

    async def receive(self, dm: dms.DM, *, caught_up: bool) -> None:
        origin = Origin(user_id=dm.user_id, dm_channel=dm.channel_id)
        try:
            await self.write(
                lambda work: routing.receive(work, dm, caught_up=caught_up), origin, quick=True
            )
        except Refusal as refusal:
            await self._tell(dm, str(refusal))

    async def _tell(self, dm: dms.DM, text: str) -> None:
        origin = Origin(user_id=dm.user_id, dm_channel=dm.channel_id)
        await self.write(lambda work: work.queue(Note(text=text), None, dm.user_id), origin)
