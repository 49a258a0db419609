"""Place every WordNet meaning in a small space where related meanings lie close together.

A meaning is described by the meanings in its definition, those whose definitions mention it, its
links, and the same for its ancestors. A truncated SVD of that table gives the vectors.
"""

import re
from collections import Counter
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse

from bot.words.lexicon import DIMENSIONS, RADIUS
from scripts.wordnet import WordNet

Matrix = Any
_FILLERS = frozenset(
    re.findall(
        r"\w+",
        """a also an and any are as at be been being but by can e especially etc for from g had has
        have having her his in into is it its many may more most no not of on one or other s several
        some someone something such than that the their these this to two typically used usually
        often various very was were which who whose with you your""",
    )
)
_UP = ("@", "@i")
# Downward links are the upward ones reversed; usage and region labels say nothing of a subject.
_UNUSED = ("~", "~i", ";u", "-u", ";r", "-r")


def vectors(wordnet: WordNet, familiarity: list[float], wanted: list[int]) -> bytes:
    """The wanted synsets' vectors, each of length RADIUS, one byte a dimension with 128 as zero."""
    weights = np.array(familiarity, "f")
    table = _describe(wordnet, weights)
    points = table @ _main_directions(table, weights)
    points = (points - weights @ points / weights.sum())[wanted]
    points *= RADIUS / np.linalg.norm(points, axis=1, keepdims=True)
    return bytes((np.rint(points) + 128).astype("u1").tobytes())


def _describe(wordnet: WordNet, weights: Matrix) -> Matrix:
    size = len(wordnet.synsets)
    links = [(i, kind, j) for i, synset in enumerate(wordnet.synsets) for kind, j in synset.links]
    parents = _matrix(size, [(i, j, 1) for i, kind, j in links if kind in _UP])
    related = _matrix(size, [(i, j, 1) for i, kind, j in links if kind not in _UP + _UNUSED])
    mentions = _matrix(size, _mentions(wordnet))
    mentions = _shares(mentions @ _diagonal(np.log(size / (mentions.sum(0) + 20)) ** 2))
    itself = _diagonal(np.ones(size))
    own = _pruned(
        0.5 * itself
        + mentions
        + 0.5 * _shares(related @ _diagonal(weights + 0.1), 1)
        + 0.5 * _shares(mentions.T @ _diagonal(weights), 0.3)
        + 0.5 * _shares(parents.T @ _diagonal(weights), 1),
        0.004,
    )
    ancestors = step = itself
    for _ in range(8):
        step = 0.7 * step @ _shares(parents)
        ancestors = ancestors + step
    table = _pruned(ancestors @ own, 0.004)
    table = _pruned(table + 0.4 * _pruned(own, 0.03) @ _pruned(2 * _shares(table), 0.03), 0.004)
    table = table.sqrt()
    table = table @ _diagonal(np.log(weights.sum() / (weights @ table + 3)))
    return _diagonal(table.multiply(table).sum(1) ** -0.5) @ table


def _mentions(wordnet: WordNet) -> list[tuple[int, int, float]]:
    """(synset, a synset that its definition may mention, how likely that reading is)."""

    @cache
    def readings(word: str) -> list[tuple[int, float]]:
        odds: dict[int, float] = {}
        for part, lemma in wordnet.lemmas(word):
            for rank, number in enumerate(wordnet.senses[part][lemma][:6]):
                weight = wordnet.uses.get((part, lemma, rank), 0) ** 0.7 + 1 / (rank + 1)
                weight *= 1 if part == "n" else 0.5
                weight *= 1 if lemma in wordnet.synsets[number].lemmas else 0.3
                odds[number] = odds.get(number, 0) + weight
        return [(number, odd / sum(odds.values())) for number, odd in Counter(odds).most_common(5)]

    found = []
    for number, synset in enumerate(wordnet.synsets):
        words = re.findall("[a-z]+", synset.definition.lower())
        while words:
            word = words.pop(0)
            if word in _FILLERS:
                continue
            if words and words[0] not in _FILLERS:
                pair = f"{word}_{words[0]}"
                if any(part == "n" for part, _ in wordnet.lemmas(pair)):
                    word, words = pair, words[1:]
            found += [(number, other, share) for other, share in readings(word)]
    return found


def _main_directions(table: Matrix, weights: Matrix) -> Matrix:
    """A randomised SVD of the familiar rows, so that Latin taxonomy takes up no dimensions."""
    familiar = weights > 0.15
    rows = _diagonal(weights[familiar] ** 0.5) @ table[familiar]
    noise = np.random.default_rng(0).standard_normal((len(weights), 2 * DIMENSIONS), dtype="f")
    basis = rows @ noise
    for _ in range(3):
        basis = np.linalg.qr(rows @ (rows.T @ basis))[0]
    return np.linalg.svd(rows.T @ basis, full_matrices=False)[0][:, :DIMENSIONS]


def _matrix(size: int, cells: list[tuple[int, int, float]]) -> Matrix:
    rows, columns, values = zip(*cells, strict=True)
    return sparse.csr_array((np.array(values, "f"), (rows, columns)), shape=(size, size))


def _diagonal(values: Matrix) -> Matrix:
    return sparse.diags_array(np.asarray(values, "f"), format="csr")


def _shares(matrix: Matrix, least: float = 1e-6) -> Matrix:
    """Each row divided by its sum, or by `least` if that is more."""
    return _diagonal(1 / np.maximum(matrix.sum(1), least)) @ matrix


def _pruned(matrix: Matrix, least: float) -> Matrix:
    kept = sparse.csr_array(matrix, copy=True)
    kept.data[kept.data < least] = 0
    kept.eliminate_zeros()
    return kept
