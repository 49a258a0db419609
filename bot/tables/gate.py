"""Lets requests to Discord go in order of urgency, within the bot's request limit."""

import asyncio
import heapq
import itertools
from enum import IntEnum

from msgspec import Struct

IN_FLIGHT = 64
IN_FLIGHT_WHEN_IDLE = 6
"""Work that can wait goes only while fewer requests than this are under way."""
PATIENCE = 1.0
"""A request slower than this is held up by its own channel, and stops counting as under way."""
BURST = 4


class Urgency(IntEnum):
    PLAY = 0
    """Prompts, results and cards that move the game on."""
    RECEIPT = 1
    IDLE = 2


class Gate:
    """`rate` is requests a second; None for no limit."""

    def __init__(self, rate: float | None) -> None:
        self._rate = rate
        self._tokens, self._filled = float(BURST), 0.0
        self._tickets = itertools.count()
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._started: dict[int, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    def turn(self, urgency: Urgency) -> "Turn":
        """`async with` this waits for a turn to make one request."""
        return Turn(self, urgency, next(self._tickets))

    def enter(self, turn: "Turn") -> asyncio.Future[None]:
        admitted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (turn.urgency, turn.ticket, admitted))
        self._admit()
        return admitted

    def leave(self, turn: "Turn") -> None:
        self._started.pop(turn.ticket, None)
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


class Turn(Struct):
    gate: Gate
    urgency: Urgency
    ticket: int

    async def __aenter__(self) -> None:
        try:
            await self.gate.enter(self)
        except asyncio.CancelledError:
            self.gate.leave(self)
            raise

    async def __aexit__(self, *error: object) -> None:
        self.gate.leave(self)
