"""A round's key letter: the die, the Wild Star and the host's one re-roll (S2, S3)."""

import unicodedata
from random import Random

from bot.games.contract import Refusal, Turn
from bot.games.deadlines import Deadline
from bot.games.scatter import answering, deal
from bot.games.scatter.messages import Noted, StarRolled
from bot.games.scatter.phrasing import phrasing
from bot.games.scatter.state import ScatterState
from bot.games.window import CLOSE
from bot.languages import language
from bot.text import phrase
from bot.words.writing import writing

STAR = "star"
TIME_TO_PICK = 30
TIME_TO_ROLL_AGAIN = 10


def used_letters(state: ScatterState) -> list[str]:
    return [letter for played in state.rounds for letter in played.letters]


def pickable(state: ScatterState) -> list[str]:
    """What the roller of the Wild Star may name."""
    used = used_letters(state)
    return [each for each in writing(language(state.language)).alphabet if each not in used]


def roll(state: ScatterState, turn: Turn) -> None:
    """Roll for the new round. A sealed game rolls all its letters now, and rerolls the star."""
    played = state.round
    if state.pace == "sealed":
        for _ in range(1 if state.drop_in else state.options.rounds):
            played.letters.append(_throw(state, turn.rng, star=False))
        return answering.begin(state, turn)
    state.roller = next((seat for seat in played.seats if seat > state.roller), played.seats[0])
    face = _throw(state, turn.rng, star=True)
    if face != deal.STAR or state.levels[state.roller]:
        return set_letter(state, None if face == deal.STAR else face, turn)
    state.phase, state.step = "star", state.step + 1
    state.deadlines[STAR] = (
        Deadline.after_prompts(turn.now, TIME_TO_PICK)
        if state.pace == "live"
        else Deadline(at=turn.now + state.span / 2)
    )
    return turn.events.append(StarRolled(seat=state.roller))


def pick(state: ScatterState, seat: int, typed: str, stamp: float, turn: Turn) -> None:
    """The roller of the Wild Star names any unused letter."""
    typed = unicodedata.normalize("NFC", typed[:100]).strip(" .!|*\"'“”‘’\n")
    letter = phrasing(language(state.language)).letter.sub("", typed).upper()
    if seat != state.roller:
        raise Refusal("Only the player who rolled the Wild Star picks the letter.")
    if not state.deadlines[STAR].allows(stamp):
        raise Refusal("Time was up, so the die picks the letter.")
    if letter in used_letters(state):
        raise Refusal("{letter} has been played in this game. Pick another letter.", letter=letter)
    if letter not in pickable(state):
        raise Refusal("You rolled the Wild Star. Send just one letter, A to Z, for this round.")
    turn.events.append(Noted(seat=seat, text=phrase("The key letter is {letter}.", letter=letter)))
    state.round.picked = True
    set_letter(state, letter, turn)


def set_letter(state: ScatterState, letter: str | None, turn: Turn) -> None:
    """Start the round on a letter, or on a random unused one."""
    state.deadlines.pop(STAR, None)
    state.round.letters = [letter or _throw(state, turn.rng, star=False)]
    answering.begin(state, turn)


def may_roll_again(state: ScatterState, now: float) -> bool:
    played, deadline = state.round, state.deadlines.get(CLOSE)
    if state.pace != "live" or deadline is None or played.picked or played.rejected:
        return False
    left = deadline.at - now if deadline.held is None else deadline.held
    in_time = state.options.timer - left <= TIME_TO_ROLL_AGAIN and not state.extended
    return in_time and not set(_faces(state)) <= set(used_letters(state))


def roll_again(state: ScatterState, turn: Turn) -> None:
    """Start the round afresh on another letter."""
    if state.round.picked:
        raise Refusal("This letter was picked with the Wild Star, so it stays.")
    if not may_roll_again(state, turn.now):
        raise Refusal(
            "A letter can be rolled again once, in a live round's first {seconds} seconds.",
            seconds=TIME_TO_ROLL_AGAIN,
        )
    state.round.rejected = state.round.letters[0]
    state.sheets, state.stop_calls = {}, {}
    set_letter(state, None, turn)


def _faces(state: ScatterState) -> str:
    return deal.letters(state.options, language(state.language))


def _throw(state: ScatterState, rng: Random, *, star: bool) -> str:
    """A letter that was rolled again stays out while the die has others."""
    used = used_letters(state)
    unwanted = used + [played.rejected for played in state.rounds]
    avoided = used if set(_faces(state)) <= set(unwanted) else unwanted
    return deal.roll(state.options, avoided, rng, star=star, language=language(state.language))
