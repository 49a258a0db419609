"""What sort of thing an answer names, and which sorts a category has no room for.

No lexicon has every actor, superhero or make of car. But it can tell that "spoon" is a common noun
and "Oslo" a place, and that neither is the sort of answer that such a category gets.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Literal

from bot.words.category import Proper
from bot.words.forms import LINKS, Words, is_known, singulars, split
from bot.words.lexicon import EVERYDAY, NAME, NOUN, WORD, meaning, term
from bot.words.rosters import lists
from bot.words.senses import whole_senses
from bot.words.topic import Topic, odds

Sort = Literal["place", "person", "word", "phrase", "other"]
"""A town or country; someone's full name; a common word or set phrase; words that end in a common
noun; anything else."""

SELDOM = 0.04
"""A sort is out of place if it makes up a smaller share of the known answers."""
_NO_ROOM_FOR: dict[Proper, frozenset[Sort]] = {
    "titles": frozenset(),
    "teams": frozenset({"word", "person"}),
    "brands": frozenset({"word", "place"}),
    "characters": frozenset({"word", "place"}),
    "people": frozenset({"word", "phrase", "place"}),
}
_PLACE_TAGS = frozenset({"country", "capital", "state", "large"})
# WordNet's fields.
_LOCATIONS, _PEOPLE = 15, 18


def is_out_of_place(subject: Topic, answer: str) -> bool:
    """Whether the answer is of a sort that the category does not get."""
    sort, asked, words = sort_of(answer), subject.asked, split(answer)
    if sort == "other" or asked.wants_names or asked.proper == "titles":
        return False
    is_seldom = subject.coverage is not None and _shares(subject)[sort] < SELDOM
    if asked.proper and sort == "word":
        # Teams go by plurals: Bears, Rockets.
        return not (asked.proper == "teams" and singulars(words)) and not _is_also_name(words)
    if asked.proper:
        if subject.coverage and sort != "phrase":
            return is_seldom
        return sort in _NO_ROOM_FOR[asked.proper]
    if sort in ("word", "phrase"):
        return False
    if subject.coverage:
        return is_seldom and not _fits_otherwise(subject, words)
    return subject.basis == "kinds" and not is_known(words) and not asked.wants_places


@lru_cache(maxsize=4_000)
def sort_of(answer: str) -> Sort:
    """The answer's sort, whatever its capitals: few players type them."""
    words = split(answer)
    fields = [meaning(number).field for number, _ in whole_senses(words)]
    is_common = _is_common(words)
    tags = lists().tags(answer)
    is_place = bool(tags & _PLACE_TAGS) or (fields[:1] == [_LOCATIONS] and not is_common)
    if is_place and (not is_common or ("country" in tags and _LOCATIONS in fields[:2])):
        return "place"
    if is_common:
        return "word"
    if not words[1:]:
        return "other"
    if fields[:1] == [_PEOPLE] or (not fields and _is_full_name(words)):
        return "person"
    return "phrase" if _is_common(words[-1:]) and not _is_also_name(words[-1:]) else "other"


def _is_common(words: Words) -> bool:
    """Whether the words are an everyday word or a set phrase, and not only a name."""
    for key in ("".join(words), *singulars(words)):
        if (found := term(key)) and (WORD in found.flags or NOUN in found.flags):
            return bool(words[1:]) or found.size <= EVERYDAY or NAME not in found.flags
    return False


def _is_also_name(words: Words) -> bool:
    found = term("".join(words))
    return found is not None and NAME in found.flags


def _is_full_name(words: Words) -> bool:
    """Whether the words are a given name and a surname, of which one at most is a common word."""
    first, last = words[:1], words[-1:]
    if len(words) > 4 or not LINKS.isdisjoint(words) or "name" not in lists().tags(first[0]):
        return False
    return not _is_common(last) or (_is_also_name(last) and not _is_common(first))


def _fits_otherwise(subject: Topic, words: Words) -> bool:
    """Whether a place or person has given its name to something that fits: Bordeaux, Chihuahua."""
    fields = {meaning(number).field for number, _ in whole_senses(words)}
    return bool(fields - {_LOCATIONS, _PEOPLE}) and (odds(subject, words) or 0) > 0


@lru_cache(maxsize=500)
def _shares(subject: Topic) -> defaultdict[Sort, float]:
    counts = Counter(map(sort_of, subject.known))
    return defaultdict(float, {sort: count / counts.total() for sort, count in counts.items()})
