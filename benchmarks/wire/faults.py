"""Faults to inject into the bot's requests."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Literal

Kind = Literal["429", "500", "502", "503", "reset", "timeout", "400"]


@dataclass
class Fault:
    """One way for requests to fail. A `timeout` answers nothing for `seconds`, then hangs up."""

    kind: Kind
    applied: bool = False
    """The request takes effect, and only its response is lost."""
    route: str | None = None
    channel: int | None = None
    times: int | None = None
    chance: float = 1.0
    seconds: float = 0.2
    """How long a timeout lasts, or a 429 asks the bot to wait."""
    code: int = 0
    """Discord's own code, for a 400."""

    @property
    def name(self) -> str:
        if self.kind == "400":
            return f"error {self.code}"
        if self.kind == "429" and self.seconds > 30:
            return "long 429"
        return f"{self.kind} after taking effect" if self.applied else self.kind


@dataclass
class Faults:
    """The faults in force, and a count of those that struck."""

    rng: Random
    active: list[Fault] = field(default_factory=list)
    struck: Counter[str] = field(default_factory=Counter)

    def draw(self, route: str, channel: int | None) -> Fault | None:
        """The fault, if any, that this request meets."""
        for fault in self.active:
            aimed = fault.route in (None, route) and fault.channel in (None, channel)
            if aimed and fault.times != 0 and self.rng.random() < fault.chance:
                if fault.times is not None:
                    fault.times -= 1
                self.struck[fault.name] += 1
                return fault
        return None
