"""Dealing each day's puzzles from the host's secret.

A puzzle is stored when it is first opened, so that no upgrade changes it in the middle of its day.
"""

import hashlib
import hmac
from collections import Counter, defaultdict
from collections.abc import Collection
from random import Random
from sqlite3 import Connection

from bot.daily import doubts
from bot.games.contract import Refusal
from bot.games.data import Data
from bot.games.scatter import content
from bot.games.scatter.kinship import are_twins
from bot.games.scatter.state import Slot
from bot.games.spill import cubes
from bot.games.spill.crossword import Par
from bot.languages import Language, language
from bot.words.text import initial
from db import daily, meta
from db.daily import Key

CATEGORIES = 6
HOUSE_ANSWERS = 2
"""How many of a category's most obvious answers the house writes."""
SHUFFLED_DAYS = 4
"""Categories last dealt within so many days of each other mix, or whole lists would return."""
_SECRET = "daily secret"  # not shown


class Puzzle(Data):
    key: Key
    letters: str
    """A Spill's cubes, or a List's key letter."""
    categories: list[str] = []
    house: list[list[str]] = []
    """The house's answers in each category."""
    par: Par | None = None
    """A Spill's, once it has been found."""

    @property
    def language(self) -> Language:
        return language(self.key.language)

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(Slot(category, self.letters) for category in self.categories)

    @property
    def lacks_par(self) -> bool:
        return self.key.kind == "spill" and self.par is None


def keep_secret(conn: Connection, seed: int) -> None:
    """Give the database its secret, unless it has one."""
    meta.keep(conn, _SECRET, hashlib.sha256(f"{_SECRET}:{seed}".encode()).hexdigest())


def keyed_hash(conn: Connection, *parts: object) -> bytes:
    secret = meta.get(conn, _SECRET, "")
    return hmac.digest(secret.encode(), ":".join(map(str, parts)).encode(), "sha256")


def stored(conn: Connection, key: Key) -> Puzzle | None:
    body = daily.puzzle(conn, key)
    return Puzzle.from_json(body) if body else None


def deal(conn: Connection, key: Key) -> Puzzle:
    """The same for everybody who asks."""
    if puzzle := stored(conn, key):
        return puzzle
    rng = Random(keyed_hash(conn, "puzzle", *key))
    if key.kind == "spill":
        puzzle = Puzzle(key=key, letters=cubes.deal(rng, language(key.language))[0])
    else:
        puzzle = _list(key, rng, [Puzzle.from_json(b) for b in daily.puzzles_like(conn, key)])
    daily.put_puzzle(conn, key, puzzle.to_json())
    return puzzle


def note_par(conn: Connection, key: Key, par: Par) -> None:
    """The first that is found stands, so that everybody is held against the same."""
    if (puzzle := stored(conn, key)) and puzzle.lacks_par:
        daily.put_puzzle(conn, key, puzzle.but(par=par).to_json())


def _list(key: Key, rng: Random, others: Collection[Puzzle]) -> Puzzle:
    """A letter not rolled lately, and the categories that have had it least, the stalest first.

    In each, the bank knows more answers than the house takes.
    """
    spoken = language(key.language)
    for size in range(HOUSE_ANSWERS, 0, -1):  # A language with a thin bank has a smaller house.
        banks = _banks_by_letter(spoken, more_than=size)
        if (richest := max(map(len, banks.values()), default=0)) >= 2 * CATEGORIES:
            break
    else:
        raise Refusal("That language has too few categories for a Daily List.")
    letters = sorted(letter for letter, bank in banks.items() if 2 * len(bank) >= richest)
    past = sorted(others, key=lambda other: other.key.number)
    resting = [other.letters for other in past[::-1][: len(letters) * 2 // 3]]
    letter = rng.choice([letter for letter in letters if letter not in resting])
    last_dealt = {category: each.key.number for each in past for category in each.categories}
    on_letter = Counter(c for each in past if each.letters == letter for c in each.categories)
    due = {c: last_dealt.get(c, 0) + rng.uniform(0, SHUFFLED_DAYS) for c in sorted(banks[letter])}
    waiting = sorted(due, key=lambda category: (on_letter[category], due[category]))
    chosen: list[str] = []
    for category in waiting:
        if len(chosen) < CATEGORIES and not any(are_twins(category, c, spoken) for c in chosen):
            chosen.append(category)
    house = [banks[letter][category][:size] for category in chosen]
    return Puzzle(key=key, letters=letter, categories=chosen, house=house)


def _banks_by_letter(spoken: Language, *, more_than: int) -> dict[str, dict[str, list[str]]]:
    banks: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for category in spoken.lines(doubts.CATEGORIES):
        by_letter = defaultdict(list)
        for answer in content.known_answers(category, spoken):
            by_letter[initial(answer, language=spoken)].append(answer)
        for letter, on_letter in by_letter.items():
            if letter and len(on_letter) > more_than:
                banks[letter][category] = on_letter
    return banks
