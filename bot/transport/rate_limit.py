"""Lets requests to Discord go in order of urgency, within the bot's request limit."""

import asyncio
import heapq
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum

IN_FLIGHT = 64
IN_FLIGHT_WHEN_IDLE = 6
"""Work that can wait goes only while fewer requests than this are under way."""
PATIENCE = 1.0
"""A request slower than this is held up by its own channel, and stops counting as under way."""
BURST = 4
BACKLOG = 12
"""With more urgent requests than this waiting, the bot is busy."""


class Urgency(IntEnum):
    PLAY = 0
    """Prompts, results and cards that move the game on."""
    RECEIPT = 1
    IDLE = 2


class RateLimit:
    """`rate` is requests a second; None for no limit."""

    def __init__(self, rate: float | None) -> None:
        self._rate = rate
        self._tokens, self._filled = float(BURST), 0.0
        self._tickets = itertools.count()
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._started: dict[int, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_busy(self) -> bool:
        return sum(urgency is not Urgency.IDLE for urgency, _, _ in self._waiting) > BACKLOG

    @asynccontextmanager
    async def request(self, urgency: Urgency | None) -> AsyncIterator[None]:
        """Wait for a turn to make one request. With no urgency, the caller has one already."""
        ticket = next(self._tickets)
        try:
            if urgency is not None:
                admitted = asyncio.get_running_loop().create_future()
                heapq.heappush(self._waiting, (urgency, ticket, admitted))
                self._admit()
                await admitted
            yield
        finally:
            self._started.pop(ticket, None)
            self._admit()

    def _admit(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        while self._started and now - self._started[oldest := next(iter(self._started))] > PATIENCE:
            del self._started[oldest]
        if self._rate:
            self._tokens = min(BURST, self._tokens + (now - self._filled) * self._rate)
            self._filled = now
        while self._waiting:
            urgency, ticket, turn = self._waiting[0]
            room = IN_FLIGHT_WHEN_IDLE if urgency is Urgency.IDLE else IN_FLIGHT
            if len(self._started) >= room or self._tokens < 1:
                pause = (1 - self._tokens) / self._rate if self._rate and self._tokens < 1 else 0.1
                self._timer = self._timer or loop.call_later(pause, self._retry)
                return
            heapq.heappop(self._waiting)
            if not turn.cancelled():
                self._tokens -= bool(self._rate)
                self._started[ticket] = now
                turn.set_result(None)
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _retry(self) -> None:
        self._timer = None
        self._admit()
