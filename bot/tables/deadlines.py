"""What time does to a table: deadlines pass, lobbies lapse, and downtime is given back."""

from bot.games.messages import Expired, Retime
from bot.tables.editor import TableEditor
from bot.tables.transaction import Transaction

SLACK = 0.001
"""A timer may fire this much early."""


def expire(tx: Transaction, table_id: int) -> None:
    """Fire the deadlines that have passed."""
    editor = TableEditor(tx, table_id)
    table, now = editor.table, tx.now + SLACK
    if table.status == "lobby" and table.lobby_until <= now:
        editor.call_off()
    if table.status != "playing":
        return
    deadlines = editor.state.deadlines
    passed = {name: d.due for name, d in deadlines.items() if d.due is not None and d.due <= now}
    step = editor.state.step
    for name in sorted(passed, key=passed.__getitem__):
        if editor.state.step == step:
            editor.act(Expired(name=name))


def give_back(tx: Transaction, table_id: int, last_online: float) -> None:
    """Return to short timers the time for which the bot was away."""
    editor = TableEditor(tx, table_id)
    away = tx.now - max(last_online, editor.touched)
    if editor.table.status == "playing" and away > 0:
        editor.act(Retime(how="give_back", seconds=away))
