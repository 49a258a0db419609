"""Does what each attempt at a daily needs next: marks it, finds par, and closes it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

from bot.background.closing import SUSPICIOUS
from bot.background.jobs import Jobs
from bot.background.recovery import Recovery
from bot.daily import attempt as attempts
from bot.daily import marking, puzzles, spill
from bot.daily.attempt import Attempt, Play, Work
from bot.daily.puzzles import Puzzle
from bot.incoming.missed import MissedDms
from bot.store import Store
from bot.tables.transaction import Transaction
from bot.tasks import Tasks
from bot.transport.rate_limit import Urgency
from db import daily
from db.daily import Key

log = logging.getLogger(__name__)


class Marker:
    """It goes by the database alone, so after a kill it carries on where it stopped."""

    def __init__(
        self, store: Store, tasks: Tasks, jobs: Jobs, recovery: Recovery, missed: MissedDms
    ) -> None:
        self._store, self._tasks, self._jobs = store, tasks, jobs
        self._recovery, self._missed = recovery, missed
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._solving: dict[Key, asyncio.Task[None]] = {}
        self.listeners: list[Callable[[Play], None]] = []
        """Told of each attempt that has been scored."""

    async def open(self, seed: int) -> None:
        await self._store.db.write(lambda conn: puzzles.keep_secret(conn, seed))

    def follow(self, tx: Transaction) -> None:
        for attempt_id in set(tx.attempts):
            self._tasks.spawn(self._follow(attempt_id))

    async def settle(self, attempt_id: int) -> Play | None:
        """The attempt, once nothing is left to do for now. None if it has been erased."""
        async with self._locks.setdefault(attempt_id, asyncio.Lock()):
            read = partial(attempts.by_id, attempt_id=attempt_id)
            while (play := await self._store.db.read(read)) and not play.attempt.scored:
                if not await self._step(play):
                    break
            return play

    async def _follow(self, attempt_id: int) -> None:
        play = await self.settle(attempt_id)
        if play and play.attempt.scored:
            for listener in self.listeners:
                listener(play)

    async def _step(self, play: Play) -> bool:
        """Do one thing. False if there was none."""
        store, puzzle, attempt = self._store, play.puzzle, play.attempt
        user_id = attempt.began_as.user_id
        await store.gateway.online.wait()
        solving = self._find_par(puzzle) if puzzle.lacks_par else None
        unread = await store.db.read(lambda conn: daily.unread(conn, user_id, store.gateway.epoch))
        reading = self._missed.read(user_id, Urgency.PLAY) if unread else None
        if attempt.marked != attempt.changes:
            marked = await self._mark(play)
            await store.write(
                lambda tx: marking.note_marks(tx, attempt.id, attempt.changes, marked)
            )
        elif not marking.is_up(attempt, store.now):
            return False
        elif reading:
            await asyncio.shield(reading.committed)
        elif solving:
            await asyncio.shield(solving)
        else:
            await self._recovery.confirm()
            await self._listen_again(attempt)
            await store.write(partial(self._close, attempt.id))
        return True

    async def _mark(self, play: Play) -> Work:
        """After a bug the earlier marks stand, so that the attempt can still end."""
        is_list = play.puzzle.key.kind == "list"
        mark: Callable[[], Work] = partial(play.attempt.work.marked, play.puzzle)
        try:
            return await self._jobs.run(mark, referee=is_list, awaited=not is_list)
        except Exception:
            log.exception("Marking daily attempt %d failed", play.attempt.id)
            return play.attempt.work

    async def _listen_again(self, attempt: Attempt) -> None:
        """As at a table: while no DM is arriving, one that was sent in time may be held up."""
        store = self._store
        if attempt.by_dm and not attempt.done and store.now - store.gateway.last_dm >= SUSPICIOUS:
            await store.db.write(lambda conn: daily.mark_unread(conn, attempt.id))
            await self._missed.read_all([attempt.began_as.user_id], Urgency.PLAY)

    def _close(self, attempt_id: int, tx: Transaction) -> None:
        if self._store.gateway.online.is_set():
            marking.close(tx, attempt_id)

    def _find_par(self, puzzle: Puzzle) -> asyncio.Task[None]:
        """One search, however many are playing."""

        async def solve() -> None:
            try:
                par = await self._jobs.run(partial(spill.find_par, puzzle), solver=True)
                await self._store.db.write(lambda conn: puzzles.note_par(conn, puzzle.key, par))
            finally:
                del self._solving[puzzle.key]

        if puzzle.key not in self._solving:
            self._solving[puzzle.key] = self._tasks.spawn(solve())
        return self._solving[puzzle.key]
