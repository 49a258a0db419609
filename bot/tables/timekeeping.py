"""What time does to a table: deadlines pass, lobbies lapse, and downtime is given back."""

from bot.games.messages import Expired, Retime
from bot.tables.sitting import Sitting

SLACK = 0.001
"""A timer may fire this much early."""


def expire(sitting: Sitting) -> None:
    """Fire the deadlines that have passed."""
    work, table = sitting.work, sitting.table
    now = work.now + SLACK
    if table.status == "lobby" and table.lobby_until <= now:
        sitting.call_off(None)
    if table.status != "playing":
        return
    deadlines = sitting.state.deadlines
    passed = {name: d.due for name, d in deadlines.items() if d.due is not None and d.due <= now}
    step = sitting.state.step
    for name in sorted(passed, key=passed.__getitem__):
        if sitting.state.step == step:
            sitting.act(Expired(name=name))


def give_back(sitting: Sitting, last_heartbeat: float) -> None:
    """Return to short timers the time for which the bot was away."""
    away = sitting.work.now - max(last_heartbeat, sitting.touched)
    if sitting.table.status == "playing" and away > 0:
        sitting.act(Retime(how="give_back", seconds=away))
