"""Scoring: what each answer is worth, and who leads."""

from collections import Counter
from typing import Literal, NamedTuple

from bot.games.contract import Standing, places
from bot.games.scatter.state import Answer, Round, ScatterState


class Mark(NamedTuple):
    kind: Literal["circled", "matched", "repeat", "struck"]
    points: int = 0


def group_of(answer: Answer) -> int:
    return answer.core_group if answer.trimmed else answer.group


def marks(state: ScatterState, played: Round) -> list[Mark]:
    """Each answer's mark. A struck answer matches nobody; a repeat (S13) still does."""
    out: dict[int, Mark] = {}
    used = set()
    for index, answer in enumerate(played.answers):
        if answer.struck:
            out[index] = Mark("struck")
        elif answer.twin in used and not state.options.repeats:
            out[index] = Mark("repeat")
        else:
            used.add(answer.twin)
    sizes = Counter(group_of(answer) for answer in played.answers if not answer.struck)
    return [
        out.get(index)
        or (Mark("matched") if sizes[group_of(answer)] > 1 else Mark("circled", _worth(answer)))
        for index, answer in enumerate(played.answers)
    ]


def _worth(answer: Answer) -> int:
    return 2 if (answer.core_on_letter if answer.trimmed else answer.on_letter) else 1


def points(state: ScatterState, played: Round) -> dict[int, int]:
    scores = dict.fromkeys(played.seats, 0)
    for answer, mark in zip(played.answers, marks(state, played), strict=True):
        scores[answer.seat] += mark.points
    return scores


def totals(state: ScatterState) -> dict[int, int]:
    """Tie-breaks decide the winner and add nothing to the total."""
    scores = dict.fromkeys(range(len(state.levels)), 0)
    for played in state.rounds:
        if not played.tiebreak:
            for seat, gained in points(state, played).items():
                scores[seat] += gained
    return scores


def ranking(state: ScatterState) -> dict[int, int]:
    """Each seat's place: by total, then by each tie-break, with those who left last."""
    tiebreaks = [points(state, played) for played in state.rounds if played.tiebreak]
    return places(
        {
            seat: (seat not in state.left, total, *(each.get(seat, -1) for each in tiebreaks))
            for seat, total in totals(state).items()
        }
    )


def standings(state: ScatterState) -> list[Standing]:
    size = len(state.categories)
    squares = {"circled": ("", "🟨", "🟩"), "matched": ("🟥",)}
    rows: dict[int, list[str]] = {seat: [] for seat in range(len(state.levels))}
    best: dict[int, tuple[int, int, str]] = {}
    for played in (played for played in state.rounds if not played.tiebreak):
        row = {seat: ["⬜"] * (size * len(played.letters)) for seat in played.seats}
        for answer, mark in zip(played.answers, marks(state, played), strict=True):
            row[answer.seat][answer.slot] = squares.get(mark.kind, ("⬜",))[mark.points]
            if mark.points and len(answer.text) <= 24:
                entry = (mark.points, len(answer.text), answer.text)
                best[answer.seat] = max(entry, best.get(answer.seat, entry))
        for seat, cells in row.items():
            rows[seat] += ["".join(cells[at : at + size]) for at in range(0, len(cells), size)]
    total = totals(state)
    return [
        Standing(
            seat=seat,
            place=place,
            points=total[seat],
            word=best[seat][2] if seat in best else None,
            word_points=best[seat][0] if seat in best else 0,
            share="\n".join(rows[seat]),
        )
        for seat, place in ranking(state).items()
    ]
