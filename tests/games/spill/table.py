"""A table for the bare rules: it keeps the clock, fires deadlines and runs jobs."""

from random import Random

from bot.games.contract import Setup, Turn
from bot.games.messages import Action, Done, Event, Expired, Retime, Said
from bot.games.spill import cubes
from bot.games.spill.messages import Receipt
from bot.games.spill.options import SpillOptions
from bot.games.spill.rules import GAME

LETTERS = "AEEIOOUJLMNPRST"
FIFTY_ONE = "jealous jot sip"
SEVENTY_FIVE = "operations"
HUNDRED = "operations jam"
PAR = "trampolines joule"


def load_cubes(monkeypatch):
    """The cubes fall as the returned list says, and as `LETTERS` once it is empty."""
    coming = []
    monkeypatch.setattr(cubes, "spill", lambda *_: coming.pop(0) if coming else LETTERS)
    return coming


class Table:
    def __init__(self, seats=2, *, seed=1, setup=None, run=("try", "par", "build"), **options):
        self.now, self.rng, self.messages, self.run = 1000.0, Random(seed), 0, run
        seats = [None] * seats if isinstance(seats, int) else seats
        turn = Turn(self.now, self.rng)
        self.state = GAME.start(Setup(seats=seats, **setup or {}), SpillOptions(**options), turn)
        self.events = turn.events
        self.do(Retime(how="release"))

    def do(self, action):
        """Apply an action, then all that follows from it at once."""
        self._apply(action)
        while True:
            if any(d.held is not None for d in self.state.deadlines.values()):
                self._apply(Retime(how="release"))
            elif jobs := [j for j in GAME.jobs(self.state) if j.key.split(":")[0] in self.run]:
                self._apply(jobs[0].work({}))
            elif due := [n for n, d in self.state.deadlines.items() if d.due <= self.now]:
                self._apply(Expired(name=due[0]))
            else:
                return

    def _apply(self, action):
        action = Action.load(action.kind, action.to_json())
        self.state, events = GAME.apply(self.state, action, self.now, self.rng)
        self.events += [Event.load(event.kind, event.to_json()) for event in events]

    def resume_jobs(self):
        self.run = ("try", "par", "build")
        self.do(Retime(how="release"))

    def say(self, seat, text, message=None, stamp=None, guessed=False):
        self.now += 0.01
        self.messages += 1
        message = message or self.messages
        self.do(
            Said(seat=seat, message=message, text=text, stamp=stamp or self.now, guessed=guessed)
        )
        return message

    def skip(self):
        """Go to the next deadline."""
        name = min(self.state.deadlines, key=lambda name: self.state.deadlines[name].due)
        self.now = max(self.now, self.state.deadlines[name].due)
        self.do(Expired(name=name))

    def play(self, *texts):
        """Each waiting seat in order sends a text, if any, and is done; then the next spill."""
        for seat, text in zip(list(self.waiting), texts, strict=True):
            if text:
                self.say(seat, text)
            self.do(Done(seat=seat))
        if "rest" in self.state.deadlines:
            self.skip()

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def fault(self):
        return " ".join(map(str, self.last(Receipt).reasons))

    @property
    def round(self):
        return self.state.round

    @property
    def waiting(self):
        return GAME.waiting(self.state)

    @property
    def standings(self):
        return GAME.standings(self.state)

    @property
    def results(self):
        return [(s.place, s.points) for s in self.standings]
