"""What is compared before and after a change to a table, so that only differences are written.

Every action makes two outlines, so nothing here does more for each seat than copy a value.
"""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from bot.games.contract import Wait
from bot.tables import reminder_times
from bot.tables.table import Snapshot, Status, Table
from bot.tables.transaction import Transaction
from db import waits


class Outline(Struct):
    status: Status
    named: list[int | None]
    """Everybody in its frame, with None for a computer."""
    step: int | None = None
    deadlines: dict[str, float | None] = {}
    due: float | None = None
    short: bool = False
    paused: bool = False
    players: list[int | None] = []
    """Who is still playing in each seat."""
    waits: Mapping[int, Wait] = {}
    """By seat."""
    glance: object = ()
    held_up: bool = False


def outline(snapshot: Snapshot) -> Outline:
    table, state = snapshot
    named = [seat.user_id for seat in table.seats] + list(table.night)
    if table.status != "playing":
        due = table.lobby_until if table.status == "lobby" else table.podium_at
        return Outline(table.status, named, due=due)
    deadlines = {name: deadline.due for name, deadline in state.deadlines.items()}
    return Outline(
        table.status,
        named,
        step=state.step,
        deadlines=deadlines,
        due=min((at for at in deadlines.values() if at is not None), default=None),
        short=any(deadline.short for deadline in state.deadlines.values()),
        paused=table.paused,
        players=[None if seat.left else seat.user_id for seat in table.seats],
        waits=table.rules.waiting(state),
        glance=table.rules.glance(state),
        held_up=bool(snapshot.held_up_by),
    )


def save_waits(
    tx: Transaction, table: Table, before: Outline, after: Outline, *, all_of_them: bool
) -> None:
    """Store what the table wants from each person, where that has changed."""
    moved_on = before.step != after.step
    if all_of_them or moved_on or not _same_company(before, after):
        seats = before.waits.keys() | after.waits.keys()
    elif before.waits == after.waits:
        return
    else:
        seats = {seat for seat, _ in before.waits.items() ^ after.waits.items()}
    old, new = _by_person(before, seats), _by_person(after, seats)
    listening = {user_id for user_id, wait in new.items() if wait.listening}
    closed = [user for user, wait in old.items() if wait.listening and user not in listening]
    waits.mark_closed(tx.conn, table.id, closed, tx.now)
    if moved_on:
        waits.drop(tx.conn, table.id)
        old = {}
    for user_id in old.keys() - new.keys():
        waits.drop(tx.conn, table.id, user_id)
    rows = []
    for user_id, wait in new.items():
        if all_of_them or old.get(user_id) != wait:
            assert after.step is not None
            at = reminder_times.plan(tx, table, user_id, wait)
            tx.wake(at)
            wanted = (after.step, wait.owed, wait.listening, wait.short, wait.until)
            rows.append(waits.Row(user_id, table.id, *wanted, tx.now, tx.epoch, at))
    waits.put(tx.conn, rows)


def _same_company(before: Outline, after: Outline) -> bool:
    return before.paused == after.paused and before.players == after.players


def _by_person(table: Outline, seats: set[int]) -> dict[int, Wait]:
    return {
        user_id: replace(wait, until=None) if table.paused else wait
        for seat in seats
        if (wait := table.waits.get(seat)) and (user_id := table.players[seat])
    }
