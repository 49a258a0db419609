"""Join the answers to one category that are different names of one thing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.words import misspelt_names, short_forms
from bot.words.name import Name, Verdict, read_name
from bot.words.naming import IDIOM, Asked, asked
from bot.words.sound import outline_of
from bot.words.topic import Topic

CROWD = 8
"""A resemblance that more different answers than this share is no sign that two are one."""


@dataclass
class Links:
    """What was found among some answers."""

    joined: dict[str, str] = field(default_factory=dict)
    """The root that another was joined to."""
    misspelt: set[str] = field(default_factory=set)
    """The answers that were taken for misspellings."""
    maybe: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of answers to suggest."""

    def root(self, root: str) -> str:
        while root in self.joined:
            root = self.joined[root]
        return root


def link(subject: Topic, roots: Mapping[str, str], *, plurals: bool, spelling: bool) -> Links:
    """Compare answers, each given with its root so far.

    The longest are taken first, and each later one joins the group that it surely names. If it
    might name two, as "Bronte" does beside Anne Bronte and Emily Bronte, it is only suggested.
    """
    wanted, links = asked(subject.wording), Links()
    names = {text: read_name(subject, text, roots[text], plurals=plurals) for text in roots}
    order = sorted(names, key=lambda text: (-len(names[text].key), names[text].words, text))
    for text, longer in _worth_comparing({text: names[text] for text in order}, roots, wanted):
        own = links.root(roots[text])
        sure: dict[str, str] = {}
        for other in (each for each in longer if links.root(roots[each]) != own):
            verdict = _compare(names[text], names[other], wanted)
            if verdict != Verdict.SAME and spelling and wanted.kinds:
                verdict = max(verdict, misspelt_names.compare(names[text], names[other], wanted))
                if verdict == Verdict.SAME:
                    links.misspelt.add(other if names[text].in_bank else text)
            if verdict == Verdict.SAME:
                sure[links.root(roots[other])] = other
            elif verdict == Verdict.MAYBE:
                links.maybe.append((text, other))
        if len(sure) == 1:
            links.joined[own] = next(iter(sure))
        else:
            links.maybe += [(text, other) for other in sure.values()]
    return links


def _worth_comparing(
    names: Mapping[str, Name], roots: Mapping[str, str], wanted: Asked
) -> Iterator[tuple[str, list[str]]]:
    """Each answer, with the earlier ones that it has something in common with."""
    resembling: defaultdict[object, set[str]] = defaultdict(set)
    looks = {text: set(_looks(name, wanted)) for text, name in names.items()}
    for text, found in looks.items():
        for look in found:
            resembling[look].add(roots[text])
    # For each thing in common, one answer stands for all those with its root and words.
    holders: defaultdict[object, dict[object, str]] = defaultdict(dict)
    for text, name in names.items():
        telling = {look for look in looks[text] if 1 < len(resembling[look]) <= CROWD}
        earlier: set[str] = set()
        for common in telling | name.keys | name.things:
            earlier.update(holders[common].values())
            holders[common].setdefault((roots[text], name.words), text)
        if earlier:
            yield text, sorted(earlier)


def _looks(name: Name, wanted: Asked) -> Iterator[object]:
    """The ways in which an answer may resemble another name of the same thing."""
    yield from (("letters", letters) for letters in (name.key, *name.initials))
    yield "words", frozenset(name.words)
    for word in name.bare:
        if word not in IDIOM.links:
            yield from (("start", word[:3]), ("start", word[:5]), ("word", word))
    if wanted.kinds:
        yield "outline", outline_of(name.key)[:5]
        yield from (("ends", word[:1], word[-3:]) for word in (name.key, *name.bare))


def _compare(short: Name, long: Name, wanted: Asked) -> Verdict:
    if not short.keys.isdisjoint(long.keys):
        return Verdict.SAME
    if wanted.given_names:
        return Verdict.APART
    if not short.things.isdisjoint(long.things):
        return Verdict.SAME
    # Paris (Texas) is another place.
    if short.key == long.without_note and wanted.kinds - {"place"}:
        return Verdict.SAME
    if short.numbers != long.numbers:
        return Verdict.APART
    return short_forms.compare(short, long, wanted)
