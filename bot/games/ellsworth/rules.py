"""Ellsworth Elephant at a table: turns, questions, timers and absent players.

The moves are in `race`, and every setting with its default is in `state.EllsworthOptions`.
The bot spins, and stops for real choices and questions: on the card when live, by DM when relaxed.
"""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from bot.games.content import LEVELS
from bot.games.contract import Game, Job, Pace, Preset, Refusal, Setup, Standing, Turn, Wait, places
from bot.games.ellsworth import computer, deal, flow, typed
from bot.games.ellsworth.board import BOARDS, SPINS, STAMPS, Size
from bot.games.ellsworth.race import Race
from bot.games.ellsworth.state import (
    TURN,
    Choose,
    ComeBack,
    ComputerChose,
    EllsworthOptions,
    EllsworthState,
    Player,
    Returned,
    Spin,
)
from bot.games.messages import Action, Expired, Forget, Joined, Left, Said, Withdrawn
from bot.games.talk import hear, word_for
from bot.languages import language
from bot.text import Phrase, mark, phrase, phrase_plural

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
    title = mark("Ellsworth Elephant")
    state_type = EllsworthState
    options_type = EllsworthOptions
    paces = ("live", "relaxed")
    unit = "letter"
    tie_rule = mark("Level on letters, whoever is nearer the house comes first.")
    levels = ("easy", "hard")
    picks: ClassVar[Mapping[str, str]] = {
        "easy": mark("Easy questions"),
        "medium": mark("Medium questions"),
        "hard": mark("Hard questions"),
    }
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
        spoken, players = language(setup.language), []
        for seat, level in enumerate(setup.seats):
            picked = next((it for it in LEVELS if it == setup.picks.get(seat)), options.level)
            players.append(Player(computer=level, level=picked))
        opening = spin_for_first(len(players), turn.rng)
        first = max(opening[-1], key=opening[-1].__getitem__)
        state = EllsworthState(
            language=setup.language,
            relaxed=relaxed,
            auto_spin=options.auto_spin,
            timer=setup.span if relaxed else options.timer,
            players=players,
            race=Race.new(size, family=options.family, seats=len(players), first=first),
            opening=opening,
            decks={
                it: deal.deal(
                    len(BOARDS[size].letters), it, options.decks, setup.content, turn.rng, spoken
                )
                for it in LEVELS
                if not options.family and any(player.level == it for player in players)
            },
        )
        flow.go_on(state, turn)
        return state

    def play(self, state: EllsworthState, action: Action, turn: Turn) -> None:
        race = state.race
        match action:
            case Forget():
                pass  # Typed text is read and dropped; only the option it named is kept.
            case ComputerChose(step=step, option=option):
                if step == state.step:
                    flow.decide(state, option)
                    flow.go_on(state, turn)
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
                flow.go_on(state, turn)
            case Choose(seat=seat, option=option):
                _check_choice(state, seat, turn.now)
                flow.choose(state, option, turn, reply=action.private)
            case Said():
                self._read(state, action, turn)
            case Expired():
                flow.run_out(state, turn)
            case Left(seat=seat):
                flow.leave(state, seat, turn)
            case ComeBack(seat=seat):
                flow.come_back(state, seat)
            case Joined():
                raise Refusal("The pawns are already on their way. Join the next game.")
            case _:
                raise Refusal("That does nothing in this game. Use the buttons on the card.")

    def waiting(self, state: EllsworthState) -> Mapping[int, Wait]:
        if state.race.phase == "over":
            return {}
        # Whoever is away is listened to for "I'm back".
        waits = {
            seat: Wait(owed=False, listening=True, short=False, until=None)
            for seat, player in enumerate(state.players)
            if player.away and not player.left
        }
        if deadline := state.deadlines.get(TURN):
            listening = state.race.phase != "spin"
            waits[state.race.seat] = Wait(
                owed=True, listening=listening, short=deadline.short, until=deadline.at
            )
        return waits

    def why_idle(self, state: EllsworthState, seat: int) -> Phrase | None:
        """Somebody who has missed their last turn may be answering it late."""
        if seat == state.race.seat or state.players[seat].missed:
            return None
        return phrase("It is not your turn. Watch the card: it says who is next.")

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

    def highlights(self, past: Sequence[Standing]) -> Sequence[Phrase]:
        letters = sum(each.points for each in past)
        return [phrase_plural("{count} letter collected", "{count} letters collected", letters)]

    def jobs(self, state: EllsworthState) -> Sequence[Job]:
        if state.race.phase == "over" or not state.computers_turn:
            return ()
        race, step, luck = state.race.copy(), state.step, state.luck
        level = state.players[race.seat].computer
        card = state.card if race.phase == "question" else None

        def work(_: Mapping[str, str]) -> Action:
            # For a person it moves well but only guesses answers, so that waiting never pays.
            if card is None:
                option = computer.choose(race, level or "hard", Random(luck))
            else:
                knows = computer.KNOWS[level] if level else 0
                option = computer.answer(card.right, knows, Random(luck), len(card.answers))
            return ComputerChose(step=step, option=option)

        return [Job(f"move:{step}", work)]

    def dealt(self, state: EllsworthState) -> Sequence[str]:
        return [deal.name(card.text) for deck in state.decks.values() for card in deck]

    def glance(self, state: EllsworthState) -> object:
        return [(player.away, player.left) for player in state.players]

    def variant(self, state: EllsworthState) -> str:
        return "family" if state.race.family else ""

    def score(self, state: EllsworthState, points: int) -> Phrase:
        return phrase_plural("{count} letter", "{count} letters", points)

    def ignored(self, pace: Pace, options: EllsworthOptions) -> Collection[str]:
        unused = []
        if pace == "relaxed":
            unused += ["timer", "auto_spin"]
        if options.family:
            unused += ["level", "decks"]
        return unused

    def describe(self, state: EllsworthState, seat: int) -> Phrase:
        race = state.race
        if race.phase == "question" and race.seat == seat:
            letter = race.board.colours[race.pawns[seat]]
            return phrase("turn {turn}, question {number}", turn=race.turn, number=letter + 1)
        return phrase("turn {turn}", turn=race.turn)

    def affinity(self, state: EllsworthState, seat: int, text: str) -> float:
        spoken = language(state.language)
        heard = hear(text, spoken)
        if state.players[seat].away:
            return 1 if heard.command == "back" else 0
        if seat == state.race.seat and typed.named(text, state.ask(), spoken):
            # An answer in words, such as Paris, would suit a sheet or a crossword too.
            return 1 if state.race.phase != "question" or typed.is_label(text, spoken) else 0.8
        return 0.1 if heard.rest else 0.5

    def _read(self, state: EllsworthState, said: Said, turn: Turn) -> None:
        spoken = language(state.language)
        if state.players[said.seat].away and hear(said.text, spoken).command == "back":
            flow.come_back(state, said.seat)
            state.used.append(said.message)
            turn.events.append(Returned(seat=said.seat))
            return
        _check_choice(state, said.seat, said.stamp)
        if said.stamp < state.asked_at - CLOCK_SLACK:
            raise Refusal("You sent that before this choice came up. Send a new message.")
        option = typed.read(said.text, state.ask(), spoken)
        if said.guessed and self.affinity(state, said.seat, said.text) < 1:
            raise Refusal(
                "That may be meant for another game, and a move cannot be taken back. "
                "To play it in Ellsworth Elephant, press its button."
            )
        state.used.append(said.message)
        flow.choose(state, option, turn, reply=True)


def _check_turn(state: EllsworthState, seat: int, stamp: float) -> None:
    if state.players[seat].away:
        raise Refusal(
            "The computer is moving for you. To play again, send “{word}”, or press I'm back "
            "on the card.",
            word=word_for("back", language(state.language)),
        )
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


GAME = Ellsworth()
