"""Scattergories Junior.

Everybody answers the same categories in secret. An answer that nobody else gave is circled: 2
points if it starts with the key letter, 1 if not. The highest total wins, and tied leaders play up
to three tie-breaks. docs/rules.md numbers each rule (S1 to S17); `options.py` lists the settings.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from bot.games.contract import Game, Job, Preset, Refusal, Setup, Standing, Turn, Wait
from bot.games.messages import Action, Expired, Forget, Joined, Left, Said
from bot.games.scatter import answering, deal, marks, precedents, review, rounds
from bot.games.scatter.judge import judge
from bot.games.scatter.messages import (
    Ballot,
    Challenge,
    Judged,
    Overrule,
    PickLetter,
    Place,
    Ready,
    Vote,
)
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.state import ScatterState
from bot.games.window import LATE
from bot.text import mark, say
from bot.words.text import fold

ERASED = mark("(erased)")


class Scatter(Game[ScatterState, ScatterOptions]):
    key = "scatter"
    title = mark("Scattergories Junior")
    state_type = ScatterState
    options_type = ScatterOptions
    daily = mark("Daily List")
    rulings = precedents.TOPIC
    presets: ClassVar[Mapping[Preset, Mapping[str, Any]]] = {
        "Quick": {"timer": 60, "rounds": 1, "review": 30},
        "Easy": {"timer": 180, "categories": 4, "letters": "ABCDFGHLMPRST", "padding": False},
        "Classroom": {"timer": 240, "review": 120, "challenges": 1, "star": False},
    }

    def seat_range(self, options: ScatterOptions) -> tuple[int, int]:
        return 2, 200

    def start(self, setup: Setup, options: ScatterOptions, turn: Turn) -> ScatterState:
        dealt = deal.deal_list(setup, options, turn.rng)
        state = ScatterState(
            options=options,
            pace="sealed" if setup.drop_in else setup.pace,
            span=setup.span,
            drop_in=setup.drop_in,
            language=setup.language,
            levels=setup.seats[:],
            list_name=dealt.name,
            categories=list(dealt.categories),
            banned=[*map(fold, setup.content.banned)],
            allowed=[*map(fold, setup.content.allowed)],
        )
        rounds.begin(state, state.active, turn)
        return state

    def play(self, state: ScatterState, action: Action, turn: Turn) -> None:
        match action, state.phase:
            case Judged(step=step), phase:
                if (step, phase) == (state.step, "judging"):
                    rounds.reveal(state, action, turn)
            case Expired(name=name), _:
                _expire(state, name, turn)
            case Left(seat=seat), _:
                _leave(state, seat, turn)
            case Forget(seat=seat), _:
                _forget(state, seat)
            case Overrule(), _:
                review.overrule(state, action, turn)
            case _, "answering":
                assert state.window is not None
                answering.play(state, state.window, action, turn)
            case Joined(), _:
                raise Refusal("This round is closed. Join when the next one opens.")
            case Place(), "placing":
                answering.place(state, action, turn)
            case PickLetter(), "star":
                rounds.pick(state, action.seat, action.letter, turn.now, turn)
            case Said(), "star":
                rounds.pick(state, action.seat, action.text, action.stamp, turn)
            case Challenge() | Vote() | Ready(), "review":
                _review(state, action, turn)
            case _:
                raise Refusal(LATE)

    def waiting(self, state: ScatterState) -> Mapping[int, Wait]:
        if state.phase == "answering" and state.window:
            return state.window.waiting(state)
        match state.phase:
            case "star":
                owing = [state.roller]
            case "placing":
                owing = answering.unsure(state)
            case "review":
                owing = [seat for seat in state.people if seat not in state.ready]
            case _:
                return {}
        return {
            seat: Wait(
                owed=True, listening=state.phase == "star", short=deadline.short, until=deadline.at
            )
            for deadline in state.deadlines.values()
            for seat in owing
        }

    def standings(self, state: ScatterState) -> Sequence[Standing] | None:
        return marks.standings(state) if state.phase == "over" else None

    def jobs(self, state: ScatterState) -> Sequence[Job]:
        if state.phase != "judging":
            return ()
        work = partial(judge, state)
        return [Job(f"judge {state.step}", work, recall=precedents.TOPIC, referee=True)]

    def dealt(self, state: ScatterState) -> Sequence[str]:
        return state.categories

    def glance(self, state: ScatterState) -> object:
        verdicts = [dispute.upheld for dispute in state.disputes]
        return set(state.sheets), len(state.want_time), verdicts, state.phase == "placing"


def _expire(state: ScatterState, name: str, turn: Turn) -> None:
    if name == rounds.STAR:
        rounds.set_letter(state, None, turn)
    elif name == review.REVIEW:
        rounds.score(state, turn)
    elif name == answering.PLACING:
        state.phase = "judging"
    elif state.window and state.window.expire(state, name, turn.now):
        answering.close(state, turn)


def _review(state: ScatterState, action: Challenge | Vote | Ready, turn: Turn) -> None:
    if isinstance(action, Challenge):
        review.challenge(state, action, turn)
    elif isinstance(action, Vote):
        review.vote(state, action, turn)
    else:
        if action.seat not in state.ready:
            state.ready.append(action.seat)
        turn.events.append(Ballot(seat=action.seat))
    _score_if_all_ready(state, turn)


def _score_if_all_ready(state: ScatterState, turn: Turn) -> None:
    if set(state.people) <= set(state.ready):
        rounds.score(state, turn)


def _leave(state: ScatterState, seat: int, turn: Turn) -> None:
    state.left.append(seat)
    state.sheets.pop(seat, None)
    if len(state.active) == 1 and not state.drop_in:
        rounds.end_early(state, turn)
    elif state.phase == "star" and seat == state.roller:
        rounds.set_letter(state, None, turn)
    elif state.phase == "answering" and state.window:
        state.window.leave(state, seat, turn.now)
        answering.turn_timer_if_agreed(state, state.window, turn)
    elif state.phase == "review":
        _score_if_all_ready(state, turn)


def _forget(state: ScatterState, seat: int) -> None:
    state.sheets.pop(seat, None)
    for played in state.rounds:
        played.unplaced.pop(seat, None)
        for answer in played.answers:
            if answer.seat == seat:
                answer.text, answer.core = say(ERASED), answer.core and say(ERASED)
    if state.phase == "judging":
        # The referee may be at work on the old sheets; its result must not bring them back.
        state.step += 1


GAME = Scatter()
