"""Figures, their targets, and the statistics behind them."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        over = self.most is not None and not self.value <= self.most
        return over or (self.least is not None and not self.value >= self.least)

    def __str__(self) -> str:
        bounds = (("at most", self.most), ("at least", self.least))
        target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        verdict = f"{'MISSED' if self.missed else 'met'}: {target}" if target else ""
        digits = 0 if abs(self.value) >= 100 or self.value % 1 == 0 else 2
        return f"  {self.name:<62}{self.value:>9,.{digits}f} {self.unit:<6}{verdict}".rstrip()


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank. With no values it is NaN, which misses every target."""
    return sorted(values)[math.ceil(len(values) * share) - 1] if values else math.nan


def spread(name: str, seconds: Sequence[float], most: float | None = None) -> list[Figure]:
    """The median and the 99th percentile, in milliseconds; the target is for the second."""
    return [
        Figure(f"{name}, median", percentile(seconds, 0.5) * 1000, "ms"),
        Figure(f"{name}, 99th percentile", percentile(seconds, 0.99) * 1000, "ms", most),
    ]


def cpu_seconds(pid: int) -> float:
    """Of a process's living threads. `stat` counts in hundredths, too coarse for a small burst."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def megabytes(pid: int) -> float:
    """The peak resident memory of a process and its workers, added together."""
    status = Path(f"/proc/{pid}/status").read_text()
    own = int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return own + sum(megabytes(int(child)) for child in children.split())
