"""A deliberately broken bot, to show that the checks can fail. Only the launcher applies it."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from typing import Any

from db import connection

HOOK = f"{__name__}:acknowledge_before_commit"
LAG = 0.5


def acknowledge_before_commit() -> None:
    """Make writes report success at once, and commit them a moment later."""
    began = 0.0

    def transact(conn: sqlite3.Connection, batch: list[Any]) -> list[tuple[Any, Exception | None]]:
        nonlocal began
        if conn.in_transaction and time.monotonic() - began > LAG:
            conn.commit()
        if not conn.in_transaction:
            conn.execute("BEGIN IMMEDIATE")
            began = time.monotonic()
        return [connection._attempt(conn, write) for write in batch]

    def read(self: connection.Database, work: Callable[[sqlite3.Connection], Any]) -> Any:
        return asyncio.ensure_future(self.write(work))

    vars(connection)["_transact"] = transact
    connection.Database.read = read  # type: ignore[method-assign, assignment]
