"""Scattergories: how wide the answer bank is, how computers play from it, and how lists are dealt.

Run `python -m benchmarks.computers`. It exits non-zero on a miss. One server plays game after game
with the default settings; the key letter is a fair roll of the die, without the Wild Star.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from bot.games.content import LEVELS, Content, Level
from bot.games.contract import Setup
from bot.games.scatter import computer, content, deal
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.state import Slot
from bot.words import same
from bot.words.text import initial

GAMES = 2_000
DIE = ScatterOptions().letters
FILLS = {"easy": 0.65, "medium": 0.65, "hard": 0.9}
MOST_CLASHES = 0.05

Result = tuple[str, bool]
Line = tuple[Slot, list[str]]
"""A slot, and what each computer wrote in it."""


def deals(games: int, size: int, rng: Random) -> Iterator[tuple[str, ...]]:
    """The lists of a server's games against computers, one after another."""
    seen: list[str] = []
    for _ in range(games):
        setup = Setup(seats=[None, "hard"], content=Content(seen=seen))
        dealt = deal.deal_list(setup, ScatterOptions(categories=size), rng).categories
        seen = [category for category in seen if category not in dealt] + list(dealt)
        yield dealt


def lines(lists: Sequence[Sequence[str]], levels: Sequence[Level], rng: Random) -> list[Line]:
    """One round on each list."""
    found = []
    for categories in lists:
        letter = rng.choice(DIE)
        slots = [Slot(category, letter) for category in categories]
        sheets = computer.sheets(slots, dict(enumerate(levels)), (), rng).values()
        found += [(slot, [sheet.get(n, "") for sheet in sheets]) for n, slot in enumerate(slots)]
    return found


def on_letter(played: Sequence[Line]) -> float:
    return statistics.mean(initial(text) == slot.letter for slot, texts in played for text in texts)


def clashes(played: Sequence[Line]) -> float:
    """The share of lines on which the referee takes two computers' answers for the same."""
    return statistics.mean(
        all(texts) and len(same.group(slot.category, texts).groups) == 1 for slot, texts in played
    )


def bank() -> Iterator[Result]:
    every: list[int] = []
    for name, theme in content.themes().items():
        tallies = [Counter(map(initial, answers)) for answers in theme.values() if answers]
        cells = [tally[letter] for tally in tallies for letter in DIE]
        every += cells
        text = f"{name}: {len(theme)} categories"
        if cells:
            text += f", {statistics.mean(cells):.2f} answers a letter"
            text += f", {cells.count(0) / len(cells):.1%} of letters with none"
        yield text, True
    mean = statistics.mean(every)
    yield f"answers for a category and letter: {mean:.2f} (target 4)", mean >= 4


def play(rng: Random) -> Iterator[Result]:
    lists = list(deals(GAMES, 6, rng))
    for level in LEVELS:
        share = on_letter(lines(lists, [level], rng))
        yield f"{level} on the key letter: {share:.1%}", share >= FILLS[level]
    share = clashes(lines(lists, ["hard", "hard"], rng))
    yield f"two hard ones clash: {share:.1%} of lines", share <= MOST_CLASHES


def dealing(rng: Random) -> Iterator[Result]:
    pool = sum(len(content.themes()[name]) for name in content.default_themes())
    for size in (3, 6, 12):
        began = time.process_time()
        dealt = list(deals(GAMES, size, rng))
        each = (time.process_time() - began) / GAMES
        order: list[str] = []
        fewest = pool
        for categories in dealt:
            fewest = min([fewest] + [order[::-1].index(c) for c in categories if c in order])
            order = [category for category in order if category not in categories] + [*categories]
        yield (
            f"lists of {size}: at least {fewest} of the other {pool - 1} categories are seen "
            f"before one returns; {each * 1000:.1f} ms of processor time a deal",
            fewest > (pool - 1) / 2,
        )


def main() -> int:
    rng, missed = Random(0), False
    for text, met in (*bank(), *play(rng), *dealing(rng)):
        print(text if met else f"{text}  MISSED")
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
