"""Matches that reach beyond one category's answers: a player's repeats, and answers not given."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from bot.languages import ENGLISH, Language
from bot.words.aliases import alias_key, aliases
from bot.words.forms import singulars, split, usual
from bot.words.glossary.topic import topic
from bot.words.name import initials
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
        if language is ENGLISH:
            indexes = _resembling({index: answers[index][1] for index in indexes})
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


def _resembling(texts: dict[int, str]) -> list[int]:
    """Those with something in common. Every receipt asks, and most sheets have none."""
    looks = {index: _looks(text) for index, text in texts.items()} if len(texts) > 1 else {}
    counts = Counter(look for own in looks.values() for look in own)
    return [index for index, own in looks.items() if any(counts[look] > 1 for look in own)]


@lru_cache(maxsize=4_000)
def _looks(text: str) -> frozenset[object]:
    """How its words, its singular and its initials begin, and what it is another name of."""
    words, name, lists = split(text), alias_key(text), aliases()
    forms = (*words, name, usual(words), *singulars(words), *initials(words)) if words else ()
    things = (*lists.listed.get(name, ()), *lists.gathered.get(name, ()))
    return frozenset([*(form[:3] for form in forms), *things])


def _names_asked(category: str, language: Language) -> frozenset[str]:
    """The kinds of name that a category asks for; none if it asks for ordinary words."""
    if language is not ENGLISH:
        return frozenset({"names"} if topic(category, (), language).wants_names else ())
    wanted = asked(category)
    return frozenset({"given"}) if wanted.given_names else wanted.kinds
