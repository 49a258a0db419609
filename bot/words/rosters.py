"""Real lists for closed categories: countries, cities, languages, elements, given names…

Each listed name has tags, which are words of a category's gist: Lyon's are city, europe and france.
A category's roster is every name that has all of its words.
The data is built by scripts/build_rosters.py for English, and build_glossary.py for the others.
"""

import lzma
from collections import defaultdict
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.languages import ENGLISH, Language
from bot.words.gist import folder, gist, wording

LISTS = "lists.tsv.xz"
LETTERS_PER_SLIP = 4
MOST_SLIPS = 2
REGIONS = frozenset({"country", "state"})
"""The kinds of place that may follow a name, as in "Portland Oregon"."""

Tags = frozenset[str]


class Lists:
    """One language's listed names. A row is tags, with the kind first, then fame, then names."""

    def __init__(self, language: Language) -> None:
        self.wording = words = wording(language)
        self.kinds: set[str] = set()
        self.keys: defaultdict[Tags, list[str]] = defaultdict(list)
        self.famous: defaultdict[Tags, list[tuple[int, str]]] = defaultdict(list)
        self._tags: dict[str, Tags] = {}
        shared: dict[Tags, Tags] = {}
        with lzma.open(folder(language) / LISTS, "rt", encoding="utf-8") as lines:
            for line in lines:
                written, fame, *names = line[:-1].split("\t")
                tags = frozenset(written.split())
                self.kinds.add(written.partition(" ")[0])
                # Only the famous are spelt out; the rest are stored as keys.
                if int(fame):
                    self.famous[tags] += [(int(fame), name) for name in names]
                    names = [words.name_key(name) for name in names]
                self.keys[tags] += names
                for key in names:
                    every = self._tags.get(key, tags) | tags
                    self._tags[key] = shared.setdefault(every, every)

    def tags(self, name: str) -> Tags:
        """The tags of everything that has this name."""
        return self._tags.get(self.wording.name_key(name), frozenset())


class Roster:
    """The listed names that answer one category."""

    def __init__(self, listed: Lists, wanted: Tags) -> None:
        self._listed = listed
        parts = [tags for tags in listed.keys if wanted <= tags]
        self._shelves: dict[str, list[str]] = {}
        for key in (key for tags in parts for key in listed.keys[tags]):
            self._shelves.setdefault(key[0], []).append(key)
        famous = (each for tags in parts for each in listed.famous.get(tags, ()))
        ranked = sorted(famous, key=lambda each: -each[0])
        self.well_known = tuple(dict.fromkeys(name for _, name in ranked))

    def __bool__(self) -> bool:
        return bool(self._shelves)

    def holds(self, answer: str) -> bool:
        """Whether the answer is listed, also as in "Republic of Ireland" or "Lyon, France"."""
        return any(key in self._shelves.get(key[:1], ()) for key in self._readings(answer))

    def nearly_holds(self, answer: str) -> bool:
        """Whether the answer may be a misspelling of a listed name."""
        return any(
            process.extractOne(
                key,
                self._shelves.get(key[:1], []),
                scorer=OSA.distance,
                score_cutoff=min(MOST_SLIPS, len(key) // LETTERS_PER_SLIP),
            )
            for key in self._readings(answer)
        )

    def _readings(self, answer: str) -> set[str]:
        bare = answer.replace("(", ",").partition(",")[0]
        names, words = [answer, bare, self._listed.wording.undressed(bare)], bare.split()
        for cut in range(1, min(len(words), 4)):
            if self._listed.tags(" ".join(words[cut:])) & REGIONS:
                names.append(" ".join(words[:cut]))
        return {self._listed.wording.name_key(name) for name in names}


@cache
def lists(language: Language = ENGLISH) -> Lists:
    return Lists(language)


def roster(category: str, language: Language = ENGLISH) -> Roster | None:
    """The category's roster, if it is a closed one."""
    head, words = gist(category, language)
    return tagged(words, language) if head in lists(language).kinds else None


@lru_cache(maxsize=100)
def tagged(wanted: Tags, language: Language) -> Roster | None:
    """The names that have all these tags, if any has."""
    return Roster(lists(language), wanted) or None
