"""Which answers are the same answer (S12), in a language that has no lexicon of meanings."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from bot.languages import Language
from bot.words.text import key
from bot.words.verdicts import Grouping


def group(
    category: str,
    answers: Sequence[str],
    *,
    known: Collection[str],
    plurals: bool,
    spelling: bool,
    language: Language,
) -> Grouping:
    """Sort one category's answers into groups that match."""
    members: defaultdict[str, list[int]] = defaultdict(list)
    for index, answer in enumerate(answers):
        members[key(answer, language) or answer.strip()].append(index)
    return Grouping(list(members.values()), set(), [])
