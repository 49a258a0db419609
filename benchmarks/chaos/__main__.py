"""`python -m benchmarks.chaos`: exits non-zero on any breach. Linux only."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from benchmarks.chaos import sabotage
from benchmarks.chaos.run import Run
from benchmarks.wire.session import scratch


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--sabotage", action="store_true", help="acknowledge before the commit, to see it fail"
    )
    arguments = parser.parse_args(argv)
    hooks = [sabotage.HOOK] if arguments.sabotage else []
    with scratch() as folder:
        run = Run(Path(folder), arguments.kills, arguments.seed, hooks)
        run.progress = partial(print, flush=True)
        report = asyncio.run(run.go())
        for title, counts in (
            ("Injected", report.injected),
            ("Played", report.played),
            ("Games finished", report.finished),
            ("Doubled messages", report.doubled),
        ):
            print(f"\n{title}", *(f"{n:>9,}  {name}" for name, n in counts.items()), sep="\n")
        print(f"\nBreaches: {len(report.breaches)}", *report.breaches[:50], sep="\n  ")
        if report.breaches and not arguments.sabotage:
            kept = shutil.copytree(folder, tempfile.mkdtemp(prefix="chaos-"), dirs_exist_ok=True)
            print(f"The database and the log are in {kept}")
    return int(bool(report.breaches))


if __name__ == "__main__":
    sys.exit(main())
