"""Which answers the table should look at (S16, S17). With no list to go by there is no doubt."""

from collections.abc import Collection, Sequence

from bot.languages import Language
from bot.words.glossary.habits import habits
from bot.words.glossary.reading import mend, read
from bot.words.glossary.topic import CLOSED, NAMES, Topic, topic
from bot.words.glossary.words import NAME, read_as
from bot.words.rosters import lists
from bot.words.text import fold, initial, spelt
from bot.words.verdicts import UNLISTED, Doubt

AKIN = {
    "colour": {"flower", "fruit", "element"},
    "drink": {"fruit"},
    "flower": {"plant"},
    "food": {"animal", "drink", "plant"},
    "fruit": {"tree"},
    "plant": {"fruit", "vegetable"},
    "tree": {"fruit"},
    "vegetable": {"plant"},
}
"""For a kind, the others whose members may well be right too."""
COMMON = 3.0
"""A word with this zipf would be on a kind's list if it belonged there."""
SPRAWLING = {
    "food": 4.0,
    "job": 3.5,
    "plant": 3.5,
    "illness": 3.5,
    "drink": 3.5,
    "tool": 4.0,
    "vehicle": 4.0,
    "feeling": 5.0,
}
"""The same for the kinds that have more common words than a list holds."""
SHORTEST_PART = 3
MOST_WORDS = 6


def doubts(
    category: str,
    answers: Sequence[str],
    *,
    letter: str,
    known: Collection[str],
    language: Language,
) -> list[Doubt | None]:
    """The referee's doubt about each answer, if it has one."""
    subject = topic(category, tuple(sorted(known)), language)
    found = {answer: _doubt(subject, answer, letter.upper()) for answer in set(answers)}
    return [found[answer] for answer in answers]


def is_unvouched(category: str, answer: str, *, known: Collection[str], language: Language) -> bool:
    """Whether nothing speaks for an answer, of a kind so wide that most words pass `doubts`."""
    subject = topic(category, tuple(sorted(known)), language)
    if subject.kinds.isdisjoint({*NAMES, *SPRAWLING}):
        return False
    answer = habits(language).without_chatter(answer)
    words = spelt(answer, language=language)[:MOST_WORDS]
    if not words or subject.holds(answer) or _is_slip(subject, answer, words):
        return False
    if subject.wants_names:
        return not all(map(subject.holds, words))
    has_ending = any(_has_ending(subject, kind, words) for kind in subject.kinds)
    return not (has_ending or _has_known_part(subject, words))


def unpadded(answer: str, language: Language) -> str | None:
    """The answer without a leading describing word; None for one word or a listed name."""
    words = spelt(answer, language=language)
    if not words[1:] or not habits(language).describing.fullmatch(fold(words[0])):
        return None
    pieces = answer.split()
    cores = (" ".join(pieces[cut:]) for cut in range(1, min(len(pieces), 4)))
    core = next((each for each in cores if spelt(each, language=language) == words[1:]), None)
    return None if lists(language).tags(answer) else core


def _doubt(subject: Topic, answer: str, letter: str) -> Doubt | None:
    language = subject.language
    answer = habits(language).without_chatter(answer)
    words = spelt(answer, language=language)[:MOST_WORDS]
    if not words or not fold("".join(words)).isascii() or subject.holds(answer):
        return None
    core = unpadded(answer, language)
    if core and subject.holds(core) and subject.kinds.isdisjoint({*NAMES, "colour"}):
        own, bare = (initial(each, language=language) for each in (answer, core))
        return Doubt("padding", core) if not letter or own == letter != bare else None
    if not subject.kinds or "thing" in subject.kinds:
        return None
    found = [_misfit(subject, kind, answer, words) for kind in sorted(subject.kinds)]
    return found[0] if all(found) else None


def _misfit(subject: Topic, kind: str, answer: str, words: list[str]) -> Doubt | None:
    language = subject.language
    singular = " ".join(read(word, subject).singular for word in words)
    tags = lists(language).tags(answer) | lists(language).tags(singular)
    is_proper = kind in CLOSED | NAMES
    if subject.holds(singular) or _is_slip(subject, answer, words):
        return None
    if kind in CLOSED:
        return Doubt("fit", strength=UNLISTED) if not _has_ending(subject, kind, words) else None
    if kind == "name" and all(map(subject.holds, words)):
        return None
    if not is_proper and _has_known_part(subject, words):
        return None
    if not tags.isdisjoint(AKIN.get(kind, ())):
        return None
    if _is_something_else(subject, kind, tags, words):
        return Doubt("fit", strength=UNLISTED)
    if (is_proper and words[1:]) or _has_ending(subject, kind, words):
        return None
    head = _head(subject, words)
    if _kinds_by_form(subject, head) - {kind, *AKIN.get(kind, ())}:
        return Doubt("fit")
    is_common = any(
        word.zipf >= SPRAWLING.get(kind, COMMON) and not (is_proper and word.sort == NAME)
        for word in read_as(read(head, subject).singular, language)[:1]
    )
    return Doubt("fit") if is_common else None


def _is_something_else(subject: Topic, kind: str, tags: frozenset[str], words: list[str]) -> bool:
    """Whether the lists have the answer as another thing. Some town or person has most names."""
    if kind in tags or not tags.isdisjoint(lists(subject.language).kinds - NAMES):
        return True
    is_word = any(each.sort != NAME for each in read_as(words[0], subject.language))
    return "large" in tags and kind != "name" and (bool(words[1:]) or not is_word)


def _head(subject: Topic, words: list[str]) -> str:
    return words[-1] if habits(subject.language).compounds else words[0]


def _is_slip(subject: Topic, answer: str, words: list[str]) -> bool:
    """Whether an answer is a misspelling of a right one."""
    if all(read(word, subject).is_real for word in words):
        return False
    if not lists(subject.language).tags(answer) and any(
        each.nearly_holds(answer) for each in subject.rosters
    ):
        return True
    meant = [mend(word, subject) or read(word, subject) for word in words]
    return subject.holds(" ".join(each.singular for each in meant))


def _has_known_part(subject: Topic, words: list[str]) -> bool:
    """Whether a right answer is one of its words or the end of a compound, in any form."""
    usage = habits(subject.language)
    forms = {fold(form) for word in words for form in (word, read(word, subject).singular)}
    forms.update([relative for form in forms for relative in usage.relatives(form)])
    if usage.compounds:
        cuts = ((form, at) for form in forms for at in range(3, len(form) - SHORTEST_PART + 1))
        forms.update([form[at:] for form, at in cuts])
    return any(map(subject.holds, forms))


def _has_ending(subject: Topic, kind: str, words: list[str]) -> bool:
    """Whether the answer is formed as this kind's words often are."""
    ending = habits(subject.language).endings.get(kind)
    head = _head(subject, words)
    forms = (fold(head), fold(read(head, subject).singular))
    return ending is not None and any(map(ending.search, forms))


def _kinds_by_form(subject: Topic, head: str) -> set[str]:
    """The kinds that an answer's main word belongs to, by a list or a telling ending."""
    usage, listed = habits(subject.language), lists(subject.language)
    kinds = {kind for kind, ending in usage.telling.items() if ending.search(fold(head))}
    return kinds | (listed.tags(head) & listed.kinds) - NAMES
