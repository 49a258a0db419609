"""One player's work on a Daily List, which is scored against the house with no vote (D3, D4)."""

from typing import Literal, Self

from msgspec import field

from bot.daily.doubts import is_doubted, without_digits
from bot.daily.puzzles import Puzzle
from bot.games.data import Data
from bot.games.messages import Said
from bot.games.scatter import intake
from bot.games.scatter.content import known_answers
from bot.games.scatter.likeliest import likeliest
from bot.games.scatter.sheet import Sheet
from bot.games.talk import Command
from bot.words import fit, same
from bot.words.repeats import repeats
from bot.words.text import initial, is_answer, key

Mark = Literal["blank", "doubted", "repeat", "matched", "off", "on"]
"""`on` and `off` are answers that score, on the key letter and off it."""
POINTS: dict[Mark, int] = {"on": 2, "off": 1}


class Line(Data):
    """One category's answer, as marked. The player is told of `matched` only at the end."""

    text: str = ""
    mark: Mark = "blank"


class ListWork(Data, tag="list"):
    sheet: Sheet = field(default_factory=Sheet)
    lines: list[Line] = []
    too_long: bool = False
    """The last message had an answer that was left out for its length."""
    latest: int | None = None
    """The last message, whose reading can be undone."""

    @property
    def points(self) -> int:
        return sum(POINTS.get(line.mark, 0) for line in self.lines)

    @property
    def answered(self) -> bool:
        return any(line.mark in ("matched", "off", "on") for line in self.lines)

    @property
    def flagged(self) -> bool:
        """Whether its receipt shows something that the player would want to put right."""
        marks = {line.mark for line in self.lines}
        return bool(self.sheet.loose or self.too_long or marks & {"doubted", "repeat"})

    @property
    def texts(self) -> list[str]:
        return [text for text in (*self.sheet.answers.values(), *self.sheet.loose) if text]

    def out_of(self, puzzle: Puzzle) -> int:
        return POINTS["on"] * len(puzzle.categories)

    def take(self, puzzle: Puzzle, said: Said) -> list[Command]:
        """Enter a message or its edit, and return the commands in it."""
        taken = intake.take(self.sheet, said, puzzle.slots, puzzle.language)
        self.too_long, self.latest = bool(taken.too_long), said.message
        return taken.commands

    def reread(self, puzzle: Puzzle, message: int, *, as_talk: bool) -> None:
        too_long = intake.reread(self.sheet, message, len(puzzle.categories), as_talk=as_talk)
        self.too_long, self.latest = bool(too_long), message

    def withdraw(self, message: int) -> None:
        self.sheet.withdraw(message)

    def place_the_rest(self, puzzle: Puzzle) -> None:
        """Put the answers that have no category where they likeliest belong."""
        self.sheet.place(likeliest(self.sheet, puzzle.slots, puzzle.language))
        self.sheet.drop_loose()

    def marked(self, puzzle: Puzzle) -> Self:
        """Slow. A copy with every line marked."""
        answers = self.sheet.answers
        texts = [answers.get(slot, "") for slot in range(len(puzzle.categories))]
        lines = [Line(text=text, mark=_mark(puzzle, n, text)) for n, text in enumerate(texts)]
        standing = [n for n, line in enumerate(lines) if line.mark not in ("blank", "doubted")]
        given = [(puzzle.categories[n], texts[n]) for n in standing]
        for _, *again in repeats(given, language=puzzle.language):
            for index in again:
                lines[standing[index]].mark = "repeat"
        return self.but(lines=lines)


def _mark(puzzle: Puzzle, slot: int, text: str) -> Mark:
    """A doubt comes before a match, or its absence would give away what the house wrote."""
    spoken, category, house = puzzle.language, puzzle.categories[slot], puzzle.house[slot]
    if not is_answer(text, spoken):
        return "blank"
    known = known_answers(category, spoken)
    if is_doubted(category, text, letter=puzzle.letters, known=known, spoken=spoken):
        return "doubted"
    is_known = key(text, spoken) in (key(answer, spoken) for answer in known)
    forms = [text] if is_known else [text, without_digits(text, spoken)]
    if not is_known and (core := fit.unpadded(text, spoken)):
        forms.append(core)
    for group in same.group(category, [*forms, *house], known=known, language=spoken).groups:
        if min(group) < len(forms) <= max(group):
            return "matched"
    return "on" if initial(text, language=spoken) == puzzle.letters else "off"
