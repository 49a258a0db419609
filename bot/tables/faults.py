"""Setting aside a table that cannot be read or has met a bug, so that all else runs."""

import logging
from collections.abc import Iterable, Iterator

import msgspec

from bot.tables.catalogue import games
from bot.tables.editor import TableEditor
from bot.tables.events import Announcement, Card
from bot.tables.table import Snapshot, Table, read_snapshot
from bot.tables.transaction import TableFault, Transaction, isolate_faults
from bot.text import phrase
from db import tables, waits

log = logging.getLogger(__name__)

BROKEN = phrase(
    "Sorry: a fault in Rumpus has stopped this game, and it will not count. "
    "Other tables are not affected. You can start a new one."
)


def readable(rows: Iterable[tables.Row | None]) -> Iterator[Table]:
    """The tables in these rows, without any that this release cannot read."""
    for row in filter(None, rows):
        try:
            table = Table.from_json(row.frame)
        except msgspec.DecodeError:
            continue
        if table.game in games():
            yield table


def set_aside(tx: Transaction, fault: TableFault) -> None:
    """Stop a table without reading its state, which stays as it is for diagnosis."""
    log.error("Table %d has been stopped by a fault", fault.table_id, exc_info=fault.__cause__)
    row = tables.get(tx.conn, fault.table_id)
    table = next(readable([row]), None)
    if row is None or (table and not table.is_open):
        return
    tables.index(tx.conn, row.id, "broken")
    waits.drop(tx.conn, row.id)
    if table:
        table.status, table.shut_out = "broken", []
        tables.save(tx.conn, row._replace(touched=tx.now, frame=table.to_json()))
        tx.queue(Announcement(text=BROKEN), Snapshot(table, None))
        tx.queue(Card(), Snapshot(table, None))


def snapshot_or_set_aside(tx: Transaction, table_id: int) -> Snapshot | None:
    row = tables.get(tx.conn, table_id)
    try:
        with isolate_faults(table_id):
            return read_snapshot(row.frame, row.state) if row else None
    except TableFault as fault:
        set_aside(tx, fault)
        return None


def edit_each(tx: Transaction, rows: Iterable[tables.Row]) -> list[TableEditor]:
    """For a change to many tables, which one that is unreadable must not stop."""
    return [TableEditor(tx, row.id) for row in rows if snapshot_or_set_aside(tx, row.id)]
