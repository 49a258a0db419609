"""What to do when Discord, or a table's channel, will not take a message."""

import logging
from collections.abc import Awaitable, Callable
from typing import Literal

import discord

from bot.games.messages import Post
from bot.languages import Language
from bot.store import Store
from bot.tables import delivery, upkeep
from bot.tables.editor import TableEditor
from bot.tables.events import Announcement, Card
from bot.tables.table import Table
from bot.tables.transaction import Outgoing
from bot.text import Phrase, phrase, say, speaking
from bot.transport import errors, permissions
from bot.transport.message import Message
from bot.transport.rest import Rest

log = logging.getLogger(__name__)
Remedy = Literal["again", "done", "shut_out"]


async def or_as_file(
    send: Callable[[Message], Awaitable[object]], message: Message, spoken: Language, kind: str
) -> None:
    """Send it, or if Discord finds fault with it, its words and buttons."""
    try:
        await send(message)
    except discord.HTTPException as error:
        if not errors.is_malformed(error):
            raise
        log.error("Discord refused %s as it was: %r", kind, error)
        with speaking(spoken):
            plain = message.as_file(say("I could not show this, so here it is as a file."))
        await send(plain)


async def work_around(
    store: Store, rest: Rest, outgoing: Outgoing, table: Table, error: Exception
) -> Remedy | None:
    """None if there is no way round, and the error stands."""

    async def by_dm(why: Phrase) -> None:
        await store.write(lambda tx: delivery.send_by_dm(tx, table.id, outgoing, why))

    if table.in_dm:
        return None  # Its channel is the DM, and has no moderator.
    is_post = isinstance(outgoing.event, Post)
    if isinstance(error, discord.RateLimited) and is_post and table.pace == "live":
        await by_dm(phrase("Discord is holding my messages back for a while."))
        return "done"
    if not isinstance(error, discord.HTTPException) or errors.is_passing(error):
        return None
    if error.code == errors.BLOCKED_BY_AUTOMOD and is_post:
        why = phrase("The server's AutoMod has blocked my message.")
        if not isinstance(outgoing.event, Announcement):
            notice = phrase("{why} The players get it by DM.", why=why)
            await store.write(lambda tx: TableEditor(tx, table.id).announce(notice))
        await by_dm(why)
        return "done"
    gone = error.code in (errors.UNKNOWN_CHANNEL, errors.UNKNOWN_GUILD)
    if not (gone or isinstance(error, discord.Forbidden) or error.code == errors.THREAD_LOCKED):
        return None
    may_be_kicked = error.code in (errors.MISSING_ACCESS, errors.UNKNOWN_GUILD)
    if may_be_kicked and not await rest.is_in(table.guild_id):
        await store.write(lambda tx: upkeep.guild_gone(tx, table.guild_id))
        return "done"
    if table.posts_in != table.channel_id:
        await store.write(lambda tx: delivery.leave_thread(tx, table.id))
        return "again"
    if gone:
        await store.write(lambda tx: upkeep.channel_gone(tx, table.guild_id, table.channel_id))
        return "done"
    channel = rest.client.get_channel(table.channel_id)
    missing = permissions.to_ask_for(channel, thread=bool(table.thread_id))
    await by_dm(phrase("Ask a moderator to give me: {permissions}.", permissions=missing))
    return "shut_out" if isinstance(outgoing.event, Card) else "done"
