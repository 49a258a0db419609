"""Enters a message or its edit on a sheet, in the light of the messages before it."""

import re
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.games.messages import Said
from bot.games.scatter import revisions
from bot.games.scatter.asides import Listener
from bot.games.scatter.edits import follow
from bot.games.scatter.labels import Slots
from bot.games.scatter.parse import SKIP, Reading, too_many
from bot.games.scatter.sheet import LONGEST_ANSWER, MOST_LOOSE, Given, Sheet, is_correction
from bot.games.scatter.signs import on_letter
from bot.games.talk import Command
from bot.languages import ENGLISH, Language
from bot.words.text import initial, is_answer

MOST_TALK = 3
# A question, or a doubtful label (`town: Paris`, `6.7up`).
_NOT_SIMPLY_NEXT = re.compile(r".+\?|[^:]{1,30}: .+|\d+[. ]\w.*")
_BARE_NUMBER = re.compile(r"\d+ \w.*")


class Taken(NamedTuple):
    commands: list[Command]
    """For an edit, only those that it adds."""
    too_long: list[str]


def take(sheet: Sheet, said: Said, slots: Slots, language: Language = ENGLISH) -> Taken:
    """Add a message, or change what its edit changes."""
    earlier = sheet.withdraw(said.message) or Given(message=said.message, stamp=said.stamp)
    standing = sheet.answers
    free = [slot for slot in range(len(slots)) if slot not in standing]
    listener = Listener(
        slots,
        language,
        room=sorted({*free, *earlier.placed}),
        answers=[text for _, text in earlier.entries],
        talk=earlier.talk,
    )
    typed = revisions.numbered(said.text, standing, slots, language)
    heard = listener.understand(typed)
    placed, loose = _in_context(sheet, typed.strip(), heard.reading, slots, language)
    given = Given(
        message=said.message,
        stamp=earlier.stamp,
        placed=placed,
        loose=loose,
        dropped=earlier.dropped,
        talk=[text[: LONGEST_ANSWER + 1] for text in heard.talk[:MOST_TALK]],
        commands=[*heard.commands],
        doubtful=heard.doubtful,
        guessed=said.guessed,
    )
    if said.form_opened is not None and not loose:
        given.placed = _altered(sheet.answers_at(said.form_opened), placed)
    if loose and earlier.placed:
        _keep_places(given, earlier, free)
    given.loose = [text for text in given.loose if text not in earlier.dropped]
    is_new = given.loose and given.loose != earlier.loose
    if is_new and not given.placed and not _is_unclear(said.text, loose):
        _fill(sheet, given, len(slots))
    too_long = _without_too_long(given)
    for slot, text in given.placed.items():
        is_same = earlier.placed.get(slot) == text
        time = earlier.time_of(slot) if is_same else sheet.time_for(slot, said.stamp)
        if time != given.stamp:
            given.changed[slot] = time
    if not said.guessed:
        sheet.supersede([each for each in given.entries if each not in earlier.entries], len(slots))
    sheet.add(given)
    return Taken([each for each in heard.commands if each not in earlier.commands], too_long)


def reread(sheet: Sheet, message: int, size: int, *, as_talk: bool) -> list[str]:
    """Undo a misreading, and move up or down the answers that were sent one by one after it.

    Returns the answers too long to take.
    """
    given = sheet.find(message)
    if given is None or not (given.entries if as_talk else given.talk):
        raise Refusal("Your sheet has changed since I asked that. Use my latest message.")
    later = [each for each in sheet.given[sheet.given.index(given) + 1 :] if each.next_in_line]
    if as_talk:
        given.talk = [text for _, text in given.entries]
        given.placed, given.loose = {}, []
    else:
        given.talk, given.loose = [], [*given.loose, *given.talk]
    given.doubtful, too_long = False, _without_too_long(given)
    if given.placed:
        return too_long
    moved = [given, *later]
    for each in moved:
        sheet.withdraw(each.message)
    for each in moved:
        each.loose = [text for _, text in each.entries]
        each.placed, each.filled, each.changed, each.next_in_line = {}, [], {}, False
        if each.loose:
            _fill(sheet, each, size)
        sheet.add(each)
    return too_long


def _in_context(
    sheet: Sheet, text: str, reading: Reading, slots: Slots, language: Language
) -> Reading:
    placed, loose = reading
    if len(loose) > MOST_LOOSE:
        raise too_many(len(loose), slots)
    if not placed and len(loose) == 1 and loose[0] and not is_answer(loose[0], language):
        raise Refusal(
            "That does not look like an answer, so your sheet is unchanged. Send one answer "
            "for each category; to insist on this one, put its number before it."
        )
    one_by_one = _BARE_NUMBER.fullmatch(text) and any(given.filled for given in sheet.given)
    if one_by_one and not all(on_letter(a, slots[n][1], language) for n, a in placed.items()):
        return Reading({}, [text])
    other_letters = {letter for _, letter in slots} - {slots[slot][1] for slot in placed}
    misfiled = sum(initial(each, language=language) in other_letters for each in placed.values())
    if len(placed) > 1 and misfiled * 2 > len(placed):
        # Numbered from 1 again for a sealed sheet's second letter.
        return Reading({}, [placed[slot] for slot in sorted(placed)] + loose)
    return reading


def _altered(shown: dict[int, str], form: dict[int, str]) -> dict[int, str]:
    """A form showed the sheet as it stood when it was opened."""
    typed = dict.fromkeys(shown, SKIP) | form
    return {slot: text for slot, text in typed.items() if text != shown.get(slot)}


def _keep_places(given: Given, earlier: Given, free: list[int]) -> None:
    """An edit's unlabelled lines stay where they were, whatever is added or deleted round them."""
    old = [entry for entry in earlier.entries if entry[0] not in given.placed]
    lines = [text for text in given.loose if text not in earlier.dropped]
    slots = follow(old, lines, set(free) - given.placed.keys())
    given.loose = [text for slot, text in zip(slots, lines, strict=True) if slot is None]
    kept = {slot: text for slot, text in zip(slots, lines, strict=True) if slot is not None}
    given.placed, given.filled = given.placed | kept, list(kept)
    given.next_in_line = earlier.next_in_line and len(lines) == 1


def _is_unclear(text: str, loose: list[str]) -> bool:
    """Whether a lone answer may be something other than the next."""
    return len(loose) == 1 and bool(
        is_correction(loose[0]) or _NOT_SIMPLY_NEXT.fullmatch(text.strip())
    )


def _fill(sheet: Sheet, given: Given, size: int) -> None:
    """Place unlabelled answers where only one reading is possible."""
    free, count = sheet.open_slots(size), len(given.loose)
    if sheet.loose or not free:
        return
    is_next = count == 1 and free[0] + len(free) == size
    if is_next or count == len(free):
        given.filled, given.next_in_line = free[:count], is_next
        given.placed, given.loose = dict(zip(free, given.loose, strict=False)), []


def _without_too_long(given: Given) -> list[str]:
    too_long = [text for _, text in given.entries if len(text) > LONGEST_ANSWER]
    given.placed = {slot: text for slot, text in given.placed.items() if text not in too_long}
    given.loose = [text for text in given.loose if text not in too_long]
    return too_long
