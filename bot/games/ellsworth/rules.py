"""Ellsworth Elephant at a table: turns, questions, timers and absent players.

The moves are in `race`, and every setting with its default is in `state.EllsworthOptions`.
Live, a player spins and chooses on the card. Relaxed, the bot spins, and prompts for real choices.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from bot.games.content import LEVELS
from bot.games.contract import Game, Job, Preset, Refusal, Setup, Standing, Turn, Wait, places
from bot.games.deadlines import Deadline
from bot.games.ellsworth import computer, deal, typed
from bot.games.ellsworth.board import BOARDS, SPINS, STAMPS, Size
from bot.games.ellsworth.race import Note, Race
from bot.games.ellsworth.state import (
    TURN,
    Choose,
    ComeBack,
    ComputerChose,
    EllsworthOptions,
    EllsworthState,
    Played,
    Player,
    SatOut,
    Spin,
    YourMove,
)
from bot.games.messages import Action, Expired, Forget, Joined, Left, Said, Withdrawn

MISSES_ALLOWED = 3
"""After this many turns missed in a row, the computer stops waiting for a player."""
CLOCK_SLACK = 2.0
"""How far Discord's stamps and our clock may differ, in seconds."""


def spin_for_first(seats: int, rng: Random) -> list[dict[int, int]]:
    """Rounds of spins, each among those who tied for the highest, until one is ahead (E2)."""
    rounds, tied = [], list(range(seats))
    while len(tied) > 1:
        spins = {seat: rng.choice(SPINS) for seat in tied}
        rounds.append(spins)
        tied = [seat for seat in tied if spins[seat] == max(spins.values())]
    return rounds


class Ellsworth(Game[EllsworthState, EllsworthOptions]):
    """The rules."""

    key = "ellsworth"
    title = "Ellsworth Elephant"
    state_type = EllsworthState
    options_type = EllsworthOptions
    paces = ("live", "relaxed")
    unit = "letter"
    levels = ("easy", "hard")
    picks: ClassVar[Mapping[str, str]] = {level: f"{level.title()} questions" for level in LEVELS}
    presets: ClassVar[Mapping[Preset, Mapping[str, Any]]] = {
        "Classic": {},
        "Quick": {"board": "short", "timer": 30},
        "Easy": {"level": "easy", "timer": 120},
        "Classroom": {"level": "easy", "decks": "server", "timer": 180},
    }

    def seat_range(self, options: EllsworthOptions) -> tuple[int, int]:
        return 2, 4

    def start(self, setup: Setup, options: EllsworthOptions, turn: Turn) -> EllsworthState:
        relaxed = setup.pace == "relaxed"
        usual: Size = "short" if relaxed else "full"
        size = usual if options.board == "auto" else options.board
        players = []
        for seat, level in enumerate(setup.seats):
            picked = next((it for it in LEVELS if it == setup.picks.get(seat)), options.level)
            players.append(Player(computer=level, level=picked))
        opening = spin_for_first(len(players), turn.rng)
        first = max(opening[-1], key=opening[-1].__getitem__)
        state = EllsworthState(
            relaxed=relaxed,
            timer=setup.span if relaxed else options.timer,
            players=players,
            race=Race.new(size, options.family, len(players), first),
            opening=opening,
            decks={
                it: deal.deal(len(BOARDS[size].letters), it, options.decks, setup.content, turn.rng)
                for it in LEVELS
                if not options.family and any(player.level == it for player in players)
            },
        )
        self._go_on(state, turn)
        return state

    def play(self, state: EllsworthState, action: Action, turn: Turn) -> None:
        race = state.race
        match action:
            case Forget():
                pass  # Typed text is read and dropped; only the option it named is kept.
            case ComputerChose(step=step, option=option):
                if step == state.step:
                    _decide(state, option)
                    self._go_on(state, turn)
            case Said(message=message) | Withdrawn(message=message) if message in state.used:
                raise Refusal("That message has been played and stands. Send a new one to move.")
            case Withdrawn():
                pass
            case _ if race.phase == "over":
                if not isinstance(action, Left):
                    raise Refusal("This game is over. Start another with /ellsworth play.")
            case Spin(seat=seat):
                _check_turn(state, seat, turn.now)
                if race.phase != "spin":
                    raise Refusal("You have spun already. Pick one of the options on the card.")
                state.players[seat].missed = 0
                race.spin(turn.rng.choice(SPINS))
                self._go_on(state, turn)
            case Choose(seat=seat, option=option):
                _check_choice(state, seat, turn.now)
                self._choose(state, option, turn, reply=action.private)
            case Said(seat=seat, stamp=stamp):
                _check_choice(state, seat, stamp)
                if stamp < state.asked_at - CLOCK_SLACK:
                    raise Refusal("You sent that before this choice came up. Send a new message.")
                option = typed.read(action.text, state.ask())
                state.used.append(action.message)
                self._choose(state, option, turn, reply=True)
            case Expired():
                self._run_out(state, turn)
            case Left(seat=seat):
                self._leave(state, seat, turn)
            case ComeBack(seat=seat):
                self._come_back(state, seat, turn)
            case Joined():
                raise Refusal("The pawns are already on their way. Join the next game.")
            case _:
                raise Refusal("That does nothing in this game. Use the buttons on the card.")

    def waiting(self, state: EllsworthState) -> Mapping[int, Wait]:
        if (deadline := state.deadlines.get(TURN)) is None:
            return {}
        listening = state.race.phase != "spin"
        return {state.race.seat: Wait(True, listening, deadline.short, deadline.at)}

    def standings(self, state: EllsworthState) -> Sequence[Standing] | None:
        race = state.race
        if race.phase != "over":
            return None
        counts = race.counts()
        if race.winner is None and not any(player.left for player in state.players):
            # All level on nothing is a game that nobody played: unranked.
            return [Standing(seat=seat, place=1, points=0) for seat in range(len(counts))]
        # The winner has the most letters (E9). A leaver loses even if the rest do not play on.
        ranks = places(
            {
                seat: (counts[seat], race.pawns[seat])
                for seat, player in enumerate(state.players)
                if not player.left
            }
        )
        return [
            Standing(
                seat=seat,
                place=ranks.get(seat, len(counts)),
                points=count,
                share="".join(STAMPS[letter].emoji for letter in race.held(seat)),
            )
            for seat, count in enumerate(counts)
        ]

    def jobs(self, state: EllsworthState) -> Sequence[Job]:
        if state.race.phase == "over" or not state.computers_turn:
            return ()
        race, step, luck = state.race.copy(), state.step, state.luck
        level = state.players[race.seat].computer
        right = state.card.right if race.phase == "question" else None

        def work(_: Mapping[str, str]) -> Action:
            # For a person it moves well but only guesses answers, so that waiting never pays.
            if right is None:
                option = computer.choose(race, level or "hard", Random(luck))
            else:
                option = computer.answer(right, computer.KNOWS[level] if level else 0, Random(luck))
            return ComputerChose(step=step, option=option)

        return [Job(f"move:{step}", work)]

    def dealt(self, state: EllsworthState) -> Sequence[str]:
        return [deal.name(card.text) for deck in state.decks.values() for card in deck]

    def glance(self, state: EllsworthState) -> object:
        return [(player.away, player.left) for player in state.players]

    def variant(self, state: EllsworthState) -> str:
        return "family" if state.race.family else ""

    def _choose(self, state: EllsworthState, option: int, turn: Turn, reply: bool) -> None:
        race = state.race
        seat, began = race.seat, race.turn
        if option not in range(len(race.choices() or typed.LABELS)):
            raise Refusal("That is not one of the options. Pick one from the card.")
        state.players[seat].missed = 0
        _decide(state, option)
        self._go_on(state, turn, here=seat)
        if reply:
            ask = state.ask() if seat in self.waiting(state) else None
            turn.events.append(Played(seat=seat, race=race.copy(), since=began, ask=ask))

    def _run_out(self, state: EllsworthState, turn: Turn) -> None:
        race, player = state.race, state.players[state.race.seat]
        player.missed += 1
        player.away = player.missed >= MISSES_ALLOWED
        state.covered_turn = race.turn
        race.log.append(Note(race.turn, race.seat, "away" if player.away else "late"))
        if player.away and state.relaxed and not _deserted(state):
            turn.events.append(SatOut(seat=race.seat))
        self._go_on(state, turn)

    def _leave(self, state: EllsworthState, seat: int, turn: Turn) -> None:
        if state.players[seat].left:
            return
        state.players[seat].left = True
        state.race.log.append(Note(state.race.turn, seat, "left"))
        if seat == state.race.seat or _deserted(state):
            self._go_on(state, turn)

    def _come_back(self, state: EllsworthState, seat: int, turn: Turn) -> None:
        player = state.players[seat]
        if player.left:
            raise Refusal("You left this game, so the computer finishes it. Join the next one.")
        if not player.away:
            raise Refusal("You are still playing. Watch the card for your turn.")
        player.away, player.missed = False, 0
        if seat == state.race.seat:
            state.covered_turn = state.race.turn

    def _go_on(self, state: EllsworthState, turn: Turn, here: int | None = None) -> None:
        """Play on to the next decision. The seat that is `here` needs no prompt."""
        race = state.race
        if _deserted(state):
            race.phase = "over"
        while race.phase != "over":
            if race.phase == "spin" and (state.relaxed or state.computers_turn):
                race.spin(turn.rng.choice(SPINS))
            elif state.relaxed and (choice := computer.obvious(race)):
                race.choose(choice)
            else:
                break
        state.step += 1
        state.deadlines.pop(TURN, None)
        race.trim_log(latest=len(race.pawns), eventful=3 if state.relaxed else 0)
        if race.phase == "over":
            return
        if state.computers_turn:
            state.luck = turn.rng.getrandbits(32)
        else:
            state.asked_at = turn.now
            state.deadlines[TURN] = Deadline(at=turn.now + state.timer, short=not state.relaxed)
            if state.relaxed and race.seat != here:
                turn.events.append(YourMove(seat=race.seat, race=race.copy(), ask=state.ask()))


def _check_turn(state: EllsworthState, seat: int, stamp: float) -> None:
    if state.players[seat].away:
        raise Refusal("The computer is moving for you. Press I'm back on the card to play again.")
    if seat != state.race.seat:
        raise Refusal("It is not your turn. Watch the card: it says who is next.")
    if (deadline := state.deadlines.get(TURN)) is None or not deadline.allows(stamp):
        raise Refusal("Time ran out, so the computer plays this turn. The next one is yours.")
    if deadline.held is not None:
        raise Refusal("A moderator has paused this game. Send it again once it resumes.")


def _check_choice(state: EllsworthState, seat: int, stamp: float) -> None:
    _check_turn(state, seat, stamp)
    if state.race.phase == "spin":
        raise Refusal("Spin first: press Spin on the card.")


def _decide(state: EllsworthState, option: int) -> None:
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
    race.answer(right)


def _deserted(state: EllsworthState) -> bool:
    people = [player for player in state.players if player.computer is None]
    return bool(people) and not any(player.present for player in people)


GAME = Ellsworth()
