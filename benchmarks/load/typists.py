"""How people type a sheet. The mix is assumed, not observed."""

from collections.abc import Sequence
from random import Random

ONE_BY_ONE, WITH_A_CORRECTION = 1 / 3, 1 / 6
"""Shares of players. The other half send their sheet in one DM."""
FILLED = {6: 5, 5: 3, 4: 2}
"""How many of six answers a player finds, with weights."""


def messages(words: Sequence[str], rng: Random) -> list[tuple[float, str, str]]:
    """Each DM's moment as a share of the timer, its text, and the answer that it ends with."""
    [count] = rng.choices(list(FILLED), list(FILLED.values()))
    *answers, second_thought = rng.sample(words, count + 1)
    lines = [f"{number}. {word}" for number, word in enumerate(answers, 1)]
    style = rng.random()
    if style < ONE_BY_ONE:
        sent = list(zip(answers, answers, strict=True))
    else:
        sent = [("\n".join(lines), answers[-1])]
    if style > 1 - WITH_A_CORRECTION:
        sent.append((f"2. {second_thought}", second_thought))
    moments = sorted(rng.uniform(0.1, 0.95) for _ in sent)
    return [(moment, *each) for moment, each in zip(moments, sent, strict=True)]
