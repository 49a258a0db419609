"""What tells one round from a player's others, when a DM could be for several."""

from bot.games.contract import Refusal
from bot.games.scatter.asides import Listener
from bot.games.scatter.parse import lines_of
from bot.games.scatter.phrasing import phrasing
from bot.games.scatter.signs import on_letter
from bot.games.scatter.state import ScatterState
from bot.languages import language
from bot.text import Phrase, phrase_plural

NO_SIGN = 0.5


def describe(state: ScatterState, seat: int) -> Phrase | None:
    """The key letters, and the list by its name or its first category."""
    if not state.round.letters or (state.window and not state.window.may_see(seat)):
        return None
    letters: list[str | Phrase] = [*state.round.letters]
    name = state.list_name or f"{state.categories[0]}…"
    return phrase_plural(
        "letter {letters}, “{list}”",
        "letters {letters}, “{list}”",
        len(letters),
        letters=letters,
        list=name,
    )


def affinity(state: ScatterState, seat: int, text: str) -> float:
    """By the share of answers on the key letter, and the more of them the surer.

    Naming a category counts as one. A few off the letter say little, as they may still score.
    """
    spoken = language(state.language)
    if state.phase == "star":
        is_letter = len(phrasing(spoken).letter.sub("", text.strip(" .!"))) == 1
        return 0.9 if is_letter else 0.1
    if state.window and not state.window.may_see(seat):
        return NO_SIGN
    slots = state.slots(state.round)
    try:
        placed, loose = Listener(slots, spoken, range(len(slots))).understand(text).reading
    except Refusal:
        return 0.0
    answers = [answer for answer in (*placed.values(), *loose) if answer]
    if not answers:
        return NO_SIGN
    signs = [any(on_letter(a, letter, spoken) for letter in state.round.letters) for a in answers]
    if any(line.echoes for line in lines_of(text, slots, spoken)):
        signs.append(True)
    lean, weight = sum(signs) / len(signs) - NO_SIGN, 1 - 0.6 ** len(signs)
    return NO_SIGN + lean * (weight if lean > 0 else weight**2)
