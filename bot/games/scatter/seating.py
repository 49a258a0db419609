"""People who come, go or are erased once a game is under way."""

from bot.games.contract import Refusal, Turn
from bot.games.scatter import answering, rolling, rounds
from bot.games.scatter.messages import Noted, SheetDealt
from bot.games.scatter.state import ScatterState
from bot.games.window import CLOSE
from bot.text import mark, phrase

ERASED = mark("(erased)")


def takes_latecomers(state: ScatterState) -> bool:
    """Whether somebody who joined now would have an ordinary round to play."""
    if state.phase == "over":
        return False
    playing = state.phase in ("star", "answering") and not state.round.tiebreak
    return playing or rounds.rounds_to_come(state)


def join(state: ScatterState, seat: int, turn: Turn) -> None:
    """Into this round if it is still open, or else the next ordinary one."""
    played, close = state.round, state.deadlines.get(CLOSE)
    is_open = close is not None and close.allows(turn.now) and close.grace > 0
    number = len(state.rounds)
    if state.window and is_open and not played.tiebreak:
        state.window.join(state, seat, turn.now)
        played.seats.append(seat)
        turn.events.append(SheetDealt(seat=seat))
    else:
        if state.phase == "star" and not played.tiebreak:
            played.seats.append(seat)
        elif state.phase != "over" and rounds.rounds_to_come(state):
            state.latecomers.append(seat)
            number += 1
        else:
            raise Refusal("This game has no round left to join. Catch the next one.")
        text = phrase("You have a seat, and play from round {number}.", number=number)
        turn.events.append(Noted(seat=seat, text=text))
    state.levels.append(None)


def leave(state: ScatterState, seat: int, turn: Turn) -> None:
    state.left.append(seat)
    state.discard_sheet(seat)
    state.stop_calls.pop(seat, None)
    state.favourites.pop(seat, None)
    if len(state.active) == 1 and not state.drop_in:
        rounds.end_early(state, turn)
    elif state.phase == "star" and seat == state.roller:
        rolling.set_letter(state, None, turn)
    elif state.phase == "answering" and state.window:
        state.window.leave(state, seat, turn.now)
        answering.turn_timer_if_agreed(state, state.window, turn)
    elif state.phase == "review":
        rounds.score_if_all_ready(state, turn)


def forget(state: ScatterState, seat: int) -> None:
    state.discard_sheet(seat)
    for played in state.rounds:
        played.unplaced.pop(seat, None)
        for answer in played.answers:
            if answer.seat == seat:
                answer.text, answer.core = ERASED, answer.core and ERASED
    if state.phase == "judging":
        # The referee may be at work on the old sheets; its result must not bring them back.
        state.step += 1
