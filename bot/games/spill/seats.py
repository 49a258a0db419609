"""People who come and go while a game is under way."""

from bot.games.contract import Refusal, Turn
from bot.games.spill import rounds
from bot.games.spill.messages import Spilled
from bot.games.spill.options import MOST_SEATS, ONE_SPILL
from bot.games.spill.state import Player, Round, SpillState, Work


def join(state: SpillState, round_: Round, seat: int, turn: Turn) -> None:
    if state.mode in ("classic", *ONE_SPILL):
        raise Refusal("This game cannot be joined once it has begun. Start one with /spill play.")
    if len(state.players) >= MOST_SEATS:
        raise Refusal(
            "This table is full at {most}. Start another with /spill play.", most=MOST_SEATS
        )
    between_spills = round_.phase != "building" and rounds.has_more(state, round_)
    if not between_spills:
        round_.window.join(state, seat, turn.now)
    state.players.append(Player(work=Work() if state.mode == "classroom" else None))
    if not between_spills:
        round_.seats.append(seat)
        turn.events.append(Spilled(seat=seat, step=state.step))
    if state.teacher is not None and not state.teaching:
        state.teaching = True
        _stop_building(state, round_, state.teacher, turn)


def leave(state: SpillState, round_: Round, seat: int, turn: Turn) -> None:
    state.players[seat].left = True
    state.queue = [waiting for waiting in state.queue if waiting != seat]
    _stop_building(state, round_, seat, turn)
    # The last player wins at once, unless they have a crossword on its way to the reveal.
    if state.mode == "classic" and len(state.playing()) < 2 and not round_.hands:
        rounds.go_on(state, round_, turn)
    elif round_.phase == "revealed":
        rounds.end_lap(state, turn)


def _stop_building(state: SpillState, round_: Round, seat: int, turn: Turn) -> None:
    round_.seats = [playing for playing in round_.seats if playing != seat]
    round_.hands.pop(seat, None)
    round_.take_stock(seat)
    round_.thinking.pop(seat, None)
    round_.window.leave(state, seat, turn.now)


def forget(state: SpillState, seat: int) -> None:
    player = state.players[seat]
    player.word = None
    if player.work:
        player.work.misspelt = []
    if state.round:
        state.round.hands.pop(seat, None)
