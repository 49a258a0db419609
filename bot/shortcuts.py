"""Work that discord.py need not do. This reaches into its internals, hence its pinned version."""

import time
from collections.abc import Callable
from typing import Any

import discord

BUCKET_SWEEP = 60


def ignore_own_messages(client: discord.Client) -> None:
    """Discord echoes each DM that the bot sends; parsing it costs as much as reading an answer."""
    parsers = client._connection.parsers

    def unless_ours(parse: Callable[[Any], None]) -> Callable[[Any], None]:
        return lambda data: None if data.get("author", {}).get("bot") else parse(data)

    for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
        parsers[event] = unless_ours(parsers[event])


def sweep_buckets_seldom(client: discord.Client) -> None:
    """It looks through every channel's rate limit whenever it meets a new channel."""
    sweep, due = client.http._try_clear_expired_ratelimits, 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + BUCKET_SWEEP
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]
