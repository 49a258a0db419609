"""Matches that reach beyond one category's answers: a player's repeats, and answers not given."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from bot.languages import ENGLISH, Language
from bot.words.glossary.topic import topic
from bot.words.naming import asked, without_chatter
from bot.words.same import group
from bot.words.text import spelt


def repeats(
    answers: Sequence[tuple[str, str]], *, plurals: bool = True, language: Language = ENGLISH
) -> list[list[int]]:
    """Sort one player's (category, answer) pairs into groups that repeat each other (S13).

    The very same word is a repeat anywhere. Its other forms are only where both categories ask for
    the same kind of thing: the movie "Jaws" is no plural of "jaw". Groups hold indexes, in order.
    """
    alike: defaultdict[frozenset[str], list[int]] = defaultdict(list)
    written: defaultdict[str, list[int]] = defaultdict(list)
    for index, (category, text) in enumerate(answers):
        alike[_names_asked(category, language)].append(index)
        words = spelt(without_chatter(text), language=language)
        written["".join(words) or text.strip()].append(index)
    found = list(written.values())
    for names, indexes in alike.items():
        if indexes[1:]:
            category = answers[indexes[0]][0] if names else ""
            texts = [answers[index][1] for index in indexes]
            grouping = group(category, texts, plurals=plurals, spelling=False, language=language)
            found += [[indexes[member] for member in members] for members in grouping.groups]
    first = list(range(len(answers)))
    for members in found:
        if len(joined := {first[member] for member in members}) > 1:
            first = [min(joined) if each in joined else each for each in first]
    return [[at for at, each in enumerate(first) if each == head] for head in sorted(set(first))]


def unsaid(
    category: str,
    options: Iterable[str],
    given: Collection[str],
    *,
    known: Collection[str] = (),
    language: Language = ENGLISH,
) -> str | None:
    """The first option that nobody gave in any form, nor anything that might be taken for it."""
    said = sorted(set(given))
    for option in options:
        grouping = group(category, [option, *said], known=known, language=language)
        if [0] in grouping.groups and not any(0 in pair for pair in grouping.maybe):
            return option
    return None


def _names_asked(category: str, language: Language) -> frozenset[str]:
    """The kinds of name that a category asks for; none if it asks for ordinary words."""
    if language is not ENGLISH:
        return frozenset({"names"} if topic(category, (), language).wants_names else ())
    wanted = asked(category)
    return frozenset({"given"}) if wanted.given_names else wanted.kinds
