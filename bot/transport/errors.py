"""What a failed request to Discord means."""

import aiohttp
import discord

UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE = 10003, 10004, 10008
UNKNOWN_MEMBER, MISSING_ACCESS = 10007, 50001
DMS_CLOSED, NO_SHARED_SERVER, DMS_TOO_FAST = 50007, 50278, 40003
THREAD_ARCHIVED, THREAD_EXISTS, THREAD_LOCKED = 50083, 160004, 160005
TOO_MANY_EDITS, BLOCKED_BY_AUTOMOD = 30046, 200000
ANSWERED_ALREADY = 40060

LONG_WAIT = 30.0
"""discord.py sleeps out a 429 up to this long (the least that it allows), and raises the rest."""
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that a request can raise. A timeout is an `OSError`."""


def is_throttled(error: Exception) -> bool:
    """Whether Discord is well, and wants fewer such requests for a while."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.code == DMS_TOO_FAST
    return isinstance(error, discord.RateLimited)


def is_passing(error: Exception) -> bool:
    """Whether the same request may well succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or is_throttled(error)
    return isinstance(error, FAILURES)


def is_malformed(error: discord.HTTPException) -> bool:
    """Whether it is the message itself that Discord will not take, wherever it is sent."""
    elsewhere = (BLOCKED_BY_AUTOMOD, DMS_TOO_FAST, DMS_CLOSED, THREAD_ARCHIVED, THREAD_LOCKED)
    return error.status in (400, 413) and error.code not in (*elsewhere, ANSWERED_ALREADY)


def pause_after(error: Exception, failures: int, longest: float) -> float:
    """Seconds until the next try: what Discord asked for, or else twice as long each time."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    return min(0.25 * 2.0 ** min(failures, 16), longest)
