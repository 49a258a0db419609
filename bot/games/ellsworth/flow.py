"""From one decision to the next: what plays itself, whose timer runs, and who is told."""

from bot.games.contract import Refusal, Turn
from bot.games.deadlines import Deadline
from bot.games.ellsworth import computer
from bot.games.ellsworth.board import SPINS
from bot.games.ellsworth.race import Choice, Note
from bot.games.ellsworth.state import TURN, EllsworthState, Ended, Played, SatOut, YourMove

MISSES_ALLOWED = 3
"""After this many turns missed in a row, the computer stops waiting for a player."""
EVENTFUL_TURNS = 3
"""How many of them the log keeps from before the latest round."""


def go_on(state: EllsworthState, turn: Turn, *, here: int | None = None) -> None:
    """Play on to the next decision. The seat that is `here` needs no prompt."""
    race = state.race
    if _deserted(state):
        race.phase = "over"
    while race.phase != "over":
        if race.phase == "spin" and (state.relaxed or state.auto_spin or state.computers_turn):
            race.spin(turn.rng.choice(SPINS))
        elif choice := _foregone(state):
            race.choose(choice)
        else:
            break
    state.step += 1
    state.deadlines.pop(TURN, None)
    _trim_log(state)
    if race.phase == "over":
        if state.relaxed:
            seats = (seat for seat, it in enumerate(state.players) if not it.left)
            turn.events += [Ended(seat=seat) for seat in seats]
    elif state.computers_turn:
        state.luck = turn.rng.getrandbits(32)
    else:
        state.asked_at = turn.now
        state.deadlines[TURN] = Deadline(at=turn.now + state.timer, short=not state.relaxed)
        if state.relaxed and race.seat != here:
            turn.events.append(YourMove(seat=race.seat, race=race.copy(), ask=state.ask()))


def choose(state: EllsworthState, option: int, turn: Turn, *, reply: bool) -> None:
    """Play a person's own choice. With `reply`, they cannot see the card."""
    race = state.race
    seat, began = race.seat, race.turn
    if option not in range(len(race.choices() or state.card.answers)):
        raise Refusal("That is not one of the options. Pick one from the card.")
    state.players[seat].missed = 0
    state.chosen_turn = began
    decide(state, option)
    go_on(state, turn, here=seat)
    if reply:
        ask = state.ask() if seat == race.seat and TURN in state.deadlines else None
        turn.events[:] = [event for event in turn.events if event != Ended(seat=seat)]
        turn.events.append(Played(seat=seat, race=race.copy(), since=began, ask=ask))


def decide(state: EllsworthState, option: int) -> None:
    """Make the move, or give the answer."""
    race = state.race
    if race.phase != "question":
        race.choose(race.choices()[option])
        return
    card = state.card
    # A small server deck is dealt to every level, and no question may come up twice.
    for deck in state.decks.values():
        deck[:] = [other for other in deck if other.text != card.text]
    right = option == card.right
    words = (card.text, card.answers[option], card.answers[card.right])
    race.log.append(Note(race.turn, race.seat, "right" if right else "wrong", words=words))
    race.answer(right=right)


def run_out(state: EllsworthState, turn: Turn) -> None:
    """The computer finishes the turn of a player whose time is up (E16)."""
    race, player = state.race, state.players[state.race.seat]
    player.missed += 1
    player.away = player.missed >= MISSES_ALLOWED
    state.covered_turn = race.turn
    race.log.append(Note(race.turn, race.seat, "away" if player.away else "late"))
    if player.away and state.relaxed and not _deserted(state):
        turn.events.append(SatOut(seat=race.seat))
    go_on(state, turn)


def leave(state: EllsworthState, seat: int, turn: Turn) -> None:
    if state.players[seat].left:
        return
    state.players[seat].left = True
    state.race.log.append(Note(state.race.turn, seat, "left"))
    if seat == state.race.seat or _deserted(state):
        go_on(state, turn)


def come_back(state: EllsworthState, seat: int) -> None:
    player = state.players[seat]
    if player.left:
        raise Refusal("You left this game, so the computer finishes it. Join the next one.")
    if not player.away:
        raise Refusal("You are still playing. Watch the card for your turn.")
    player.away, player.missed = False, 0
    if seat == state.race.seat:
        state.covered_turn = state.race.turn


def _foregone(state: EllsworthState) -> Choice | None:
    """The choice in hand, if the table does not stop for it."""
    if state.relaxed:
        return computer.obvious(state.race)
    if state.auto_spin and not state.computers_turn and not computer.is_dilemma(state.race):
        return computer.obvious(state.race)
    return None


def _trim_log(state: EllsworthState) -> None:
    """What came of a person's last choice stays in view, however many turns have followed."""
    race = state.race
    if state.relaxed or state.auto_spin:
        since = 0 if state.relaxed else state.chosen_turn
        race.trim_log(len(race.pawns), EVENTFUL_TURNS, since=since, pinned=state.chosen_turn)
    else:
        race.trim_log(len(race.pawns), 0)


def _deserted(state: EllsworthState) -> bool:
    people = [player for player in state.players if player.computer is None]
    return bool(people) and not any(player.present for player in people)
