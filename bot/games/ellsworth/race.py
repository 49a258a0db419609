"""Pawns and letters: the board game itself, with no clock, questions or chance of its own.

The caller supplies each spin, choice and verdict. Whatever leaves no choice plays itself (E16).
"""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bot.games.ellsworth.board import BOARDS, BONUS_MOVE, SPINS, START, Board, Size

Phase = Literal["spin", "move", "question", "colour", "bonus", "over"]
Gives = Literal["nothing", "letter", "choice", "advance", "any letter", "win"]


class Choice(NamedTuple):
    """Something the player to move may do, with where it leaves them and what that gives."""

    kind: Literal["forward", "back", "take"]
    space: int
    gives: Gives
    letter: int | None = None
    holder: int | None = None


class Note(NamedTuple):
    """One thing that happened, for the log."""

    turn: int
    seat: int
    what: Literal["spun", "moved", "took", "right", "wrong", "gate", "late", "away", "left"]
    origin: int = 0
    space: int = 0
    number: int = 0
    """The spin, or the letter taken."""
    holder: int | None = None
    """Whom the letter was taken from; None for the pool."""
    words: tuple[str, ...] = ()
    """The question, the answer given and the right answer."""


@dataclass(slots=True)
class Race:
    """The position."""

    size: Size
    family: bool
    pawns: list[int]
    holders: list[int | None]
    """Who has each letter; None while it lies in the pool."""
    seat: int
    """Whose turn it is, or who entered the house."""
    phase: Phase = "spin"
    steps: int = 0
    """The length of the move in hand."""
    turn: int = 1
    log: list[Note] = field(default_factory=list)

    @classmethod
    def new(cls, size: Size, family: bool, seats: int, first: int) -> "Race":
        """All pawns on START and all letters in the pool (E1, E2)."""
        return cls(size, family, [START] * seats, [None for _ in BOARDS[size].letters], first)

    @property
    def board(self) -> Board:
        """The board in use."""
        return BOARDS[self.size]

    @property
    def gate_open(self) -> bool:
        """Whether this is part two."""
        return None not in self.holders and self.phase != "question"

    @property
    def winner(self) -> int | None:
        """Who has entered the house."""
        return self.seat if self.pawns[self.seat] == self.board.house else None

    def copy(self) -> "Race":
        """A position that later moves leave alone."""
        return replace(self, pawns=self.pawns[:], holders=self.holders[:], log=self.log[:])

    def held(self, seat: int | None) -> list[int]:
        """A seat's letters, or the pool's (E5)."""
        return [letter for letter, holder in enumerate(self.holders) if holder == seat]

    def within_a_spin(self, space: int) -> list[int]:
        """The letters of the pool that one spin from here could land on."""
        return [it for it in self.held(None) if abs(self.board.part_one[it] - space) in SPINS]

    def counts(self) -> list[int]:
        """How many letters each seat holds."""
        return [self.holders.count(seat) for seat in range(len(self.pawns))]

    def leads(self, seat: int) -> bool:
        """Whether this seat has more letters than each of the others (E9)."""
        counts = self.counts()
        return counts.pop(seat) > max(counts)

    def choices(self) -> list[Choice]:
        """What the player may do now; nothing while a spin or an answer is due."""
        here = self.pawns[self.seat]
        if self.phase == "move":
            return self._moves(here, self.steps)
        if self.phase == "colour":
            letter = self.board.colours[here]
            take = Choice("take", here, "letter", letter, self.holders[letter])
            return [take, *self._moves(here, BONUS_MOVE)]
        if self.phase == "bonus":
            return [
                Choice("take", here, "letter", letter, holder)
                for letter, holder in enumerate(self.holders)
                if holder != self.seat
            ]
        return []

    def spin(self, number: int) -> None:
        """Begin the turn."""
        self.log.append(Note(self.turn, self.seat, "spun", number=number))
        self._move(number)

    def choose(self, choice: Choice) -> None:
        """Play one of `choices`."""
        if choice.kind == "take":
            self._take(choice)
            self._end_turn()
            return
        origin, self.pawns[self.seat] = self.pawns[self.seat], choice.space
        self.log.append(Note(self.turn, self.seat, "moved", origin, choice.space))
        match choice.gives:
            case "nothing":
                self._end_turn()
            case "letter":
                self._take(choice)
                self.phase = "question"
                if self.family:  # E10
                    self.answer(right=True)
            case "choice":
                self.phase = "colour"
            case "advance":
                self._move(BONUS_MOVE)
            case "any letter":  # not shown
                self.phase = "bonus"
                self._play_if_forced()
            case "win":
                self.phase = "over"

    def answer(self, right: bool) -> None:
        """Settle the question of the letter just taken (E4, E6, E15)."""
        if None not in self.holders:
            self.pawns = [self.board.gate] * len(self.pawns)
            self.log.append(Note(self.turn, self.seat, "gate"))
            self._end_turn()
        elif right:
            self._move(BONUS_MOVE)
        else:
            self._end_turn()

    def trim_log(self, latest: int, eventful: int, *, since: int = 0, pinned: int = 0) -> None:
        """Keep that many of the latest turns, and of those `since` with more than a move."""
        recent = (note for note in self.log if note.turn >= since)
        told = sorted({note.turn for note in recent if note.what not in ("spun", "moved")})
        kept = {pinned, *told[::-1][:eventful], *range(self.turn - latest, self.turn + 1)}
        self.log = [note for note in self.log if note.turn in kept]

    def _moves(self, here: int, steps: int) -> list[Choice]:
        board, gate_open = self.board, self.gate_open
        may_enter = here + steps >= board.house and self.leads(self.seat)
        moves = []
        for space in board.landings(here, steps, gate_open=gate_open, may_enter=may_enter):
            letter = board.colours.get(space)
            holder = None if letter is None else self.holders[letter]
            gives: Gives = "nothing"
            if space == board.house:
                gives = "win"
            elif space == board.bonus and any(h != self.seat for h in self.holders):
                gives = "any letter"  # not shown
            elif letter is not None and gate_open:  # E7, E14
                gives = "advance" if holder == self.seat else "choice"
            elif letter is not None and holder is None:  # E4, E14
                gives = "letter"
            moves.append(
                Choice("forward" if space > here else "back", space, gives, letter, holder)
            )
        return moves

    def _move(self, steps: int) -> None:
        self.phase, self.steps = "move", steps
        self._play_if_forced()

    def _play_if_forced(self) -> None:
        if len(choices := self.choices()) == 1:
            self.choose(choices[0])

    def _take(self, choice: Choice) -> None:
        assert choice.letter is not None
        self.holders[choice.letter] = self.seat
        space = choice.space
        self.log.append(
            Note(self.turn, self.seat, "took", space, space, choice.letter, choice.holder)
        )

    def _end_turn(self) -> None:
        self.seat, self.phase = (self.seat + 1) % len(self.pawns), "spin"
        self.turn += 1
