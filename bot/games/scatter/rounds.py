"""The course of a game: roll, answer, reveal, review, score, rest, and again until one has won."""

from bot.games.contract import Refusal, Turn
from bot.games.packed import Packed
from bot.games.scatter import doubts, favourites, marks, pacing, review, rolling
from bot.games.scatter.messages import Held, Judged, MoveOn, Revealed, ReviewOpened, Scored
from bot.games.scatter.state import Round, ScatterState

MOST_TIEBREAKS = 3


def begin(state: ScatterState, seats: list[int], turn: Turn, *, tiebreak: bool = False) -> None:
    """A tie-break is played on the last round's list."""
    if state.rounds and state.lists_to_come:
        state.list_name, state.categories = "", state.lists_to_come.pop(0)
    state.rounds.append(
        Round(
            letters=[],
            seats=seats[:],
            tiebreak=tiebreak,
            seed=turn.rng.getrandbits(32),
            categories=state.categories[:],
        )
    )
    state.latecomers, state.stop = [], None
    rolling.roll(state, turn)


def reveal(state: ScatterState, judged: Judged, turn: Turn) -> None:
    """Show the answers, and open the review if there is anything to review."""
    # A copy, as the action is logged after the doubts have been noted on its answers.
    answers = Packed(answer.but() for answer in judged.round.answers)
    state.rounds[-1] = judged.round.but(answers=answers)
    state.sheets, state.window, state.stop_calls = {}, None, {}
    state.phase, state.step = "review", state.step + 1
    state.disputes = doubts.select(state, judged.doubts)
    if not (seconds := pacing.review_time(state)):
        state.disputes = []
    if pacing.is_paced(state) and len(state.active) > 1:
        state.disputes, state.doubts_to_come = [], state.disputes
        return pacing.show_next(state, turn)
    turn.events.append(
        Revealed(
            number=len(state.rounds),
            round=state.round,
            doubts=state.disputes[:],
            step=state.step,
            review_until=turn.now + seconds if seconds else None,
        )
    )
    if not seconds:
        return score(state, turn)
    pacing.set_clock(state, turn.now, seconds)
    if state.pace != "live":
        turn.events += [ReviewOpened(seat=seat) for seat in state.voters]
    return None


def go_on(state: ScatterState, turn: Turn) -> None:
    """The clock of a review or breather has run out."""
    if state.phase == "breather":
        _play_next(state, turn)
    elif pacing.all_out(state):
        score(state, turn)
    else:
        pacing.show_next(state, turn)


def hurry(state: ScatterState, action: MoveOn, turn: Turn) -> None:
    """The host goes on at once, but cannot cut short the vote on a fresh challenge."""
    pacing.check_shown(state, action.shown)
    voting = any(dispute.upheld is None for dispute in state.disputes)
    if not (voting and pacing.all_out(state) and turn.now < state.voting_until):
        go_on(state, turn)
    elif pacing.clock(state).at > state.voting_until + 1:
        pacing.set_clock(state, turn.now, state.voting_until - turn.now)
        turn.events.append(Held(on=False, until=state.voting_until, step=state.step))
    else:
        raise Refusal("A challenge is being voted on. The scores follow in a few seconds.")


def score_if_all_ready(state: ScatterState, turn: Turn) -> None:
    if pacing.all_out(state) and set(state.voters) <= set(state.ready):
        score(state, turn)


def score(state: ScatterState, turn: Turn) -> None:
    """Close the review; then rest before the next round or tie-break, or end the game."""
    pacing.show_the_rest(state, turn)
    state.deadlines.clear()
    for dispute in state.disputes:
        if dispute.upheld is None:
            review.decide(state, dispute, turn)
    favourites.crown(state)
    state.round.points = marks.count(state, state.round)
    disputes, seats = state.disputes, _next_players(state)
    state.disputes, state.ready, state.shown, state.voting_until = [], [], None, 0
    if not seats:
        state.last_disputes = disputes
    rest = pacing.breather_time(state) if seats else 0
    if rest:
        state.phase, state.step = "breather", state.step + 1
        pacing.set_clock(state, turn.now, rest)
    if state.round.seats:
        turn.events.append(
            Scored(
                number=len(state.rounds),
                points=dict(state.round.points),
                totals=marks.totals(state),
                disputes=disputes,
                tied=[] if rounds_to_come(state) else seats,
                step=state.step,
                breather_until=turn.now + rest if rest else None,
                final=not seats,
            )
        )
    if not rest:
        _play_next(state, turn)


def rounds_to_come(state: ScatterState) -> bool:
    """Whether an ordinary round follows this one."""
    return state.pace != "sealed" and len(state.rounds) < state.options.rounds


def end_early(state: ScatterState, turn: Turn) -> None:
    """One player is left, and wins. What they have written is still revealed."""
    state.deadlines.clear()
    if state.phase == "review":
        score(state, turn)
    elif state.phase in ("star", "breather"):
        if state.phase == "star":
            state.rounds.pop()
        state.phase, state.step = "over", state.step + 1
    else:
        state.phase = "judging"


def _next_players(state: ScatterState) -> list[int]:
    """Everyone, the tied leaders (S10), or nobody if the game is over."""
    if state.pace == "sealed" or len(state.active) < 2:
        return []
    if rounds_to_come(state):
        return state.active
    leaders = [seat for seat, place in marks.ranking(state).items() if place == 1]
    tiebreaks = sum(played.tiebreak for played in state.rounds)
    contested = len(leaders) > 1 and tiebreaks < MOST_TIEBREAKS and bool(state.round.answers)
    return leaders if contested else []


def _play_next(state: ScatterState, turn: Turn) -> None:
    """Who plays is worked out again, as a breather leaves time to go, join or overrule."""
    state.deadlines.clear()
    state.on_hold = None
    if seats := _next_players(state):
        begin(state, seats, turn, tiebreak=not rounds_to_come(state))
    else:
        state.phase, state.step = "over", state.step + 1
