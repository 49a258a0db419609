"""The clock of a review and of the breather after it, and the host's hold on that clock.

A paced reveal shows one category at a time. Every category that is out stays open to challenges
and votes until the scores.
"""

from bot.games.contract import Refusal, Turn
from bot.games.deadlines import Deadline
from bot.games.scatter.messages import CategoryShown, Held, Hold
from bot.games.scatter.state import ScatterState

REVIEW, BREATHER = "review", "breather"
SMALL_TABLE = 6
TIME_TO_VOTE = 20
"""A challenge leaves at least this many seconds; in a long game, a whole review period."""
LONGEST_HOLD = 600
"""Seconds after which a table carries on without its host."""
GLANCE, PER_ANSWER, PER_DOUBT, LONGEST_LOOK = 8, 1, 6, 60
"""Seconds to read a category."""
LONGEST_LIVE_REVIEW = 900


def is_paced(state: ScatterState) -> bool:
    choice = state.options.reveal
    wanted = choice == "paced" or (choice == "auto" and _size(state) > SMALL_TABLE)
    return wanted and state.pace == "live" and bool(state.round.answers and state.people)


def review_time(state: ScatterState) -> float:
    """In seconds, or 0 if there is no review. It grows with a table that reads all at once."""
    options = state.options
    if not (state.people and state.round.answers and len(state.active) > 1):
        return 0
    if not (options.challenges or options.host_rules or state.disputes or state.doubts_to_come):
        return 0
    if state.pace != "live":
        return min(options.long_review, state.span)
    if state.shown is not None:
        return options.review
    return min(options.review * max(1, _size(state) / SMALL_TABLE), LONGEST_LIVE_REVIEW)


def breather_time(state: ScatterState) -> float:
    """It grows with the scores to be read, up to twice the setting."""
    return state.options.breather * min(2, max(1, len(state.active) / (2 * SMALL_TABLE)))


def all_out(state: ScatterState) -> bool:
    return state.shown in (None, len(state.categories))


def clock_name(state: ScatterState) -> str:
    """Each category has a deadline of its own, which its post shows and the card does not."""
    if state.phase == "breather":
        return BREATHER
    return REVIEW if all_out(state) else f"category {state.shown}"


def clock(state: ScatterState) -> Deadline:
    return state.deadlines[clock_name(state)]


def set_clock(state: ScatterState, now: float, seconds: float) -> None:
    short = state.pace == "live" or state.phase == "breather"
    state.deadlines = {clock_name(state): Deadline(at=now + seconds, short=short, grace=0)}
    state.on_hold = None


def show_next(state: ScatterState, turn: Turn) -> None:
    """Reveal a category, with the doubts about it. The last one stays for the review's time."""
    slot, played, reviewing = state.shown or 0, state.round, review_time(state)
    doubts, later = {}, []
    for doubt in state.doubts_to_come:
        if played.answers[doubt.answers[0]].slot != slot:
            later.append(doubt)
        elif doubt.upheld is None:
            doubts[len(state.disputes)] = doubt
            state.disputes.append(doubt)
    state.shown, state.doubts_to_come = slot + 1, later
    reading = GLANCE + PER_ANSWER * len(played.in_slot(slot)) + PER_DOUBT * len(doubts)
    seconds: float = min(reading, LONGEST_LOOK)
    if all_out(state):
        seconds = max(seconds, reviewing, state.voting_until - turn.now)
    set_clock(state, turn.now, seconds)
    turn.events.append(
        CategoryShown(
            number=len(state.rounds),
            slot=slot,
            doubts=doubts,
            step=state.step,
            reviewing=bool(reviewing),
            until=turn.now + seconds,
        )
    )


def show_the_rest(state: ScatterState, turn: Turn) -> None:
    while not all_out(state):
        show_next(state, turn)


def leave_time_to_vote(state: ScatterState, now: float) -> None:
    deadline = clock(state)
    needed = TIME_TO_VOTE if deadline.short else min(state.options.long_review, state.span)
    state.voting_until = now + needed
    if all_out(state):
        deadline.extend(max(0, needed - _left(deadline, now)))


def check_shown(state: ScatterState, shown: int) -> None:
    """The host's buttons act on the category that they were drawn for."""
    if shown != (state.shown or 0):
        raise Refusal("The reveal has moved on since that button was shown.")


def hold(state: ScatterState, action: Hold, turn: Turn) -> None:
    check_shown(state, action.shown)
    if state.pace != "live":
        raise Refusal("Only a live table can be held.")
    if action.on == (state.on_hold is not None):
        return
    now = turn.now
    if state.on_hold is None:
        left = _left(clock(state), now)
        set_clock(state, now, max(left, LONGEST_HOLD))
        state.on_hold = left
    else:
        for_votes = state.voting_until - now if all_out(state) else 0
        set_clock(state, now, max(state.on_hold, GLANCE, for_votes))
    if state.phase == "review":
        turn.events.append(Held(on=action.on, until=clock(state).at, step=state.step))


def _left(deadline: Deadline, now: float) -> float:
    return deadline.at - now if deadline.held is None else deadline.held


def _size(state: ScatterState) -> int:
    return len(set(state.round.seats) - set(state.left))
