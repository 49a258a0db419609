"""Spill and Spell: the solver's proofs, start-up and memory, and the judging of tries.

    python -m benchmarks.spill [--reference SPILLS.tsv] [--spills 1000]

Searches are timed in CPU seconds, start-up on the wall clock. Memory is read from Linux's /proc.
Exits non-zero on a miss.
"""

import argparse
import csv
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from bot.games.spill.crossword import BadTry, Layout, Vocabulary, casual, judge, solve
from bot.games.spill.crossword.computer import SKILLS
from bot.games.spill.cubes import needs_respill, spill

Result = TypeVar("Result")
VOCABULARY = Vocabulary()
SECONDS = 10
# A fresh process that judges a try and has a spawned worker solve spills, as the bot does.
FOOTPRINT = """
import json, multiprocessing, os, re, sys, time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from bot.games.spill.crossword import Vocabulary, judge, solve

with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
    first = pool.submit(solve, "JEALOUSOTIPRNDE", Vocabulary(), 10)
    judge("JEALOUSOTIPRNDE", "jealous jot sip", Vocabulary())
    first.result()
    ready = time.time()
    for letters in sys.argv[1:]:
        pool.submit(solve, letters, Vocabulary(), 10).result()
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    reports = [Path(f"/proc/{process}/status").read_text() for process in ("self", *children)]
peaks = [int(re.search(r"VmHWM:\\s*(\\d+)", report)[1]) for report in reports]
print(json.dumps([ready, peaks]))
"""


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def percentile(values: Sequence[float], share: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


def within(name: str, value: float, limit: float, unit: str = "") -> bool:
    met = value <= limit
    print(f"{'ok  ' if met else 'MISS'} {name}: {value:,.0f}{unit} (at most {limit:,.0f}{unit})")
    return met


def random_spills(count: int, rng: Random) -> list[str]:
    spills: list[str] = []
    while len(spills) < count:
        if not needs_respill(letters := spill(rng)):
            spills.append(letters)
    return spills


def reference(path: Path) -> Iterator[bool]:
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    times, missed, higher = [], 0, 0
    for row in csv.DictReader(lines, delimiter="\t"):
        par, seconds = timed(partial(solve, row["letters"], VOCABULARY, SECONDS))
        times.append(seconds)
        margin = par.layout.score - int(row["best"]) if par.layout else -1
        missed += margin < 0 or not par.proven
        higher += margin > 0
    print(f"     {len(times)} reference spills in {sum(times):.1f} s; {higher} beaten")
    yield within("reference scores not reached and proven", missed, 0)
    yield within("slowest reference proof", 1000 * max(times), 1000 * SECONDS, " ms")


def proofs(spills: Sequence[str], pars: dict[str, Layout]) -> Iterator[bool]:
    """Solves each spill into `pars`. An unfinished proof counts as the whole budget."""
    times, unproven = [], 0
    for letters in spills:
        par, seconds = timed(partial(solve, letters, VOCABULARY, SECONDS))
        times.append(1000 * (seconds if par.proven else SECONDS))
        unproven += not par.proven
        if par.layout:
            pars[letters] = par.layout
    print(f"     {len(spills):,} random spills: {unproven} unproven, slowest {max(times):,.0f} ms")
    yield within("median proof", statistics.median(times), 100, " ms")
    yield within("99th percentile of proofs", percentile(times, 99), 1000, " ms")


def footprint(spills: Sequence[str]) -> Iterator[bool]:
    start = time.time()
    output = subprocess.check_output([sys.executable, "-c", FOOTPRINT, *spills])
    ready, peaks = json.loads(output)
    megabytes = sum(peaks) / 1024
    print(f"     peak MB of each process: {', '.join(f'{peak / 1024:.0f}' for peak in peaks)}")
    yield within("from launch to the worker's first par", 1000 * (ready - start), 2000, " ms")
    yield within("peak memory, with the worker, on the poorest spills", megabytes, 150, " MB")


def judging(pars: dict[str, Layout], rng: Random) -> Iterator[bool]:
    """Par as words and as a grid, par less a word, a computer's words, and words at random."""
    times, wrong = [], 0
    for letters, par in pars.items():
        for text in (" ".join(par.words), "\n".join(par.rows)):
            layout, seconds = timed(partial(judge, letters, text, VOCABULARY))
            times.append(seconds)
            wrong += layout.score != par.score
        short = [word for word in VOCABULARY.offered(letters) if len(word) <= 4]
        played = casual(letters, "medium", 0, VOCABULARY) or par
        for words in (par.words[:-1], played.words, rng.choices(short, k=rng.randint(2, 10))):
            times.append(timed(partial(attempt, letters, " ".join(words)))[1])
    print(f"     {len(times):,} tries: slowest {1000 * max(times):,.0f} ms")
    yield within("tries of par that did not score par", wrong, 0)
    yield within("99th percentile of tries", 1000 * percentile(times, 99), 100, " ms")
    floods = ("jot " * 450, ("AT" * 20 + "\n") * 45)
    slowest = max(timed(partial(attempt, "JOTA", text))[1] for text in floods)
    yield within("refusing hundreds of words or a huge grid", 1000 * slowest, 10, " ms")


def attempt(letters: str, text: str) -> None:
    with suppress(BadTry):
        judge(letters, text, VOCABULARY)


def show_computers(pars: dict[str, Layout]) -> None:
    sample = list(pars)[:200]
    print(f"     mean par: {statistics.mean(pars[letters].score for letters in sample):.0f}")
    for level in SKILLS:
        plays = [timed(partial(casual, letters, level, 0, VOCABULARY)) for letters in sample]
        mean = statistics.mean(layout.score if layout else 0 for layout, _ in plays)
        slowest = 1000 * max(seconds for _, seconds in plays)
        print(f"     {level} computer: mean score {mean:.0f}, slowest turn {slowest:.0f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description="Benchmark the solver and the judging of tries.")
    parser.add_argument("--reference", type=Path, help="a TSV with `letters` and `best` columns")
    parser.add_argument("--spills", type=int, default=1000, help="how many random spills")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.spills < 2:
        parser.error("--spills must be at least 2")
    rng = Random(arguments.seed)
    pars: dict[str, Layout] = {}
    met = [*reference(arguments.reference)] if arguments.reference else []
    met += proofs(random_spills(arguments.spills, rng), pars)
    met += footprint(sorted(pars, key=lambda letters: pars[letters].score)[:5])
    met += judging(pars, rng)
    show_computers(pars)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
