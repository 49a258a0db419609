"""Commits changes, reads tables, and tells its listeners what each commit calls for."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from bot.crowd import Crowd
from bot.games.contract import Refusal
from bot.tables import faults
from bot.tables.table import Snapshot, read_snapshot
from bot.tables.transaction import Origin, TableFault, Transaction, isolate_faults
from bot.transport.gateway import Gateway
from db import tables
from db.connection import Database

T = TypeVar("T")
_NOBODY = Origin()


class Store:
    """No table is kept in memory: the database is the truth."""

    def __init__(self, db: Database, gateway: Gateway) -> None:
        self.db, self.gateway = db, gateway
        self.crowd = Crowd()
        self.listeners: list[Callable[[Transaction], None]] = []

    @property
    def now(self) -> float:
        return self.gateway.now

    async def snapshot(self, table_id: int) -> Snapshot | None:
        def read(conn: Connection) -> Snapshot | None:
            row = tables.get(conn, table_id)
            with isolate_faults(table_id):
                return read_snapshot(row.frame, row.state) if row else None

        return await self.db.read(read)

    async def commit(
        self, change: Callable[[Transaction], T], origin: Origin = _NOBODY
    ) -> tuple[Transaction, T]:
        """Run a change as one atomic step, after that person's earlier ones and before any
        later one that is nobody's, such as the close of a round.
        """

        def transact(conn: Connection) -> tuple[Transaction, T]:
            tx = Transaction(conn, self.now, self.gateway.epoch, origin)
            result = change(tx)
            tx.save()
            return tx, result

        try:
            tx, result = await self.db.write(transact, self.crowd.weight(origin.user_id))
        except TableFault as fault:
            await self.set_aside(fault)
            raise Refusal(faults.BROKEN) from None
        self.crowd.note(tx)
        for listener in self.listeners:
            listener(tx)
        if tx.erases:
            await self.db.empty_log()
        return tx, result

    async def write(self, change: Callable[[Transaction], T], origin: Origin = _NOBODY) -> T:
        """As `commit`, for the result alone."""
        return (await self.commit(change, origin))[1]

    async def set_aside(self, fault: TableFault) -> None:
        await self.write(lambda tx: faults.set_aside(tx, fault))
