"""The part of `/games` that needs no seat: scheduled rounds, and the dailies."""

from sqlite3 import Connection

import discord

from bot.daily.attempt import Visitor
from bot.daily.overview import overview
from bot.tables.faults import readable
from bot.tables.table import Table
from bot.text import say
from cogs.daily import wording
from cogs.responder import Responder
from cogs.text import when
from db import tables

RECENT_TABLES = 20


async def rounds(responder: Responder) -> list[Table]:
    """The scheduled rounds that this person has not joined, in channels that they can see.

    A DM says nothing of what they can see, so there it goes by where they have played lately.
    """
    user, guild = responder.interaction.user, responder.interaction.guild

    def read(conn: Connection) -> list[Table]:
        if guild:
            return list(readable(tables.in_guild(conn, guild.id, "playing")))
        theirs = readable(tables.of_person(conn, user.id, only_open=False, limit=RECENT_TABLES))
        channels = {(table.guild_id, table.channel_id) for table in theirs if table.drop_in}
        rows = (tables.in_guild(conn, server, "playing", channel) for server, channel in channels)
        return [table for each in rows for table in readable(each)]

    def is_visible(table: Table) -> bool:
        if not isinstance(user, discord.Member):
            return True
        channel = user.guild.get_channel_or_thread(table.channel_id)
        return channel is not None and channel.permissions_for(user).view_channel

    return [
        table
        for table in await responder.read(read)
        if table.drop_in and is_visible(table) and all(s.user_id != user.id for s in table.seats)
    ]


def dailies(conn: Connection, visitor: Visitor, code: str, now: float) -> list[str]:
    """A line for each that is running, or still to be played."""
    lines = []
    for entry in overview(conn, visitor, code, now).entries:
        if entry.is_open:
            lines.append(f"{wording.title(entry.key)} · `/daily`")
        elif entry.play and not entry.play.attempt.scored:
            status = say("**your move**, deadline {when}", when=when(entry.play.attempt.until))
            lines.append(f"{wording.title(entry.key)} · `/daily` · {status}")
    return lines
