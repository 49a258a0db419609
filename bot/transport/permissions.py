"""The permissions that the bot asks for."""

import discord

from bot.text import Phrase, mark, phrase

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
WANTED = NEEDED | discord.Permissions(create_public_threads=True, send_messages_in_threads=True)
"""Without the thread permissions, long games stay in the channel."""
IN_THREADS = discord.Permissions(NEEDED.value, send_messages=False, send_messages_in_threads=True)


_NAMES = {
    "read_messages": mark("View Channel"),
    "send_messages": mark("Send Messages"),
    "embed_links": mark("Embed Links"),
    "attach_files": mark("Attach Files"),
    "read_message_history": mark("Read Message History"),
    "create_public_threads": mark("Create Public Threads"),
    "send_messages_in_threads": mark("Send Messages in Threads"),
}
"""As Discord's settings call them."""


def lacking(have: discord.Permissions, want: discord.Permissions = NEEDED) -> list[Phrase]:
    return [Phrase(_NAMES[name]) for name, wanted in want if wanted and not getattr(have, name)]


def to_ask_for(channel: object, *, thread: bool) -> list[str | Phrase]:
    """What is missing in a channel that has refused a message."""
    if thread:
        return [phrase("Send Messages in Threads, and this thread unlocked")]
    if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
        return [*lacking(channel.permissions_for(channel.guild.me))] or [phrase("Send Messages")]
    return [phrase("View Channel")]
