"""Which answers are the same answer (S12).

Each word is traced to one root, and answers match when their roots do. Two real words never share
one, so a typo never joins them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.languages import Language
from bot.words.glossary.habits import SAME_SOUND, habits
from bot.words.glossary.reading import Reading, mend, read
from bot.words.glossary.topic import Topic, topic
from bot.words.numbers import in_figures
from bot.words.text import fold, spelt
from bot.words.verdicts import MOST_SUGGESTIONS, Grouping
from bot.words.writing import writing

MOST_WORDS = 12
SHORTEST_STRAY = 5
"""From this many letters, two unknown words that sound alike are one."""

Words = tuple[str, ...]


def group(
    category: str,
    answers: Sequence[str],
    *,
    known: Collection[str],
    plurals: bool,
    spelling: bool,
    language: Language,
) -> Grouping:
    """Sort one category's answers into groups that match."""
    subject = topic(category, tuple(sorted(known)), language)
    by_number = plurals and not subject.wants_names
    typed = _agreed_words(answers, language)
    readings = {word: read(word, subject) for words in typed for word in words}
    if subject.kinds == {"name"}:
        # Maria is no slip for Mario.
        readings = {word: Reading(fold(word), fold(word), is_real=True) for word in readings}
    sure = {word for words in typed if subject.holds(" ".join(words)) for word in words}
    unsure = sorted(word for word in readings.keys() - sure if not readings[word].is_real)
    mended = readings | _mended(unsure, readings, subject) if spelling else readings

    def root(words: Words, found: dict[str, Reading]) -> str:
        whole = "".join(found[word].spelling for word in words)
        single = "".join(found[word].singular for word in words) if by_number else whole
        aliases = _aliases(language)
        return aliases.get(fold(whole)) or aliases.get(fold(single)) or single

    members: defaultdict[str, list[int]] = defaultdict(list)
    for index, words in enumerate(typed):
        members[root(words, mended)].append(index)
    by_spelling = {
        index
        for final, indexes in members.items()
        if len({root(typed[index], readings) for index in indexes}) > 1
        for index in indexes
        if root(typed[index], readings) != final
    }
    firsts = {indexes[0]: typed[indexes[0]] for indexes in members.values()}
    maybe = sorted(_suggestions(firsts, set(unsure), language)) if spelling else []
    pairs = [(a, b) for _, a, b in maybe[:MOST_SUGGESTIONS]]
    return Grouping(list(members.values()), by_spelling, pairs)


def _words(answer: str, language: Language) -> Words:
    """An answer's words that matter, with numbers in figures."""
    usage = habits(language)
    words = spelt(usage.without_chatter(answer), language=language)
    # The article of El Salvador gives the key letter, but may be left off like any other.
    if words[1:] and len(words[0]) > 1 and words[0] in writing(language).articles:
        words = words[1:]
    if words[1:]:
        kept = [word for word in words[1:-1] if word not in usage.omitted]
        words = in_figures([usage.numbers.get(w, w) for w in (words[0], *kept, words[-1])])
    # An answer that has no words, such as an emoji, stands for itself.
    return (tuple(words) if len(words) <= MOST_WORDS else ("".join(words),)) or (answer.strip(),)


def _agreed_words(answers: Sequence[str], language: Language) -> list[Words]:
    """Each answer's words. Answers that differ only in spacing get the most spaced reading."""
    typed = [_words(answer, language) for answer in answers]
    keys = [fold("".join(spelt(answer, language=language))) for answer in answers]
    spaced: dict[str, Words] = {}
    for key, words in zip(keys, typed, strict=True):
        spaced[key] = max(words, spaced.get(key, ()), key=lambda each: (len(each), each))
    return [
        spaced[key] if len(spaced[key]) > len(words) else words
        for key, words in zip(keys, typed, strict=True)
    ]


def _mended(unsure: list[str], readings: dict[str, Reading], subject: Topic) -> dict[str, Reading]:
    """What each word that is not real was meant as, where that is evident."""
    usage, given = habits(subject.language), sorted(readings)
    mended: dict[str, Reading] = {}
    for word in unsure:
        near = process.extract(word, given, scorer=OSA.distance, score_cutoff=4, limit=6)
        if near[1:] and (meant := mend(word, subject, [other for other, _, _ in near[1:]])):
            mended[word] = meant
    # What another word was traced to stays where it is, so that nothing chains.
    targets = {meant.spelling for meant in mended.values()}
    mended = {word: mended[word] for word in mended if readings[word].spelling not in targets}
    strays = {readings[word].spelling: word for word in unsure if word not in mended}
    first: dict[str, Reading] = {}
    for spelling in sorted(strays, key=lambda each: (each not in targets, len(each), each)):
        reading = readings[strays[spelling]]
        if stem := next((each for each in usage.stems(spelling) if each in strays), None):
            reading = reading._replace(singular=stem)
        elif len(spelling) >= SHORTEST_STRAY and spelling.isalpha():
            reading = first.setdefault(usage.sound_of(spelling), reading)
        mended |= {word: reading for word in unsure if readings[word].spelling == spelling}
    return mended


def _suggestions(
    answers: dict[int, Words], unsure: set[str], language: Language
) -> Iterator[tuple[float, int, int]]:
    """Answers that sound alike, or are a slip apart where one may be misspelt."""
    usage = habits(language)
    shelves: defaultdict[str, list[int]] = defaultdict(list)
    for index, words in answers.items():
        shelves[usage.sound_of("".join(words))[:2]].append(index)
    for a, b in (pair for shelf in shelves.values() for pair in combinations(shelf, 2)):
        first, second = "".join(answers[a]), "".join(answers[b])
        may_be_misspelt = min(len(first), len(second)) > 4 and unsure & {*answers[a], *answers[b]}
        if (first + second).isalpha() and abs(len(first) - len(second)) <= 2:
            size = usage.slip(first, second)
            if size <= (1 + SAME_SOUND if may_be_misspelt else SAME_SOUND):
                yield size, a, b


@cache
def _aliases(language: Language) -> dict[str, str]:
    """For the key of each name of a thing, its first name."""
    things = habits(language).aliases
    return {fold("".join(_words(name, language))): names[0] for names in things for name in names}
