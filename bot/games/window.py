"""A spell of secret answering, at any of the three paces.

live     one short timer for all, which starts once the prompts are out
relaxed  one long window with a public prompt
sealed   one long window, in which opening the prompt starts a player's own short timer

Each ends early when everyone is done, except in a drop-in round.
"""

from msgspec.structs import replace

from bot.games.contract import Pace, Refusal, State, Wait
from bot.games.data import Data
from bot.games.deadlines import Deadline
from bot.text import mark

CLOSE = "close"
LATE = mark("Time was up before that was sent, so it does not count. What you sent in time stands.")


def _own(seat: int) -> str:
    return f"own:{seat}"


class Window(Data):
    """Who may answer, and until when. Its deadlines live in the game's state."""

    pace: Pace
    timer: int
    """The short timer, in seconds."""
    span: int
    """The long window, in seconds."""
    drop_in: bool = False
    seats: list[int]
    """The people who may answer; computers are not listed."""
    done: list[int] = []
    unsealed: list[int] = []

    def open(self, state: State, now: float) -> None:
        """Start the clock. The caller emits a `Prompt` for each seat."""
        live = self.pace == "live"
        state.deadlines[CLOSE] = (
            Deadline.after_prompts(now, self.timer) if live else Deadline(at=now + self.span)
        )
        self._close_if_all_done(state, now)

    def deadline(self, state: State, seat: int) -> Deadline | None:
        """What this seat answers against; None if their prompt is sealed or their time is up."""
        return state.deadlines.get(_own(seat) if self.pace == "sealed" else CLOSE)

    def may_see(self, seat: int) -> bool:
        """Whether this seat may be shown the prompt."""
        return self.pace != "sealed" or seat in self.unsealed

    def check(self, state: State, seat: int, stamp: float) -> None:
        """Refuse unless this seat could answer at that moment."""
        self._check_seat(seat)
        if not self.may_see(seat):
            raise Refusal("This round is still sealed for you. Press Open to see it and begin.")
        deadline = self.deadline(state, seat)
        if deadline is None or not deadline.allows(stamp):
            raise Refusal(LATE)

    def unseal(self, state: State, seat: int, now: float) -> None:
        """Start this seat's own timer. Opening it again changes nothing."""
        self._check_seat(seat)
        if self.may_see(seat):
            return
        if CLOSE not in state.deadlines or not state.deadlines[CLOSE].allows(now):
            raise Refusal("This round has closed. Watch the channel for the reveal.")
        self.unsealed.append(seat)
        state.deadlines[_own(seat)] = Deadline(at=now + self.timer, short=True)

    def finish(self, state: State, seat: int, now: float) -> None:
        """This seat is done; they may still change their answer until the close."""
        self.check(state, seat, now)
        if seat not in self.done:
            self.done.append(seat)
        self._close_if_all_done(state, now)

    def join(self, state: State, seat: int, now: float) -> None:
        """Let a latecomer in."""
        close = state.deadlines.get(CLOSE)
        if close is None or not close.allows(now) or close.grace <= 0:
            raise Refusal("This round is closing. Join when the next one opens.")
        self.seats.append(seat)

    def leave(self, state: State, seat: int, now: float) -> None:
        """Stop waiting for a seat."""
        if seat in self.seats:
            self.seats.remove(seat)
            if own := state.deadlines.get(_own(seat)):
                own.cut(now)
            self._close_if_all_done(state, now)

    def expire(self, state: State, name: str, now: float) -> bool:
        """Note that one of its deadlines has passed. True if the window has now closed.

        A sealed window outlasts its span while somebody's own timer is still running.
        """
        if name != CLOSE:
            if (seat := int(name.removeprefix("own:"))) not in self.done:
                self.done.append(seat)
            self._close_if_all_done(state, now)
        return CLOSE not in state.deadlines and not any(
            _own(seat) in state.deadlines for seat in self.unsealed
        )

    def waiting(self, state: State) -> dict[int, Wait]:
        """The seats that can still answer or open the prompt."""
        close, waits = state.deadlines.get(CLOSE), {}
        if self.pace != "sealed":
            return self._all_against(close) if close else {}
        if close:
            sealed = Wait(owed=True, listening=False, short=False, until=close.at)
            waits = dict.fromkeys(set(self.seats).difference(self.unsealed), sealed)
        done = set(self.done)
        for seat in set(self.seats).intersection(self.unsealed):
            if own := state.deadlines.get(_own(seat)):
                waits[seat] = Wait(owed=seat not in done, listening=True, short=True, until=own.at)
        return waits

    def _all_against(self, close: Deadline) -> dict[int, Wait]:
        """All seats share two values, so that a big table costs little more than a small one."""
        owed = Wait(owed=True, listening=True, short=close.short, until=close.at)
        waits = dict.fromkeys(self.seats, owed)
        waits.update(dict.fromkeys(waits.keys() & self.done, replace(owed, owed=False)))
        return waits

    def _check_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise Refusal("This round takes no answer from you. Follow it in the channel.")

    def _close_if_all_done(self, state: State, now: float) -> None:
        # Closing goes through a deadline, so that DMs missed in downtime are read first.
        close = state.deadlines.get(CLOSE)
        if (close is None or not self.drop_in) and set(self.seats) <= set(self.done):
            for name in (CLOSE, *map(_own, self.unsealed)):
                if deadline := state.deadlines.get(name):
                    deadline.cut(now)
