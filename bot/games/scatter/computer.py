"""What is drawn from the answer bank: computers' answers, and good ones that nobody gave."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from random import Random

from bot.games.content import Level
from bot.games.scatter.banned import has_banned
from bot.games.scatter.content import known_answers
from bot.games.scatter.state import Slot
from bot.languages import ENGLISH, Language
from bot.words.repeats import unsaid
from bot.words.text import initial, key
from bot.words.well_known import well_known

THINKS_OF_ONE = {"easy": 0.70, "medium": 0.83, "hard": 0.96}
MOST_IN_MIND = 8
"""How far down a long list a computer reaches; beyond that, people would not know its answer."""
OBVIOUSNESS = (3, 1)
"""The odds that an easy computer says the most obvious answer, and the next."""
MOST_TRIED = 2
"""Each answer that may have been missed is matched against the whole table's, which is slow."""


def sheets(
    slots: Sequence[Slot],
    levels: Mapping[int, Level],
    banned: Collection[str],
    rng: Random,
    language: Language = ENGLISH,
) -> dict[int, dict[int, str]]:
    """What the computer in each of these seats writes, by the number of the slot."""
    written: dict[int, dict[int, str]] = {seat: {} for seat in levels}
    taken: defaultdict[int, set[str]] = defaultdict(set)
    used, barred = set[str](), set(banned)

    def may_write(text: str) -> bool:
        return key(text, language) not in used and not has_banned(text, barred, language)

    for seat, level in levels.items():
        used.clear()
        for number, slot in enumerate(slots):
            if text := _answer(slot, level, may_write, taken[number], rng, language):
                written[seat][number] = text
                used.add(key(text, language))
                taken[number].add(text)
    return written


def missed(
    slot: Slot, given: Collection[str], banned: Collection[str], language: Language = ENGLISH
) -> str | None:
    """A good answer that was not given, and is not banned, in any form."""
    spoken_for = [
        *given,
        *(word for word in banned if initial(word, language=language) == slot.letter),
    ]
    keys, barred = {key(text, language) for text in given}, set(banned)
    unused = (text for text in _on_letter(slot, language) if key(text, language) not in keys)
    options = [text for text in unused if not has_banned(text, barred, language)][:MOST_TRIED]
    known = known_answers(slot.category, language)
    return unsaid(slot.category, options, spoken_for, known=known, language=language)


def _answer(
    slot: Slot,
    level: Level,
    may_write: Callable[[str], bool],
    taken: set[str],
    rng: Random,
    language: Language,
) -> str | None:
    """Easy says the obvious thing, and medium anything.

    Hard shuns the most obvious answer and those `taken` by other computers, and would rather have
    1 point off the key letter than none. No computer sees what people wrote.
    """
    choices = [text for text in _on_letter(slot, language) if may_write(text)]
    if choices and rng.random() < THINKS_OF_ONE[level]:
        if level == "easy":
            obvious = choices[: len(OBVIOUSNESS)]
            return rng.choices(obvious, OBVIOUSNESS[: len(obvious)])[0]
        if level == "hard":
            choices = [text for text in choices[1:] if text not in taken] or choices[:1]
        return rng.choice(choices)
    if level != "hard":
        return None
    known = _in_mind(slot.category, language)
    others = rng.sample(known, len(known))
    free = (text for text in others if may_write(text) and text not in taken)
    return next(free, None)


def _in_mind(category: str, language: Language) -> tuple[str, ...]:
    return known_answers(category, language) or well_known(category, language)


@lru_cache(maxsize=512)
def _on_letter(slot: Slot, language: Language) -> tuple[str, ...]:
    answers = [
        text
        for text in _in_mind(slot.category, language)
        if initial(text, language=language) == slot.letter
    ]
    return tuple(answers[:MOST_IN_MIND])
