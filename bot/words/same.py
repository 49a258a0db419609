"""Which answers are the same answer (S12).

Every answer is traced to one root: its usual spelling, then its singular, then, if it is no real
word, what it was meant as. Answers match when they share a root. An answer has only one, so a typo
never joins two different words, and the order of the answers plays no part.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.words import lexicon
from bot.words.forms import Words, is_known, singulars, split, usual
from bot.words.sound import slip, sound_alike
from bot.words.spelling import (
    P,
    cost_as_typed,
    guess,
    guesses,
    is_name,
    is_sound,
    is_spellable,
    nearest,
)
from bot.words.text import key
from bot.words.topic import Topic, topic

MOST_SUGGESTIONS = 3


@dataclass(frozen=True)
class Grouping:
    """One category's answers sorted into matches, by their indexes."""

    groups: list[list[int]]
    by_spelling: set[int]
    """Answers that joined their group only through a misspelling."""
    maybe: list[tuple[int, int]]
    """Pairs from different groups that the table may want to join, the likeliest first."""


def warm() -> None:
    """Load the referee's data now, so that no reveal waits for it."""
    lexicon.load()


def same(category: str, a: str, b: str, known: Collection[str] = ()) -> bool:
    """Whether two answers match when they are the only two given."""
    return len(group(category, [a, b], known=known).groups) == 1


def group(
    category: str,
    answers: Sequence[str],
    *,
    known: Collection[str] = (),
    plurals: bool = True,
    spelling: bool = True,
) -> Grouping:
    """Sort one category's answers into groups that match. `known` holds its known right answers."""
    subject = topic(category, tuple(sorted(known)))
    typed = _agreed_words(answers)
    table = _Table(subject, set(typed), plurals=plurals and not subject.asked.wants_names)
    if spelling:
        table.mend()
    members: defaultdict[str, list[int]] = defaultdict(list)
    for index, words in enumerate(typed):
        members[table.root(words)].append(index)
    by_spelling = {
        index
        for indexes in members.values()
        if len({table.plain[typed[index]] for index in indexes}) > 1
        for index in indexes
        if table.plain[typed[index]] in table.mended
    }
    first = {words: index for index, words in reversed(list(enumerate(typed)))}
    maybe = [(min(first[a], first[b]), max(first[a], first[b])) for a, b in table.suggestions()]
    return Grouping(list(members.values()), by_spelling, maybe)


def _agreed_words(answers: Sequence[str]) -> list[Words]:
    """Each answer's words. Answers that differ only in spacing all get the most spaced reading."""
    keys = [key(answer) or answer.strip() for answer in answers]
    readings: dict[str, Words] = {}
    for folded, answer in zip(keys, answers, strict=True):
        words = split(answer) or (folded,)
        readings[folded] = max(words, readings.get(folded, ()), key=lambda w: (len(w), w))
    return [readings[folded] for folded in keys]


class _Table:
    """The different answers given to one category."""

    def __init__(self, subject: Topic, answers: set[Words], *, plurals: bool) -> None:
        self.subject = subject
        self.plurals = plurals
        self.given = {usual(words) for words in answers}
        self.plain = {words: self._plain(words) for words in sorted(answers)}
        """Each answer's root before any spelling is mended."""
        self.mended: dict[str, str] = {}
        self.close: list[tuple[float, Words, Words]] = []

    def root(self, words: Words) -> str:
        return self.mended.get(self.plain[words], self.plain[words])

    def _plain(self, words: Words) -> str:
        if self.subject.asked.wants_names:
            return "".join(words)
        options = singulars(words) if self.plurals else ()
        if not options:
            return usual(words)
        return next((singular for singular in options if singular in self.given), options[0])

    def mend(self) -> None:
        """Trace the misspelt answers to what was meant, and note the close calls."""
        spellable = {"".join(words): words for words in self.plain if is_spellable(words)}
        sure = {self.plain[words] for words in self.plain if self._is_sure(words)}
        doubtful = {
            self.plain[words]: words
            for words in sorted(spellable.values(), key=lambda words: -len("".join(words)))
            if self.plain[words] not in sure
        }
        keys = list(spellable)
        strays = []
        for root, words in sorted(doubtful.items()):
            others = [spellable[near] for near in nearest("".join(words), keys, 8)]
            others = [other for other in others if self.plain[other] != root]
            self.close += [(slip("".join(words), "".join(o)), words, o) for o in others[:3]]
            if self.subject.asked.wants_names:
                continue
            anchors = [o for o in others if self.plain[o] in sure or is_known(o)]
            if meant := self._meant(words, anchors):
                self.mended[root] = meant
            elif not is_known(words):
                strays.append((root, others))
        # What something else was traced to stays where it is, so that nothing chains.
        for target in set(self.mended.values()):
            self.mended.pop(target, None)
        self._join_strays(strays)

    def _is_sure(self, words: Words) -> bool:
        if self.subject.asked.wants_names:
            return False
        return is_sound(words) or self.subject.holds(words) or is_sound((self.plain[words],))

    def _meant(self, words: Words, anchors: list[Words]) -> str | None:
        """The root of the likeliest reading, favouring what others at the table wrote."""
        if is_name(words):
            anchors = [anchor for anchor in anchors if not is_name(anchor)]
        costs = [
            (each.cost - P["table"], self.plain[anchor], anchor)
            for anchor in anchors
            if (each := guess(self.subject, words, anchor)) and each.excess <= 0
        ]
        costs += [
            (each.cost, self._plain(each.words), each.words)
            for each in guesses(self.subject, words)
            if each.excess <= -P["alone"] or costs
        ]
        if not self.plurals:
            is_plural = words[-1].endswith("s")
            costs = [each for each in costs if each[2][-1].endswith("s") == is_plural]
        if not costs:
            return None
        cost, root, meant = min(costs)
        return root if cost + P["table"] < cost_as_typed(self.subject, words, meant) else None

    def _join_strays(self, strays: list[tuple[str, list[Words]]]) -> None:
        """Join long unknown words that sound alike, such as "Pikachu" and "Pickachu"."""
        loose = {root for root, _ in strays}
        for root, others in strays:
            twins = [
                twin
                for twin in (self.plain[other] for other in others)
                if twin in loose and twin < root and twin not in self.mended
                if min(len(twin), len(root)) >= 7 and sound_alike(twin, root)
            ]
            if twins:
                self.mended[root] = min(twins)

    def suggestions(self) -> list[tuple[Words, Words]]:
        """The closest pairs that were left apart, each pair of groups once."""
        pairs: dict[frozenset[str], tuple[Words, Words]] = {}
        for size, a, b in sorted(self.close):
            roots = frozenset({self.root(a), self.root(b)})
            if len(roots) == 2 and size <= 0.22 * min(len("".join(a)), len("".join(b)), 10):
                pairs.setdefault(roots, (a, b))
        return list(pairs.values())[:MOST_SUGGESTIONS]
