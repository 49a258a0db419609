"""Spill and Spell: build one crossword from 15 letter cubes.

A crossword is worth the squares of its words' lengths, less the square of the cubes left over.

classic         in turns, each with their own spill, to a target of 300
solitaire       one person, one spill
same spill      everybody builds from the same cubes at once, in secret
classroom       same spill, where pupils work out their own scores and the host gets a report
young children  same spill with no timer, where the most cubes win
practice        solitaire with no timer, and with hints

`SpillOptions` has every setting and its default.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from bot.games.contract import Game, Job, Pace, Preset, Refusal, Setup, Standing, Turn, Wait
from bot.games.messages import (
    Action,
    Done,
    Expired,
    Forget,
    Joined,
    Left,
    Move,
    Said,
    Unseal,
    Withdrawn,
)
from bot.games.spill import hands, jobs, practice, rounds, seats, standings, tries
from bot.games.spill.messages import AskHint, Built, Judged, Opened, Reread, Solved
from bot.games.spill.options import (
    CLASSIC_BY_DEFAULT,
    ONE_SPILL,
    SEATS,
    UNTIMED,
    Mode,
    SpillOptions,
)
from bot.games.spill.state import Player, Round, SpillState, Try, Work
from bot.text import Phrase, mark, phrase, phrase_plural


class Spill(Game[SpillState, SpillOptions]):
    """The rules."""

    key = "spill"
    title = mark("Spill and Spell")
    state_type = SpillState
    options_type = SpillOptions
    presets: ClassVar[Mapping[Preset, Mapping[str, Any]]] = {
        "Classic": {"mode": "classic", "strict": True},  # not shown
        "Quick": {"mode": "same spill", "timer": 60, "target": 150},  # not shown
        "Easy": {"timer": 300, "target": 150},  # not shown
        "Classroom": {"mode": "classroom", "timer": 300, "rounds": 3},  # not shown
    }
    daily = mark("Daily Spill")
    teams = True

    def seat_range(self, options: SpillOptions) -> tuple[int, int]:
        return SEATS[options.mode]

    def start(self, setup: Setup, options: SpillOptions, turn: Turn) -> SpillState:
        mode = _mode(setup, options)
        state = SpillState(
            language=setup.language,
            options=options,
            mode=mode,
            pace=setup.pace,
            span=setup.span,
            drop_in=setup.drop_in,
            allowed=setup.content.allowed,
            banned=setup.content.banned,
            players=[
                Player(level=level, work=Work() if mode == "classroom" and not level else None)
                for level in setup.seats
            ],
            teacher=setup.host if mode == "classroom" else None,
        )
        state.teaching = state.teacher is not None and setup.seats.count(None) > 1
        if mode == "classic":
            rounds.roll_for_first(state, turn)
        rounds.begin(state, turn)
        return state

    def play(self, state: SpillState, action: Action, turn: Turn) -> None:
        round_ = state.round
        if isinstance(action, Forget):
            seats.forget(state, action.seat)
        elif isinstance(action, Judged | Built | Solved):
            if round_ and round_.number == action.round:
                _take_result(state, round_, action, turn)
        elif round_ is None:
            raise Refusal("This game is over. Start another with /spill play.")
        elif isinstance(action, Expired):
            _expire(state, round_, action.name, turn)
        else:
            _move(state, round_, action, turn)
        if state.round:
            if isinstance(action, Move | Judged):
                state.round.take_stock(action.seat)
            rounds.reveal_if_ready(state, state.round, turn)

    def waiting(self, state: SpillState) -> Mapping[int, Wait]:
        round_ = state.round
        if round_ is None or round_.phase != "building":
            return {}
        waits = round_.window.waiting(state)
        if state.untimed:
            return {seat: replace(wait, short=True) for seat, wait in waits.items()}
        if round_.window.pace == "relaxed" and (built := waits.keys() & round_.built):
            waits.update(dict.fromkeys(built, replace(waits[min(built)], owed=False)))
        return waits

    def standings(self, state: SpillState) -> Sequence[Standing] | None:
        return None if state.round else standings.final(state)

    def jobs(self, state: SpillState) -> Sequence[Job]:
        return jobs.needed(state)

    def glance(self, state: SpillState) -> object:
        if (round_ := state.round) is None:
            return ()
        return round_.phase, list(round_.built), list(round_.window.done)

    def ignored(self, pace: Pace, options: SpillOptions) -> Collection[str]:
        mode = options.mode
        applies = {
            "timer": mode not in UNTIMED and pace != "relaxed",
            "target": mode in ("auto", "classic"),
            "rounds": mode not in ("classic", *ONE_SPILL),
            "strict": mode != "young children",  # not shown
            "par": mode not in UNTIMED,
        }
        return [name for name, used in applies.items() if not used]

    def describe(self, state: SpillState, seat: int) -> Phrase | None:
        if state.round is None or not state.round.window.may_see(seat):
            return None
        return phrase("cubes {letters}", letters=state.round.letters)

    def affinity(self, state: SpillState, seat: int, text: str) -> float:
        round_ = state.round
        if round_ is None or len(text) > tries.LONGEST_TEXT:
            return 0.0
        if not round_.window.may_see(seat):
            return 0.5
        return tries.affinity(state, round_, text)

    def why_idle(self, state: SpillState, seat: int) -> Phrase | None:
        if state.watches(seat):
            return phrase("You are the teacher here, so you send no words. Press Report instead.")
        if state.round is None or seat in state.round.seats or state.players[seat].left:
            return None
        if state.mode == "classic":
            return phrase("It is not your turn. I will send you the cubes when it is.")
        return phrase("You joined after this spill had closed. You play from the next one.")

    def unranked(self, state: SpillState) -> Phrase | None:
        if state.cubes_count:
            return phrase("Young children’s games count cubes, not points, and are not ranked.")
        if state.mode == "practice":
            return phrase("Practice has hints and no timer, and is not ranked.")
        return None

    def rounds_played(self, state: SpillState) -> Mapping[int, int]:
        return {seat: player.turns for seat, player in enumerate(state.players)}

    def highlights(self, past: Sequence[Standing]) -> Sequence[Phrase]:
        longest = sorted({each.word for each in past if each.word}, key=lambda w: (-len(w), w))
        words: list[str | Phrase] = [
            phrase_plural("{word} ({count} letter)", "{word} ({count} letters)", len(w), word=w)
            for w in longest[:3]
        ]
        return [phrase("Longest words: {words}", words=words)] if words else []

    def record_timer(self, state: SpillState) -> int | None:
        return state.options.timer if self.variant(state) == "solitaire" else None

    def score(self, state: SpillState, points: int) -> Phrase:
        if state.cubes_count:
            return phrase_plural("{count} cube", "{count} cubes", points)
        return super().score(state, points)

    def scored_in(self, state: SpillState) -> str:
        return "cube" if state.cubes_count else self.unit

    def variant(self, state: SpillState) -> str:
        # Days of thought would set records that nobody against a timer could reach.
        leisurely = state.mode == "solitaire" and state.pace == "relaxed"
        return "relaxed solitaire" if leisurely else state.mode  # not shown


def _mode(setup: Setup, options: SpillOptions) -> Mode:
    if setup.drop_in:
        return "same spill"  # not shown
    if options.mode != "auto":
        return options.mode
    return "classic" if len(setup.seats) <= CLASSIC_BY_DEFAULT else "same spill"  # not shown


def _move(state: SpillState, round_: Round, action: Action, turn: Turn) -> None:
    if isinstance(action, Said | Done | Unseal) and (why := GAME.why_idle(state, action.seat)):
        raise Refusal(why)
    match action:
        case Said():
            tries.take(state, round_, action, turn)
            tries.keep_awake(state, round_, turn.now)
        case Reread():
            tries.reread(state, round_, action, turn)
        case AskHint(seat=seat):
            round_.window.check(state, seat, turn.now)
            turn.events.append(practice.hint(state, round_, seat))
            tries.keep_awake(state, round_, turn.now)
        case Withdrawn(seat=seat, message=message):
            tries.withdraw(state, round_, seat, message, turn)
        case Done(seat=seat):
            round_.window.finish(state, seat, turn.now)
            round_.hand(seat).done_by = None
            turn.events.append(hands.receipt(state, round_, seat))
        case Unseal(seat=seat):
            if round_.phase != "building":
                raise Refusal("This spill has closed. The reveal is coming.")
            round_.window.unseal(state, seat, turn.now)
            turn.events.append(Opened(seat=seat, step=state.step))
        case Joined(seat=seat):
            seats.join(state, round_, seat, turn)
        case Left(seat=seat):
            seats.leave(state, round_, seat, turn)
        case _:
            raise Refusal("That is no move in Spill and Spell. Send the words of a crossword.")


def _take_result(
    state: SpillState, round_: Round, result: Judged | Built | Solved, turn: Turn
) -> None:
    if isinstance(result, Judged):
        tries.settle(state, round_, result, turn)
    elif isinstance(result, Solved):
        if round_.solving:
            rounds.take_par(state, round_, result.par, turn)
    elif round_.thinking.pop(result.seat, None) is not None:
        built = Try(message=0, stamp=turn.now, layout=result.layout)
        round_.hand(result.seat).tries = [built]
        round_.take_stock(result.seat)
        if state.mode == "classic":
            rounds.take_par(state, round_, result.par, turn)


def _expire(state: SpillState, round_: Round, name: str, turn: Turn) -> None:
    if name == rounds.REST:
        rounds.go_on(state, round_, turn)
    elif name == rounds.STUCK:
        rounds.reveal(state, round_, turn)
    elif round_.window.expire(state, name, turn.now):
        rounds.close(state, round_, turn)


GAME = Spill()
