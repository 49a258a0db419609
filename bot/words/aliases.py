"""Lists of the names of one thing: our own, and one gathered by scripts/build_aliases.py."""

import lzma
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.languages import ENGLISH
from bot.words.naming import name_of

LISTED = "referee/aliases.txt"
GATHERED = ENGLISH.folder / "referee/aliases.tsv.xz"


class Aliases(NamedTuple):
    """The things that each key may name. A thing is the number of its line in its list."""

    listed: dict[str, tuple[int, ...]]
    gathered: dict[str, tuple[int, ...]]
    whole: frozenset[str]
    """Names that are complete, though they may stand inside another: Pink, Queen."""

    def has(self, key: str) -> bool:
        return key in self.listed or key in self.gathered


def alias_key(name: str) -> str:
    """What a name is looked up by."""
    return "".join(name_of(name))


@cache
def aliases() -> Aliases:
    listed = [list(map(alias_key, line.split(" = "))) for line in ENGLISH.lines(LISTED)]
    with lzma.open(GATHERED, "rt", encoding="utf-8") as lines:
        gathered = _index(line.split() for line in lines)
    return Aliases(_index(listed), gathered, frozenset(keys[0] for keys in listed))


def _index(things: Iterable[list[str]]) -> dict[str, tuple[int, ...]]:
    found: dict[str, tuple[int, ...]] = {}
    for number, keys in enumerate(things):
        alone = (number,)
        for key in keys:
            found[key] = found.get(key, ()) + alone
    return found
