"""Where answers without a category most likely belong, for when their writer does not say."""

from difflib import get_close_matches
from functools import cache

from bot.games.scatter.edits import follow
from bot.games.scatter.labels import Slots
from bot.games.scatter.sheet import Sheet, is_correction
from bot.games.scatter.signs import is_known, on_letter
from bot.languages import Language

Guess = dict[int, int]
"""The slot of each loose answer that has a likely one, by its index in `Sheet.loose`."""


def likeliest(sheet: Sheet, slots: Slots, language: Language) -> Guess:
    loose, free = dict(enumerate(sheet.loose)), sheet.open_slots(len(slots))
    if not loose:
        return {}
    guess = _sent_again(sheet, free) or _corrections(sheet, slots, language)
    rest = {index: text for index, text in loose.items() if index not in guess}
    free = [slot for slot in free if slot not in guess.values()]
    return guess | (
        _by_meaning(rest, free, slots, language) or _in_order(rest, free, slots, language)
    )


def _sent_again(sheet: Sheet, free: list[int]) -> Guess:
    """Mostly the answers that are on the sheet already, with a line changed or left out."""
    answers, loose = sheet.answers, sheet.loose
    there = {text.casefold() for text in answers.values() if text}
    if sum(text.casefold() in there for text in loose) * 2 <= len(loose):
        return {}
    slots = follow(sorted(answers.items()), loose, free)
    return {index: slot for index, slot in enumerate(slots) if slot is not None}


def _corrections(sheet: Sheet, slots: Slots, language: Language) -> Guess:
    """`*peach` replaces the answer most like it, the one it is known for, or the last one sent.

    So does a near spelling without the star, once the sheet is full.
    """
    slot_of = {text.casefold(): slot for slot, text in sheet.answers.items()}
    has_room = bool(sheet.open_slots(len(slots)))
    guess: Guess = {}
    index, previous = 0, None
    for given in sheet.given:
        for text in given.loose:
            starred = is_correction(text)
            cutoff = 0.6 if starred else 0.8
            alike = get_close_matches(text.casefold().strip("* "), slot_of, n=1, cutoff=cutoff)
            known = [n for n in slot_of.values() if is_known(text, slots[n][0], language)]
            if alike and (starred or not has_room):
                guess[index] = slot_of[alike[0]]
            elif starred and len(known) == 1:
                guess[index] = known[0]
            elif starred and previous is not None:
                guess[index] = previous
            index += 1
        previous = next(iter(given.placed)) if len(given.placed) == 1 else None
    return guess


def _by_meaning(loose: dict[int, str], free: list[int], slots: Slots, language: Language) -> Guess:
    """In any order, if each is a known answer to just one open category of its own."""
    guess: Guess = {}
    for index, text in loose.items():
        fitting = [slot for slot in free if is_known(text, slots[slot][0], language)]
        if len(fitting) != 1 or fitting[0] in guess.values():
            return {}
        guess[index] = fitting[0]
    return guess


def _in_order(loose: dict[int, str], free: list[int], slots: Slots, language: Language) -> Guess:
    """As typed, with the gaps where most answers come out known and on their letter."""
    entries = list(loose.items())

    @cache
    def best(entry: int, place: int) -> tuple[int, tuple[tuple[int, int], ...]]:
        if entry == len(entries) or place == len(free):
            return 0, ()
        (index, text), slot = entries[entry], free[place]
        category, letter = slots[slot]
        worth = 10 + 2 * on_letter(text, letter, language) + is_known(text, category, language)
        score, pairs = best(entry + 1, place + 1)
        ways = [
            (score + worth, ((index, slot), *pairs)),
            best(entry, place + 1),
            best(entry + 1, place),
        ]
        return max(ways, key=lambda way: way[0])

    return dict(best(0, 0)[1])
