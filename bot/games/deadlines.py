"""Named deadlines, and the changes that pausing, downtime and moderators make to them."""

from bot.games.data import Data
from bot.games.messages import Retime

GRACE = 1.0
"""Seconds between a deadline and its close, for answers stamped in time but still on the wire."""


class Deadline(Data):
    """A moment, in Unix seconds, at which the game gets an `Expired` action."""

    at: float
    short: bool = False
    """Seconds or minutes, with people present: it gets back the time that the bot was down."""
    held: float | None = None
    """The seconds still to run, while it waits for prompts to go out or the table is paused."""
    grace: float = GRACE

    @classmethod
    def after_prompts(cls, now: float, seconds: float) -> "Deadline":
        """A short timer that starts once this action's prompts are delivered or have failed."""
        return cls(at=now + seconds, short=True, held=seconds)

    @property
    def due(self) -> float | None:
        """When it fires; never while it is held."""
        return None if self.held is not None else self.at + self.grace

    def allows(self, stamp: float) -> bool:
        """Whether something stamped then is on time."""
        return self.held is not None or stamp < self.at

    def extend(self, seconds: float) -> None:
        """Move it later."""
        self.at += seconds
        if self.held is not None:
            self.held += seconds

    def cut(self, now: float) -> None:
        """Make it fire at once; whatever was sent before that still counts."""
        self.at = min(self.at, now + GRACE) if self.held is None else now + GRACE
        self.grace, self.held = now - self.at, None


def retime(deadlines: dict[str, Deadline], change: Retime, now: float) -> None:
    """Apply a change to every deadline it concerns."""
    only_short = all(deadline.short for deadline in deadlines.values())
    for deadline in deadlines.values():
        running = deadline.held is None
        if change.how == "hold" and running:
            deadline.held = max(0.0, deadline.at - now)
        elif change.how == "release" and deadline.held is not None:
            deadline.at, deadline.held = now + deadline.held, None
        elif change.how == "extend" and (only_short or not deadline.short):
            # In a sealed round that is the window, and nobody's own timer.
            deadline.extend(change.seconds)
        elif change.how == "linger" and running and deadline.grace > 0:
            deadline.grace = max(deadline.grace, now + change.seconds - deadline.at)
        elif change.how == "cut":
            deadline.cut(now)
        elif change.how == "give_back":
            had_time_left = deadline.at + min(deadline.grace, 0) > now - change.seconds
            if running and deadline.short and had_time_left:
                deadline.extend(change.seconds)
