"""What sort of thing an answer names, and which sorts a category has no room for.

No lexicon has every actor, superhero or make of car. But it can tell that "spoon" is a common noun
and "Oslo" a place, and that neither is the sort of answer that such a category gets.
"""

from collections import Counter
from functools import lru_cache
from typing import Literal

from bot.words.banks import homes
from bot.words.category import Proper, read
from bot.words.forms import LINKS, Words, is_known, singulars, split
from bot.words.lexicon import EVERYDAY, NAME, NOUN, WORD, meaning, term
from bot.words.rosters import lists
from bot.words.senses import whole_senses
from bot.words.topic import Topic, odds

Sort = Literal["place", "person", "word", "phrase", "other"]
"""A town or country; someone's full name; a common word or set phrase; words that end in a common
noun; anything else."""

FEWEST = 2
"""Places or people are out of place among things unless this many known answers are such."""
# Besides common words.
_NO_ROOM_FOR: dict[Proper, set[Sort]] = {
    "teams": {"person"},
    "brands": {"place"},
    "characters": {"place"},
    "gods": {"place", "phrase", "person"},
    "makes": {"place", "phrase", "person"},
    "people": {"place", "phrase"},
}
_PLACE_TAGS = frozenset({"country", "capital", "state", "large"})
# WordNet's fields.
_ANIMALS, _LOCATIONS, _PEOPLE = 5, 15, 18


def is_out_of_place(subject: Topic, answer: str) -> bool:
    """Whether the answer is of a sort that the category does not get."""
    sort, asked, words = sort_of(answer), subject.asked, split(answer)
    if sort == "other" or asked.wants_names or asked.proper == "titles":
        return False
    if asked.proper:
        return _is_no_such_name(subject, asked.proper, sort, words)
    if sort in ("word", "phrase"):
        return False
    if subject.coverage:
        return _known_sorts(subject)[sort] < FEWEST and not _fits_otherwise(subject, words)
    fields = {meaning(number).field for number in subject.heads}
    is_for_things = subject.basis == "kinds" and fields.isdisjoint({_LOCATIONS, _PEOPLE})
    return is_for_things and not asked.wants_places and not is_known(words)


def _is_no_such_name(subject: Topic, proper: Proper, sort: Sort, words: Words) -> bool:
    if any(read(home).proper == proper for home in homes(words)):
        return False
    if sort == "word":
        return not _may_be_called(subject, proper, words)
    # Florence may be a character and Tom Cruise an actor; and WordNet knows Pallas Athena.
    if sort == "person":
        may_be_one = proper == "gods" and is_known(words)
    else:
        may_be_one = proper in ("people", "characters") and _is_given_name(words[0])
    return sort in _NO_ROOM_FOR[proper] and not may_be_one


def _may_be_called(subject: Topic, proper: Proper, words: Words) -> bool:
    """Whether a common word may be a name here: Swift as a person, Bears as a team, Dodge."""
    if words[1:]:
        return proper == "characters" and _fields(words)[:1] == [_PEOPLE]
    is_short_form = any(split(answer)[-1:] == words for answer in subject.known)
    if proper == "teams":
        creatures = {_ANIMALS, _PEOPLE}.intersection(_fields(words)[:1])
        return is_short_form or _is_also_name(words) or bool(creatures and singulars(words))
    if proper in ("characters", "gods"):
        return _is_also_name(words) and (_is_given_name(words[0]) or _PEOPLE in _fields(words))
    if proper == "people" and subject.coverage:
        return is_short_form or (_is_also_name(words) and _is_given_name(words[0]))
    return _is_also_name(words)


@lru_cache(maxsize=4_000)
def sort_of(answer: str) -> Sort:
    """The answer's sort, whatever its capitals: few players type them."""
    words = split(answer)
    fields = _fields(words)
    is_common = _is_common(words)
    tags = lists().tags(answer)
    is_place = bool(tags & _PLACE_TAGS) or (fields[:1] == [_LOCATIONS] and not is_common)
    if is_place and (not is_common or (tags & {"country", "capital"} and _LOCATIONS in fields[:2])):
        return "place"
    if is_common:
        return "word"
    if not words[1:]:
        return "other"
    if fields[:1] == [_PEOPLE] or (not fields and _is_full_name(words)):
        return "person"
    return "phrase" if _is_common(words[-1:]) and not _is_also_name(words[-1:]) else "other"


def _fields(words: Words) -> list[int]:
    """WordNet's field for each meaning of a term, the likeliest first."""
    return [meaning(number).field for number, _ in whole_senses(words)]


def _is_common(words: Words) -> bool:
    """Whether the words are an everyday word or a set phrase, and not only a name."""
    for key in ("".join(words), *singulars(words)):
        if (found := term(key)) and (WORD in found.flags or NOUN in found.flags):
            return bool(words[1:]) or found.size <= EVERYDAY or NAME not in found.flags
    return False


def _is_also_name(words: Words) -> bool:
    found = term("".join(words))
    return found is not None and NAME in found.flags


def _is_given_name(word: str) -> bool:
    """Whether a word is a given name, and not a country."""
    tags = lists().tags(word)
    return "name" in tags and "country" not in tags


def _is_full_name(words: Words) -> bool:
    """Whether the words are a given name and a surname, of which one at most is a common word."""
    first, last = words[:1], words[-1:]
    if len(words) > 4 or not LINKS.isdisjoint(words) or not _is_given_name(first[0]):
        return False
    if _fields(first)[:1] == [_LOCATIONS]:
        return False
    return not _is_common(last) or (_is_also_name(last) and not _is_common(first))


def _fits_otherwise(subject: Topic, words: Words) -> bool:
    """Whether a place or person has given its name to something that fits: Bordeaux, Chihuahua."""
    return bool(set(_fields(words)) - {_LOCATIONS, _PEOPLE}) and (odds(subject, words) or 0) > 0


@lru_cache(maxsize=400)
def _known_sorts(subject: Topic) -> Counter[Sort]:
    return Counter(map(sort_of, subject.known))
