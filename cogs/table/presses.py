"""Every press on a table's buttons. A custom id is `t:TABLE:STEP:VERB`, then any arguments."""

from bot.games.contract import Refusal
from bot.tables import delivery
from bot.tables.faults import BROKEN
from bot.tables.table import Table
from bot.tables.transaction import TableFault
from cogs.responder import Responder
from cogs.table import hosting, moves, seating, teams
from cogs.table.game import Press
from cogs.table.scene import IN_PLACE


async def press(responder: Responder, parts: list[str]) -> None:
    if parts[-1] == IN_PLACE:
        parts.pop()
        responder.in_place = responder.interaction.guild_id is None
    table_id, step, verb, arguments = int(parts[0]), int(parts[1]), parts[2], parts[3:]
    try:
        snapshot = await responder.bot.store.snapshot(table_id)
        if snapshot is None or not _within_reach(responder, snapshot.table):
            raise Refusal("That table is long gone. See /help to open a new one.")
        table = snapshot.table
        await _adopt_card(responder, table)
        if verb in seating.VERBS:
            await seating.VERBS[verb](responder, snapshot)
        elif verb == "team":
            await teams.choose(responder, snapshot, int(arguments[0]))
        elif verb in hosting.VERBS:
            await hosting.press(responder, table, verb)
        else:
            seat, hosts = table.seat_of(responder.user_id), responder.user_id == table.host_id
            pressed = Press(seat, verb, arguments, responder.values, hosts)
            await moves.press(responder, snapshot, step, pressed)
    except TableFault as fault:
        await responder.bot.store.set_aside(fault)
        raise Refusal(BROKEN) from None


def _within_reach(responder: Responder, table: Table) -> bool:
    """A press in a DM says nothing of membership, so only a seat lets it through."""
    if responder.interaction.guild_id is None:
        return any(seat.user_id == responder.user_id for seat in table.seats)
    return responder.interaction.guild_id == table.guild_id


async def _adopt_card(responder: Responder, table: Table) -> None:
    """A kill may have come between showing a lobby's card and noting where it is."""
    pressed = responder.interaction.message
    if table.status != "lobby" or table.card_id or responder.on_private_message:
        return
    if pressed and pressed.channel.id == table.posts_in:
        await responder.bot.store.write(lambda tx: delivery.note_card(tx, table.id, pressed.id))
