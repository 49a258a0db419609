"""Rate limits, with the headers that Discord sends.

The global limit is Discord's published one. It publishes no route limits, so those are assumed.
"""

import time
from dataclasses import dataclass

GLOBAL_PER_SECOND = 50
ROUTE_REQUESTS, ROUTE_SECONDS = 5, 5.0
_UNLIMITED = 1_000_000


class RateLimited(Exception):
    """Too many requests."""

    def __init__(self, retry_after: float, *, everywhere: bool = False) -> None:
        self.retry_after, self.everywhere = retry_after, everywhere


@dataclass
class _Window:
    ends: float = 0.0
    used: int = 0

    def take(self, now: float, limit: int, seconds: float) -> bool:
        if now >= self.ends:
            self.ends, self.used = now + seconds, 0
        self.used += 1
        return self.used <= limit


class Rates:
    """One token's allowance. Switched off, it still sends headers, with room to spare."""

    def __init__(self, *, on: bool) -> None:
        self.on = on
        self._global = _Window()
        self._routes: dict[tuple[str, int], _Window] = {}

    def spend(self, route: str, channel: int | None) -> dict[str, str]:
        """Count a request and give its response headers, or raise `RateLimited`."""
        now = time.time()
        limit, left, ends = _UNLIMITED, _UNLIMITED - 1, now + 1
        if self.on and not self._global.take(now, GLOBAL_PER_SECOND, 1):
            raise RateLimited(self._global.ends - now, everywhere=True)
        if self.on and channel is not None:
            window = self._routes.setdefault((route, channel), _Window())
            if not window.take(now, ROUTE_REQUESTS, ROUTE_SECONDS):
                raise RateLimited(window.ends - now)
            limit, left, ends = ROUTE_REQUESTS, ROUTE_REQUESTS - window.used, window.ends
        return {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(left),
            "X-RateLimit-Reset": f"{ends:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
