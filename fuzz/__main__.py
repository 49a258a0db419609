"""Fuzz the parsers, and exit with status 1 if anything is found."""

import argparse
import sys
from random import Random

from fuzz.search import blowups, crashes
from fuzz.targets import targets


def main() -> int:
    known = {target.name: target for target in targets()}
    parser = argparse.ArgumentParser(prog="python -m fuzz", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=known, default=known, help="which parsers")
    parser.add_argument("--tries", type=int, default=20_000, help="mangled texts for each")
    parser.add_argument("--seed", type=int, default=Random().randrange(10**6))
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}")
    faults = 0
    for name in arguments.only:
        rng = Random(arguments.seed)
        found = crashes(known[name], rng, arguments.tries)
        found += blowups(known[name], rng, arguments.tries // 20)
        print(f"{name}: {len(found)} found", *found, sep="\n  ", flush=True)
        faults += len(found)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
