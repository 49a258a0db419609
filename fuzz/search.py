"""Looks for texts that crash a parser, or whose cost outgrows their length."""

import gc
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

PIECES = [
    *" \t\n\r,;:.|/\\-–_*#>?!'\"`()[]{}&=+@%0179aAbxé ßİ²٣½\x00\x1f\x85\u200b\u2028\ufeff👍",
    *("  ", "\n\n", "1.", "1. ", "a) ", "a ", "1 ", ", ", " - ", "```", "||", "**", '""', "&amp;"),
    *("\u0301\u0316", "1\ufe0f\u20e3", "<:a:1>", " and ", " to ", "done", "9" * 30),
]
GROWTH = 8
TOO_STEEP = 3 * GROWTH
"""Eight times the length costs 8 times as much if a parser is linear, and 64 if it is quadratic."""
NOTICEABLE = 0.01
"""Seconds of CPU time. Less is neither felt nor measured well."""


@dataclass(frozen=True)
class Target:
    name: str
    parse: Callable[[str], object]
    samples: Sequence[str]
    """Good input, which is mangled and stretched."""
    refusal: type[Exception]
    """How the parser says no. Any other exception is a crash."""
    longest: int = 4000

    def run(self, text: str) -> None:
        with suppress(self.refusal):
            self.parse(text)


def crashes(target: Target, rng: Random, tries: int) -> list[str]:
    """The shortest text found for each line of code that raises."""
    found: dict[str, str] = {}
    for _ in range(tries):
        text = _mangled(target, rng)
        if fault := _crash(target, text):
            found[fault] = min(found.get(fault, text), text, key=len)
    return [f"{fault} on {text!r}" for fault, text in found.items()]


def blowups(
    target: Target, rng: Random, tries: int, clock: Callable[[], float] = time.thread_time
) -> list[str]:
    """Stretch one spot of a text to an eighth of the longest allowed, then to all of it."""

    def cost(text: str) -> float:
        gc.disable()
        start = clock()
        _crash(target, text)
        spent = clock() - start
        gc.enable()
        return spent

    found = []
    for _ in range(tries):
        text = rng.choice([rng.choice(target.samples), _mangled(target, rng)])
        at = rng.randint(0, len(text))
        unit = rng.choice([*["".join(rng.choices(PIECES, k=n)) for n in (1, 1, 2)], " "])
        if rng.random() < 0.25:
            unit = text[at : at + rng.randint(1, 12)] or unit
        times = (target.longest - len(text)) // len(unit)
        short, long = (text[:at] + unit * n + text[at:] for n in (times // GROWTH, times))
        recipe = f"{text[:at]!r} + {unit!r} * {times} + {text[at:]!r}"
        if fault := _crash(target, long):
            found.append(f"{fault} on {recipe}")
        # It must be slow and steep every time, so that a hiccup of the machine counts for nothing.
        elif all(NOTICEABLE < cost(long) > TOO_STEEP * cost(short) for _ in range(5)):
            found.append(f"{cost(long) * 1000:.0f} ms on {recipe}")
        if len(found) == 5:
            break
    return found


def _mangled(target: Target, rng: Random) -> str:
    text = rng.choice(target.samples)
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 3, 10, 1000])
        other = rng.choice(target.samples)
        splice = other[rng.randint(0, len(other)) :][: rng.randint(1, 30)]
        text = text[:start] + rng.choice([*rng.choices(PIECES, k=3), splice, ""]) + text[end:]
    return text


def _crash(target: Target, text: str) -> str | None:
    try:
        target.run(text)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
    return None
