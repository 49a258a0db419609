"""Everybody guesses a secret number from 1 to 9, and the nearest wins."""

from functools import partial

from pydantic import Field

from bot.games.contract import Game, Job, Options, Refusal, Seconds, Standing, State, Turn, places
from bot.games.data import Data
from bot.games.messages import (
    Action,
    Done,
    Expired,
    Forget,
    Left,
    Move,
    Post,
    Prompt,
    Reply,
    Said,
    Unseal,
)
from bot.games.window import Window


class HunchOptions(Options):
    timer: Seconds = Field(30, ge=15, le=600, title="Timer", description="Time to guess.")


class Entry(Data):
    number: int
    boast: str = ""


class HunchState(State):
    options: HunchOptions
    window: Window
    secret: int
    seats: int
    entries: dict[int, Entry] = {}
    left: list[int] = []
    closed: bool = False
    misses: dict[int, int] | None = None


class Guess(Move):
    number: int


class Measured(Action):
    misses: dict[int, int]


class Asked(Prompt):
    pass


class Receipt(Reply):
    entry: Entry | None


class Revealed(Post):
    secret: int


class Hunch(Game[HunchState, HunchOptions]):
    key = "hunch"
    title = "Hunch"
    state_type = HunchState
    options_type = HunchOptions
    levels = ()

    def seat_range(self, options):
        return 2, 6

    def start(self, setup, options, turn: Turn):
        seats = list(range(len(setup.seats)))
        window = Window(pace=setup.pace, timer=options.timer, span=setup.span, seats=seats)
        secret = turn.rng.randint(1, 9)
        state = HunchState(options=options, window=window, secret=secret, seats=len(seats), step=1)
        window.open(state, turn.now)
        turn.events.extend(Asked(seat=seat) for seat in seats)
        return state

    def play(self, state, action, turn: Turn):
        window = state.window
        match action:
            case Said(seat=seat, text=text):
                window.check(state, seat, action.stamp)
                number, _, boast = text.partition(" ")
                if not number.isdecimal():
                    raise Refusal(f"{number} is no number {{yet}}.")
                _enter(state, seat, Entry(number=int(number), boast=boast), turn)
            case Guess(seat=seat):
                window.check(state, seat, turn.now)
                _enter(state, seat, Entry(number=action.number), turn)
            case Done(seat=seat):
                window.finish(state, seat, turn.now)
            case Unseal(seat=seat):
                window.unseal(state, seat, turn.now)
                turn.events.append(Receipt(seat=seat, entry=state.entries.get(seat)))
            case Left(seat=seat):
                state.left.append(seat)
                window.leave(state, seat, turn.now)
            case Forget(seat=seat):
                state.entries.pop(seat, None)
            case Expired(name=name):
                state.closed = window.expire(state, name, turn.now)
            case Measured():
                if state.misses is None:
                    state.misses = action.misses
                    state.step += 1
                    turn.events.append(Revealed(secret=state.secret))
            case _:
                raise Refusal("That is no move in Hunch.")

    def waiting(self, state):
        return state.window.waiting(state)

    def jobs(self, state):
        if state.closed and state.misses is None:
            return [Job("measure", partial(_measure, state.secret, dict(state.entries)))]
        return []

    def standings(self, state):
        if state.misses is None:
            return None
        points = {seat: 9 - state.misses.get(seat, 9) for seat in range(state.seats)}
        order = places({seat: (seat not in state.left, points[seat]) for seat in points})
        return [Standing(seat=seat, place=order[seat], points=points[seat]) for seat in points]

    def glance(self, state):
        return sorted(state.entries)


def _enter(state, seat, entry, turn):
    if not 1 <= entry.number <= 9:
        raise Refusal("Guess from 1 to 9.")
    state.entries[seat] = entry
    turn.events.append(Receipt(seat=seat, entry=entry))


def _measure(secret, entries, memory):
    return Measured(misses={seat: abs(entry.number - secret) for seat, entry in entries.items()})


GAME = Hunch()
