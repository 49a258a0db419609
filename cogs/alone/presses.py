"""Presses whose custom id is `alone:VERB`, then perhaps a game."""

from bot.games.contract import Refusal
from bot.tables import alone, lobby
from bot.tables.catalogue import games
from bot.tables.transaction import Transaction
from bot.text import say
from bot.transport.message import Message
from cogs.alone import ladder, menu
from cogs.responder import Responder
from cogs.table.game import scene_of
from db import ladder as climbed


async def press(responder: Responder, parts: list[str]) -> None:
    bot, user_id = responder.bot, responder.user_id
    if not responder.in_bot_dm:
        raise Refusal("That works in a DM with me.")
    match parts:
        case ["menu"]:
            await responder.reply(menu.message(bot, responder.language.code))
        case ["ladder"]:
            won = await responder.read(lambda conn: climbed.of_person(conn, user_id))
            await responder.reply(ladder.message(bot, won))
        case ["practise"]:
            await _start(responder, "practise", "spill")
        case [verb, key]:
            await _start(responder, verb, key)


async def _start(responder: Responder, verb: str, key: str) -> None:
    bot, member, where = responder.bot, responder.member, responder.venue
    table = await responder.read(lambda conn: alone.under_way(conn, member.id))
    if table and (snapshot := await bot.store.snapshot(table.id)):
        leave = scene_of(bot, snapshot).button(say("Leave the game"), "quit")
        text = say("You have a game under way here. Finish it, or leave it, first.")
        await responder.reply(Message(text, rows=[[leave]]))
        return
    options = {"mode": "practice"} if verb == "practise" else alone.QUICK.get(key, {})
    origin = f"command {responder.interaction.id}"  # not shown

    def start(tx: Transaction) -> None:
        editor = alone.sit_down(tx, games()[key], where, member, origin, bot.seed, options)
        if verb == "climb":
            alone.climb(editor, member.id)
        else:
            lobby.play_now(editor)

    await responder.write(start)
