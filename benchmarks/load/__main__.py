"""`python -m benchmarks.load`: exits non-zero if a figure misses its target. Linux only."""

import argparse
import asyncio
import gc
import os
import sys

from benchmarks.load.crowd import crowd
from benchmarks.load.daily import daily
from benchmarks.load.limits import limits
from benchmarks.load.neighbours import big_table, bursts, voiding
from benchmarks.load.pace import flood, throughput
from benchmarks.load.waiting import waiting

PARTS = {
    part.__name__: part
    for part in (throughput, crowd, waiting, flood, limits, voiding, big_table, bursts, daily)
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    print(f"{os.cpu_count()} processors, load average {os.getloadavg()[0]:.1f}")
    # A collection in the stand-in would be counted as the bot's delay.
    gc.disable()
    missed = 0
    for name in parser.parse_args().only or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        figures = asyncio.run(PARTS[name]())
        print(*figures, sep="\n", flush=True)
        missed += sum(figure.missed for figure in figures)
        gc.collect()
    print(f"\n{missed} missed" if missed else "\nEvery target is met.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
