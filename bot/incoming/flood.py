"""Keeps one person's flood of DMs or presses from slowing anybody else."""

import time
from collections.abc import Hashable
from typing import Literal

BURST = 60
PER_SECOND = 5
"""Well above what Discord lets a person send."""
Verdict = Literal["read", "warn", "skip"]


class FloodGuard:
    """A token bucket per source, such as a person, kept only while it is not full."""

    def __init__(self, bursts: int = 1) -> None:
        self._bursts = bursts
        self._full_at: dict[Hashable, float] = {}
        self._warned: set[Hashable] = set()

    def admit(self, source: Hashable) -> Verdict:
        """What to do with the next thing from this source."""
        now = time.monotonic()
        while self._full_at and self._full_at[oldest := next(iter(self._full_at))] < now:
            del self._full_at[oldest]
            self._warned.discard(oldest)
        full_at = max(now, self._full_at.get(source, now))
        if (full_at - now) * PER_SECOND < BURST * self._bursts:
            self._full_at.pop(source, None)
            self._full_at[source] = full_at + 1 / PER_SECOND
            return "read"
        if source in self._warned:
            return "skip"
        self._warned.add(source)
        return "warn"


class PressGuard:
    """Tight on one button pressed over and over, and loose on a quick player's many buttons."""

    def __init__(self) -> None:
        self._one_button, self._all_buttons = FloodGuard(), FloodGuard(bursts=10)

    def admit(self, user_id: int, custom_id: str) -> Verdict:
        verdict = self._one_button.admit((user_id, custom_id))
        return self._all_buttons.admit(user_id) if verdict == "read" else verdict
