"""Calling Stop: the first full sheet with no gibberish leaves the rest ten seconds."""

from collections.abc import Mapping
from functools import partial

from bot.games.contract import Job, Refusal, Turn
from bot.games.deadlines import Deadline
from bot.games.scatter.messages import Noted, StopCalled, StopChecked
from bot.games.scatter.state import ScatterState, Stop
from bot.games.window import CLOSE
from bot.languages import language
from bot.text import Phrase, phrase
from bot.words.gibberish import is_gibberish
from bot.words.text import initial, is_answer, key

LAST_SECONDS = 10


def applies(state: ScatterState) -> bool:
    return state.options.scoring == "stop" and state.pace == "live"


def call(state: ScatterState, seat: int, turn: Turn) -> None:
    """Refuse unless the sheet is full; then the referee looks it over, which is slow work."""
    if not applies(state) or state.window is None:
        raise Refusal("Nobody calls Stop in this game. Press Done when you have finished.")
    state.window.check(state, seat, turn.now)
    if state.stop:
        raise Refusal("Stop has been called already.")
    options, letter, written = state.options, state.round.letters[0], state.sheet(seat).answers
    texts = [written.get(slot, "") for slot in range(len(state.categories))]
    spoken = language(state.language)
    keys = [key(text, spoken) for text in texts]
    lacking = [
        slot
        for slot, text in enumerate(texts)
        if not is_answer(text, spoken)
        or initial(text, skip_articles=options.skip_articles, language=spoken) != letter
        or (keys[slot] in keys[:slot] and not options.repeats)
    ]
    if lacking:
        raise Refusal(
            "To call Stop you need a different answer on {letter} for every category. "
            "Still to do: {numbers}.",
            letter=letter,
            numbers=_numbers(lacking),
        )
    state.stop_calls[seat] = texts


def jobs(state: ScatterState) -> list[Job]:
    """One call at a time, so that the first is heard first."""
    return [
        Job(
            f"stop {state.step} {seat}",
            partial(_check, state.step, seat, texts, state.language),
            referee=True,
            replies=True,
        )
        for seat, texts in list(state.stop_calls.items())[:1]
    ]


def settle(state: ScatterState, checked: StopChecked, turn: Turn) -> None:
    seat, window = checked.seat, state.window
    if checked.step != state.step or state.stop_calls.pop(seat, None) is None:
        return
    deadline = state.deadlines.get(CLOSE)
    if window is None or deadline is None or deadline.grace <= 0 or not deadline.allows(turn.now):
        return
    if checked.gibberish:
        text = phrase(
            "That is no Stop: I can't read these as words: {numbers}. Mend them and call again.",
            numbers=_numbers(checked.gibberish),
        )
        turn.events.append(Noted(seat=seat, text=text))
        return
    state.stop, state.stop_calls = Stop(seat=seat, at=turn.now), {}
    state.want_time, state.extended = [], True
    if (deadline.at - turn.now if deadline.held is None else deadline.held) > LAST_SECONDS:
        state.deadlines[CLOSE] = Deadline.after_prompts(turn.now, LAST_SECONDS)
    window.finish(state, seat, turn.now)
    turn.events.append(Noted(seat=seat, text=phrase("Stop! Your sheet is in, and is final.")))
    turn.events += [StopCalled(seat=other) for other in window.seats if other not in window.done]


def check_may_write(state: ScatterState, seat: int, stamp: float) -> None:
    if state.stop and state.stop.seat == seat and stamp > state.stop.at:
        raise Refusal("You called Stop, so your sheet is final.")


def _check(step: int, seat: int, texts: list[str], code: str, _: Mapping[str, str]) -> StopChecked:
    gibberish = [slot for slot, text in enumerate(texts) if is_gibberish(text, language(code))]
    return StopChecked(step=step, seat=seat, gibberish=gibberish)


def _numbers(slots: list[int]) -> list[str | Phrase]:
    return [str(slot + 1) for slot in slots]
