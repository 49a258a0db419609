"""Direct messages, read straight from Discord's JSON: a `discord.Message` is slow to make."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

import discord

Payload = dict[str, Any]
"""Discord's message object."""
Address = tuple[int, int]
"""A table and a step."""

_TYPED = (discord.MessageType.default.value, discord.MessageType.reply.value)


class DM(NamedTuple):
    """A direct message as it now reads."""

    id: int
    user_id: int
    channel_id: int
    text: str
    created: float
    stamp: float
    """When it was sent or last edited."""
    replies_to: Address | None = None
    """Where the bot's message that it answers belongs."""


def created(message: Payload) -> float:
    """When it was sent, which is part of its id."""
    return ((int(message["id"]) >> 22) + discord.utils.DISCORD_EPOCH) / 1000


def is_typed(message: Payload) -> bool:
    """Whether it is a person's own words in a DM: not the bot's, and no pin or call."""
    if message.get("guild_id") or message.get("type") not in _TYPED:
        return False
    return not message["author"].get("bot")


def read(message: Payload, address: Callable[[Iterable[str]], Address | None]) -> DM:
    """`address` is given the custom ids on the message that this one replies to."""
    sent, edited = created(message), message.get("edited_timestamp")
    answered = message.get("referenced_message")
    return DM(
        int(message["id"]),
        int(message["author"]["id"]),
        int(message["channel_id"]),
        message["content"].encode(errors="replace").decode(),
        sent,
        datetime.fromisoformat(edited).timestamp() if edited else sent,
        address(_custom_ids(answered)) if answered else None,
    )


def _custom_ids(message: Payload) -> Iterable[str]:
    rows = message.get("components", ())
    return (item.get("custom_id", "") for row in rows for item in row.get("components", ()))
