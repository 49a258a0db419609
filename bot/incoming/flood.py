"""Keeps one person's flood of DMs or presses from slowing anybody else."""

import time
from typing import Literal

BURST = 60
PER_SECOND = 5
"""Well above what Discord lets a person send."""


class FloodGuard:
    """A token bucket per person, kept only while it is not full."""

    def __init__(self) -> None:
        self._full_at: dict[int, float] = {}
        self._warned: set[int] = set()

    def admit(self, user_id: int) -> Literal["read", "warn", "skip"]:
        """What to do with this person's next DM or press."""
        now = time.monotonic()
        while self._full_at and self._full_at[oldest := next(iter(self._full_at))] < now:
            del self._full_at[oldest]
            self._warned.discard(oldest)
        full_at = max(now, self._full_at.get(user_id, now))
        if (full_at - now) * PER_SECOND < BURST:
            self._full_at.pop(user_id, None)
            self._full_at[user_id] = full_at + 1 / PER_SECOND
            return "read"
        if user_id in self._warned:
            return "skip"
        self._warned.add(user_id)
        return "warn"
