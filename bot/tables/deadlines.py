"""What time does to a table: deadlines pass, lobbies and nights end, downtime is given back."""

from bot.games.contract import State
from bot.games.messages import Expired, Retime
from bot.tables import rematch, routing
from bot.tables.editor import TableEditor
from bot.tables.records import nights
from bot.tables.table import Snapshot
from bot.tables.transaction import Transaction

SLACK = 0.001
"""A timer may fire this much early."""


def _passed(state: State, now: float) -> list[str]:
    """The names of the deadlines that have passed, earliest first."""
    due = {name: d.due for name, d in state.deadlines.items() if d.due is not None}
    return sorted((name for name in due if due[name] <= now + SLACK), key=due.__getitem__)


def expire(tx: Transaction, table_id: int) -> None:
    """Fire the deadlines that have passed."""
    routing.fall_back_at(tx, table_id)
    editor = TableEditor(tx, table_id)
    table = editor.table
    if table.status == "lobby" and table.lobby_until <= tx.now + SLACK:
        editor.call_off()
    if table.podium_at and table.podium_at <= tx.now + SLACK:
        nights.end_if_quiet(tx, editor.snapshot)
    if table.status != "playing":
        return
    step, waits = editor.state.step, dict(table.rules.waiting(editor.state))
    for name in _passed(editor.state, tx.now):
        if editor.state.step == step:
            editor.act(Expired(name=name))
    rematch.free_lapsed(editor, waits)


def ends_answering(snapshot: Snapshot, now: float) -> bool:
    """Whether the deadlines that have passed close the round, and not just somebody's own timer."""
    rules, state = snapshot.table.rules, snapshot.state
    for name in _passed(state, now):
        state, _ = rules.apply(state, Expired(name=name), now, name)
        if state.step != snapshot.state.step:
            return True
    return not rules.waiting(state)


def give_back(tx: Transaction, table_id: int, last_online: float) -> None:
    """Return to short timers the time for which the bot was away."""
    editor = TableEditor(tx, table_id)
    away = tx.now - max(last_online, editor.touched)
    if editor.table.status == "playing" and away > 0:
        editor.act(Retime(how="give_back", seconds=away))
