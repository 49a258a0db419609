"""Fit the referee's weights on the built-in lists and their answer bank.

    pip install -e '.[referee]'
    python -m scripts.weigh_evidence

Right answers come from a category's own bank, wrong ones from unrelated categories. Each category
is seen with no bank, as a moderator's own would be, and with most of it.
"""

import json
import random
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from bot.words.banks import banks
from bot.words.category import read
from bot.words.embedding import Model
from bot.words.fit import MODEL
from bot.words.forms import split
from bot.words.rosters import roster
from bot.words.senses import senses
from bot.words.topic import WEIGHTS, Topic

SAMPLE = 25
STRANGERS = 1
"""Two categories that share no more answers than this are taken to be unrelated."""
RIDGE = 0.3


def cases() -> Iterator[tuple[Topic, str, str, bool]]:
    """(topic, answer, the category it came from, whether it fits), none in the topic's bank."""
    dice = random.Random(0)
    judged = {
        category: {answer.lower() for answer in answers}
        for category, answers in banks()
        if not (read(category).wants_names or read(category).wants_titles or roster(category))
    }
    for category, bank in judged.items():
        right = dice.sample(sorted(bank), len(bank))
        unseen = min(len(right) // 4, SAMPLE)
        others = [other for other, answers in judged.items() if len(answers & bank) <= STRANGERS]
        for subject in Topic(category, ()), Topic(category, tuple(sorted(right[unseen:]))):
            for answer in right[:unseen]:
                other = dice.choice(others)
                yield subject, answer, category, True
                yield subject, dice.choice(sorted(judged[other] - bank)), other, False


def regress(rows: list[tuple[list[float], bool]]) -> list[float]:
    """Ridge logistic regression by Newton's method; the intercept comes first."""
    x = np.array([[1.0, *evidence] for evidence, _ in rows])
    y = np.array([fits for _, fits in rows], float)
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-x @ weights))
        curve = (x.T * chance * (1 - chance)) @ x + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, x.T @ (y - chance) - RIDGE * weights)
    return [round(float(weight), 2) for weight in weights]


def main() -> None:
    """Write one set of weights for each basis, with and without the model."""
    model = Model(MODEL)
    rows: defaultdict[str, list[tuple[list[float], bool]]] = defaultdict(list)
    for subject, answer, source, fits in cases():
        words = split(answer)
        if senses(words):
            evidence = subject.evidence(words, besides=source)
            opinion = model.evidence(subject, " ".join(words))
            rows[subject.basis].append((evidence, fits))
            rows[f"{subject.basis} and model"].append((evidence + opinion, fits))
    lines = [f'  "{scale}": {json.dumps(regress(rows[scale]))}' for scale in sorted(rows)]
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
