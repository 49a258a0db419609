"""What a failed request to Discord means."""

import aiohttp
import discord

UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE = 10003, 10004, 10008
UNKNOWN_MEMBER = 10007
DMS_CLOSED, NO_SHARED_SERVER, DMS_TOO_FAST = 50007, 50278, 40003
THREAD_ARCHIVED, THREAD_EXISTS, THREAD_LOCKED = 50083, 160004, 160005
TOO_MANY_EDITS = 30046

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All that a request can raise. A timeout is an `OSError`."""


def is_passing(error: Exception) -> bool:
    """Whether the same request may well succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code == DMS_TOO_FAST
    return isinstance(error, FAILURES)
