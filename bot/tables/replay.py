"""Replaying a table's action log. Only the release that wrote a log can replay it."""

from sqlite3 import Connection

from bot.games.messages import Action
from bot.tables.table import read_snapshot
from db import tables


def replays(conn: Connection, table_id: int) -> bool:
    """Whether the log leads from the first state to the stored one. True if never started."""
    row = tables.get(conn, table_id)
    if row is None or row.state is None:
        return row is not None
    table = read_snapshot(row.frame, None).table
    rules, entries = table.rules, tables.history(conn, table_id)
    if [entry.number for entry in entries] != list(range(table.actions + 1)):
        return False
    state = rules.load(entries[0].body)
    for entry in entries[1:]:
        action = Action.load(entry.kind, entry.body)
        state, _ = rules.apply(state, action, entry.at, table.chance(entry.number))
    return bool(state == rules.load(row.state))
