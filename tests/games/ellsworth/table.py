"""A game of Ellsworth with a spinner that tests can fix."""

from random import Random

from bot.games.contract import Setup, Turn
from bot.games.ellsworth.board import BOARDS, SPINS
from bot.games.ellsworth.race import Race
from bot.games.ellsworth.rules import GAME
from bot.games.ellsworth.state import TURN, Choose, EllsworthOptions, Spin
from bot.games.messages import Expired, Said

FULL = BOARDS["full"]


class Spinner(Random):
    """Shows the spins that are queued, then random ones."""

    queued = ()

    def choice(self, seq):
        if seq is SPINS and self.queued:
            return self.queued.pop(0)
        return super().choice(seq)


class Table:
    """Seat 0 goes first unless the opening spins are given. Players spin for themselves."""

    def __init__(self, seats=(None, None), *, spins=None, seed=1, setup=None, **options):
        self.rng, self.now, self.messages = Spinner(seed), 1000.0, 0
        self.rng.queued = list(spins or [6, *[1] * (len(seats) - 1)])
        turn = Turn(self.now, self.rng)
        setup = Setup(seats=list(seats), **(setup or {}))
        self.state = GAME.start(setup, EllsworthOptions(**{"auto_spin": False} | options), turn)
        self.events = turn.events

    @property
    def race(self):
        return self.state.race

    def do(self, action):
        self.state, self.events = GAME.apply(self.state, action, self.now, self.rng)

    def spin(self, number):
        self.rng.queued = [number]
        self.do(Spin(seat=self.race.seat))

    def land_on_first_colour(self):
        self.race.pawns[self.race.seat] = FULL.part_one[0] - 6
        self.spin(6)

    def choose(self, option):
        self.do(Choose(seat=self.race.seat, option=option))

    def answer(self, right):
        self.choose((self.state.card.right + (not right)) % 3)

    def say(self, text, **changes):
        self.messages += 1
        usual = {"seat": self.race.seat, "message": self.messages, "stamp": self.now}
        self.do(Said(text=text, **usual | changes))

    def time_out(self):
        self.now = self.state.deadlines[TURN].due
        self.do(Expired(name=TURN))

    def run_jobs(self):
        while jobs := GAME.jobs(self.state):
            self.do(jobs[0].work({}))


def part_one(*pawns, gone=(), family=False):
    """Seat 0 is to spin, and seat 1 holds the letters that are gone."""
    holders = [1 if letter in gone else None for letter in FULL.letters]
    return Race("full", family, list(pawns), holders, seat=0)


def part_two(*pawns, holding):
    """Seat 0 is to spin. The letters are shared out in order, so many to each seat."""
    holders = [seat for seat, count in enumerate(holding) for _ in range(count)]
    assert len(holders) == 13
    return Race("full", False, list(pawns), holders, seat=0)
