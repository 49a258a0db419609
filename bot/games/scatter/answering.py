"""The part of a round in which sheets are filled in (S4, S5)."""

from bot.games.contract import Refusal, Turn
from bot.games.messages import Action, Done, Said, Unseal, Withdrawn
from bot.games.scatter import intake, placing, stop
from bot.games.scatter.messages import (
    CallStop,
    MoreTime,
    Opened,
    Place,
    Receipt,
    Reread,
    SheetDealt,
    TimerTurned,
)
from bot.games.scatter.sheet import Sheet
from bot.games.scatter.state import ScatterState
from bot.games.talk import Command, word_for
from bot.games.window import CLOSE, Window
from bot.languages import Language, language
from bot.text import Phrase, phrase


def begin(state: ScatterState, turn: Turn) -> None:
    """The key letters are known: hand out the sheets."""
    still_playing = set(state.people)
    people = [seat for seat in state.round.seats if seat in still_playing]
    state.phase, state.step = "answering", state.step + 1
    state.want_time, state.extended, state.blank_sheets = [], False, {}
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
        case Said():
            _hear(state, window, action, turn)
        case Place() | Reread() | Withdrawn():
            amend(state, action, turn)
        case Done(seat=seat):
            window.finish(state, seat, turn.now)
            turn.events.append(Receipt(seat=seat))
        case Unseal(seat=seat):
            window.unseal(state, seat, turn.now)
            window.check(state, seat, turn.now)
            turn.events.append(Opened(seat=seat))
        case MoreTime(seat=seat):
            _ask_for_time(state, window, seat, turn)
            turn.events.append(Receipt(seat=seat))
        case CallStop(seat=seat):
            stop.call(state, seat, turn)
        case _:
            raise Refusal("That is not possible while answers are being written. Try again later.")


def amend(state: ScatterState, action: Place | Reread | Withdrawn, turn: Turn) -> None:
    """These add nothing new, so they are still taken after time is up."""
    if isinstance(action, Place):
        return placing.place(state, action, turn)
    seat, sheet = action.seat, state.sheet(action.seat)
    stop.check_may_write(state, seat, turn.now)
    if isinstance(action, Reread):
        size = len(state.slots(state.round))
        too_long = intake.reread(sheet, action.message, size, as_talk=action.as_talk)
        turn.events.append(Receipt(seat=seat, too_long=_starts(too_long), message=action.message))
    else:
        sheet.withdraw(action.message)
    state.hand_in(seat, sheet)
    return placing.end_if_all_placed(state, turn)


def close(state: ScatterState, turn: Turn) -> None:
    state.blank_sheets = {}
    placing.ask(state, turn)


def turn_timer_if_agreed(state: ScatterState, window: Window, turn: Turn) -> None:
    deadline = state.deadlines.get(CLOSE)
    agreed = state.want_time and set(window.seats) <= set(state.want_time)
    if agreed and not state.extended and deadline and deadline.grace > 0:
        state.extended, window.done = True, []
        deadline.extend(window.timer)
        turn.events.append(TimerTurned(until=deadline.at))


def _hear(state: ScatterState, window: Window, said: Said, turn: Turn) -> None:
    """A command that is refused costs none of the answers that came with it."""
    window.check(state, said.seat, said.stamp)
    stop.check_may_write(state, said.seat, said.stamp)
    sheet, slots = state.sheet(said.seat), state.slots(state.round)
    commands, too_long = intake.take(sheet, said, slots, language(state.language))
    state.hand_in(said.seat, sheet)
    notes = []
    for command in commands:
        if command == "help":
            notes.append(how_to_answer(language(state.language)))
        elif command != "done" or not too_long:
            try:
                _obey(state, window, command, said, turn)
            except Refusal as refusal:
                notes.append(refusal.phrase)
    plain = not (commands or too_long)
    turn.events.append(
        Receipt(
            seat=said.seat,
            too_long=_starts(too_long),
            message=said.message,
            notes=notes,
            early=plain and _is_early(sheet, said.message, len(slots)),
        )
    )


def _obey(state: ScatterState, window: Window, command: Command, said: Said, turn: Turn) -> None:
    if command == "leave":
        raise Refusal("To leave the game, press Leave on its card in the channel.")
    if command in ("done", "more_time", "stop") and said.guessed:
        raise Refusal("I guessed which game that was for. If it is this one, use the buttons.")
    if command == "done":
        window.finish(state, said.seat, min(turn.now, said.stamp))
    elif command == "more_time":
        _ask_for_time(state, window, said.seat, turn)
    elif command == "stop":
        stop.call(state, said.seat, turn)


def how_to_answer(spoken: Language) -> Phrase:
    return phrase(
        "Send one answer a line, or a dash to skip. To change one, put its number first. "
        "Send “{done}” when you have finished.",
        done=word_for("done", spoken),
    )


def _is_early(sheet: Sheet, message: int, size: int) -> bool:
    """Whether the message plainly gave one answer, to a sheet that is at most half full."""
    given = sheet.find(message)
    if given is None or given.talk or given.doubtful or given.guessed or sheet.loose:
        return False
    return len(given.placed) == 1 and len(sheet.answers) * 2 <= size


def _starts(too_long: list[str]) -> list[str]:
    return [text[:30] for text in too_long[:3]]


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
