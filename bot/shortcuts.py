"""Work that discord.py need not do. This reaches into its internals, hence its pinned version."""

import time
from collections.abc import Callable
from typing import Any

import discord
import msgspec

BUCKET_SWEEP = 60


def take_messages(
    client: discord.Client, created: Callable[[Any], None], updated: Callable[[Any], None]
) -> None:
    """Hand over each message as Discord sent it, in place of `on_message` and its kin.

    Half of them are echoes of the bot's own DMs, and making an object of each is slow.
    """
    client._connection.parsers.update(MESSAGE_CREATE=created, MESSAGE_UPDATE=updated)


def use_msgspec() -> None:
    """For the JSON of every client in the process, as discord.py's `speed` extra uses orjson."""
    encode = msgspec.json.Encoder().encode
    vars(discord.utils).update(
        _to_json=lambda body: encode(body).decode(), _from_json=msgspec.json.Decoder().decode
    )


def sweep_buckets_seldom(client: discord.Client) -> None:
    """It looks through every channel's rate limit whenever it meets a new channel."""
    sweep, due = client.http._try_clear_expired_ratelimits, 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + BUCKET_SWEEP
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]
