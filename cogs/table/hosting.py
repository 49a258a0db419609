"""Presses that set a lobby up and start it."""

import math

from bot.games.contract import Refusal
from bot.tables import lobby
from bot.tables.editor import TableEditor
from bot.tables.table import Table
from bot.tables.transaction import Transaction
from bot.text import Duration
from cogs.responder import Responder
from cogs.table import teams

VERBS = ("start", "now", "computer", "level", "sides")


async def press(responder: Responder, table: Table, verb: str) -> None:
    user_id, values = responder.user_id, responder.values
    moderates = await responder.is_moderator()
    absent = None if moderates or verb == "level" else await _absent_host(responder, table)

    def change(tx: Transaction) -> None:
        editor = lobby.edit_open(tx, table.id)
        now, seat = editor.table, editor.table.seat_of(user_id)
        if now.status != "lobby":
            raise Refusal("This game has already started.")
        if seat is None and (verb == "level" or not (moderates and now.people)):
            raise Refusal("Press Join first.")
        if seat is not None and now.seats[seat].kept:
            lobby.join(editor, responder.member)
        editor.redraw()
        if verb == "level" and seat is not None:
            now.seats[seat].pick = next(pick for pick in now.rules.picks if pick == values[0])
            return
        if absent and now.host_id == absent:
            lobby.leave(editor, absent)
            now.host_id = user_id
        if not moderates:
            _check_hosts(editor, user_id)
        if verb == "sides":
            teams.form(now, values[0], tx.now)
        elif verb != "computer":
            (lobby.start if verb == "start" else lobby.play_now)(editor)
        elif values[0] == "none":
            now.seats = [sitter for sitter in now.seats if not sitter.level]
        else:
            lobby.add_computer(editor, next(lv for lv in now.rules.levels if lv == values[0]))

    await responder.write(change)


async def _absent_host(responder: Responder, table: Table) -> int | None:
    """Discord does not say when a member leaves, so it is asked when another player would host."""
    host_id, user_id = table.host_id, responder.user_id
    if table.status != "lobby" or host_id is None or host_id == user_id:
        return None
    if user_id in table.people and not await responder.bot.rest.is_member(table.guild_id, host_id):
        return host_id
    return None


def _check_hosts(editor: TableEditor, user_id: int) -> None:
    table, now = editor.table, editor.tx.now
    if (until := lobby.gathers_until(table, now)) is not None:
        raise Refusal(
            "This game night is for everyone, so it waits for a second player. "
            "If nobody comes, you can start it in {time}.",
            time=Duration(math.ceil((until - now) / 60) * 60),
        )
    # Whoever came first to a game night cannot keep the others waiting for long.
    overdue = table.scheduled_at is not None and now >= table.scheduled_at + lobby.GATHERING
    hosted = any(seat.hosted and seat.user_id == user_id for seat in table.seats)
    if user_id != table.host_id and not (overdue or hosted):
        raise Refusal("Only the host or a moderator can do that. You have your seat already.")
