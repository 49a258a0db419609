"""The evidence that an answer belongs in a category, from its wording and its known answers."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import repeat
from operator import mul
from statistics import fmean

from bot.words import category
from bot.words.banks import homes
from bot.words.dictionary import DATA
from bot.words.forms import LINKS, Words, is_known, singulars, split, usual
from bot.words.gist import gist
from bot.words.lexicon import RADIUS, ancestors, meaning, vector
from bot.words.senses import Point, Senses, likeness, middle, senses, whole_senses

WEIGHTS = DATA / "weights.json"
MOST_EXAMPLES = 64
FEWEST_KNOWN = 8
UNLIKELY = 0.02
"""The likeness that a meaning loses for each step of unlikeliness."""


class Examples:
    """Meanings that stand for a category's answers."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self.numbers = tuple(numbers[:: math.ceil(len(numbers) / MOST_EXAMPLES) or 1])
        self.points = [vector(number) for number in self.numbers]
        self.middle = middle(zip(self.points, repeat(1.0)))
        self.fields = Counter(meaning(number).field for number in self.numbers)
        self.tightness = fmean([likeness(self.middle, point) for point in self.points] or [0])

    def names(self) -> list[str]:
        """What the examples are called."""
        return [name for number in self.numbers if (name := meaning(number).name)]

    def evidence(self, options: Senses) -> list[float]:
        """Likeness to the middle and to the nearest three, and the share in the same field."""
        if not self.numbers:
            return [0.0] * 5
        ranked = sorted(
            (likeness(vector(number), self.middle) - UNLIKELY * unlikely, unlikely, number)
            for number, unlikely in options
        )
        near = field = -1.0
        for _, unlikely, number in ranked[-2:]:
            point, loss = vector(number), UNLIKELY * unlikely
            nearest = sorted(map(math.dist, repeat(point), self.points))[:3]
            share = self.fields[meaning(number).field] / len(self.numbers)
            near = max(near, 1 - math.hypot(*nearest) ** 2 / len(nearest) / 2 / RADIUS**2 - loss)
            field = max(field, math.sqrt(share) * (1 - 3 * loss))
        central = ranked[-1][0]
        return [central, near, field, self.tightness, near * self.tightness]


class Topic:
    """A category, ready to weigh answers. What matching does not need is worked out on use."""

    def __init__(self, wording: str, known: tuple[str, ...]) -> None:
        self.wording, self.known = wording, known
        self.asked = category.read(wording)
        self._known = [words for words in map(split, known) if words]
        self.bank = {
            key: usual(words) for words in self._known for key in (usual(words), *singulars(words))
        }
        enough = len(self._known) >= FEWEST_KNOWN
        self.coverage = fmean(map(is_known, self._known)) if enough else None
        self.heads = {number: unlikely for head in self.asked.heads for number, unlikely in head}

    @cached_property
    def subjects(self) -> list[Point]:
        return [_point(each) for each in (*self.asked.subjects, *self.asked.heads)]

    @cached_property
    def middle(self) -> Point:
        return middle(zip(self.subjects, repeat(1.0)))

    @cached_property
    def examples(self) -> Examples:
        return Examples(_in_common(self._known, self.middle) if self.coverage else ())

    @cached_property
    def kinds(self) -> Examples:
        """Known answers say all that WordNet's kinds would, and more."""
        if self.examples.numbers:
            return Examples(())
        asked, context = self.asked, self.subjects[: len(self.asked.subjects)]
        kinds = [n for head in asked.heads for n in _examples(head, context, parts=False)]
        return Examples(kinds + _examples(asked.whole, context, parts=True))

    @cached_property
    def novelty(self) -> float | None:
        """The share of the known answers that the lexicon cannot explain."""
        return fmean(map(is_novel, self._known)) if self.examples.numbers else None

    @cached_property
    def _overlap(self) -> dict[str, float]:
        examples = self._known if self.examples.numbers else [*map(split, self.kinds.names())]
        shared = Counter(home for words in examples for home in homes(words))
        return {home: count / (len(examples) + 10) for home, count in shared.items()}

    @property
    def basis(self) -> str:
        """The best thing there is to judge by: known answers, WordNet's kinds, or wording alone."""
        return "bank" if self.examples.numbers else "kinds" if self.kinds.numbers else "wording"

    def holds(self, words: Words) -> bool:
        """Whether an answer is one of the known ones."""
        return any(key in self.bank for key in (usual(words), *singulars(words)))

    def kinship(self, words: Words, besides: str = "") -> list[float]:
        """For each other category that knows an answer, how far it overlaps with this one."""
        own = gist(self.wording)
        others = (home for home in homes(words) if home != besides and gist(home) != own)
        return [math.sqrt(self._overlap.get(home, 0)) for home in others]

    def evidence(self, words: Words, besides: str = "") -> list[float]:
        """The measures that `fit` weighs, for an answer that has meanings.

        The bank of the category `besides` is not consulted, so that its answers can be test cases.
        """
        options, kin = senses(words), self.kinship(words, besides)
        points = [(vector(number), UNLIKELY * unlikely) for number, unlikely in options]
        is_a = max(
            (
                1 / (1 + 0.15 * (unlikely + self.heads[above]))
                for number, unlikely in options
                for above in ancestors(number)
                if above in self.heads
            ),
            default=0,
        )
        return [
            is_a,
            max(likeness(point, self.middle) - loss for point, loss in points),
            max(
                likeness(p, s) - loss for p, loss in points for s in self.subjects or [self.middle]
            ),
            len(self.kinds.numbers) ** 0.5 / 6,
            *self.kinds.evidence(options),
            *self.examples.evidence(options),
            bool(kin),
            max(kin, default=0),
            fmean(kin or [0]),
            math.log1p(len(kin)),
        ]


@lru_cache(maxsize=400)
def topic(wording: str, known: tuple[str, ...] = ()) -> Topic:
    """The topic for a category and its known answers."""
    return Topic(wording, known)


@lru_cache(maxsize=4_000)
def odds(subject: Topic, words: Words) -> float | None:
    """The log odds that an answer belongs, or None if WordNet has no meaning for it."""
    return weigh(subject.basis, subject.evidence(words)) if senses(words) else None


def is_novel(words: Words) -> bool:
    """Whether WordNet has no meaning for an answer, or for one of its words."""
    if whole_senses(words):
        return False
    return not all(word in LINKS or senses((word,)) for word in words)


def weigh(scale: str, evidence: Sequence[float]) -> float:
    """Log odds from evidence, by one of the sets of weights that scripts/weigh_evidence.py fits."""
    return sum(map(mul, _weights()[scale], (1.0, *evidence)), 0.0)


@cache
def _weights() -> dict[str, list[float]]:
    return dict(json.loads(WEIGHTS.read_text("utf-8")))


def _point(options: Senses) -> Point:
    return middle((vector(number), math.exp(-unlikely / 2)) for number, unlikely in options)


def _examples(head: Senses, context: list[Point], *, parts: bool) -> list[int]:
    """Kinds or parts of the head's likeliest meanings, given the category's other words."""
    scored = []
    for number, unlikely in head:
        found = meaning(number).parts if parts else meaning(number).kinds
        support = sum(likeness(vector(number), point) for point in context)
        scored.append((math.log(1 + len(found)) - 0.4 * unlikely + support, found or (number,)))
    best = max((score for score, _ in scored), default=0)
    return [number for score, found in scored if score > best - 1.2 for number in found]


def _in_common(answers: Iterable[Words], hint: Point) -> list[int]:
    """For each known answer, the meaning that agrees best with the rest."""
    choices = [options for options in map(senses, answers) if options]
    centre = middle([(hint, 3.0), *((vector(options[0][0]), 1.0) for options in choices)])
    return [
        max(options, key=lambda o: likeness(vector(o[0]), centre) - 2 * UNLIKELY * o[1])[0]
        for options in choices
    ]
