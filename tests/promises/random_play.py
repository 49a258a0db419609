"""Plays any game at random, knowing only the contract and the types of its moves and options."""

from random import Random

from msgspec import inspect

from bot.games.contract import Refusal, Setup, Turn
from bot.games.messages import (
    Action,
    Event,
    Expired,
    Forget,
    Joined,
    Left,
    Move,
    Private,
    Retime,
    Said,
)
from tests.promises.surface import descendants

WORDS = [
    *("a", "b", "c", "1", "2", "3", "9", "done", "back", "🐘", "é", "-"),
    *("at", "in", "to", "on", "it", "so", "tea", "ant", "Ants", "rose", "purple"),
]
MOST_ACTIONS = 5000


def moves_of(game):
    """The common moves and the game's own, but for those that also change the table's seats."""
    packages = (Move.__module__, f"bot.games.{game.key}.")
    return [
        kind
        for kind in descendants(Move)
        if kind.__module__.startswith(packages) and kind not in (Joined, Left, Forget)
    ]


def any_text(rng):
    return rng.choice(["\n", " ", ", "]).join(rng.choices(WORDS, k=rng.choice([1, 1, 1, 2, 6])))


def any_value(kind, rng):
    """A likely value of a type, as `msgspec.inspect` describes it."""
    match kind:
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.IntType() | inspect.FloatType():
            return rng.choice([0, 0, 0, 1, 1, 2, 3, 7])
        case inspect.StrType():
            return any_text(rng)
        case inspect.NoneType():
            return None
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.UnionType():
            return any_value(rng.choice(kind.types), rng)
        case inspect.CollectionType():
            items = [any_value(kind.item_type, rng) for _ in range(rng.randrange(3))]
            return tuple(items) if isinstance(kind, inspect.VarTupleType) else items
        case inspect.TupleType():
            return tuple(any_value(item, rng) for item in kind.item_types)
        case inspect.DictType():
            return {any_value(kind.key_type, rng): any_value(kind.value_type, rng)}
        case inspect.StructType():
            return kind.cls(**{field.name: any_value(field.type, rng) for field in kind.fields})
    raise NotImplementedError(f"teach any_value to make a {kind}")


def any_options(game, rng):
    """A preset, with some of its switches and choices changed, and some numbers at their least."""
    values = dict(rng.choice([{}, *game.presets.values()]))
    for name, schema in game.options_type.model_json_schema()["properties"].items():
        choices = [False, True] if schema.get("type") == "boolean" else schema.get("enum")
        if "minimum" in schema:
            choices = [schema["minimum"]]
        if choices and rng.random() < 0.5:
            values[name] = rng.choice(choices)
    return game.options_type(**values)


class RandomTable:
    """Keeps the clock and the log, as the frame would. The state is kept only as its JSON."""

    def __init__(self, game, pace, seed, *, drop_in=False):
        self.game, self.seed, self.rng, self.now = game, seed, Random(seed), 1000.0
        self.log, self.refused, self._moves = [], 0, moves_of(game)
        for _ in range(50):
            try:
                self._start(pace, drop_in)
                return
            except Refusal:
                continue
        raise AssertionError("no options would start it")

    @property
    def state(self):
        return self.game.state_type.from_json(self.saved)

    def play(self):
        for _ in range(MOST_ACTIONS):
            state = self.state
            assert set(self.game.waiting(state)) <= set(self.people)
            if self.game.standings(state) is not None:
                return
            self._go_on(state)
        raise AssertionError("the game did not end")

    def replayed(self):
        """The state that the log leads to, which has none of the refused actions."""
        state = self.game.state_type.from_json(self.first)
        for number, (now, kind, body) in enumerate(self.log):
            state, _ = self.game.apply(state, Action.load(kind, body), now, f"{self.seed}:{number}")
        return state

    def _start(self, pace, drop_in):
        game, rng = self.game, self.rng
        options = game.options_type() if drop_in else any_options(game, rng)
        fewest, most = game.seat_range(options)
        others = rng.randint(fewest, min(most, fewest + 3)) - 1
        seats = [None, *rng.choices([None, None, None, *game.levels[:2]], k=others)]
        setup = Setup(seats=[] if drop_in else seats, pace=pace, drop_in=drop_in)
        turn = Turn(self.now, f"{self.seed}:start")
        self.seats = len(setup.seats)
        self.people = [seat for seat, level in enumerate(setup.seats) if level is None]
        self._save(game.start(setup, options, turn), turn.events)
        self.first = self.saved

    def _go_on(self, state):
        rng, jobs, deadlines = self.rng, self.game.jobs(state), state.deadlines
        assert jobs or deadlines, "nothing would move this game on if its players walked away"
        if any(deadline.held is not None for deadline in deadlines.values()):
            return self._must(Retime(how="release"))
        if jobs and (not deadlines or rng.random() < 0.8):
            return self._must(rng.choice(jobs).work({}))
        name = min(deadlines, key=lambda name: deadlines[name].due)
        if deadlines[name].due <= self.now or rng.random() < 0.04:
            self.now = max(self.now, deadlines[name].due)
            return self._must(Expired(name=name))
        self.now += 0.25
        chance = rng.random()
        if chance < 0.03 or not self.people:
            self._join()
        elif chance < 0.035:
            self._leave(rng.choice(self.people))
        elif chance < 0.045:
            self._must(Retime(how=rng.choice(["hold", "extend", "give_back", "cut"]), seconds=5))
        else:
            waited_for = list(self.game.waiting(state)) if rng.random() < 0.9 else []
            self._try(self._any_move(rng.choice(waited_for or self.people)))

    def _any_move(self, seat):
        kind = self.rng.choice([Said, *self._moves])
        move = any_value(inspect.type_info(kind), self.rng).but(seat=seat)
        if kind is Said:
            message = len(self.log) + 1 if self.rng.random() < 0.9 else move.message
            return move.but(message=message, stamp=self.now, form_opened=None)
        return move

    def _join(self):
        self.seats += 1
        if self._try(Joined(seat=self.seats - 1)):
            self.people.append(self.seats - 1)
        else:
            self.seats -= 1

    def _leave(self, seat):
        self._must(Left(seat=seat))
        self.people.remove(seat)
        if self.rng.random() < 0.5:
            self._must(Forget(seat=seat))

    def _must(self, action):
        assert self._try(action), f"{action} was refused"

    def _try(self, action):
        before, body, chance = self.state, action.to_json(), f"{self.seed}:{len(self.log)}"
        assert Action.load(action.kind, body) == action
        try:
            state, events = self.game.apply(before, action, self.now, chance)
        except Refusal as refusal:
            assert str(refusal)
            assert before == self.state, f"refusing {action} left a trace"
            self.refused += 1
            return False
        except IndexError:
            # A game's own move comes from a button, and may trust that its number was on offer.
            if isinstance(action, Move) and type(action).__module__ != Move.__module__:
                return False
            raise
        self.log.append((self.now, action.kind, body))
        self._save(state, events)
        return True

    def _save(self, state, events):
        self.saved = state.to_json()
        assert self.state == state
        for event in events:
            assert Event.load(event.kind, event.to_json()) == event
            assert not isinstance(event, Private) or 0 <= event.seat < self.seats
