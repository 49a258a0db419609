"""What is drawn from the answer bank: computers' answers, and good ones that nobody gave."""

from collections.abc import Collection
from functools import lru_cache
from random import Random

from bot.games.content import Level
from bot.games.scatter.content import known_answers
from bot.games.scatter.state import Slot
from bot.words.text import initial, key

THINKS_OF_ONE = {"easy": 0.55, "medium": 0.78, "hard": 0.95}


@lru_cache(maxsize=512)
def _on_letter(slot: Slot) -> tuple[str, ...]:
    return tuple(text for text in known_answers(slot.category) if initial(text) == slot.letter)


def answer(slot: Slot, level: Level, avoid: Collection[str], rng: Random) -> str | None:
    """Easy says the obvious thing, hard the least obvious, and hard takes 1 point over none."""
    choices = [text for text in _on_letter(slot) if key(text) not in avoid]
    if choices and rng.random() < THINKS_OF_ONE[level]:
        return rng.choice({"easy": choices[:1], "medium": choices, "hard": choices[-2:]}[level])
    if level != "hard":
        return None
    others = [text for text in known_answers(slot.category) if key(text) not in avoid]
    return rng.choice(others) if others else None


def missed(slot: Slot, given: Collection[str]) -> str | None:
    """A good answer whose key is not among those given."""
    return next((text for text in _on_letter(slot) if key(text) not in given), None)
