"""Answers that computers can give to a category that has no bank."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.languages import ENGLISH, Language
from bot.words.banks import banks, root
from bot.words.category import read
from bot.words.forms import split
from bot.words.gist import gist
from bot.words.lexicon import ancestors, meaning
from bot.words.rosters import roster
from bot.words.senses import whole_senses
from bot.words.topic import odds, topic

FEWEST = 12
PLAIN = 2.0
"""The log odds above which a kind of the head is plainly right."""
# WordNet's fields for its top nouns, animals, artefacts, foods, plants and substances.
_TANGIBLE = frozenset({3, 5, 6, 13, 20, 27})


@lru_cache(maxsize=100)
def well_known(category: str, language: Language = ENGLISH) -> tuple[str, ...]:
    """Plainly right answers, the commonest first; none unless the category is recognised.

    It is if it has a roster, or is one noun, such as "Mammals", of which other banks hold many
    kinds. Those that more kindred banks hold come first.
    """
    if listed := roster(category, language):
        return listed.well_known
    if language is not ENGLISH:
        return ()
    asked = read(category)
    if len(gist(category).words) != 1 or len(asked.heads) != 1 or asked.wants_titles:
        return ()
    answers = dict.fromkeys(each for _, bank in banks() for each in bank if each[0].islower())
    heads = [n for n, unlikely in asked.heads[0] if unlikely <= 2 and meaning(n).field in _TANGIBLE]
    kinds = max(([*_kinds(head, answers)] for head in heads), key=len, default=[])
    subject = topic(category)
    plain = {root(split(each)): each for each in kinds if (odds(subject, split(each)) or 0) > PLAIN}
    ranked = sorted(plain.values(), key=lambda answer: -sum(subject.kinship(split(answer))))
    return tuple(ranked) if len(ranked) >= FEWEST else ()


def _kinds(head: int, answers: Iterable[str]) -> Iterator[str]:
    """The answers whose likeliest meanings are all kinds of the head."""
    for answer in answers:
        senses = whole_senses(split(answer))
        fields = {meaning(n).field for n, unlikely in senses if not unlikely}
        rivals = [n for n, unlikely in senses if unlikely <= 1 and meaning(n).field in fields]
        if rivals and all(head in ancestors(number)[1:] for number in rivals):
            yield answer
