"""Matches that reach beyond one category's answers: a player's repeats, and answers not given."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from bot.words.naming import asked, without_chatter
from bot.words.same import group
from bot.words.text import key


def repeats(answers: Sequence[tuple[str, str]], *, plurals: bool = True) -> list[list[int]]:
    """Sort one player's (category, answer) pairs into groups that repeat each other (S13).

    The very same word is a repeat anywhere. Its other forms are only where both categories ask for
    the same kind of thing: the movie "Jaws" is no plural of "jaw". Groups hold indexes, in order.
    """
    alike: defaultdict[object, list[int]] = defaultdict(list)
    spelt: defaultdict[str, list[int]] = defaultdict(list)
    for index, (category, text) in enumerate(answers):
        wanted = asked(category)
        alike[wanted.kinds, wanted.given_names].append(index)
        spelt[key(without_chatter(text)) or text.strip()].append(index)
    found = list(spelt.values())
    for indexes in alike.values():
        if indexes[1:]:
            category, texts = answers[indexes[0]][0], [answers[index][1] for index in indexes]
            wanted = asked(category)
            category = category if wanted.kinds or wanted.given_names else ""
            groups = group(category, texts, plurals=plurals, spelling=False).groups
            found += [[indexes[member] for member in members] for members in groups]
    first = list(range(len(answers)))
    for members in found:
        if len(joined := {first[member] for member in members}) > 1:
            first = [min(joined) if each in joined else each for each in first]
    return [[at for at, each in enumerate(first) if each == head] for head in sorted(set(first))]


def unsaid(
    category: str, options: Iterable[str], given: Collection[str], *, known: Collection[str] = ()
) -> str | None:
    """The first option that nobody gave in any form, nor anything that might be taken for it."""
    said = sorted(set(given))
    for option in options:
        grouping = group(category, [option, *said], known=known)
        if [0] in grouping.groups and not any(0 in pair for pair in grouping.maybe):
            return option
    return None
