"""How often the referee is right, beside two plain methods, and how fast it is.

    python -m benchmarks.referee FOLDER [--model Xenova/all-MiniLM-L6-v2]

FOLDER holds same.tsv (category, a, b, same) and fit.tsv (category, answer, fits), with a header.
Each file is also split in two by a checksum, to show how much the figures vary with the sample.
"""

import argparse
import random
import resource
import statistics
import sys
import threading
import time
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from string import ascii_lowercase

from rapidfuzz import fuzz

from bot.cli.judge import verdict
from bot.games.scatter.content import known_answers, lists
from bot.words.fit import doubts, use_model
from bot.words.same import group, warm
from bot.words.text import key

Row = list[str]
Round = list[tuple[str, list[str]]]
CATEGORIES = [category for each in lists() for category in each.categories]


def read(path: Path) -> list[Row]:
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


def share(verdicts: Sequence[bool]) -> str:
    return f"{statistics.fmean(verdicts):.2%}" if verdicts else "-"


def compare(
    title: str, rows: list[Row], split_by: int, good: str, methods: dict[str, Callable[..., bool]]
) -> None:
    """Print how often each method says yes to rows labelled `good`, and to the others."""
    print(f"\n{title}\n{'':28}{'all':>18}{'first half':>18}{'second half':>18}")
    halves = [zlib.crc32("\t".join(row[:split_by]).encode()) % 2 for row in rows]
    for name, method in methods.items():
        said = [method(*row[:-1]) for row in rows]
        cells = []
        for wanted in (0, 1), (0,), (1,):
            part = [each for each in zip(rows, said, halves, strict=True) if each[2] in wanted]
            hits = [yes for row, yes, _ in part if row[-1] == good]
            false = [yes for row, yes, _ in part if row[-1] != good]
            cells.append(f"{share(hits)} / {share(false)}")
        print(f"{name:28}" + "".join(f"{cell:>18}" for cell in cells))


def own_lists() -> None:
    """Doubts on the built-in lists, whose answers are model-labelled and unseen by the referee."""
    print("\nBuilt-in lists: other categories' answers doubted / right answers doubted")
    for name, keep in ("no bank", 0), ("half the bank", 1):
        dice = random.Random(1)
        right: list[bool] = []
        wrong: list[bool] = []
        for category in CATEGORIES:
            bank = dice.sample(known_answers(category), len(known_answers(category)))
            known, unseen = bank[1::2] if keep else [], bank[::2]
            others = [each for each in CATEGORIES if set(bank).isdisjoint(known_answers(each))]
            strays = [dice.choice(known_answers(dice.choice(others))) for _ in unseen]
            for answers, found in (unseen, right), (strays, wrong):
                found += [doubts(category, [each], known=known) != [None] for each in answers]
        print(f"{name:28}{share(wrong) + ' / ' + share(right):>18}")


def deal(dice: random.Random, players: int) -> Round:
    """A round in which one answer in five has a typo and one in ten is from another category."""

    def answer(category: str) -> str:
        text = dice.choice(
            known_answers(dice.choice(CATEGORIES) if dice.random() < 0.1 else category)
        )
        at = dice.randrange(1, len(text) + 1)
        typo = text[:at] + dice.choice(ascii_lowercase) + text[at + 1 :]
        return typo if dice.random() < 0.2 else text

    categories = dice.choice(lists()).categories
    return [(category, [answer(category) for _ in range(players)]) for category in categories]


def judge(answered: Round) -> float:
    """Milliseconds of processor time to judge a round."""
    start = time.process_time()
    for category, answers in answered:
        group(category, answers, known=known_answers(category))
        doubts(category, answers, letter="P", known=known_answers(category))
    return 1000 * (time.process_time() - start)


def speed() -> None:
    dice = random.Random(2)
    first = [judge([(c, ["pear"]) for c in each.categories]) for each in lists()]
    print(f"\nA list's first use: median {statistics.median(first):.0f} ms")
    for players, rounds in (5, 100), (20, 40), (200, 12):
        times = [judge(deal(dice, players)) for _ in range(rounds)]
        median, worst = statistics.median(times), max(times)
        print(f"A round of {players} players: median {median:.1f} ms, worst {worst:.1f} ms")


def loading(model: str | None) -> None:
    """Load in a thread, as the bot does, and see how long this one is kept waiting."""
    before, start, stall = peak_memory(), time.process_time(), 0.0
    loader = threading.Thread(target=warm)
    loader.start()
    while loader.is_alive():
        asleep = time.perf_counter()
        time.sleep(0.001)
        stall = max(stall, time.perf_counter() - asleep)
    use_model(model)
    print(
        f"Loading: {time.process_time() - start:.2f} s, {peak_memory() - before:.0f} MB; "
        f"the lexicon stalled another thread for at most {1000 * stall:.0f} ms"
    )


def peak_memory() -> float:
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee.")
    parser.add_argument("folder", type=Path, help="holds same.tsv and fit.tsv")
    parser.add_argument("--model", help="an embedding model; needs the referee extra")
    arguments = parser.parse_args()
    before = peak_memory()
    loading(arguments.model)
    speed()
    compare(
        "Same: true matches found / false matches",
        read(arguments.folder / "same.tsv"),
        3,
        "1",
        {
            "lower-case equality": lambda _, a, b: a.lower() == b.lower(),
            "edit-distance ratio >= 85": lambda _, a, b: fuzz.ratio(key(a), key(b)) >= 85,
            "edit-distance ratio >= 75": lambda _, a, b: fuzz.ratio(key(a), key(b)) >= 75,
            "referee": verdict,
        },
    )
    compare(
        "Fit: wrong answers doubted / right answers doubted",
        read(arguments.folder / "fit.tsv"),
        1,
        "0",
        {"referee": lambda category, answer: not verdict(category, answer)},
    )
    own_lists()
    print(f"\nMemory added by the end: {peak_memory() - before:.0f} MB")


if __name__ == "__main__":
    main()
