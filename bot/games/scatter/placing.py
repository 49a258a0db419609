"""Answers that came without a category: their writer places them, or the likeliest reading does."""

from bot.games.contract import Refusal, Turn
from bot.games.deadlines import Deadline
from bot.games.scatter.likeliest import likeliest
from bot.games.scatter.messages import Guessed, Place, PleasePlace, Receipt
from bot.games.scatter.signs import on_letter
from bot.games.scatter.state import ScatterState
from bot.languages import language

PLACING = "placing"
TIME_TO_PLACE, LONG_TIME_TO_PLACE = 20, 600
"""Seconds after the close in which answers sent in time may still be given their category."""


def unsure(state: ScatterState) -> list[int]:
    """The seats with answers that have no category yet."""
    return [seat for seat in state.sheets if state.sheet(seat).loose and seat not in state.left]


def ask(state: ScatterState, turn: Turn) -> None:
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


def place(state: ScatterState, action: Place, turn: Turn) -> None:
    sheet, slots = state.sheet(action.seat), state.slots(state.round)
    if not sheet.loose or action.token != sheet.token:
        raise Refusal("Your sheet has changed since I asked that. Use my latest message.")
    if action.where == "order":
        sheet.place_in_order(len(slots))
    elif action.where == "likeliest":
        sheet.place(likeliest(sheet, slots, language(state.language)))
    elif action.where == "nowhere":
        sheet.drop_loose()
    elif action.where in range(len(slots)):
        sheet.place_first(action.where)
    else:
        raise Refusal("Choose one of the categories on your sheet.")
    state.hand_in(action.seat, sheet)
    turn.events.append(Receipt(seat=action.seat))
    end_if_all_placed(state, turn)


def end_if_all_placed(state: ScatterState, turn: Turn) -> None:
    if state.phase == "placing" and not unsure(state):
        state.deadlines[PLACING].cut(turn.now)


def settle(state: ScatterState, turn: Turn) -> None:
    """Take the likeliest reading for those who never said, and tell them.

    Of what is left over, the reveal lists only what is on the key letter: the rest may be talk.
    """
    slots, spoken = state.slots(state.round), language(state.language)
    for seat in unsure(state):
        sheet = state.sheet(seat)
        loose, guess = sheet.loose, likeliest(sheet, slots, spoken)
        sheet.place(guess)
        answers = sheet.answers
        placed = [(slots[n].category, answers[n]) for n in sorted(guess.values()) if answers[n]]
        left_out = [text for index, text in enumerate(loose) if text and index not in guess]
        turn.events.append(Guessed(seat=seat, placed=placed, left_out=left_out))
        for given in sheet.given:
            given.loose = [
                text
                for text in given.loose
                if any(on_letter(text, letter, spoken) for letter in state.round.letters)
            ]
        state.hand_in(seat, sheet)
    state.phase = "judging"
