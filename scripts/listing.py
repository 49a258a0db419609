"""What the scripts that build each language's lists and letter table share."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from bot.languages import Language
from bot.words import gibberish
from bot.words.gist import wording
from bot.words.rude import is_rude


class Entry(NamedTuple):
    """A name on a list."""

    tags: str
    name: str
    fame: float = 0
    """Above 0 if computers may play it; the higher, the more obvious."""


def more_names(language: Language) -> Iterator[Entry]:
    for line in language.lines("referee/more-names.tsv"):
        tags, *columns = line.split("\t")
        famous, *others = (re.findall("[^, ][^,]*", column) for column in columns)
        yield from (Entry(tags, name, 5e7 - rank) for rank, name in enumerate(famous))
        yield from (Entry(tags, name) for name in chain(*others))


def rows(entries: Iterable[Entry], language: Language) -> Iterator[str]:
    """One row for each set of tags and each fame."""
    grouped: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for tags, name, fame in entries:
        listed = wording(language).name_key(name)
        if listed.isascii() and listed.isalpha():
            is_played = fame > 0 and not is_rude(name, language)
            grouped[tags, round(fame) * is_played].add(name if is_played else listed)
    for (tags, fame), group in sorted(grouped.items()):
        yield "\t".join([tags, str(fame), *sorted(group)]) + "\n"


def letter_costs(words: Iterable[str]) -> bytes:
    """For each run of three letters, the surprise of the third after the other two."""
    counts: Counter[str] = Counter()
    for word in words:
        for run in gibberish.runs(word):
            counts.update((run, run[:2] + "*", run[1:], run[1] + "*", run[2], "*"))

    def chance(run: str) -> float:
        """A run's share, drawn towards that of its shorter ending where it has been seen little."""
        shorter = chance(run[1:]) if run[1:] else 1 / len(gibberish.ALPHABET)
        return (counts[run] + 10 * shorter) / (counts[run[:-1] + "*"] + 10)

    costs = (-math.log2(chance(run)) * gibberish.STEPS_PER_BIT for run in gibberish.every_run())
    return bytes(min(255, round(cost)) for cost in costs)
