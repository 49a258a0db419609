"""Scoring: what each answer is worth, and who leads."""

import math
from collections import Counter
from fractions import Fraction
from typing import Literal, NamedTuple

from bot.games.contract import Standing, places
from bot.games.scatter.banned import has_banned
from bot.games.scatter.options import Scoring
from bot.games.scatter.state import Answer, Round, ScatterState
from bot.languages import language


class Mark(NamedTuple):
    kind: Literal["circled", "matched", "repeat", "struck", "off_letter"]
    points: int = 0


class Worth(NamedTuple):
    unique: int
    unique_off_letter: int
    shared: int


WORTH: dict[Scoring, Worth] = {
    "junior": Worth(unique=2, unique_off_letter=1, shared=0),
    "grown-up": Worth(unique=1, unique_off_letter=0, shared=0),
    "stop": Worth(unique=10, unique_off_letter=0, shared=5),
}
JUNIOR_LENGTH = 12
"""The answers in a game as printed: two rounds of six."""


def group_of(answer: Answer) -> int:
    return answer.core_group if answer.trimmed else answer.group


def on_letter(answer: Answer) -> bool:
    return answer.core_on_letter if answer.trimmed else answer.on_letter


def marks(state: ScatterState, played: Round) -> list[Mark]:
    """Each answer's mark.

    One that is struck, or lacks a letter that is required, matches nobody. A repeat (S13) does.
    """
    options, worth = state.options, WORTH[state.options.scoring]
    out: dict[int, Mark] = {}
    used = set()
    sizes: Counter[int] = Counter()
    for index, answer in enumerate(played.answers):
        if answer.struck:
            out[index] = Mark("struck")
        elif not on_letter(answer) and options.letter_required:
            out[index] = Mark("off_letter")
        else:
            sizes[group_of(answer)] += 1
            if answer.twin in used and not options.repeats:
                out[index] = Mark("repeat")
            used.add(answer.twin)

    def scored(answer: Answer) -> Mark:
        if sizes[group_of(answer)] > 1:
            return Mark("matched", worth.shared)
        return Mark("circled", worth.unique if on_letter(answer) else worth.unique_off_letter)

    return [out.get(index) or scored(answer) for index, answer in enumerate(played.answers)]


def points(state: ScatterState, played: Round) -> dict[int, int]:
    return played.points or count(state, played)


def count(state: ScatterState, played: Round) -> dict[int, int]:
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
    """For the boards, another scoring counts as Junior's, scaled down to a Junior game's length."""
    size, seats = len(state.categories), range(len(state.levels))
    rows: dict[int, list[str]] = {seat: [] for seat in seats}
    best: dict[int, tuple[int, int, str]] = {}
    for_boards = dict.fromkeys(seats, 0)
    banned, spoken = frozenset(state.banned), language(state.language)
    for played in (played for played in state.rounds if not played.tiebreak):
        row = {seat: ["⬜"] * (size * len(played.letters)) for seat in played.seats}
        for answer, mark in zip(played.answers, marks(state, played), strict=True):
            if mark.kind == "matched":
                row[answer.seat][answer.slot] = "🟥"
            elif mark.kind == "circled":
                worth = 2 if on_letter(answer) else 1
                row[answer.seat][answer.slot] = "🟩" if on_letter(answer) else "🟨"
                for_boards[answer.seat] += worth
                if len(answer.text) <= 24 and not has_banned(answer.text, banned, spoken):
                    entry = (worth, len(answer.text), answer.text)
                    best[answer.seat] = max(entry, best.get(answer.seat, entry))
        for seat, cells in row.items():
            rows[seat] += ["".join(cells[at : at + size]) for at in range(0, len(cells), size)]
    total = totals(state)
    length = sum(len(state.slots(played)) for played in state.rounds if not played.tiebreak)
    scale = Fraction(JUNIOR_LENGTH, max(length, JUNIOR_LENGTH))
    is_junior = state.options.scoring == "junior"
    tiebreaks = [points(state, played) for played in state.rounds if played.tiebreak]
    answered = {a.seat for played in state.rounds for a in played.answers if not a.struck}
    return [
        Standing(
            seat=seat,
            place=place,
            points=total[seat],
            word=best[seat][2] if seat in best else None,
            word_points=best[seat][0] if seat in best else 0,
            share="\n".join(rows[seat]),
            answered=seat in answered,
            tiebreaks=[each[seat] for each in tiebreaks if seat in each],
            board_points=None if is_junior else math.ceil(for_boards[seat] * scale),
        )
        for seat, place in ranking(state).items()
    ]
