"""How often the referee tells rightly whether two answers are the same, beside plain methods.

    python -m benchmarks.matching [--pairs same.tsv] [--misspellings spell-errors.txt]

benchmarks/data/names.tsv holds model-labelled pairs of names. A checksum splits them: one half was
looked at while the rules were written, and no pair of the other is in `aliases.txt`.
benchmarks/data/slips.tsv holds model-labelled misspellings and plurals; none was tuned on.

--pairs takes more rows of that form (category, a, b, same), with a header. --misspellings takes
Peter Norvig's list ("word: slip, slip*2"). Neither is shipped.
"""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from rapidfuzz import fuzz, process

from bot.cli.judge import verdict
from bot.games.scatter.content import known_answers
from bot.words.lexicon import EVERYDAY, NOUN, meaning, term
from bot.words.same import group
from bot.words.senses import share_meaning
from bot.words.text import key

Row = list[str]
NAMES = Path(__file__).parent / "data" / "names.tsv"
SLIPS = NAMES.with_name("slips.tsv")
# WordNet's fields for things that a category might ask for.
CATEGORIES = {
    5: "An animal",
    6: "Something people make",
    8: "A part of the body",
    13: "A food",
    18: "A kind of person",
    20: "A plant",
}


def read(path: Path) -> list[Row]:
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


def is_kept_back(*texts: str) -> bool:
    return zlib.crc32("\t".join(texts).encode()) % 2 == 1


def misspellings(path: Path) -> Iterator[Row]:
    """Each noun with each slip of it, and each slip with the nearest other noun of its category.

    As in a game, both have one first letter. Slips that are everyday words are left out (S12).
    """
    nouns: defaultdict[tuple[str, str], dict[str, list[str]]] = defaultdict(dict)
    for line in path.read_text("utf-8").splitlines():
        word, _, slips = line.partition(": ")
        found = term(word)
        if found and NOUN in found.flags and found.senses and not found.singulars:
            category = CATEGORIES.get(meaning(found.senses[0][0]).field, "")
            nouns[category, word[0]][word] = [each.split("*")[0] for each in slips.split(", ")]
    for (category, letter), words in nouns.items():
        for word, typed in words.items() if category else ():
            rivals = [other for other in words if not share_meaning((other,), (word,))]
            for slip in typed:
                found = term(key(slip))
                if slip.isalpha() and slip[0] == letter and not (found and found.size <= EVERYDAY):
                    yield [category, word, slip, "1"]
                    for rival, _, _ in process.extract(slip, rivals, scorer=fuzz.ratio, limit=1):
                        yield [category, rival, slip, "0"]


def matches_or_suggests(category: str, a: str, b: str) -> bool:
    grouping = group(category, [a, b], known=known_answers(category))
    return len(grouping.groups) == 1 or bool(grouping.maybe)


METHODS: dict[str, Callable[[str, str, str], bool]] = {
    "lower-case equality": lambda _, a, b: a.lower() == b.lower(),
    "edit-distance ratio >= 85": lambda _, a, b: fuzz.ratio(key(a), key(b)) >= 85,
    "edit-distance ratio >= 75": lambda _, a, b: fuzz.ratio(key(a), key(b)) >= 75,
    "referee": verdict,
    "referee, with suggestions": matches_or_suggests,
}


def report(title: str, rows: list[Row]) -> None:
    print(f"\n{title}\n{'':28}{'true matches found':>24}{'false matches':>24}")
    for name, method in METHODS.items():
        cells = []
        for label in "10":
            said = [method(*row[:3]) for row in rows if row[3] == label]
            cells.append(f"{sum(said)} of {len(said)}, {sum(said) / (len(said) or 1):.2%}")
        print(f"{name:28}{cells[0]:>24}{cells[1]:>24}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee's matching.")
    parser.add_argument("--pairs", type=Path, help="category, a, b and same, with tabs between")
    parser.add_argument("--misspellings", type=Path, help="Peter Norvig's spell-errors.txt")
    arguments = parser.parse_args()
    report("Names, kept back", [row for row in read(NAMES) if is_kept_back(*row[:3])])
    report("Names, looked at", [row for row in read(NAMES) if not is_kept_back(*row[:3])])
    report("Slips, kept back", read(SLIPS))
    pairs = read(arguments.pairs) if arguments.pairs else []
    if pairs:
        report(arguments.pairs.name, pairs)
    if arguments.misspellings:
        # Some of the list's sources are also those of --pairs.
        seen = {key(text) for row in pairs for text in row[1:3]}
        rows = [row for row in misspellings(arguments.misspellings) if row[2] not in seen]
        report("Misspellings, kept back", [row for row in rows if is_kept_back(row[2])])


if __name__ == "__main__":
    main()
