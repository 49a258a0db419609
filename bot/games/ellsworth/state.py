"""What Ellsworth stores: its settings, state, actions and events."""

from typing import Literal

from pydantic import Field

from bot.games.content import Level
from bot.games.contract import Options, Seconds, State
from bot.games.data import Data
from bot.games.ellsworth.deal import Card, Decks
from bot.games.ellsworth.race import Choice, Phase, Race
from bot.games.messages import Action, Move, Notice, Prompt, Reply

TURN = "turn"
"""The name of the only deadline."""


class EllsworthOptions(Options):
    """The settings of a game of Ellsworth Elephant."""

    board: Literal["auto", "full", "short"] = Field(
        default="auto",
        title="Board",
        description="Full has 13 letters and short has 7. Auto is full when live, short over days.",
    )
    family: bool = Field(
        default=False,
        title="Family rules",
        description="No questions: every letter from the pool gives the bonus move.",
    )
    level: Level = Field(
        default="medium",
        title="Question level",
        description="For players who do not pick their own in the lobby.",
    )
    decks: Decks = Field(
        default="both",
        title="Question decks",
        description="The built-in questions, this server's own decks, or both.",
    )
    timer: Seconds = Field(
        default=60,
        ge=15,
        le=600,
        title="Time to move",
        description="How long a live player has to spin, choose or answer.",
    )
    auto_spin: bool = Field(
        default=True,
        title="Spin for the player",
        description="A live game stops only for a real choice or a question. Off: players spin.",
    )


class Player(Data):
    """One seat."""

    computer: Level | None
    level: Level
    """The level of their questions."""
    missed: int = 0
    """Turns in a row on which their time ran out."""
    away: bool = False
    """They missed so many that the computer no longer waits for them."""
    left: bool = False

    @property
    def present(self) -> bool:
        """Whether this is a person whom the game waits for."""
        return self.computer is None and not self.away and not self.left


class Ask(Data):
    """What a player has to decide, with nothing in it that they may not see."""

    step: int
    phase: Phase
    steps: int
    until: float | None
    choices: list[Choice] = []
    letter: int | None = None
    question: str = ""
    answers: tuple[str, ...] = ()


class EllsworthState(State):
    """A game of Ellsworth Elephant."""

    relaxed: bool
    timer: int
    players: list[Player]
    race: Race
    opening: list[dict[int, int]]
    """The spins for first turn, round by round."""
    decks: dict[Level, list[Card]]
    """The questions still to ask, for each level that somebody plays."""
    auto_spin: bool = False
    """A live game that spins for its players. A relaxed one always does."""
    asked_at: float = 0
    chosen_turn: int = 0
    """The last turn in which a person chose."""
    covered_turn: int = 0
    """The turn that the computer finishes for a player whose time ran out."""
    luck: int = 0
    """Seeds the computer's next decision, so that a job run twice decides the same."""
    used: list[int] = []
    """The messages that have been played."""

    @property
    def card(self) -> Card:
        """The next question for the player to move."""
        return self.decks[self.players[self.race.seat].level][0]

    @property
    def computers_turn(self) -> bool:
        """Whether the computer plays this turn, for itself or for a person."""
        return not self.players[self.race.seat].present or self.covered_turn == self.race.turn

    def ask(self) -> Ask:
        """The decision in hand."""
        race, deadline = self.race, self.deadlines.get(TURN)
        until = deadline.at if deadline else None
        ask = Ask(
            step=self.step, phase=race.phase, steps=race.steps, until=until, choices=race.choices()
        )
        if race.phase == "question":
            ask.letter = race.board.colours[race.pawns[race.seat]]
            ask.question, ask.answers = self.card.text, self.card.answers
        return ask


class Spin(Move):
    """The player spins."""

    kind = "ellsworth.Spin"


class Choose(Move):
    """The player picks a move or an answer, counting from 0."""

    kind = "ellsworth.Choose"
    option: int
    private: bool = False
    """They pressed in a DM, where they cannot see the card."""


class ComeBack(Move):
    """A player who was away wants their turns again."""

    kind = "ellsworth.ComeBack"


class ComputerChose(Action):
    """The computer's decision for the player to move."""

    kind = "ellsworth.ComputerChose"
    step: int
    option: int


class YourMove(Prompt):
    """In a relaxed game, a real choice has come to this player."""

    kind = "ellsworth.YourMove"
    race: Race
    ask: Ask


class SatOut(Notice):
    """In a relaxed game, the computer has stopped waiting for this player."""

    kind = "ellsworth.SatOut"


class Returned(Reply):
    """A player who was away has said that they are back."""

    kind = "ellsworth.Returned"


class Ended(Notice):
    """A relaxed game is over."""

    kind = "ellsworth.Ended"


class Played(Reply):
    """What came of the player's choice, and their next one if it is still up to them."""

    kind = "ellsworth.Played"
    race: Race
    since: int
    """The turn in which they chose."""
    ask: Ask | None
