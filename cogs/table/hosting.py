"""Presses that set a lobby up and start it."""

from bot.games.contract import Refusal
from bot.tables import lobby
from bot.tables.table import Table
from bot.tables.transaction import Transaction
from cogs.responder import Responder

VERBS = ("start", "now", "computer", "level")


async def press(responder: Responder, table: Table, verb: str) -> None:
    values, moderates = responder.values, await responder.is_moderator()

    def change(tx: Transaction) -> None:
        editor = lobby.edit_open(tx, table.id)
        now, seat = editor.table, editor.table.seat_of(responder.user_id)
        if now.status != "lobby":
            raise Refusal("This game has already started.")
        if verb == "level":
            if seat is None:
                raise Refusal("Press Join first.")
            now.seats[seat].pick = next(pick for pick in now.rules.picks if pick == values[0])
        elif not now.people:
            raise Refusal("Press Join first.")
        elif responder.user_id != now.host_id and not moderates:
            raise Refusal("Only the host or a moderator can do that. Press Join to play.")
        elif verb != "computer":
            (lobby.start if verb == "start" else lobby.play_now)(editor)
        elif values[0] == "none":
            now.seats = [sitter for sitter in now.seats if not sitter.level]
        else:
            lobby.add_computer(editor, next(lv for lv in now.rules.levels if lv == values[0]))
        editor.redraw()

    await responder.write(change)
