"""Build the shipped word list from Debian's `scowl` package (2020.12.07).

    python -m scripts.build_dictionary

The same package always gives the same list.
"""

import argparse
import gzip
import re
import shutil
from pathlib import Path

from bot.words.dictionary import DATA, unaccented

SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "canadian",
    "australian",
    "variant_1",
    "british_variant_1",
)
LARGEST_SIZE = 60
# SCOWL's words without a vowel are nearly all abbreviations, and so are many of its shortest.
WITHOUT_VOWEL = {"brr", "hmm", "nth", "psst", "shh", "tsk", "tsks"}
TWO_LETTERS = re.findall(
    r"\w+",
    """ad ah am an as at aw ax be by do eh em en ex fa go ha he hi ho id if in is it la lo ma
    me mi mu my no nu of oh oi on or ow ox pa pi re so ta ti to uh um up us we xi ye yo""",
)


def is_playable(word: str) -> bool:
    """Whether an entry is a plain word that fits on the cubes."""
    if len(word) == 2:
        return word in TWO_LETTERS
    if not re.fullmatch("[a-z]{3,15}", word):
        return False
    return word in WITHOUT_VOWEL or not set(word).isdisjoint("aeiouy")


def read_scowl(folder: Path) -> dict[str, int]:
    """Each playable word, with the smallest SCOWL size that lists it."""
    sizes = dict.fromkeys(TWO_LETTERS, LARGEST_SIZE)
    for spelling in SPELLINGS:
        for path in folder.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            if size > LARGEST_SIZE:
                continue
            for word in filter(is_playable, unaccented(path.read_text("utf-8")).split()):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the word list from SCOWL.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    arguments = parser.parse_args()
    if not (arguments.scowl / "english-words.10").is_file():
        parser.error(f"no SCOWL lists in {arguments.scowl}; install them: apt install scowl")
    sizes = read_scowl(arguments.scowl)
    lines = [
        f"{size} {' '.join(sorted(word for word in sizes if sizes[word] == size))}\n"
        for size in sorted(set(sizes.values()))
    ]
    (DATA / "scowl.txt.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    shutil.copyfile(arguments.notice, DATA / "SCOWL-NOTICE.txt")
    print(f"{len(sizes):,} words")


if __name__ == "__main__":
    main()
