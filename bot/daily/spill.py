"""One player's work on a Daily Spill: any number of tries, of which the best counts."""

from typing import Self

from bot.daily.puzzles import Puzzle
from bot.games.contract import Refusal
from bot.games.data import Data
from bot.games.messages import Said
from bot.games.spill.crossword import BadTry, Layout, Par, Vocabulary, judge, solve
from bot.games.spill.crossword.reading import share_on_cubes
from bot.games.spill.jobs import PAR_SECONDS
from bot.games.spill.tries import KEPT, LONGEST_TEXT, MOST_UNJUDGED, MOSTLY
from bot.games.talk import Command, hear, is_stock
from bot.text import Phrase


class Try(Data):
    """Unjudged until it has a crossword or faults."""

    message: int
    text: str
    layout: Layout | None = None
    faults: list[Phrase] = []

    @property
    def is_judged(self) -> bool:
        return bool(self.layout or self.faults)


class SpillWork(Data, tag="spill"):
    tries: list[Try] = []
    """Oldest first."""
    talk: bool = False
    """The last message was no try."""

    @property
    def best(self) -> Layout | None:
        layouts = (each.layout for each in self.tries if each.layout)
        return max(layouts, key=lambda layout: layout.score, default=None)

    @property
    def points(self) -> int:
        return max(self.best.score, 0) if self.best else 0

    @property
    def answered(self) -> bool:
        return self.best is not None

    @property
    def flagged(self) -> bool:
        """Whether its receipt shows something that the player would want to put right."""
        return bool(self.tries and self.tries[-1].faults) and not self.talk

    @property
    def texts(self) -> list[str]:
        return [each.text for each in self.tries]

    def out_of(self, puzzle: Puzzle) -> int:
        return max(puzzle.par.layout.score, 0) if puzzle.par and puzzle.par.layout else 0

    def take(self, puzzle: Puzzle, said: Said) -> list[Command]:
        """Add a try, or replace the one that it edits, and return the commands in it.

        Talk that the cubes spell is tried too, which costs nothing, as the best try counts.
        """
        if len(said.text) > LONGEST_TEXT:
            raise Refusal(
                "That is more than 15 cubes can spell. Send just the words of one crossword."
            )
        if sum(not each.is_judged for each in self.tries) >= MOST_UNJUDGED:
            raise Refusal("Your earlier tries are still being checked. Send it again in a moment.")
        self.withdraw(said.message)
        spoken = puzzle.language
        heard = hear(said.text, spoken)
        enough = 1 if is_stock(said.text, spoken) else MOSTLY
        self.talk = not heard.rest and share_on_cubes(said.text, puzzle.letters, spoken) < enough
        if not self.talk:
            self.tries.append(Try(message=said.message, text=said.text))
        return [heard.command] if heard.command and (heard.sure or self.talk) else []

    def withdraw(self, message: int) -> None:
        self.tries = [each for each in self.tries if each.message != message]

    def marked(self, puzzle: Puzzle) -> Self:
        """Slow. A copy with every try judged, of which the best few and the last are kept."""
        tries = [each if each.is_judged else _judged(puzzle, each) for each in self.tries]
        scores = {each.message: each.layout.score for each in tries if each.layout}
        kept = sorted(scores, key=scores.__getitem__, reverse=True)[:KEPT]
        return self.but(tries=[each for each in tries if each.message in kept or each is tries[-1]])


def find_par(puzzle: Puzzle) -> Par:
    """Slow."""
    return solve(puzzle.letters, _vocabulary(puzzle), PAR_SECONDS)


def _judged(puzzle: Puzzle, sent: Try) -> Try:
    try:
        return sent.but(layout=judge(puzzle.letters, sent.text, _vocabulary(puzzle)))
    except BadTry as bad:
        return sent.but(faults=bad.reasons)


def _vocabulary(puzzle: Puzzle) -> Vocabulary:
    """No server's own words count, as the daily is the same everywhere."""
    return Vocabulary(language=puzzle.key.language)
