"""The words, names, phrases and meanings that the referee knows, from SCOWL and WordNet.

The data is built by scripts/build_referee.py. It is read line by line and kept as plain text,
parsed on use, so that neither loading it nor collecting garbage holds up other threads.
"""

import lzma
import threading
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple, TypeVar

from bot.words.dictionary import DATA, MODERN_SIZE, read_list

T = TypeVar("T")

TERMS = DATA / "terms.tsv.xz"
MEANINGS = DATA / "meanings.tsv.xz"
OBSCURE = DATA / "obscure.tsv.xz"
VECTORS = DATA / "vectors.bin.xz"
DIMENSIONS = 64
RADIUS = 24
COMMON = 35
"""The largest SCOWL size whose words nearly everyone knows."""
EVERYDAY = 60
"""The largest SCOWL size at which a word is always taken as meant."""

# math.dist is quickest on tuples of floats, and sharing these keeps such tuples small.
_FLOATS = tuple(map(float, range(256)))

NAME, WORD, NOUN, DESCRIBING = "N", "w", "n", "d"


class Term(NamedTuple):
    """A word, name or set phrase."""

    size: int
    """SCOWL's size: 10 for the commonest, 70 for the rarest."""
    flags: str
    """Any of NAME (found with a capital), WORD (found without), NOUN and DESCRIBING."""
    usual: str
    """The spelling of which this is a variant ("gray" for "grey"), if any."""
    singulars: tuple[str, ...]
    senses: tuple[tuple[int, int], ...]
    """Its meanings, each with how much less likely it is than the first, from 0 to 9."""


class Meaning(NamedTuple):
    """A WordNet synset."""

    name: str
    """Its first word, kept only for meanings that serve as examples."""
    field: int
    """WordNet's lexicographer file: animals, foods, feelings, things that people make…"""
    parents: tuple[int, ...]
    kinds: tuple[int, ...]
    """A spread of familiar meanings below this one."""
    parts: tuple[int, ...]


class _Lines:
    """Numbered lines in one buffer, which takes a fraction of the memory of as many strings."""

    def __init__(self) -> None:
        self._text = bytearray()
        self._ends = array("I", [0])

    def append(self, line: bytes) -> None:
        self._text += line
        self._ends.append(len(self._text))

    def __getitem__(self, number: int) -> str:
        return self._text[self._ends[number] : self._ends[number + 1]].decode()


class _Terms:
    """The sorted file of terms, in blocks that are searched as bytes."""

    def __init__(self) -> None:
        self.modern = frozenset(read_list("modern.txt"))
        self._firsts: list[bytes] = []
        self._blocks: list[bytes] = []
        with lzma.open(TERMS) as lines:
            while block := list(islice(lines, 32)):
                self._firsts.append(block[0].partition(b"\t")[0])
                self._blocks.append(b"\n" + b"".join(block))

    def __iter__(self) -> Iterator[str]:
        for block in self._blocks:
            yield from (line.partition("\t")[0] for line in block.decode().split("\n")[1:-1])

    def listed(self, key: str) -> str | None:
        wanted = key.encode()
        block = self._blocks[bisect_right(self._firsts, wanted) - 1]
        _, found, rest = block.partition(b"\n" + wanted + b"\t")
        return rest[: rest.index(b"\n")].decode() if found else None

    def entry(self, key: str) -> str | None:
        entry = self.listed(key)
        if key not in self.modern:
            return entry
        if entry is None:
            return f"{MODERN_SIZE}\t{WORD}{NOUN}\t\t\t"
        return f"{min(MODERN_SIZE, int(entry[:2]))}\t{WORD}{entry[3:]}"


_loading = threading.RLock()


def _once(read: Callable[[], T]) -> Callable[[], T]:
    """Read on first use, by one thread. Receipts need little of it, and judging all."""
    remembered = cache(read)

    @cache
    def part() -> T:
        with _loading:
            return remembered()

    return part


_terms = _once(_Terms)


@_once
def _meanings() -> _Lines:
    meanings = _Lines()
    with lzma.open(MEANINGS) as lines:
        for line in lines:
            meanings.append(line[:-1])
    return meanings


@_once
def _shelves() -> dict[tuple[str, int], bytearray]:
    terms, shelved = _terms(), defaultdict[tuple[str, int], bytearray](bytearray)
    for key in chain(sorted(key for key in terms.modern if terms.listed(key) is None), terms):
        shelved[key[0], len(key)] += f"{key} ".encode()
    return shelved


@_once
def _obscure() -> dict[str, str]:
    with lzma.open(OBSCURE, "rt", encoding="ascii") as rows:
        return {row[:2]: f"\t{row[:-1]}\t" for row in rows}


@_once
def _vectors() -> bytearray:
    vectors = bytearray()
    with lzma.open(VECTORS) as stream:
        while block := stream.read(2**16):
            vectors += block
    return vectors


@cache
def _load_all() -> None:
    for part in (_terms, _meanings, _shelves, _obscure, _vectors):
        part()


def load_terms() -> None:
    """Read now what telling one word from another needs."""
    _terms()
    _meanings()


def is_loaded() -> bool:
    """Whether all of it has been read."""
    return _load_all.cache_info().currsize > 0


def load() -> None:
    """Read all the data now rather than at first use."""
    _load_all()


@lru_cache(maxsize=4_000)
def term(key: str) -> Term | None:
    """What is known of a key, which has no spaces and has its numbers written out."""
    entry = _terms().entry(key)
    if entry is None:
        return None
    size, flags, usual, singulars, senses = entry.split("\t")
    weighted = tuple((int(sense[1:]), int(sense[0])) for sense in senses.split())
    return Term(int(size), flags, usual, tuple(singulars.split()), weighted)


def is_obscure(key: str) -> bool:
    """Whether a key is a word or name too rare to be a term: real, but of unknown meaning."""
    return f"\t{key}\t" in _obscure().get(key[:2], "")


def shelves(letter: str, lengths: range) -> Iterator[list[str]]:
    """The keys that begin with a letter, in one short list for each length."""
    return (_shelves().get((letter, length), b"").decode().split() for length in lengths)


@lru_cache(maxsize=4_000)
def meaning(number: int) -> Meaning:
    """A meaning by its number."""
    name, field, *lists = _meanings()[number].split("\t")
    return Meaning(name, int(field), *(tuple(map(int, numbers.split())) for numbers in lists))


@lru_cache(maxsize=4_000)
def ancestors(number: int) -> tuple[int, ...]:
    """A meaning and all that it is a kind of."""
    above = (older for parent in meaning(number).parents for older in ancestors(parent))
    return (number, *dict.fromkeys(above))


@lru_cache(maxsize=2_000)
def vector(number: int) -> tuple[float, ...]:
    """A meaning's place among the others: a point at RADIUS from (128, 128, …)."""
    stored = _vectors()[number * DIMENSIONS : (number + 1) * DIMENSIONS]
    return tuple(itemgetter(*stored)(_FLOATS))
