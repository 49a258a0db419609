"""A deliberately broken bot, to show that the checks can fail. Only the launcher applies it."""

import sqlite3
import time
from collections.abc import Callable
from typing import Any

from db import connection
from db.connection import Database

HOOK = f"{__name__}:acknowledge_before_commit"
LAG = 0.5


def acknowledge_before_commit() -> None:
    """Make writes report success at once, and commit them a moment later."""
    began = 0.0

    def transact(conn: sqlite3.Connection, batch: list[Any]) -> list[Any]:
        nonlocal began
        if conn.in_transaction and time.monotonic() - began > LAG:
            conn.commit()
        if not conn.in_transaction:
            conn.execute("BEGIN IMMEDIATE")
            began = time.monotonic()
        return [connection._attempt(conn, write) for write in batch]

    async def read_uncommitted(self: Database, work: Callable[[sqlite3.Connection], Any]) -> Any:
        return await self.write(work)

    connection._transact = transact
    Database.read = read_uncommitted  # type: ignore[method-assign]
