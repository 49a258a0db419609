"""How often the referee's doubts are right, and what judging costs in time and memory.

    python -m benchmarks.referee FOLDER [--model Xenova/all-MiniLM-L6-v2] [--tuning]

FOLDER holds table.tsv (category, answer, kind, fits), with a header: outside answers to built-in
categories. A checksum of the answer splits it in two. Only the half that was kept back is shown,
unless --tuning asks for the other. The speed trial types its answers from the bank, with typos.
"""

import argparse
import random
import resource
import statistics
import sys
import threading
import time
import zlib
from collections import defaultdict
from pathlib import Path
from string import ascii_lowercase

from bot.cli.judge import verdict
from bot.words import fit, same
from bot.words.banks import banks

Round = list[tuple[str, list[str]]]
BANKS = dict(banks())
CATEGORIES = list(BANKS)
LIST_LENGTH = 6


def accuracy(path: Path, *, tuning: bool) -> None:
    """Print the share of rows doubted, for each kind of wrong answer and for the right ones."""
    doubted: defaultdict[str, list[bool]] = defaultdict(list)
    for line in path.read_text("utf-8").splitlines()[1:]:
        category, answer, kind, fits = line.split("\t")
        if (zlib.crc32(answer.lower().encode()) % 2 == 0) == tuning:
            label = "right answers" if fits == "1" else f"wrong: {kind}"
            doubted[label].append(not verdict(category, answer))
    print(f"\nDoubted, in the half {'tuned on' if tuning else 'kept back'}")
    for label, found in sorted(doubted.items()):
        print(f"{label:20}{statistics.fmean(found):7.1%} of {len(found)}")


def deal(dice: random.Random, players: int) -> Round:
    """A round in which one answer in five has a typo and one in ten is from another category."""

    def answer(category: str) -> str:
        text = dice.choice(BANKS[dice.choice(CATEGORIES) if dice.random() < 0.1 else category])
        at = dice.randrange(1, len(text) + 1)
        typo = text[:at] + dice.choice(ascii_lowercase) + text[at + 1 :]
        return typo if dice.random() < 0.2 else text

    categories = dice.sample(CATEGORIES, LIST_LENGTH)
    return [(category, [answer(category) for _ in range(players)]) for category in categories]


def judge(answered: Round) -> float:
    """Milliseconds of processor time to judge a round."""
    start = time.process_time()
    for category, answers in answered:
        same.group(category, answers, known=BANKS[category])
        fit.doubts(category, answers, letter="P", known=BANKS[category])
    return 1000 * (time.process_time() - start)


def speed() -> None:
    dice = random.Random(2)
    first = [judge([(category, ["pear"])]) for category in CATEGORIES]
    print(f"\nA category's first use: median {statistics.median(first):.0f} ms")
    for players, rounds in (5, 100), (20, 40), (200, 12):
        times = [judge(deal(dice, players)) for _ in range(rounds)]
        median, worst = statistics.median(times), max(times)
        print(f"A round of {players} players: median {median:.1f} ms, worst {worst:.1f} ms")


def warm() -> None:
    same.warm()
    fit.warm()


def loading(model: str | None) -> None:
    """Load in a thread, as the bot does, and see how long this one is kept waiting."""
    before, start, stall = peak_memory(), time.process_time(), 0.0
    loader = threading.Thread(target=warm)
    loader.start()
    while loader.is_alive():
        asleep = time.perf_counter()
        time.sleep(0.001)
        stall = max(stall, time.perf_counter() - asleep)
    fit.use_model(model)
    print(
        f"Loading: {time.process_time() - start:.2f} s, {peak_memory() - before:.0f} MB; "
        f"the lexicon stalled another thread for at most {1000 * stall:.0f} ms"
    )


def peak_memory() -> float:
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee.")
    parser.add_argument("folder", type=Path, help="holds table.tsv")
    parser.add_argument("--model", help="an embedding model; needs the referee extra")
    parser.add_argument("--tuning", action="store_true", help="show the half that may be tuned on")
    arguments = parser.parse_args()
    before = peak_memory()
    loading(arguments.model)
    speed()
    accuracy(arguments.folder / "table.tsv", tuning=arguments.tuning)
    print(f"\nMemory added by the end: {peak_memory() - before:.0f} MB")


if __name__ == "__main__":
    main()
