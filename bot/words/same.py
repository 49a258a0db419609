"""Which answers are the same answer (S12).

Every answer is traced to one root: its usual spelling, then its singular, then, if it is no real
word, what it was meant as. Answers match when they share a root. An answer has only one, so a typo
never joins two different words, and the order of the answers plays no part. Last, roots that are
different names of one thing are joined.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

from bot.languages import ENGLISH, Language
from bot.words import lexicon
from bot.words.aliases import aliases
from bot.words.banks import homes
from bot.words.forms import Words, is_known, singulars, split, usual
from bot.words.glossary import same as by_glossary
from bot.words.naming import asked, numbers_in, without_chatter
from bot.words.other_names import link
from bot.words.senses import share_meaning
from bot.words.sound import slip, sound_of
from bot.words.spelling import (
    guess,
    guesses,
    is_sound,
    is_spellable,
    nearest,
)
from bot.words.text import key
from bot.words.topic import Topic, topic
from bot.words.verdicts import MOST_SUGGESTIONS, Grouping

__all__ = ["Grouping", "group", "same", "warm"]

SMALL_SLIP = 1.0
AT_THE_TABLE = 0.52
"""How much cheaper a reading is when another player meant it too."""


def warm() -> None:
    """Load the referee's data now, so that no reveal waits for it."""
    lexicon.load()
    aliases()
    homes(())


def same(
    category: str, a: str, b: str, known: Collection[str] = (), language: Language = ENGLISH
) -> bool:
    """Whether two answers match when they are the only two given."""
    return len(group(category, [a, b], known=known, language=language).groups) == 1


def group(
    category: str,
    answers: Sequence[str],
    *,
    known: Collection[str] = (),
    plurals: bool = True,
    spelling: bool = True,
    language: Language = ENGLISH,
) -> Grouping:
    """Sort one category's answers into groups that match. `known` holds its known right answers."""
    if language is not ENGLISH:
        return by_glossary.group(
            category, answers, known=known, plurals=plurals, spelling=spelling, language=language
        )
    subject = topic(category, tuple(sorted(known)))
    answers = _without_chatter(answers)
    typed = _agreed_words(answers)
    table = _Table(subject, set(typed), plurals=plurals)
    if spelling:
        table.mend()
    roots = {answer: table.root(words) for answer, words in zip(answers, typed, strict=True)}
    links = link(subject, roots, plurals=table.plurals, spelling=spelling)
    final = [links.root(roots[answer]) for answer in answers]
    members: defaultdict[str, list[int]] = defaultdict(list)
    for index, root in enumerate(final):
        members[root].append(index)
    by_spelling = {
        index
        for indexes in members.values()
        if len({table.plain[typed[index]] for index in indexes}) > 1
        for index in indexes
        if table.plain[typed[index]] in table.mended or answers[index] in links.misspelt
    }
    close = [(answers.index(a), answers.index(b)) for a, b in links.maybe]
    close += [(typed.index(a), typed.index(b)) for a, b in table.suggestions()]
    maybe: dict[frozenset[str], tuple[int, int]] = {}
    for a, b in close:
        if final[a] != final[b]:
            maybe.setdefault(frozenset({final[a], final[b]}), (min(a, b), max(a, b)))
    return Grouping(list(members.values()), by_spelling, list(maybe.values())[:MOST_SUGGESTIONS])


def _without_chatter(answers: Sequence[str]) -> list[str]:
    """The answers without talk. "Definitely, Maybe" has none, if another gave it with no comma."""
    bare = {answer: without_chatter(answer) for answer in answers}
    whole = {key(answer) for answer in bare if bare[answer] == answer}
    return [answer if key(answer) in whole else bare[answer] for answer in answers]


def _agreed_words(answers: Sequence[str]) -> list[Words]:
    """Each answer's words. Answers that differ only in spacing all get the most spaced reading."""
    keys = [key(answer) or answer.strip() for answer in answers]
    readings: dict[str, Words] = {}
    for folded, answer in zip(keys, answers, strict=True):
        words = split(answer) or (folded,)
        readings[folded] = max(words, readings.get(folded, ()), key=lambda w: (len(w), w))
    return [readings[folded] for folded in keys]


def _numbers_agree(typed: Words, meant: Words) -> bool:
    """False for Rocky II and Rocky III. A number may be what was misspelt, as in "sevn up"."""
    if numbers_in(typed) == numbers_in(meant):
        return True
    return not numbers_in(typed) and not is_sound(typed) and len(typed) == len(meant)


class _Table:
    """The different answers given to one category."""

    def __init__(self, subject: Topic, answers: set[Words], *, plurals: bool) -> None:
        self.subject = subject
        self.asked = asked(subject.wording)
        self.plurals = plurals and not self.asked.given_names
        self.given = {usual(words) for words in answers}
        self.plain = {words: self._plain(words) for words in sorted(answers)}
        """Each answer's root before any spelling is mended."""
        self.mended: dict[str, str] = {}
        self.near: dict[Words, list[Words]] = {}
        """For each answer that may be misspelt, the others that are spelt much like it."""

    def root(self, words: Words) -> str:
        return self.mended.get(self.plain[words], self.plain[words])

    def mend(self) -> None:
        """Trace the misspelt answers to what was meant."""
        spellable = {"".join(words): words for words in self.plain if is_spellable(words)}
        keys = list(spellable)
        sure = {root for words, root in self.plain.items() if self._is_sure(words)}
        # The shortest form stands for its root: the singular, where both were given.
        shortest_last = sorted(spellable.values(), key=lambda words: -len("".join(words)))
        for root, words in {self.plain[words]: words for words in shortest_last}.items():
            if root not in sure or self.asked.given_names or not is_known(words):
                others = (spellable[other] for other in nearest("".join(words), keys, 8))
                self.near[words] = [
                    other
                    for other in others
                    if self.plain[other] != root and _numbers_agree(words, other)
                ]
        if self.asked.given_names:
            return
        doubtful = [
            words for words, near in self.near.items() if near and self.plain[words] not in sure
        ]
        # What each means on its own, then again with what the others mean to go by.
        alone = {self.plain[words]: self._meant(words, []) for words in doubtful}
        for words in doubtful:
            anchors = [
                other if is_known(other) else alone.get(self.plain[other], other)
                for other in self.near[words]
            ]
            if meant := self._meant(words, [anchor for anchor in anchors if anchor]):
                self.mended[self.plain[words]] = self._plain(meant)
        # What something else was traced to stays where it is, so that nothing chains.
        for target in set(self.mended.values()):
            self.mended.pop(target, None)
        self._join_strays([words for words in doubtful if not is_known(words)])

    def suggestions(self) -> list[tuple[Words, Words]]:
        """The pairs that were left apart though spelt much alike, the closest first."""
        close = [
            (size, a, b)
            for a, others in self.near.items()
            for b in others[:3]
            if self.root(a) != self.root(b)
            if (size := slip("".join(a), "".join(b))) <= self._worth_asking(a, b)
        ]
        return [(a, b) for _, a, b in sorted(close)]

    def _worth_asking(self, a: Words, b: Words) -> float:
        """The worst slip to suggest. Real words must sound alike, or be split as "rain deer" is."""
        if self.asked.given_names or (is_sound(a) and is_sound(b)):
            is_respaced = len(a) != len(b)
            return 1.2 if is_respaced or sound_of("".join(a)) == sound_of("".join(b)) else 0
        return 0.22 * min(len("".join(a)), len("".join(b)), 10)

    def _plain(self, words: Words) -> str:
        if self.asked.given_names:
            return "".join(words)
        options = singulars(words) if self.plurals else ()
        # Alien and Aliens are two films.
        if not options or (self.asked.kinds and {"".join(words), options[0]} <= aliases().whole):
            return usual(words)
        return next((singular for singular in options if singular in self.given), options[0])

    def _is_sure(self, words: Words) -> bool:
        """Whether an answer is real as it stands. "Beatles" is among bands, but not animals."""
        if any(bool(asked(home).kinds) == bool(self.asked.kinds) for home in homes(words)):
            return True
        if self.asked.kinds and aliases().has("".join(words)):
            return True
        return is_sound(words) or self.subject.holds(words) or is_sound((self.plain[words],))

    def _meant(self, words: Words, anchors: list[Words]) -> Words | None:
        """The likeliest reading of an answer, favouring what others at the table meant."""
        favoured = [each for anchor in anchors if (each := guess(self.subject, words, anchor))]
        costs = [(each.cost - AT_THE_TABLE, each) for each in favoured]
        costs += [
            (each.cost, each)
            for each in guesses(self.subject, words)
            if not any(share_meaning(each.words, anchor.words) for anchor in favoured)
        ]
        options = [
            (cost, each)
            for cost, each in costs
            if self._plain(each.words) != self.plain[words]
            if _numbers_agree(words, each.words)
            if self.plurals or each.words[-1].endswith("s") == words[-1].endswith("s")
        ]
        if not options:
            return None
        cost, best = min(options)
        # Two new names can both resemble some word that has nothing to do with the category.
        return best.words if best in favoured or best.belongs or cost <= SMALL_SLIP else None

    def _join_strays(self, unknown: list[Words]) -> None:
        """Join long unknown words that sound alike, such as "Pikachu" and "Pickachu"."""
        settled = {*self.mended, *self.mended.values()}
        first: dict[str, str] = {}
        roots = {self.plain[words] for words in unknown if not numbers_in(words)}
        for root in sorted(roots - settled):
            if len(root) >= 7 and first.setdefault(sound_of(root), root) != root:
                self.mended[root] = first[sound_of(root)]
