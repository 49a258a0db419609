"""The course of a game: who spills, when the crosswords are revealed, and when it ends.

A round is `building` while its window is open, `judging` until the last try has its verdict and
the computers have built, then `revealed` until its par is in and the table has had a look.
"""

from bot.games.contract import Pace, Turn
from bot.games.deadlines import Deadline
from bot.games.spill import classroom, hands
from bot.games.spill.crossword.manners import is_rude
from bot.games.spill.cubes import cubes, deal
from bot.games.spill.messages import (
    Abandoned,
    Entry,
    ParFound,
    Report,
    Revealed,
    Rolled,
    Spilled,
    Tied,
)
from bot.games.spill.options import ONE_SPILL
from bot.games.spill.state import Par, Round, SpillState
from bot.games.window import Window
from bot.words.alphabet import alphabet

REST = "rest"
REST_SECONDS = 12
"""Time to look at a reveal before the next timer starts, and the longest wait for a late par."""
STUCK = "stuck"
STUCK_SECONDS = 600
"""After this, a round goes on without a verdict or a computer's crossword that never came."""
UNTIMED_IDLE = 1800
QUIET_SPILLS = 3


def roll_for_first(state: SpillState, turn: Turn) -> None:
    """The letter nearest to A starts; tied players roll again."""
    seats, throws = state.playing(), []
    order = alphabet(state.spoken).letters.upper()
    while len(seats) > 1:
        throw = {seat: turn.rng.choice(turn.rng.choice(cubes(state.spoken))) for seat in seats}
        throws.append(throw)
        seats = [seat for seat in seats if throw[seat] == min(throw.values(), key=order.index)]
    state.first = seats[0]
    state.queue = _in_turn(state, state.playing())
    turn.events.append(Rolled(throws=throws, first=state.first))


def begin(state: SpillState, turn: Turn) -> None:
    """Spill for the next player, or for everybody."""
    seats = [state.queue.pop(0)] if state.mode == "classic" else state.playing()
    people = state.people(seats)
    letters, respills = deal(turn.rng, state.spoken)
    pace: Pace = state.pace if state.has_timer else "relaxed"
    window = Window(
        pace=pace,
        timer=state.options.timer,
        span=UNTIMED_IDLE if state.pace == "live" else state.span,
        drop_in=state.drop_in,
        seats=people,
    )
    state.step += 1
    state.deadlines.clear()
    state.round = round_ = Round(
        number=state.round.number + 1 if state.round else 1,
        letters=letters,
        respills=respills,
        opened=turn.now,
        seats=seats,
        window=window,
        thinking={s: turn.rng.getrandbits(32) for s in seats if s not in people},
        solving=state.mode == "practice" or (state.options.par and not state.cubes_count),
    )
    if people or state.drop_in:
        window.open(state, turn.now)
        turn.events.extend(Spilled(seat=seat, step=state.step) for seat in people)
    else:
        close(state, round_, turn)


def close(state: SpillState, round_: Round, turn: Turn) -> None:
    """Take no more tries."""
    round_.phase = "judging"
    state.deadlines[STUCK] = Deadline(at=turn.now + STUCK_SECONDS, short=True)
    reveal_if_ready(state, round_, turn)


def reveal_if_ready(state: SpillState, round_: Round, turn: Turn) -> None:
    """Reveal a closed round once every try is judged and every computer has built."""
    if round_.phase == "judging" and not round_.thinking and not round_.unjudged:
        reveal(state, round_, turn)


def reveal(state: SpillState, round_: Round, turn: Turn) -> None:
    """Score each seat's best try and show them all."""
    entries = [_score(state, round_, seat) for seat in round_.seats]
    entries.sort(key=lambda entry: (entry.layout is None, -entry.points))
    if round_.window.seats:
        state.quiet = 0 if any(s in round_.hands for s in round_.window.seats) else state.quiet + 1
    classroom.confirm(state, round_)
    round_.scores = {entry.seat: entry.points for entry in entries}
    round_.phase, round_.hands, round_.thinking = "revealed", {}, {}
    round_.built, round_.unjudged = [], []
    state.step += 1
    state.deadlines.clear()
    if entries or state.mode != "classic":
        turn.events.append(
            Revealed(
                number=round_.number,
                letters=round_.letters,
                entries=entries,
                par=_hold_against_par(state, round_),
            )
        )
    else:
        round_.solving = False
    end_lap(state, turn)
    if round_.solving or _needs_rest(state, round_):
        state.deadlines[REST] = Deadline(at=turn.now + REST_SECONDS, short=True, grace=0)
    else:
        go_on(state, round_, turn)


def take_par(state: SpillState, round_: Round, par: Par | None, turn: Turn) -> None:
    """Keep par for the reveal, or post it by itself if the reveal has gone."""
    round_.solving, round_.par = False, par
    if round_.phase != "revealed":
        return
    if par := _hold_against_par(state, round_):
        turn.events.append(
            ParFound(number=round_.number, letters=round_.letters, par=par, scores=round_.scores)
        )
    if not _needs_rest(state, round_):
        go_on(state, round_, turn)


def go_on(state: SpillState, round_: Round, turn: Turn) -> None:
    """After a reveal: the next spill, or the end."""
    if has_more(state, round_):
        begin(state, turn)
        return
    if _abandoned(state):
        turn.events.append(Abandoned(spills=state.quiet))
    if state.teacher is not None and not state.players[state.teacher].left:
        turn.events.append(report(state, state.teacher))
    state.step += 1
    state.deadlines.clear()
    state.round = None


def report(state: SpillState, reader: int) -> Report:
    """How each pupil has done so far."""
    work = {s: p.work for s, p in enumerate(state.players) if p.work and not state.watches(s)}
    return Report(seat=reader, totals={s: state.players[s].total for s in work}, work=work)


def has_more(state: SpillState, round_: Round) -> bool:
    """Whether another spill follows this one."""
    if _abandoned(state) or not state.people(state.playing()):
        return False
    if state.mode == "classic":
        return bool(state.queue) and len(_contenders(state)) > 1
    single = state.drop_in or state.mode in ONE_SPILL
    return not single and round_.number < state.options.rounds


def _score(state: SpillState, round_: Round, seat: int) -> Entry:
    player, best = state.players[seat], hands.best(state, round_.sent_by(seat))
    layout = best.layout if best else None
    points = state.worth(layout)
    player.total += points
    player.turns += 1
    if player.playoffs:
        player.tiebreaks.append(points)
    if layout:
        player.built = True
        polite = [word for word in layout.words if not is_rude(word, state.spoken)]
        player.word = max([player.word or "", *polite], key=len) or None
    return Entry(seat=seat, layout=layout, points=points, total=player.total)


def _hold_against_par(state: SpillState, round_: Round) -> Par | None:
    """Add par to each player's tally. One that a player beat was not the best possible."""
    if round_.par is None:
        return None
    score = round_.par.layout.score
    for seat, points in round_.scores.items():
        state.players[seat].par_points += score
        state.players[seat].against_par += points
    beaten = any(points > score for points in round_.scores.values())
    return Par(layout=round_.par.layout, proven=round_.par.proven and not beaten)


def _in_turn(state: SpillState, seats: list[int]) -> list[int]:
    return sorted(seats, key=lambda seat: (seat - state.first) % len(state.players))


def _contenders(state: SpillState) -> list[int]:
    """Who can still win: everybody, or those in the latest tie-break."""
    playing = state.playing()
    stage = max((state.players[seat].playoffs for seat in playing), default=0)
    return [seat for seat in playing if state.players[seat].playoffs == stage]


def end_lap(state: SpillState, turn: Turn) -> None:
    """When all have had as many turns, queue the next lap unless the race is won."""
    seats = _contenders(state)
    if state.mode != "classic" or state.queue or len(seats) < 2 or _abandoned(state):
        return
    top = max(state.players[seat].total for seat in seats)
    if top >= state.options.target or state.players[seats[0]].playoffs:
        seats = [seat for seat in seats if state.players[seat].total == top]
        if len(seats) == 1:
            return
        for seat in seats:
            state.players[seat].playoffs += 1
        turn.events.append(Tied(seats=seats, total=top))
    state.queue = _in_turn(state, seats)


def _abandoned(state: SpillState) -> bool:
    a_lap = len(state.people(state.playing())) if state.mode == "classic" else 0
    return state.quiet >= max(QUIET_SPILLS, a_lap)


def _needs_rest(state: SpillState, round_: Round) -> bool:
    next_up = state.queue[:1] if state.mode == "classic" else state.playing()
    return state.pace == "live" and has_more(state, round_) and bool(state.people(next_up))
