"""Spill and Spell in each language: its dictionary's cost, its cubes, and its time to par.

    python -m benchmarks.spill_languages [--spills 100] [--language es]

Each language is measured in a fresh process, in CPU seconds. Memory is read from Linux's /proc.
"""

import argparse
import re
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

from benchmarks.spill import percentile, timed
from bot.games.spill.crossword import Vocabulary, casual, solve
from bot.games.spill.crossword.computer import SKILLS
from bot.games.spill.cubes import deal
from bot.games.spill.jobs import PAR_SECONDS
from bot.languages import language, languages
from bot.words.dictionary import every_word, words

PATIENCE = 60
"""Seconds on the wall clock, so that a busy machine does not cut a search short."""
PLAYED = 30


def megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) / 1024


def measure(code: str, count: int, seed: int) -> list[str]:
    spoken, vocabulary, rng = language(code), Vocabulary(language=code), Random(seed)
    before = megabytes("VmRSS")
    _, loading = timed(lambda: (every_word(spoken), words(spoken)))
    memory = megabytes("VmRSS") - before
    spills = [deal(rng, spoken) for _ in range(count)]
    solved = [timed(partial(solve, letters, vocabulary, PATIENCE)) for letters, _ in spills]
    times = [1000 * seconds for _, seconds in solved]
    pars = [par.layout.score if par.layout else 0 for par, _ in solved]
    proven = sum(par.proven and seconds <= PAR_SECONDS for par, seconds in solved)
    computers = [
        statistics.mean(
            layout.score if (layout := casual(letters, level, 0, vocabulary)) else 0
            for letters, _ in spills[:PLAYED]
        )
        for level in SKILLS
    ]
    return [
        f"{spoken.name}: {len(every_word(spoken)):,} words, {memory:.0f} MB, "
        f"loaded in {1000 * loading:.0f} ms; the solver's process peaks at "
        f"{megabytes('VmHWM'):.0f} MB",
        f"par: lowest {min(pars)}, median {statistics.median(pars):.0f}, highest {max(pars)}; "
        f"{sum(bool(respills) for _, respills in spills)} of {count} were spilled again",
        f"time to par: median {statistics.median(times):,.0f} ms, 95% {percentile(times, 95):,.0f}"
        f" ms, slowest {max(times):,.0f} ms; {proven} of {count} proven in {PAR_SECONDS:.0f} s",
        "computers' means: " + ", ".join(f"{mean:.0f}" for mean in computers),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Spill and Spell in each language.")
    parser.add_argument("--language", choices=list(languages()), help="default: every one")
    parser.add_argument("--spills", type=int, default=100, help="how many random spills of each")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.spills < 2:
        parser.error("--spills must be at least 2")
    for code in [arguments.language] if arguments.language else languages():
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            lines = pool.submit(measure, code, arguments.spills, arguments.seed).result()
        print(*lines, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
