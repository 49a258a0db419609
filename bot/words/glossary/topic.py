"""What is known of a category's answers: its bank, and the lists that its wording points to."""

from collections import Counter
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.languages import Language
from bot.words.gist import gist
from bot.words.glossary.habits import habits
from bot.words.rosters import Roster, Tags, lists, tagged
from bot.words.text import fold, spelt, words_of

MOSTLY = 0.7
"""A category is of a kind if this share of its bank is."""
FEWEST_KNOWN = 12
CLOSED = frozenset({"capital", "continent", "country", "element", "language", "month", "planet"})
"""The kinds whose lists are whole."""
NAMES = frozenset({"city", "name", "river", "state"})
"""The kinds whose names are many, and often spelt like other things."""
_NARROWED = """animal bird city clothing country drink fish flower food fruit illness insect
language mammal river sport tree vegetable"""
NARROWED = frozenset(_NARROWED.split())
"""The kinds that further words only narrow: a farm animal is an animal, but a dog's name is no
given name."""


class Topic:
    """A category, ready to judge answers."""

    def __init__(self, wording: str, known: tuple[str, ...], language: Language) -> None:
        self.language = language
        is_fanciful = any(
            map(habits(language).fanciful.match, words_of(wording, language=language))
        )
        asked = {} if is_fanciful else _asked(wording, known, language)
        self.kinds = frozenset(asked)
        self.wants_names = is_fanciful or (bool(asked) and self.kinds <= CLOSED | NAMES)
        """Whether its answers are names or titles, which have no plural."""
        found = (tagged(tags, language) for tags in asked.values())
        self.rosters: list[Roster] = [each for each in found if each]
        examples = [*known, *(name for each in self.rosters for name in each.well_known)]
        spellings = [spelt(example, language=language) for example in examples]
        self.bank = frozenset(fold("".join(words)) for words in spellings)
        self.words = frozenset(word for words in spellings for word in words)
        """Those of its known answers, with their accents."""
        self._plain = {fold(word): word for word in sorted(self.words)}

    def holds(self, answer: str) -> bool:
        """Whether an answer is known to be right."""
        key = fold("".join(spelt(answer, language=self.language)))
        return key in self.bank or any(each.holds(answer) for each in self.rosters)

    def nearest(self, word: str) -> list[str]:
        """The words of its known answers that are spelt most like this one."""
        keys = list(self._plain)
        near = process.extract(fold(word), keys, scorer=OSA.distance, score_cutoff=3, limit=5)
        return [self._plain[key] for key, _, _ in near]


@lru_cache(maxsize=100)
def topic(wording: str, known: tuple[str, ...], language: Language) -> Topic:
    return Topic(wording, known, language)


def _asked(wording: str, known: tuple[str, ...], language: Language) -> dict[str, Tags]:
    """Each kind that answers a category, with all the tags that such an answer must have."""
    (head, words), listed = gist(wording, language), lists(language)
    if head in listed.kinds and tagged(words, language):
        return {head: words}
    if not head and words and words <= listed.kinds:
        return {kind: frozenset({kind}) for kind in words}
    if head in NARROWED:
        return {head: frozenset({head})}
    counts = Counter(kind for answer in known for kind in listed.tags(answer) & NARROWED)
    kinds = [kind for kind in sorted(counts) if counts[kind] >= MOSTLY * len(known) >= FEWEST_KNOWN]
    return {kind: frozenset({kind}) for kind in kinds}
