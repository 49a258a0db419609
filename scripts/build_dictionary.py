"""Build a language's word list by the `[dictionary]` recipe in its `spill/spill.toml`.

    python -m scripts.build_dictionary [--language es]

The same packages always give the same list.
"""

import argparse
import csv
import lzma
from collections.abc import Callable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from bot.languages import ENGLISH, Language, languages
from bot.words.alphabet import alphabet, spill_data, unaccented
from bot.words.dictionary import MODERN_SIZE, read_list
from scripts.hunspell import Hunspell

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
RANKS = {10: 4_000, 20: 11_000, 35: 30_000, 50: 50_000, LARGEST_SIZE: 60_000}
"""How many of a language's most used words have each size or less."""
LONGEST = 15
SHORTEST_HEAD = 4
"""Letters in the noun that ends a compound."""

Recipe = dict[str, Any]


def playable(language: Language) -> Callable[[str], bool]:
    """A test of whether a folded entry is a plain word that fits on the cubes.

    Most of a list's shortest words and those without a vowel are abbreviations, so the recipe
    names the ones that count.
    """
    recipe, letters = _recipe(language), alphabet(language)
    named, vowels = set(recipe["short_words"].split()), set(letters.vowels + "y")
    left_out = set(recipe.get("not_words", "").split())
    for name in recipe.get("leave_out", ()):
        left_out.update(map(letters.fold, language.words(name)))

    def test(word: str) -> bool:
        plain = 2 < len(word) <= LONGEST and letters.spells(word) and not vowels.isdisjoint(word)
        return word in named or (plain and word not in left_out)

    return test


def read_scowl(folder: Path) -> dict[str, int]:
    """Each playable word, with the smallest SCOWL size that lists it."""
    sizes = dict.fromkeys(_two_letters(ENGLISH), LARGEST_SIZE)
    test = playable(ENGLISH)
    for spelling in SPELLINGS:
        for path in folder.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            if size > LARGEST_SIZE:
                continue
            for word in filter(test, unaccented(path.read_text("utf-8")).split()):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


def read_hunspell(path: Path, in_use: set[str], every_stem: bool) -> Iterator[str]:
    """The forms of the lower-case stems. Unless `every_stem`, the stem must be in use."""
    hunspell = Hunspell(path)
    for stem, flags in hunspell.stems():
        if stem.isalpha() and stem.islower() and (every_stem or stem in in_use):
            forms, *prefixed = hunspell.families(stem, flags)
            yield from forms
            for family in prefixed:
                if not in_use.isdisjoint(family):
                    yield from family


def read_plain_list(path: Path, recipe: Recipe) -> Iterator[str]:
    """A capital marks a name, unless the recipe has a table that lists the word as a noun."""
    nouns, names = _nouns_and_names(recipe["nouns"]) if "nouns" in recipe else (set(), set())
    for entry in path.read_text("utf-8").split():
        word = entry.lower()
        heads = (word[start:] for start in range(3, len(word) - SHORTEST_HEAD + 1))
        if entry == word or (
            entry.istitle() and (word in nouns or (word not in names and nouns & set(heads)))
        ):
            yield word


def _nouns_and_names(table: Recipe) -> tuple[set[str], set[str]]:
    """From a package's CSV file, in which each row has a word, its kind and its forms."""
    nouns: set[str] = set()
    names: set[str] = set()
    path = Path(str(distribution(table["package"]).locate_file(table["file"])))
    with path.open(encoding="utf-8", newline="") as file:
        for word, kinds, *forms in csv.reader(file):
            found = {form.lower() for form in (word, *forms) if form.istitle()}
            if set(kinds.split(",")).isdisjoint(table["names"]):
                nouns |= found
            else:
                names |= found | {f"{word.lower()}s"}
    return nouns, names


def build(language: Language, share: Path) -> tuple[set[str], dict[str, int]]:
    """All its words, and the sizes of those that are graded."""
    recipe = _recipe(language)
    source = share / recipe["source"]
    if recipe["format"] == "scowl":
        sizes = dict.fromkeys(read_list("modern.txt"), MODERN_SIZE) | read_scowl(source)
        return set(sizes), sizes

    from wordfreq import top_n_list

    by_use = top_n_list(language.code, 10**6)
    if recipe["format"] == "hunspell":
        entries = set(read_hunspell(source, set(by_use), recipe.get("every_stem", True)))
    else:
        entries = set(read_plain_list(source, recipe))
    fold, test = alphabet(language).fold, playable(language)
    found = {word for entry in entries if entry.islower() and test(word := fold(entry))}
    found.update(recipe["short_words"].split())
    # A word is graded by its own spelling: the name José must not make "jose" common.
    spelt = {entry.casefold() for entry in entries}
    used = dict.fromkeys(fold(word) for word in by_use if word in spelt)
    ranked = [word for word in used if word in found]
    return found, {word: size for size in reversed(RANKS) for word in ranked[: RANKS[size]]}


def write(folder: Path, found: set[str], sizes: dict[str, int]) -> None:
    graded = [
        f"{size} {' '.join(sorted(word for word in sizes if sizes[word] == size))}"
        for size in sorted(set(sizes.values()))
    ]
    for name, lines in (("words.txt.xz", sorted(found)), ("sizes.txt.xz", graded)):
        (folder / name).write_bytes(lzma.compress("".join(f"{line}\n" for line in lines).encode()))


def _recipe(language: Language) -> Recipe:
    recipe: Recipe = spill_data(language)["dictionary"]
    return recipe


def _two_letters(language: Language) -> list[str]:
    return [word for word in _recipe(language)["short_words"].split() if len(word) == 2]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build a language's word list.")
    parser.add_argument("--language", choices=list(languages()), default=ENGLISH.code)
    parser.add_argument(
        "--share", type=Path, default=Path("/usr/share"), help="where Debian's lists are"
    )
    arguments = parser.parse_args()
    language = languages()[arguments.language]
    recipe = _recipe(language)
    if not any(arguments.share.glob(f"{recipe['source']}*")):
        parser.error(f"no {recipe['source']} in {arguments.share}: apt install {recipe['package']}")
    found, sizes = build(language, arguments.share)
    write(language.folder / "spill", found, sizes)
    print(f"{len(found):,} words, {len(sizes):,} of them graded")


if __name__ == "__main__":
    main()
