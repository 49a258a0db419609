"""Presses about seats and results, which work at any step."""

from bot.games.contract import Refusal
from bot.tables import lobby, rematch
from bot.tables.records import results
from bot.tables.table import Snapshot
from bot.text import say
from bot.transport.message import Message
from cogs.controls import Style
from cogs.responder import Responder
from cogs.table import finale, moves, night
from cogs.table.game import scene_of
from db import results as stored_results


async def _join(responder: Responder, snapshot: Snapshot) -> None:
    table_id, member = snapshot.table.id, responder.member
    await moves.commit(responder, lambda tx: lobby.join(lobby.edit_open(tx, table_id), member))


async def _leave(responder: Responder, snapshot: Snapshot) -> None:
    table, user_id = snapshot.table, responder.user_id
    seat = table.seat_of(user_id)
    if table.status == "playing" and seat is not None and not table.seats[seat].kept:
        scene = scene_of(responder.bot, snapshot)
        confirm = scene.button(say("Leave the game"), "quit", style=Style.danger)
        question = say("Leaving takes last place, and is final.")
        await responder.reply(Message(question, rows=[[confirm]]))
    else:
        await responder.write(lambda tx: lobby.leave(lobby.edit_open(tx, table.id), user_id))
        if table.status == "playing":
            await responder.reply(say("You have left the game."))


async def _quit(responder: Responder, snapshot: Snapshot) -> None:
    table_id, user_id = snapshot.table.id, responder.user_id
    await responder.write(lambda tx: lobby.leave(lobby.edit_open(tx, table_id), user_id))
    await responder.update(say("You have left the game."))


async def _rematch(responder: Responder, snapshot: Snapshot) -> None:
    table, member = snapshot.table, responder.member
    if responder.in_bot_dm and not table.in_dm:
        raise Refusal("Open a rematch in the server, with /{game} play.", game=table.game)
    venue, seed = responder.venue, responder.bot.seed
    if table.thread_id != table.channel_id:
        venue = venue._replace(channel_id=table.channel_id, settings_id=table.channel_id)
    await responder.write(lambda tx: rematch.join(tx, table, venue, member, seed))
    if venue.channel_id != responder.venue.channel_id:
        channel = f"<#{venue.channel_id}>"
        await responder.reply(say("The rematch's lobby is in {channel}.", channel=channel))


async def _share(responder: Responder, snapshot: Snapshot) -> None:
    scene, guild_id = scene_of(responder.bot, snapshot), snapshot.table.guild_id
    days = await responder.read(
        lambda conn: finale.streak(
            stored_results.days_played(conn, responder.user_id, guild_id),
            results.local_day(conn, guild_id, scene.now),
        )
    )
    opened = await responder.read(lambda c: results.local_day(c, guild_id, scene.table.opened_at))
    await responder.reply(finale.share(scene, responder.user_id, days, opened))


async def _go_on_without(responder: Responder, snapshot: Snapshot) -> None:
    table = snapshot.table
    if responder.user_id != table.host_id and not await responder.is_moderator():
        raise Refusal("Only the host or a moderator can do that. To keep your seat, just play.")
    await responder.write(lambda tx: rematch.go_on_without(lobby.edit_open(tx, table.id)))


VERBS = {
    "join": _join,
    "leave": _leave,
    "quit": _quit,
    "rematch": _rematch,
    "without": _go_on_without,
    "share": _share,
    "podium": night.end,
}
