"""Scattergories Junior.

Everybody answers the same categories in secret. An answer that nobody else gave is circled: 2
points if it starts with the key letter, 1 if not. The highest total wins, and tied leaders play up
to three tie-breaks. The Grown-up and Stop presets require the letter, and score otherwise.
docs/rules.md numbers each rule; `options.py` lists the settings.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from bot.games.contract import Game, Job, Pace, Refusal, Setup, Standing, Turn, Wait
from bot.games.messages import Action, Expired, Forget, Joined, Left, Retime, Said, Withdrawn
from bot.games.scatter import (
    answering,
    favourites,
    identity,
    limits,
    lists,
    marks,
    pacing,
    placing,
    precedents,
    review,
    rolling,
    rounds,
    seating,
    stop,
)
from bot.games.scatter import messages as m
from bot.games.scatter.judge import judge
from bot.games.scatter.options import PRESETS, ScatterOptions
from bot.games.scatter.state import ScatterState
from bot.games.window import LATE
from bot.languages import language
from bot.text import Phrase, mark, phrase
from bot.words.text import key

Settling = m.Challenge | m.ChallengeSeveral | m.Vote | m.Ready


class Scatter(Game[ScatterState, ScatterOptions]):
    key = "scatter"
    title = mark("Scattergories Junior")
    state_type = ScatterState
    options_type = ScatterOptions
    daily = mark("Daily List")
    teams = True
    rulings = precedents.TOPIC
    presets = PRESETS

    def seat_range(self, options: ScatterOptions) -> tuple[int, int]:
        return 2, 200

    def check(self, pace: Pace, options: ScatterOptions) -> None:
        limits.check(pace, options)

    def ignored(self, pace: Pace, options: ScatterOptions) -> Collection[str]:
        return limits.ignored(pace, options)

    def start(self, setup: Setup, options: ScatterOptions, turn: Turn) -> ScatterState:
        if setup.drop_in:
            options = options.model_copy(update={"host_rules": False})  # It has no host.
        else:
            limits.check(setup.pace, options)
        spoken = language(setup.language)
        first, *later = lists.for_game(setup, options, turn.rng)
        state = ScatterState(
            language=setup.language,
            options=options,
            pace="sealed" if setup.drop_in else setup.pace,
            span=setup.span,
            drop_in=setup.drop_in,
            levels=setup.seats[:],
            list_name=first.name,
            categories=list(first.categories),
            lists_to_come=[list(each.categories) for each in later],
            banned=[spelt for word in setup.content.banned if (spelt := key(word, spoken))],
            allowed=[key(word, spoken) for word in setup.content.allowed],
        )
        rounds.begin(state, state.active, turn)
        return state

    def advance(self, state: ScatterState, action: Action, turn: Turn) -> None:
        # A moderator who calls time ends the whole reveal, and not just one category.
        if isinstance(action, Retime) and action.how == "cut":
            pacing.show_the_rest(state, turn)
        super().advance(state, action, turn)

    def play(self, state: ScatterState, action: Action, turn: Turn) -> None:
        match action, state.phase:
            case m.Judged(step=step), phase:
                if (step, phase) == (state.step, "judging"):
                    rounds.reveal(state, action, turn)
            case m.StopChecked(), _:
                stop.settle(state, action, turn)
            case Expired(name=name), _:
                _expire(state, name, turn)
            case Joined(seat=seat), _:
                seating.join(state, seat, turn)
            case Left(seat=seat), _:
                seating.leave(state, seat, turn)
            case Forget(seat=seat), _:
                seating.forget(state, seat)
            case m.Overrule(), _:
                review.overrule(state, action, turn)
            case m.RollAgain(), "answering":
                rolling.roll_again(state, turn)
            case _, "answering":
                assert state.window is not None
                answering.play(state, state.window, action, turn)
            case m.Place() | m.Reread() | Withdrawn(), "placing":
                answering.amend(state, action, turn)
            case m.PickLetter(), "star":
                rolling.pick(state, action.seat, action.letter, turn.now, turn)
            case Said(), "star":
                rolling.pick(state, action.seat, action.text, action.stamp, turn)
            case m.MoveOn(), "review" | "breather":
                rounds.hurry(state, action, turn)
            case m.Hold(), "review" | "breather":
                pacing.hold(state, action, turn)
            case m.Favour(), "review":
                favourites.favour(state, action, turn)
            case m.Challenge() | m.ChallengeSeveral() | m.Vote() | m.Ready(), "review":
                _settle(state, action, turn)
            case _:
                raise _out_of_turn(state, action)
        if state.phase == "over":
            state.result = marks.standings(state)

    def waiting(self, state: ScatterState) -> Mapping[int, Wait]:
        if state.phase == "answering" and state.window:
            return state.window.waiting(state)
        match state.phase:
            case "star":
                owing = [state.roller]
            case "placing":
                owing = placing.unsure(state)
            case "review" if pacing.all_out(state):
                owing = sorted(set(state.voters) - set(state.ready))
            case _:
                return {}
        for deadline in state.deadlines.values():
            listening = state.phase == "star"
            wait = Wait(owed=True, listening=listening, short=deadline.short, until=deadline.at)
            return dict.fromkeys(owing, wait)
        return {}

    def standings(self, state: ScatterState) -> Sequence[Standing] | None:
        return (state.result or marks.standings(state)) if state.phase == "over" else None

    def why_idle(self, state: ScatterState, seat: int) -> Phrase | None:
        if seat in state.latecomers:
            return phrase(
                "You have a seat, and play from round {number}.", number=len(state.rounds) + 1
            )
        if seat not in state.round.seats:
            return phrase("Only the tied leaders play this tie-break.")
        return None

    def describe(self, state: ScatterState, seat: int) -> Phrase | None:
        return identity.describe(state, seat)

    def affinity(self, state: ScatterState, seat: int, text: str) -> float:
        return identity.affinity(state, seat, text)

    def rounds_played(self, state: ScatterState) -> Mapping[int, int]:
        """The round that somebody walked out of is not one of theirs."""
        count = dict.fromkeys(range(len(state.levels)), 0)
        for played in (played for played in state.rounds if not played.tiebreak):
            answered = {answer.seat for answer in played.answers}
            for seat in played.seats:
                count[seat] += seat in answered or seat not in state.left
        return count

    def highlights(self, past: Sequence[Standing]) -> Sequence[Phrase]:
        latest = list(dict.fromkeys(each.word for each in reversed(past) if each.word))
        answers: list[str | Phrase] = [*latest[:3]]
        return [phrase("Nobody else thought of: {answers}", answers=answers)] if answers else []

    def unranked(self, state: ScatterState) -> Phrase | None:
        if state.options.host_rules:
            return phrase("Not ranked: the host ruled alone.")
        return None

    def jobs(self, state: ScatterState) -> Sequence[Job]:
        if state.phase == "answering":
            return stop.jobs(state)
        if state.phase != "judging":
            return ()
        work = partial(judge, state)
        return [Job(f"judge {state.step}", work, recall=precedents.TOPIC, referee=True)]

    def dealt(self, state: ScatterState) -> Sequence[str]:
        if state.options.typed:
            return ()
        return [name for each in (state.categories, *state.lists_to_come) for name in each]

    def resting(self, state: ScatterState) -> bool:
        return state.phase == "breather"

    def glance(self, state: ScatterState) -> object:
        verdicts = [dispute.upheld for dispute in state.disputes if state.shown is None]
        calls = len(state.want_time), state.stop is None, state.on_hold is None
        return set(state.sheets), calls, verdicts, state.phase == "placing"


def _expire(state: ScatterState, name: str, turn: Turn) -> None:
    if name == rolling.STAR:
        rolling.set_letter(state, None, turn)
    elif state.phase in ("review", "breather"):
        rounds.go_on(state, turn)
    elif name == placing.PLACING:
        placing.settle(state, turn)
    elif state.window and state.window.expire(state, name, turn.now):
        answering.close(state, turn)


def _settle(state: ScatterState, action: Settling, turn: Turn) -> None:
    if action.seat in state.latecomers:
        raise Refusal("You play from the next round, so you have no vote in this one.")
    match action:
        case m.Ready():
            if action.seat not in state.ready:
                state.ready.append(action.seat)
            turn.events.append(m.Ballot(seat=action.seat))
        case _ if not pacing.review_time(state):
            raise Refusal("This table plays without challenges.")
        case m.Vote():
            review.vote(state, action, turn)
        case m.ChallengeSeveral():
            review.challenge(state, action, turn)
        case m.Challenge(seat=seat, hosts=hosts):
            one = [review.single(action.charge, action.answer, action.other)]
            review.challenge(
                state, m.ChallengeSeveral(seat=seat, complaints=one, hosts=hosts), turn
            )
    rounds.score_if_all_ready(state, turn)


def _out_of_turn(state: ScatterState, action: Action) -> Refusal:
    if not isinstance(action, Said):
        return Refusal("That part of the round is over. See the table's card for what is next.")
    if action.seat not in state.round.seats:
        return Refusal("You are not playing this round. Watch the channel for your turn.")
    return Refusal(LATE)


GAME = Scatter()
