"""The words that count: SCOWL up to size 60, and the modern words that it lacks."""

import gzip
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

DATA = Path(__file__).parent / "data"
MODERN_SIZE = 50


@cache
def words() -> Mapping[str, int]:
    """Each lower-case word with its SCOWL size: 10 for the commonest, 60 for the rarest."""
    sizes = dict.fromkeys(read_list("modern.txt"), MODERN_SIZE)
    for line in gzip.decompress((DATA / "scowl.txt.gz").read_bytes()).decode().splitlines():
        size, *entries = line.split()
        sizes.update(dict.fromkeys(entries, int(size)))
    return MappingProxyType(sizes)


def read_list(name: str) -> list[str]:
    """The words of a list in the data folder, where `#` starts a comment."""
    lines = (DATA / name).read_text("utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


def unaccented(text: str) -> str:
    """The text with its accents taken off."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text)
    return "".join(part for part in parts if unicodedata.category(part) != "Mn")
