"""Lets requests to Discord go in order of urgency, within the bot's request limit."""

import asyncio
import heapq
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum

IN_FLIGHT = 64
IN_FLIGHT_FOR_A_CROWD, GIVE_WAY = 16, 15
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
    CROWD = 2
    """The DMs of a very big table. They rank as receipts that were asked for `GIVE_WAY` later."""
    IDLE = 3


_ROOM = {Urgency.CROWD: IN_FLIGHT_FOR_A_CROWD, Urgency.IDLE: IN_FLIGHT_WHEN_IDLE}


class RateLimit:
    """`rate` is requests a second; None for no limit."""

    def __init__(self, rate: float | None) -> None:
        self._rate = rate
        self._tokens, self._filled = float(BURST), 0.0
        self._tickets = itertools.count()
        self._waiting: list[tuple[Urgency, float, int, Urgency, asyncio.Future[None]]] = []
        self._started: dict[int, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_busy(self) -> bool:
        return sum(urgency <= Urgency.RECEIPT for *_, urgency, _ in self._waiting) > BACKLOG

    @asynccontextmanager
    async def request(self, urgency: Urgency | None) -> AsyncIterator[None]:
        """Wait for a turn to make one request. With no urgency, the caller has one already."""
        ticket = next(self._tickets)
        try:
            if urgency is not None:
                loop = asyncio.get_running_loop()
                rank, since, admitted = urgency, loop.time(), loop.create_future()
                if urgency is Urgency.CROWD:
                    rank, since = Urgency.RECEIPT, since + GIVE_WAY
                heapq.heappush(self._waiting, (rank, since, ticket, urgency, admitted))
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
            *_, ticket, urgency, turn = self._waiting[0]
            room = _ROOM.get(urgency, IN_FLIGHT)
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
