"""Follows unlabelled answers from one version of a list to the next."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import groupby

Entry = tuple[int | None, str]
"""An answer, after its slot if it has one."""


def follow(old: Sequence[Entry], new: Sequence[str], free: Collection[int]) -> list[int | None]:
    """The slot of each new line: that of the old line which it is, or which it replaces.

    Added lines get the `free` slots between their neighbours, if they fill them exactly.
    """
    before, after = [text.casefold() for _, text in old], [text.casefold() for text in new]
    if sorted(before) == sorted(after):
        return [slot for slot, _ in old]
    slots: list[int | None] = []
    for _, start, end, new_start, new_end in SequenceMatcher(a=before, b=after).get_opcodes():
        if end - start == new_end - new_start:
            slots += [slot for slot, _ in old[start:end]]
            continue
        replaced = {before[n]: old[n][0] for n in range(start, end)}
        for text in after[new_start:new_end]:
            alike = get_close_matches(text, replaced, n=1)
            slots.append(replaced.pop(alike[0]) if alike else None)
    return _with_gaps_filled(slots, set(free) - set(slots))


def _with_gaps_filled(slots: list[int | None], free: set[int]) -> list[int | None]:
    filled = slots[:]
    for is_gap, run in groupby(range(len(slots)), key=lambda n: slots[n] is None):
        lines = list(run)
        above = slots[lines[0] - 1] if lines[0] else None
        below = slots[lines[-1] + 1] if lines[-1] + 1 < len(slots) else None
        between = sorted(
            slot
            for slot in free
            if (above is None or slot > above) and (below is None or slot < below)
        )
        if is_gap and len(between) == len(lines):
            filled[lines[0] : lines[-1] + 1] = between
            free -= set(between)
    return filled
