"""Selects of revealed answers: to challenge, to join, or to name as the favourite.

They cover one category, or with `EVERY` all that are out. A value is an answer's index in the
round, then for a challenge `:CHARGE`.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from discord import SelectOption

from bot.games.contract import Refusal
from bot.games.scatter import charges, favourites, marks, review
from bot.games.scatter.marks import Mark, group_of
from bot.games.scatter.messages import Complaint
from bot.games.scatter.state import Answer, Charge, Entry, Round, ScatterState
from bot.languages import language
from bot.text import say
from bot.transport.message import Button, Message
from bot.words.text import key
from cogs.controls import Select, option
from cogs.scatter import verdicts, wording
from cogs.scatter.wording import View

PAGE = 25
EVERY = -1
Rows = list[list[Any]]


def under(scene: View, played: Round, slot: int) -> tuple[Rows, list[Button]]:
    """The selects that stand under revealed answers, and the buttons that go with them."""
    rows, pages = _settling_rows(scene, played, slot, 0)
    buttons = []
    if favourites.is_held(scene.state):
        buttons.append(scene.button(say("Favourite"), "favourites", slot, emoji="⭐"))
    if pages > 1:
        buttons.append(scene.button(say("More answers"), "settle", slot, 1))
    return rows, buttons


def settle(scene: View, slot: int, page: int) -> Message:
    """The same selects in private, for any category and page."""
    rows, pages = _settling_rows(scene, scene.state.round, slot, page)
    text = say("Pick answers to challenge, or two or more that are the same.")
    if not rows:
        text = say("There are no revealed answers to choose from.")
    return Message(text, rows=rows + _ways_on(scene, "settle", slot, page, pages))


def favourite(scene: View, seat: int, slot: int, page: int) -> Message:
    entries = _entries(scene, scene.state.round, slot)
    own = {group_of(answer) for _, answer in entries if answer.seat == seat}
    offered = [entry for entry in _by_group(entries) if group_of(entry[1]) not in own]
    choices = [
        _option(scene, scene.state.round, slot, answer, index)
        for index, answer in _on(offered, page)
    ]
    text = say("Which answer of this round do you like best? It earns a mention, and no points.")
    rows: Rows = [[scene.select(say("Choose an answer"), choices, "favour")]] if choices else []
    if not rows:
        text = say("There are no revealed answers to choose from.")
    return Message(text, rows=rows + _ways_on(scene, "favourites", slot, page, _pages(offered)))


def complaints(values: Sequence[str]) -> list[Complaint]:
    picked = (value.split(":") for value in values)
    return [Complaint.from_texts(answer=index, charge=charge) for index, charge in picked]


def joins(played: Round, values: Sequence[str]) -> list[Complaint]:
    """One for each category that was picked from."""
    by_slot: defaultdict[int, list[int]] = defaultdict(list)
    for index in map(int, values):
        by_slot[charges.chosen(played.answers, index).slot].append(index)
    return [
        Complaint(charge="join", answer=first, others=rest) for first, *rest in by_slot.values()
    ]


def _settling_rows(scene: View, played: Round, slot: int, page: int) -> tuple[Rows, int]:
    """With the number of pages."""
    options = scene.state.options
    if not (options.challenges or options.host_rules):
        return [], 0
    entries, marked = _entries(scene, played, slot), marks.marks(scene.state, played)
    ranked = sorted(_charges(scene.state, entries, marked), key=lambda c: (c[0], *_place(c[2])))
    groups = [entry for entry in _by_group(entries) if marked[entry[0]].kind != "off_letter"]
    in_slot = Counter(answer.slot for _, answer in groups)
    joinable = [(index, answer) for index, answer in groups if in_slot[answer.slot] > 1]
    joinable.sort(key=lambda entry: entry[1].doubted != "join")
    rows: Rows = []
    if listed := _on(ranked, page):
        choices = [
            _option(scene, played, slot, answer, f"{index}:{charge}", charge)
            for _, index, answer, charge in listed
        ]
        rows.append([_several(scene.select(say("Challenge…"), choices, "challenge"), 1)])
    if alike := _on(joinable, page):
        choices = [_option(scene, played, slot, answer, index) for index, answer in alike]
        # One alone leads to a menu of the rest, which may be on another page.
        fewest = 2 if _pages(joinable) == 1 else 1
        rows.append([_several(scene.select(say("These are the same…"), choices, "same"), fewest)])
    return rows, max(_pages(ranked), _pages(joinable))


def _charges(
    state: ScatterState, entries: list[Entry], marked: list[Mark]
) -> Iterator[tuple[int, int, Answer, Charge]]:
    """Each distinct complaint after its rank: the doubted first, and last what scores nothing."""
    shared, spoken = state.options.shared_rulings, language(state.language)
    spellings: dict[int, str] = {}
    seen = set()
    for index, answer in sorted(entries, key=lambda entry: entry[1].by_spelling):
        mark, group, spelt = marked[index], group_of(answer), key(answer.text, spoken)
        first_of_group = group not in spellings
        is_variant = spellings.setdefault(group, spelt) != spelt
        ranks: dict[Charge, int] = {}
        if mark.kind == "repeat":
            ranks["repeat"] = 1
        if mark.kind != "off_letter" and (first_of_group or not shared):
            ranks["fit"] = 1 if mark.points else 3
        if mark.points and answer.core and not answer.trimmed:
            ranks["padding"] = 2
        if is_variant and not answer.trimmed and (group, spelt) not in seen:
            ranks["split"] = 2
        seen.add((group, spelt))
        for charge, rank in ranks.items():
            if charge not in answer.settled:
                yield 0 if charge == answer.doubted else rank, index, answer, charge


def _entries(scene: View, played: Round, slot: int) -> list[Entry]:
    """Those that are not struck, by category and then alphabet."""
    out = scene.state.slots_out
    if slot != EVERY and slot not in out:
        raise Refusal("That is no longer on offer. Open the menu again to see what is.")
    entries = [
        entry for each in (out if slot == EVERY else [slot]) for entry in played.in_slot(each)
    ]
    standing = (entry for entry in entries if not entry[1].struck)
    return sorted(standing, key=lambda entry: _place(entry[1]))


def _place(answer: Answer) -> tuple[int, str]:
    return answer.slot, answer.text.casefold()


def _by_group(entries: list[Entry]) -> list[Entry]:
    firsts: dict[int, Entry] = {}
    for entry in entries:
        firsts.setdefault(group_of(entry[1]), entry)
    return list(firsts.values())


def _option(
    scene: View,
    played: Round,
    slot: int,
    answer: Answer,
    value: object,
    charge: Charge | None = None,
) -> SelectOption:
    notes = [scene.label(answer.seat)]
    if slot == EVERY:
        notes.insert(0, scene.masked(wording.category(scene.state, played, answer.slot)))
    if charge:
        notes.insert(0, "❓ " * (charge == answer.doubted) + say(verdicts.LABELS[charge]))
    return option(wording.label(scene, answer.text), value, " · ".join(notes))


def _several(select: Select, fewest: int) -> Select:
    select.min_values, select.max_values = fewest, min(len(select.options), review.MOST_AT_ONCE)
    return select


def _ways_on(scene: View, verb: str, slot: int, page: int, pages: int) -> Rows:
    state, rows = scene.state, []
    if len(state.slots_out) > 1:
        choices = [
            option(
                f"{each + 1}. {scene.masked(wording.category(state, state.round, each))}",
                each,
                chosen=each == slot,
            )
            for each in state.slots_out
        ]
        rows.append([scene.select(say("Choose a category"), choices, verb)])
    turns = [
        scene.button(say("Page {number}", number=other + 1), verb, slot, other)
        for other in (page - 1, page + 1)
        if 0 <= other < pages
    ]
    return [*rows, turns] if turns else [*rows]


def _on(items: list[Any], page: int) -> list[Any]:
    return items[page * PAGE : (page + 1) * PAGE]


def _pages(items: Sequence[object]) -> int:
    return math.ceil(len(items) / PAGE)
