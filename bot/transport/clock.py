"""The time by Discord's clock, which stamps the answers, whatever the host's clock says."""

import logging
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp
import discord

log = logging.getLogger(__name__)

TOLERANCE = 0.5
"""Seconds of drift that are left alone; less than a deadline's grace."""


def host_time() -> float:
    return discord.utils.utcnow().timestamp()


def steady_time() -> Callable[[], float]:
    """A clock that starts at the host's time and follows none of its later jumps."""
    start = host_time() - time.monotonic()
    return lambda: start + time.monotonic()


class Clock:
    """A local clock, corrected by the least that makes it agree with Discord's stamps."""

    def __init__(self, local: Callable[[], float] = host_time) -> None:
        self.local = local
        self.offset = 0.0
        """Seconds by which Discord's clock is ahead of the local one."""
        self.listeners: list[Callable[[], None]] = []
        """Called after each correction."""

    @property
    def now(self) -> float:
        return self.local() + self.offset

    def passed(self, stamp: float) -> None:
        """Discord's clock has been here already: the stamp is on something that has arrived."""
        if stamp > self.now + TOLERANCE:
            self._correct(stamp - self.now)

    def within(self, stamp: float, asked: float) -> None:
        """The stamp was made during a request, which was sent at that local time."""
        self.passed(stamp)
        if stamp < asked + self.offset - TOLERANCE:
            self._correct(stamp - asked - self.offset)

    def trace(self, wanted: Callable[[], bool]) -> aiohttp.TraceConfig:
        """Reads the Date of responses while `wanted`: at a start there is no other stamp yet."""

        async def sent(_: object, request: SimpleNamespace, __: object) -> None:
            request.asked = self.local()

        async def answered(
            _: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
        ) -> None:
            if wanted() and (date := end.response.headers.get(aiohttp.hdrs.DATE)):
                # It is rounded down to the second.
                self.within(parsedate_to_datetime(date).timestamp(), request.asked - 1)

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(sent)
        trace.on_request_end.append(answered)
        return trace

    def _correct(self, seconds: float) -> None:
        self.offset += seconds
        log.info("Following Discord's clock, which is %+.1f s from this host's", self.offset)
        for listener in self.listeners:
            listener()
