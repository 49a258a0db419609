"""The permissions that the bot asks for."""

import discord

from bot.text import Phrase, phrase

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


def lacking(have: discord.Permissions, want: discord.Permissions = NEEDED) -> list[str]:
    """The names that Discord's settings use for the permissions missing."""
    names = (name for name, wanted in want if wanted and not getattr(have, name))
    return [
        name.replace("read_messages", "view_channel").replace("_", " ").title() for name in names
    ]


def to_ask_for(channel: object, *, thread: bool) -> Phrase:
    """What is missing in a channel that has refused a message."""
    if thread:
        return phrase("Send Messages in Threads, and this thread unlocked")
    if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
        names = lacking(channel.permissions_for(channel.guild.me))
        return Phrase(", ".join(names) or "Send Messages")
    return phrase("View Channel")
