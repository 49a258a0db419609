"""The referee's terms as SCOWL has them, before WordNet's meanings are added."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from bot.words import lexicon
from bot.words.numbers import written_out
from bot.words.text import words_of

RAREST = 70


@dataclass
class Entry:
    """A term while it is gathered."""

    size: int = 99
    flags: set[str] = field(default_factory=set)
    usual: str = ""
    singulars: list[str] = field(default_factory=list)
    senses: dict[int, float] = field(default_factory=dict)
    spellings: set[str] = field(default_factory=set)
    """SCOWL's lists that hold it: english (everywhere), american, british, variant_1…"""

    @property
    def regional(self) -> bool:
        return bool(self.spellings - {"english"})


def key_of(lemma: str) -> str:
    """The key under which the referee looks a word or phrase up."""
    return "".join(written_out(words_of(lemma, skip_articles=False)))


def read_scowl(folder: Path) -> defaultdict[str, Entry]:
    """SCOWL's words and names, and its commoner abbreviations."""
    entries: defaultdict[str, Entry] = defaultdict(Entry)
    for path in sorted(folder.iterdir()):
        name = re.fullmatch(r"(\w+)-(words|upper|proper-names|abbreviations)\.(\d+)", path.name)
        if not name or int(name[3]) > (50 if name[2] == "abbreviations" else RAREST):
            continue
        # SCOWL's third-rank variants are, to most people, misspellings.
        size = RAREST if name[1] == "variant_3" else int(name[3])
        for word in path.read_text("utf-8").split():
            if not word.endswith("'s"):
                entry = entries[key_of(word)]
                entry.size = min(entry.size, size)
                entry.flags.add(lexicon.WORD if word.islower() else lexicon.NAME)
                if word.islower():
                    entry.spellings.add(name[1])
    return entries


def obscure_words(folder: Path, entries: dict[str, Entry]) -> list[list[str]]:
    """SCOWL's size 80, in one row for each first two letters."""
    paths = [folder / f"english-{kind}.80" for kind in ("words", "upper", "proper-names")]
    words = (word for path in paths for word in path.read_text("utf-8").split())
    keys = sorted({key_of(word) for word in words if not word.endswith("'s")} - entries.keys())
    return [list(row) for _, row in groupby(filter(str.isascii, keys), lambda key: key[:2])]
