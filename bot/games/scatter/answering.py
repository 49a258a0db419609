"""The part of a round in which sheets are filled in (S4, S5)."""

from bot.games.contract import Refusal, Turn
from bot.games.deadlines import Deadline
from bot.games.messages import Action, Done, Said, Unseal, Withdrawn
from bot.games.scatter import intake, stop
from bot.games.scatter.messages import (
    CallStop,
    MoreTime,
    Opened,
    Place,
    PleasePlace,
    Receipt,
    SheetDealt,
    TimerTurned,
)
from bot.games.scatter.state import ScatterState
from bot.games.window import CLOSE, Window
from bot.languages import language

PLACING = "placing"
TIME_TO_PLACE, LONG_TIME_TO_PLACE = 20, 6 * 3600
"""Seconds after the close in which answers sent in time may still be given their category."""


def begin(state: ScatterState, turn: Turn) -> None:
    """The key letters are known: hand out the sheets."""
    still_playing = set(state.people)
    people = [seat for seat in state.round.seats if seat in still_playing]
    state.phase, state.step = "answering", state.step + 1
    state.want_time, state.extended = [], False
    state.window = Window(
        pace=state.pace,
        timer=state.options.timer * len(state.round.letters),
        span=state.span,
        drop_in=state.drop_in,
        seats=people,
    )
    state.window.open(state, turn.now)
    turn.events += [SheetDealt(seat=seat) for seat in people]


def play(state: ScatterState, window: Window, action: Action, turn: Turn) -> None:
    match action:
        case Said(seat=seat):
            window.check(state, seat, action.stamp)
            stop.check_may_write(state, seat, action.stamp)
            sheet, slots = state.sheet(seat), state.slots(state.round)
            commands, too_long = intake.take(sheet, action, slots, language(state.language))
            state.hand_in(seat, sheet)
            if "more_time" in commands:
                return play(state, window, MoreTime(seat=seat), turn)
            if "done" in commands and not (too_long or action.guessed):
                window.finish(state, seat, min(turn.now, action.stamp))
            turn.events.append(Receipt(seat=seat, too_long=[text[:30] for text in too_long[:3]]))
            if "stop" in commands and stop.applies(state) and not action.guessed:
                stop.call_with_sheet(state, seat, turn)
        case Withdrawn(seat=seat):
            window.check(state, seat, turn.now)
            if (sheet := state.sheet(seat)).withdraw(action.message):
                state.hand_in(seat, sheet)
        case Place():
            place(state, action, turn)
        case Done(seat=seat):
            if state.sheet(seat).loose:
                raise Refusal(
                    "Some of your answers have no category yet. Place or drop them first."
                )
            window.finish(state, seat, turn.now)
            turn.events.append(Receipt(seat=seat))
        case Unseal(seat=seat):
            window.unseal(state, seat, turn.now)
            window.check(state, seat, turn.now)
            turn.events.append(Opened(seat=seat))
        case MoreTime(seat=seat):
            _ask_for_time(state, window, seat, turn)
        case CallStop(seat=seat):
            stop.call(state, seat, turn)
        case _:
            raise Refusal("That is not possible while answers are being written. Try again later.")
    return None


def place(state: ScatterState, action: Place, turn: Turn) -> None:
    sheet = state.sheet(action.seat)
    if not sheet.loose or action.token != sheet.token:
        raise Refusal("Your sheet has changed since I asked that. Use my latest message.")
    if action.where == "order":
        sheet.place_in_order(len(state.slots(state.round)))
    elif action.where == "nowhere":
        sheet.drop_loose()
    elif action.where in range(len(state.slots(state.round))):
        sheet.place_first(action.where)
    else:
        raise Refusal("Choose one of the categories on your sheet.")
    state.hand_in(action.seat, sheet)
    turn.events.append(Receipt(seat=action.seat))
    if state.phase == "placing" and not unsure(state):
        state.deadlines[PLACING].cut(turn.now)


def unsure(state: ScatterState) -> list[int]:
    """The seats with answers that have no category yet."""
    return [seat for seat in state.sheets if state.sheet(seat).loose and seat not in state.left]


def close(state: ScatterState, turn: Turn) -> None:
    """Time is up. Nothing new counts, but an open question may still be answered."""
    asked = unsure(state)
    state.phase = "placing" if asked else "judging"
    if asked:
        state.deadlines[PLACING] = (
            Deadline.after_prompts(turn.now, TIME_TO_PLACE)
            if state.pace == "live" or state.drop_in
            else Deadline(at=turn.now + min(state.span / 4, LONG_TIME_TO_PLACE))
        )
        turn.events += [PleasePlace(seat=seat) for seat in asked]


def turn_timer_if_agreed(state: ScatterState, window: Window, turn: Turn) -> None:
    deadline = state.deadlines.get(CLOSE)
    agreed = state.want_time and set(window.seats) <= set(state.want_time)
    if agreed and not state.extended and deadline and deadline.grace > 0:
        state.extended, window.done = True, []
        deadline.extend(window.timer)
        turn.events.append(TimerTurned(until=deadline.at))


def _ask_for_time(state: ScatterState, window: Window, seat: int, turn: Turn) -> None:
    window.check(state, seat, turn.now)
    if window.pace != "live":
        raise Refusal("More time is for live rounds. A moderator can add time to this one.")
    if state.stop:
        raise Refusal("Stop has been called already.")
    if state.extended:
        raise Refusal("The timer has already been turned over once in this round.")
    if seat not in state.want_time:
        state.want_time.append(seat)
    turn_timer_if_agreed(state, window, turn)
    turn.events.append(Receipt(seat=seat))
