"""From Discord's message to a DM for routing, and from there to the store."""

import discord

from bot.daily.dms import receive
from bot.games.contract import Refusal
from bot.store import Store
from bot.tables import routing
from bot.tables.events import Note
from bot.tables.routing import DM
from bot.tables.transaction import Origin
from bot.text import Phrase


def is_typed(message: discord.Message) -> bool:
    """Whether it is a person's own words in a DM: not the bot's, and no pin or call."""
    typed = message.type in (discord.MessageType.default, discord.MessageType.reply)
    return typed and message.guild is None and not message.author.bot


def read(message: discord.Message) -> DM:
    answered = message.reference.resolved if message.reference else None
    rows = answered.components if isinstance(answered, discord.Message) else ()
    controls = (item for row in rows for item in getattr(row, "children", ()))
    return DM(
        message.id,
        message.author.id,
        message.channel.id,
        message.content.encode(errors="replace").decode(),
        message.created_at.timestamp(),
        (message.edited_at or message.created_at).timestamp(),
        routing.address(item.custom_id or "" for item in controls),
    )


async def apply(store: Store, dm: DM, *, caught_up: bool) -> bool:
    """False if nothing was done, because its writer's missed DMs must be read first."""
    try:
        return await store.write(lambda tx: receive(tx, dm, caught_up=caught_up), _from(dm))
    except Refusal as refusal:
        await tell(store, dm, refusal.phrase)
        return True


async def tell(store: Store, dm: DM, text: Phrase) -> None:
    await store.write(lambda tx: tx.queue(Note(text=text), None, dm.user_id), _from(dm))


def _from(dm: DM) -> Origin:
    return Origin(user_id=dm.user_id, dm_channel=dm.channel_id)
