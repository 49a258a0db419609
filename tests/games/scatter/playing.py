"""A game of Scattergories played below Discord."""

from random import Random

from bot.games.content import Content
from bot.games.contract import Setup, Turn
from bot.games.messages import Expired, Retime, Said
from bot.games.scatter import marks
from bot.games.scatter import messages as m
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.rules import GAME

CATEGORIES = ["A fruit", "An animal", "A city"]
ANIMALS = [
    "bear",
    "bat",
    "bee",
    "bison",
    "beaver",
    "badger",
    "baboon",
    "buffalo",
    "boar",
    "butterfly",
    "beetle",
    "budgie",
]


class Table:
    """The first key letter is B. Jobs run at once, and no timer waits for prompts."""

    def __init__(self, size=3, *, pace="live", banned=(), language="en", letter="B", **options):
        defaults = {"typed": CATEGORIES, "categories": 3, "star": False, "doubts": False}
        setup = Setup(
            seats=[None] * size, pace=pace, language=language, content=Content(banned=[*banned])
        )
        self.now, self.events = 0.0, []
        self.state = GAME.start(setup, ScatterOptions(**defaults | options), Turn(0, Random(1)))
        self.state.round.letters[0] = letter
        self.act(Retime(how="release"))

    @property
    def left(self):
        """The seconds on the clock."""
        return min(deadline.at for deadline in self.state.deadlines.values()) - self.now

    @property
    def points(self):
        return list(marks.points(self.state, self.state.round).values())

    def act(self, action):
        """Returns its events."""
        before = len(self.events)
        while action:
            self.state, events = GAME.apply(self.state, action, self.now, f"{self.now}")
            self.events += events
            action = next((job.work({}) for job in GAME.jobs(self.state)), None)
        self.state, _ = GAME.apply(self.state, Retime(how="release"), self.now, "")
        return self.events[before:]

    def say(self, seat, text):
        return self.act(Said(seat=seat, message=len(self.events), text=text, stamp=self.now))

    def run_out(self):
        name = min(self.state.deadlines, key=lambda name: self.state.deadlines[name].due)
        self.now = max(self.now, self.state.deadlines[name].due)
        return self.act(Expired(name=name))

    def reveal(self, *sheets):
        for seat, sheet in enumerate(sheets):
            if sheet:
                self.say(seat, sheet)
        return self.run_out()

    def review_runs_out(self):
        while self.state.phase == "review":
            self.run_out()

    def index(self, text):
        return next(n for n, answer in enumerate(self.state.round.answers) if answer.text == text)

    def challenge(self, seat, *texts, charge="fit", hosts=False):
        found = [self.index(text) for text in texts]
        if charge == "join":
            complaints = [m.Complaint(charge=charge, answer=found[0], others=found[1:])]
        else:
            complaints = [m.Complaint(charge=charge, answer=index) for index in found]
        return self.act(m.ChallengeSeveral(seat=seat, complaints=complaints, hosts=hosts))

    def vote(self, seats, dispute=0, *, uphold=True):
        for seat in seats:
            self.act(m.Vote(seat=seat, dispute=dispute, uphold=uphold))

    def last(self, kind):
        return [event for event in self.events if isinstance(event, kind)][-1]


def animals(count):
    """Sheets with a different animal each."""
    return [f"2. {animal}" for animal in ANIMALS[:count]]
