"""Build the referee's data from Debian's `scowl` (2020.12.07) and `wordnet-base` (3.0).

    pip install numpy scipy
    python -m scripts.build_referee

bot/words/lexicon.py describes the result.
"""

import argparse
import lzma
import math
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

from bot.words import lexicon
from bot.words.dictionary import DATA
from bot.words.sound import slip, sound_of
from bot.words.text import words_of
from scripts.meaning_vectors import vectors
from scripts.scowl_entries import RAREST, Entry, key_of, obscure_words, read_scowl
from scripts.wordnet import Synset, WordNet

FAMILIAR = 0.25
MOST_SENSES = 10
MOST_EXAMPLES = 32
TAXON = re.compile(
    r"(genus|(sub|super)?(family|order|class|phylum|division))_[A-Z]|\w+(idae|aceae)$"
)
LATIN_NAME = re.compile(r"[A-Z][a-z]+(_[a-z]+)+")
ANIMALS, PLANTS = 5, 20
PART_WEIGHTS = {"n": 1.0, "a": 0.5, "v": 0.15}


def add_senses(entries: defaultdict[str, Entry], wordnet: WordNet) -> list[float]:
    """Add WordNet's terms and meanings, and return how familiar each synset is."""
    sizes = {key: entry.size for key, entry in entries.items()}
    familiarity = [0.0] * len(wordnet.synsets)
    for part, lemmas in wordnet.senses.items():
        for lemma, numbers in lemmas.items():
            words = words_of(lemma, skip_articles=False)
            size = max(sizes.get(word, 99) for word in words)
            known = 1 if size <= 35 else 0.6 if size <= 50 else 0.3 if size <= RAREST else 0.05
            known *= (0.3 if len(words) > 1 else 1) * (1 if part == "n" else 0.4)
            for rank, number in enumerate(numbers):
                synset = wordnet.synsets[number]
                written = next(each for each in synset.lemmas if each.lower() == lemma)
                if _is_latin(written, synset, sizes) or (part != "n" and words[1:]):
                    continue
                uses = wordnet.uses.get((part, lemma, rank), 0)
                familiar = known * (1 + 0.3 * math.log1p(uses)) / (1 + rank) ** 0.7
                familiarity[number] = max(familiarity[number], familiar)
                entry = entries[key_of(lemma)]
                entry.size = min(entry.size, max(min(size, RAREST), 55) if words[1:] else RAREST)
                entry.flags.add(lexicon.WORD if written.islower() else lexicon.NAME)
                if part == "n" and (written.split("_")[-1].islower() or synset.file == ANIMALS):
                    entry.flags.add(lexicon.NOUN)
                weight = (uses**0.5 + 1 / (rank + 1)) * PART_WEIGHTS[part]
                entry.senses[number] = max(entry.senses.get(number, 0), weight)
    return familiarity


def _is_latin(lemma: str, synset: Synset, sizes: dict[str, int]) -> bool:
    """Whether a lemma is a scientific name, which nobody answers and many typos resemble."""
    if synset.file not in (ANIMALS, PLANTS) or lemma.islower():
        return False
    if LATIN_NAME.fullmatch(lemma):
        return sizes.get(lemma.rpartition("_")[2], 99) > 50
    return any(map(TAXON.match, synset.lemmas))


def add_inflections(entries: defaultdict[str, Entry], wordnet: WordNet) -> None:
    """Point plurals at their singulars, and give other inflections their stem's meanings."""
    for plural in wordnet.irregular["n"]:
        entries[key_of(plural)].size = min(entries[key_of(plural)].size, RAREST)
        entries[key_of(plural)].flags.add(lexicon.WORD)
    plurals = {key_of(plural): plural for plural in wordnet.irregular["n"]}
    for key, entry in entries.items():
        if lexicon.WORD not in entry.flags:
            continue
        for part, lemma in wordnet.lemmas(plurals.get(key, key)):
            stem = key_of(lemma)
            if stem == key or stem not in entries:
                continue
            if part != "n":
                for rank, number in enumerate(wordnet.senses[part][lemma][:2]):
                    entry.senses.setdefault(number, PART_WEIGHTS[part] / (rank + 1))
            elif _is_plural(key, stem, entries, listed=key in plurals):
                entry.singulars.append(stem)
        # WordNet has no "goggle" as a noun, and no "emoji" at all; but "news" is not of "new".
        stem = key.removesuffix("s")
        is_word = stem != key and stem in entries and lexicon.WORD in entries[stem].flags
        is_left = is_word and not entry.singulars and stem not in wordnet.senses["a"]
        if is_left and _is_plural(key, stem, entries, listed=False):
            entry.singulars.append(stem)
    for lemma in wordnet.senses["n"]:
        *start, last = map(key_of, lemma.split("_"))
        if start and key_of(lemma) in entries and last in entries:
            phrase = entries[key_of(lemma)]
            phrase.singulars = phrase.singulars or [
                "".join(start) + singular for singular in entries[last].singulars[:1]
            ]
    entries["people"].singulars.append("person")


def _is_plural(key: str, stem: str, entries: dict[str, Entry], listed: bool) -> bool:
    entry, singular = entries[key], entries[stem]
    if lexicon.WORD not in singular.flags and lexicon.NOUN not in singular.flags:
        return False
    if listed:
        # "Cola", "dive" and "opera" are everyday nouns, whatever else they are in Latin.
        return lexicon.NOUN not in entry.flags or key.endswith(("s", "en", "th", "ria", "i"))
    if key.endswith("ss") or (key.endswith("men") and lexicon.NOUN in entry.flags):
        return False
    # "Gas" is no plural of "ga", nor "species" of "specie".
    return lexicon.NOUN not in entry.flags or (len(stem) > 2 and singular.size <= entry.size + 20)


def add_variants(entries: dict[str, Entry], wordnet: WordNet) -> None:
    """Point each variant spelling at one usual spelling."""

    def root(key: str) -> str:
        return root(entries[key].usual) if entries[key].usual else key

    for synset in wordnet.synsets:
        keys = {key_of(lemma) for lemma in synset.lemmas if lemma.islower() and "_" not in lemma}
        for pair in combinations(sorted(keys & entries.keys()), 2):
            main, other = sorted(pair, key=lambda key: (entries[key].size, key))
            if _are_variants(main, other, entries, wordnet) and root(main) != root(other):
                entries[root(other)].usual = root(main)
    for entry in entries.values():
        entry.usual = entry.usual and root(entry.usual)


def _are_variants(a: str, b: str, entries: dict[str, Entry], wordnet: WordNet) -> bool:
    """Whether two words are spelt much alike and mean the same. Regional ones get more room."""
    pair = entries[a], entries[b]
    shared = pair[0].senses.keys() & pair[1].senses.keys()
    if not shared or min(len(a), len(b)) < 2 or a + "s" == b or b + "s" == a:
        return False
    # "Chilly" is an everyday adjective, though WordNet also has it for "chilli".
    adjectives = [word for word in (a, b) if word in wordnet.senses["a"]]
    if len(adjectives) == 1 and "english" in entries[adjectives[0]].spellings:
        return False
    shares = [sum(e.senses[number] for number in shared) / sum(e.senses.values()) for e in pair]
    regional = sum(entry.regional for entry in pair)
    close = min(len(a), len(b)) > 3 and slip(a, b) <= (0, 0.95, 1.6)[regional]
    least = (0.8 if pair[1].size <= 50 else 0.4, 0.3, 0.2)[regional]
    return (close or sound_of(a) == sound_of(b)) and max(shares) >= 0.7 and min(shares) >= least


def add_describing(entries: dict[str, Entry], wordnet: WordNet) -> None:
    """Flag the words that are mostly adjectives, and the colours."""
    colours = {"chromatic", "achromatic"}
    for lemma, numbers in wordnet.senses["a"].items():
        entry = entries.get(lemma)
        synsets = [wordnet.synsets[number] for number in numbers]
        if entry is None or not any(lemma in synset.lemmas for synset in synsets):
            continue
        # "Polar", "dental" and "electric" classify a thing; they do not describe it.
        if synsets[0].file == 1:
            continue
        odds = {
            part: sum(
                wordnet.uses.get((part, lemma, rank), 0) + 1 / (rank + 1)
                for rank in range(len(wordnet.senses[part].get(lemma, ())))
            )
            for part in "an"
        }
        heads = {wordnet.synsets[to].lemmas[0] for kind, to in synsets[0].links if kind == "&"}
        nouns = wordnet.senses["n"].get(lemma, [])
        is_colour = heads & colours and nouns and wordnet.synsets[nouns[0]].file == 7
        if odds["a"] > odds["n"] or is_colour:
            entry.flags.add(lexicon.DESCRIBING)


def below(wordnet: WordNet, number: int, kinds: tuple[str, ...]) -> set[int]:
    """Every synset reached from one by links of the given kinds."""
    found: set[int] = set()
    waiting = [number]
    while waiting:
        reached = {to for kind, to in wordnet.synsets[waiting.pop()].links if kind in kinds}
        waiting += reached - found
        found |= reached
    return found


def write(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write tab-separated rows, compressed."""
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    path.write_bytes(lzma.compress(text.encode("ascii")))


def main() -> None:
    """Write the terms, the meanings, their vectors and WordNet's notice."""
    parser = argparse.ArgumentParser(description="Build the referee's data.")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    share = parser.parse_args().share
    wordnet = WordNet(share / "wordnet")
    entries = read_scowl(share / "dict/scowl")
    familiarity = add_senses(entries, wordnet)
    add_variants(entries, wordnet)
    add_inflections(entries, wordnet)
    add_describing(entries, wordnet)

    kept = [
        number
        for number, synset in enumerate(wordnet.synsets)
        if familiarity[number] > (0 if synset.part == "n" else 0.12)
    ]
    places = {number: place for place, number in enumerate(kept)}

    def senses(entry: Entry) -> str:
        best = sorted(entry.senses.keys() & places.keys(), key=lambda n: (-entry.senses[n], n))
        return " ".join(
            f"{min(9, round(2 * math.log(entry.senses[best[0]] / entry.senses[n])))}{places[n]}"
            for n in best[:MOST_SENSES]
        )

    def examples(number: int, kinds: tuple[str, ...]) -> str:
        found = [n for n in below(wordnet, number, kinds) if familiarity[n] >= FAMILIAR]
        best = sorted(sorted(found, key=lambda n: (-familiarity[n], n))[: 4 * MOST_EXAMPLES])
        spread = best[:: math.ceil(len(best) / MOST_EXAMPLES)] if best else []
        return " ".join(str(places[n]) for n in spread if n in places)

    def name(number: int) -> str:
        synset = wordnet.synsets[number]
        return synset.lemmas[0].replace("_", " ") if synset.part == "n" else ""

    def parents(number: int) -> list[int]:
        above = [to for kind, to in wordnet.synsets[number].links if kind in ("@", "@i")]
        if wordnet.synsets[number].part != "n":
            return []
        return [n for to in above for n in ([places[to]] if to in places else parents(to))]

    write(
        lexicon.TERMS,
        (
            (key, e.size, "".join(sorted(e.flags)), e.usual, " ".join(e.singulars), senses(e))
            for key, e in sorted(entries.items())
            if key.isascii() and key
        ),
    )
    write(
        lexicon.MEANINGS,
        (
            (
                name(number) if familiarity[number] >= FAMILIAR else "",
                wordnet.synsets[number].file,
                " ".join(map(str, parents(number))),
                examples(number, ("~", "~i")),
                examples(number, ("%p",)),
            )
            for number in kept
        ),
    )
    write(lexicon.OBSCURE, obscure_words(share / "dict/scowl", entries))
    lexicon.VECTORS.write_bytes(lzma.compress(vectors(wordnet, familiarity, kept)))
    header = (share / "wordnet/data.adv").read_text("latin-1").splitlines()
    notice = [line.strip().partition(" ")[2] for line in header if line.startswith(" ")]
    (DATA / "WORDNET-NOTICE.txt").write_text("\n".join(notice) + "\n", "utf-8")


if __name__ == "__main__":
    main()
