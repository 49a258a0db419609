"""Turning the nudge on and off."""

import discord

from bot.daily import days, nudges
from bot.games.contract import Refusal
from bot.tables import settings
from bot.tables.transaction import Transaction
from bot.text import say
from bot.transport.rate_limit import Urgency
from cogs.daily import home
from cogs.responder import Responder
from db import nudges as stored
from db import people


async def show(responder: Responder, code: str) -> None:
    user_id, guild_id = responder.user_id, responder.interaction.guild_id
    zone = await responder.read(lambda conn: days.zone_of(conn, user_id, guild_id))
    nudge = await responder.read(lambda conn: stored.get(conn, user_id))
    await responder.show(home.nudge_panel(nudge.hour if nudge else None, zone, code))


async def turn_on(responder: Responder, code: str) -> None:
    """Only once a DM has got through: somebody who shares no server with the bot may get none."""
    user_id, guild_id, hour = responder.user_id, responder.interaction.guild_id, responder.values[0]
    if not (await responder.read(lambda conn: people.get(conn, user_id))).dms:
        raise Refusal("You have turned my DMs off. Turn them on with /me, then choose again.")
    rest, confirmation = responder.bot.rest, home.nudge_is_on(int(hour))
    try:
        channel_id = await rest.open_dm(user_id, Urgency.RECEIPT)
        nonce = str(responder.interaction.id)
        await rest.send(channel_id, confirmation, nonce, Urgency.RECEIPT, again=True)
    except discord.Forbidden:
        raise Refusal(
            "My DM did not get through, so the nudge is not on. Allow DMs from me, or send me "
            "a message, then choose again."
        ) from None

    def plan(tx: Transaction) -> None:
        zone = settings.house(tx.conn, guild_id).zone if guild_id else "UTC"
        people.set_dm_channel(tx.conn, user_id, channel_id)
        nudges.plan(tx, stored.Row(user_id, int(hour), zone, code))

    await responder.write(plan)


async def turn_off(responder: Responder) -> None:
    await responder.write(lambda tx: stored.remove(tx.conn, responder.user_id))
    await responder.show(say("The nudges have stopped. `/daily` turns them on again."))
