"""Coroutines that run until they end or the bot closes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from bot.games.contract import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, coroutine: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(coroutine)
        self._running.add(task)
        task.add_done_callback(self._reap)
        return task

    def starter(
        self, work: Callable[[], Coroutine[Any, Any, Any]]
    ) -> Callable[[], Awaitable[None]]:
        """A step of the bot's start that sets the work going, and does not wait for it."""

        async def start() -> None:
            self.spawn(work())

        return start

    async def stop(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refusal):
            log.error("Background work failed", exc_info=error)
