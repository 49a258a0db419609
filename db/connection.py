"""One writer and one reader, each an aiosqlite connection with its own thread.

Callers hand in a plain function of a `sqlite3.Connection`, which runs whole on that thread: one
hop from the event loop however many statements it has, and nobody else's work in between.
"""

import asyncio
import contextvars
import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, TypeVar

import aiosqlite
from msgspec import Struct

from db.migrate import migrate

log = logging.getLogger(__name__)
T = TypeVar("T")

BATCH, HEAVY_BATCH = 32, 4
"""The most waiting writes that share one commit, and the most heavy ones among them."""
LOCK_WAIT = 2
_PASSING = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
}


def is_passing(error: BaseException) -> bool:
    """Whether it is a locked or full database, which is worth waiting out."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _PASSING


class _Connection(aiosqlite.Connection):
    def __init__(self, path: Path) -> None:
        options: dict[str, Any] = {"isolation_level": None, "check_same_thread": False}
        super().__init__(lambda: sqlite3.connect(path, timeout=LOCK_WAIT, **options), 64)
        self._thread.daemon = True

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


Weight = Literal["light", "ordinary", "heavy"]
"""Once a commit has its fill of heavy writes, only light ones may still get into it."""


class _Write(Struct):
    work: Callable[[sqlite3.Connection], Any]
    context: contextvars.Context
    outcome: asyncio.Future[Any]
    weight: Weight


class Database:
    """The bot's SQLite file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Connection(path)
        self._reader = _Connection(path)
        self._waiting: deque[_Write] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._log_holds_erased = False

    async def open(self) -> None:
        """Connect, creating or migrating the file as needed."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        await self._writer
        await self._writer.run(lambda conn: migrate(conn, self.path))
        await self._writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000;"
        )
        await self.empty_log()  # In case a kill came between an erasure and this.
        await self._reader
        await self._reader.executescript("PRAGMA query_only = ON")

    async def close(self) -> None:
        """Give waiting writes a few seconds to commit, then disconnect."""
        if self._draining:
            draining = self._draining
            await asyncio.wait([draining], timeout=5)
            draining.cancel()
        await self._reader.close()
        await self._writer.close()

    async def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` against what has been committed, in the caller's context."""
        pause, context = 0.1, contextvars.copy_context()
        while True:
            try:
                return await self._reader.run(lambda conn: context.run(work, conn))
            except sqlite3.Error as error:
                pause = await _wait_out(error, pause)

    def write(
        self, work: Callable[[sqlite3.Connection], T], weight: Weight = "ordinary"
    ) -> asyncio.Future[T]:
        """Run `work` atomically, in the order of the calls; the result follows the commit.

        Nothing but a light write overtakes an earlier one, and it overtakes no other light one.
        If it raises, only its own changes are undone. While the database is locked or full it
        is run again, so it must have no effect outside the database.
        """
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, contextvars.copy_context(), outcome, weight))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return outcome

    async def empty_log(self) -> None:
        """Rid the write-ahead log of deleted data: now, or if it is being read, after a write."""
        self._log_holds_erased = not await self._writer.run(_truncate_log)

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch = self._next_batch()
                for write, (result, error) in zip(batch, await self._commit(batch), strict=True):
                    if write.outcome.cancelled():
                        continue
                    if error is None:
                        write.outcome.set_result(result)
                    else:
                        write.outcome.set_exception(error)
                if self._log_holds_erased:
                    await self.empty_log()
        finally:
            self._draining = None

    def _next_batch(self) -> list[_Write]:
        batch: list[_Write] = []
        passed_over: list[_Write] = []
        heavy = 0
        while self._waiting and len(batch) < BATCH:
            write = self._waiting.popleft()
            if heavy < HEAVY_BATCH or write.weight == "light":
                batch.append(write)
                heavy += write.weight == "heavy"
            else:
                passed_over.append(write)
        self._waiting.extendleft(reversed(passed_over))
        return batch

    async def _commit(self, batch: list[_Write]) -> list[tuple[Any, Exception | None]]:
        pause = 0.1
        while True:
            try:
                return await self._writer.run(lambda conn: _transact(conn, batch))
            except Exception as error:
                if not is_passing(error):
                    return [(None, error)] * len(batch)
                pause = await _wait_out(error, pause)


async def _wait_out(error: Exception, pause: float) -> float:
    if not is_passing(error):
        raise error
    log.warning("The database is not available (%s). Nothing is lost; trying again.", error)
    await asyncio.sleep(pause)
    return min(pause * 2, 2.0)


def _truncate_log(conn: sqlite3.Connection) -> bool:
    """Answers wait behind this, so it hardly waits for a backup or another long reader."""
    conn.execute("PRAGMA busy_timeout = 20")
    try:
        [[blocked, _, _]] = conn.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.Error as error:
        if not is_passing(error):
            raise
        return False
    finally:
        conn.execute(f"PRAGMA busy_timeout = {LOCK_WAIT * 1000}")
    return not blocked


def _transact(conn: sqlite3.Connection, batch: list[_Write]) -> list[tuple[Any, Exception | None]]:
    conn.execute("BEGIN IMMEDIATE")
    with conn:
        return [_attempt(conn, write) for write in batch]


def _attempt(conn: sqlite3.Connection, write: _Write) -> tuple[Any, Exception | None]:
    conn.execute("SAVEPOINT write")
    try:
        outcome: tuple[Any, Exception | None] = write.context.run(write.work, conn), None
    except Exception as error:
        if is_passing(error):
            raise
        conn.execute("ROLLBACK TO write")
        outcome = None, error
    conn.execute("RELEASE write")
    return outcome
