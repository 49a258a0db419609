"""What the two searches for par share: the best crossword so far, and the clock."""

import time
from collections.abc import Mapping


class OutOfTime(Exception):
    """The search has used up its seconds."""


class Record:
    """The crossword to beat."""

    def __init__(self, letters: str, seconds: float) -> None:
        self.score = -(len(letters) ** 2)
        self.cubes: Mapping[int, str] = {}
        self._deadline = time.monotonic() + seconds

    def offer(self, score: int, cubes: Mapping[int, str]) -> None:
        if score > self.score:
            self.score, self.cubes = score, dict(cubes)

    def check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise OutOfTime
