"""The slow part of closing a round: matching answers and marking the doubtful ones."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from random import Random

from bot.games.packed import Packed
from bot.games.scatter import charges, computer, precedents
from bot.games.scatter.banned import has_banned
from bot.games.scatter.content import is_party, known_answers
from bot.games.scatter.marks import WORTH
from bot.games.scatter.messages import Judged
from bot.games.scatter.precedents import Precedent
from bot.games.scatter.state import Answer, Charge, Dispute, Entry, Round, ScatterState, Slot
from bot.languages import Language, language
from bot.words import fit, same
from bot.words.repeats import repeats
from bot.words.text import initial, is_answer, key

LIKELY = 1.0
"""On the scale of `Doubt.strength`: a near match, or what the server has voted for before."""
Weighed = tuple[float, Dispute]


def judge(state: ScatterState, memory: Mapping[str, str]) -> Judged:
    """Reveal the current round. `memory` holds the server's precedents.

    The doubts come likeliest first.
    """
    played, spoken = state.round.but(), language(state.language)
    slots = state.slots(played)
    sheets = {seat: state.sheet(seat) for seat in state.sheets}
    written = {seat: sheet.answers for seat, sheet in sheets.items()}
    played.answers = Packed(_answers(state, played, slots, written))
    played.unplaced = {
        seat: [text for text in sheet.loose if text]
        for seat, sheet in sheets.items()
        if sheet.loose
    }
    by_slot: defaultdict[int, list[Entry]] = defaultdict(list)
    for index, answer in enumerate(played.answers):
        by_slot[answer.slot].append((index, answer))
    _mark_repeats(state, played, slots)
    doubts: list[Weighed] = []
    played.missed = {}
    for number, slot in enumerate(slots):
        entries = by_slot[number]
        maybe = _match(state, slot, entries, memory)
        _find_cores(state, slot, entries, len(played.answers))
        _follow_precedents(state, slot, entries, memory)
        if state.options.doubts:
            doubts += [
                *_doubts(state, played, slot, entries, memory),
                *((LIKELY, d) for d in maybe),
            ]
        given = [answer.text for _, answer in entries]
        has_gap = len(given) < len(played.seats)
        if has_gap and (good := computer.missed(slot, given, state.banned, spoken)):
            played.missed[number] = good
    doubts.sort(key=lambda weighed: -weighed[0])
    return Judged(step=state.step, round=played, doubts=[doubt for _, doubt in doubts])


def _answers(
    state: ScatterState, played: Round, slots: tuple[Slot, ...], sheets: dict[int, dict[int, str]]
) -> Iterator[Answer]:
    banned, spoken = set(state.banned), language(state.language)
    levels = {seat: level for seat in played.seats if (level := state.levels[seat])}
    sheets = sheets | computer.sheets(slots, levels, banned, Random(played.seed), spoken)
    for number, slot in enumerate(slots):
        for seat in played.seats:
            text = sheets.get(seat, {}).get(number, "")
            if seat not in state.left and is_answer(text, spoken):
                out = has_banned(text, banned, spoken)
                yield Answer(
                    seat=seat,
                    slot=number,
                    text=text,
                    on_letter=initial(
                        text, skip_articles=state.options.skip_articles, language=spoken
                    )
                    == slot.letter,
                    group=0,
                    twin=0,
                    struck=out,
                    settled=["fit"] if out else [],
                )


def _mark_repeats(state: ScatterState, played: Round, slots: tuple[Slot, ...]) -> None:
    sheets: defaultdict[tuple[int, int], list[Entry]] = defaultdict(list)
    for index, answer in enumerate(played.answers):
        sheets[answer.seat, answer.slot // len(state.categories)].append((index, answer))
    for entries in sheets.values():
        lines = [(slots[answer.slot].category, answer.text) for _, answer in entries]
        found = repeats(lines, plurals=state.options.plurals, language=language(state.language))
        for members in found:
            for member in members:
                entries[member][1].twin = entries[members[0]][0]


def _grouping(state: ScatterState, slot: Slot, texts: list[str]) -> same.Grouping:
    spoken = language(state.language)
    return same.group(
        slot.category,
        texts,
        known=known_answers(slot.category, spoken),
        plurals=state.options.plurals,
        spelling=state.options.spelling,
        language=spoken,
    )


def _match(
    state: ScatterState, slot: Slot, entries: list[Entry], memory: Mapping[str, str]
) -> list[Dispute]:
    """Group one category's answers; returns the near matches to put to the table."""
    grouping = _grouping(state, slot, [answer.text for _, answer in entries])
    for members in grouping.groups:
        for member in members:
            entries[member][1].group = entries[min(members)][0]
            entries[member][1].by_spelling = member in grouping.by_spelling
    spoken = language(state.language)
    decided = _rematch(slot, entries, memory, spoken)
    pairs = ((entries[a], entries[b]) for a, b in grouping.maybe)
    return [
        Dispute(charge="join", answers=[i for i, x in entries if x.group == a.group], other=other)
        for (_, a), (other, b) in pairs
        if a.group != b.group
        and frozenset((key(a.text, spoken), key(b.text, spoken))) not in decided
    ]


def _rematch(
    slot: Slot, entries: list[Entry], memory: Mapping[str, str], spoken: Language
) -> set[frozenset[str]]:
    """Split and join as the server has voted before; returns the pairs that this covers."""
    prefix = precedents.about("join", slot.category, language=spoken) + " "
    rulings = {name[len(prefix) :]: v for name, v in memory.items() if name.startswith(prefix)}
    spelt: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries if rulings else ():
        spelt[key(entry[1].text, spoken)].append(entry)
    decided = set()
    for pair, value in rulings.items():
        first, second = (spelt.get(each) for each in pair.split(" "))
        if not (first and second and (ruling := Precedent.read(value))):
            continue
        decided.add(frozenset(pair.split(" ")))
        if first[0][1].by_spelling:
            first, second = second, first
        kept, moved = first[0][1].group, second[0][1].group
        for _, answer in entries:
            if ruling.yes and answer.group == moved:
                answer.group = kept
        for _, answer in second:
            if ruling.firm:
                answer.settled.append("split" if ruling.yes else "join")
            if not ruling.yes and kept == moved:
                answer.group, answer.by_spelling = -1 - second[0][0], False
    return decided


def _find_cores(state: ScatterState, slot: Slot, entries: list[Entry], size: int) -> None:
    """Work out now how each answer would stand if it lost a challenge for padding (S17)."""
    spoken = language(state.language)
    padded: list[tuple[int, Answer, str]] = []
    for index, answer in entries if state.options.padding else ():
        if core := fit.unpadded(answer.text, spoken):
            answer.core = core
            answer.core_on_letter = (
                initial(core, skip_articles=state.options.skip_articles, language=spoken)
                == slot.letter
            )
            padded.append((index, answer, core))
    if not padded:
        return
    texts = [answer.text for _, answer in entries] + [core for _, _, core in padded]
    for members in _grouping(state, slot, texts).groups:
        first = min(members)
        cores = [padded[member - len(entries)] for member in members if member >= len(entries)]
        for _, answer, _ in cores:
            answer.core_group = (
                entries[first][1].group if first < len(entries) else size + cores[0][0]
            )


def _precedent(
    state: ScatterState, memory: Mapping[str, str], charge: Charge, slot: Slot, answer: Answer
) -> Precedent | None:
    if not memory or (charge == "padding" and not answer.core):
        return None
    name = precedents.about(charge, slot.category, answer.text, language=language(state.language))
    return Precedent.read(memory.get(name))


def _follow_precedents(
    state: ScatterState, slot: Slot, entries: list[Entry], memory: Mapping[str, str]
) -> None:
    for _, answer in entries:
        if (unfit := _precedent(state, memory, "fit", slot, answer)) and unfit.firm:
            answer.settled.append("fit")
            answer.struck |= unfit.yes
        if (padded := _precedent(state, memory, "padding", slot, answer)) and padded.firm:
            answer.settled.append("padding")
            answer.trimmed = padded.yes
    struck = {answer.group for _, answer in entries if answer.struck}
    for _, answer in entries if state.options.shared_rulings else ():
        answer.struck |= answer.group in struck


def _doubts(
    state: ScatterState, played: Round, slot: Slot, entries: list[Entry], memory: Mapping[str, str]
) -> Iterator[Weighed]:
    """One doubt for an answer at most, and none where striking could change no score.

    A precedent that is not firm takes the place of the referee's own opinion.
    """
    texts, spoken = [answer.text for _, answer in entries], language(state.language)
    found = fit.doubts(
        slot.category,
        texts,
        letter=slot.letter,
        known=known_answers(slot.category, spoken),
        gibberish_only=is_party(slot.category, spoken),
        language=spoken,
    )
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for index, answer in entries:
        groups[answer.group].append(index)
    for (index, answer), doubt in zip(entries, found, strict=True):
        group = groups[answer.group]
        scores = not group[1:] or WORTH[state.options.scoring].shared
        if not scores or index != group[0] or answer.struck or state.levels[answer.seat]:
            continue
        padded = doubt is not None and doubt.reason == "padding"
        unfit = doubt is not None and not padded and key(answer.text, spoken) not in state.allowed
        opinions: dict[Charge, bool] = {"fit": unfit, "padding": padded and bool(answer.core)}
        for charge, doubted in opinions.items():
            before = _precedent(state, memory, charge, slot, answer)
            if (before.yes if before else doubted) and charge not in answer.settled:
                covered = charges.covered(state, played, charge, index)
                yield doubt.strength if doubt else LIKELY, Dispute(charge=charge, answers=covered)
                break
