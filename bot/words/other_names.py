"""Join the answers to one category that are different names of one thing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from bot.words import misspelt_names, short_forms
from bot.words.aliases import alias_key, aliases
from bot.words.forms import singulars, split
from bot.words.naming import IDIOM, Asked, asked, name_of, numbers_in, plain_spellings, without_note
from bot.words.short_forms import Name, Verdict, initials, things
from bot.words.sound import outline_of
from bot.words.text import words_of
from bot.words.topic import Topic

MOST_WORDS = 12
CROWD = 12
"""Something that more answers than this have in common is no sign that two of them are one."""


@dataclass
class Links:
    """What was found, by the answers' roots."""

    joined: dict[str, str] = field(default_factory=dict)
    """The root that another was joined to."""
    misspelt: set[str] = field(default_factory=set)
    """The answers that were joined as misspellings."""
    maybe: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of answers to suggest."""

    def root(self, root: str) -> str:
        while root in self.joined:
            root = self.joined[root]
        return root


def link(subject: Topic, roots: Mapping[str, str], *, plurals: bool, spelling: bool) -> Links:
    """Compare answers, each given with its root so far.

    The longest are taken first, and each later one joins the group that it surely names. If it
    might name two, as "Emma" does beside Emma Stone and Emma Watson, it is only suggested.
    """
    wanted, links = asked(subject.wording), Links()
    names = {text: _name(subject, text, root, plurals=plurals) for text, root in roots.items()}
    holders: defaultdict[object, list[str]] = defaultdict(list)
    for text in sorted(names, key=lambda text: (-len(names[text].key), names[text].words, text)):
        earlier: set[str] = set()
        for handle in _handles(names[text], wanted):
            if len(holders[handle]) <= CROWD:
                earlier.update(holders[handle])
            holders[handle].append(text)
        own = links.root(roots[text])
        sure: dict[str, str] = {}
        for other in sorted(each for each in earlier if links.root(roots[each]) != own):
            verdict = _compare(names[text], names[other], wanted)
            if verdict != Verdict.SAME and spelling and wanted.kinds:
                by_spelling = misspelt_names.compare(names[text], names[other], wanted)
                if by_spelling == Verdict.SAME:
                    links.misspelt.add(text if names[other].in_bank else other)
                verdict = max(verdict, by_spelling)
            if verdict == Verdict.SAME:
                sure[links.root(roots[other])] = other
            elif verdict == Verdict.MAYBE:
                links.maybe.append((text, other))
        if len(sure) == 1:
            links.joined[own] = next(iter(sure))
        else:
            links.maybe += [(text, other) for other in sure.values()]
    return links


@lru_cache(maxsize=4_000)
def _name(subject: Topic, text: str, root: str, *, plurals: bool) -> Name:
    words = name_of(text)[:MOST_WORDS]
    key = alias_key(text)
    keys = {key, *map(alias_key, plain_spellings(text))}
    if not asked(subject.wording).kinds:
        keys |= {root, *(singulars(words) if plurals else ())}
    spoken = words_of(text, skip_articles=False)[:MOST_WORDS]
    return Name(
        words=words,
        key=key,
        keys=frozenset(keys),
        initials=frozenset(initials(words) | initials(spoken) | initials(words_of(text))),
        without_note=alias_key(without_note(text)),
        numbers=numbers_in(split(text)),
        in_bank=subject.holds(split(text) or words),
        is_whole=key in aliases().whole,
    )


def _handles(name: Name, wanted: Asked) -> Iterator[object]:
    """What two answers must have one of in common, to be worth comparing."""
    yield from name.keys | name.initials | things(name, wanted)
    yield from {("start", word[:3]) for word in name.words if word not in IDIOM.links}
    yield from {("word", word) for word in name.words if word[3:]}
    if wanted.kinds:
        yield "outline", outline_of(name.key)[:4]
        yield "end", name.key[0], name.key[-3:]


def _compare(short: Name, long: Name, wanted: Asked) -> Verdict:
    if not short.keys.isdisjoint(long.keys):
        return Verdict.SAME
    if wanted.given_names:
        return Verdict.APART
    if things(short, wanted) & things(long, wanted):
        return Verdict.SAME
    # Paris (Texas) is another place.
    if short.key == long.without_note and wanted.kinds - {"place"}:
        return Verdict.SAME
    if short.numbers != long.numbers:
        return Verdict.APART
    return short_forms.compare(short, long, wanted)
