"""The slow work: judging tries, finding par and building the computers' crosswords."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.games.content import Level
from bot.games.contract import Job
from bot.games.spill.crossword import BadTry, Vocabulary, casual, hint, judge, solve
from bot.games.spill.messages import Built, Judged, Solved
from bot.games.spill.state import Par, SpillState

PAR_SECONDS = 5.0
COMPUTER_PAR_SECONDS = 1.0
"""A computer's own turn has no thinking time for the search to hide in."""
MOST_HINTS = 3
SIMPLE_COMMONNESS = 20
SIMPLE_LONGEST = 5


def needed(state: SpillState) -> list[Job]:
    """The jobs that should be running."""
    round_ = state.round
    if round_ is None:
        return []
    number, letters = round_.number, round_.letters
    words = Vocabulary(frozenset(state.allowed), frozenset(state.banned), language=state.language)
    hints = state.mode in ("classroom", "young children", "practice")  # not shown
    jobs = []
    # A try's job begins when it is the newest. The oldest are listed in case of a restart.
    for seat in dict.fromkeys([*round_.unjudged[:1], *round_.unjudged[-1:]]):
        for sent in round_.sent_by(seat).tries:
            if sent.text is not None:
                blank = Judged(round=number, seat=seat, message=sent.message, stamp=sent.stamp)
                work = partial(_judge, blank, letters, sent.text, words, hints)
                jobs.append(Job(f"try:{number}:{sent.message}:{sent.stamp}", work, replies=True))

    alone = state.mode == "classic" and bool(round_.thinking)
    if round_.solving and not alone:
        jobs.append(Job(f"par:{number}", partial(_solve, number, letters, words), solver=True))
    if state.cubes_count:
        words = replace(
            words, allowed=frozenset(), commonness=SIMPLE_COMMONNESS, longest=SIMPLE_LONGEST
        )
    for seat, seed in round_.thinking.items():
        level = state.players[seat].level or "easy"
        build = partial(_build, number, seat, letters, level, seed, words, alone and round_.solving)
        jobs.append(Job(f"build:{number}:{seat}", build, solver=True))
    return jobs


def _judge(
    blank: Judged, letters: str, text: str, words: Vocabulary, hints: bool, _: Mapping[str, str]
) -> Judged:
    try:
        return blank.but(layout=judge(letters, text, words))
    except BadTry as bad:
        misspelt = bad.unknown[:MOST_HINTS] if hints else ()
        near = {word: hint(word, letters, words.spoken) for word in misspelt}
        found = {word: text for word, text in near.items() if text and text in words}
        return blank.but(reasons=bad.reasons, unknown=list(bad.unknown), hints=found)


def _par(letters: str, words: Vocabulary, seconds: float) -> Par | None:
    found = solve(letters, words, seconds)
    return Par(layout=found.layout, proven=found.proven) if found.layout else None


def _solve(number: int, letters: str, words: Vocabulary, _: Mapping[str, str]) -> Solved:
    return Solved(round=number, par=_par(letters, words, PAR_SECONDS))


def _build(
    number: int,
    seat: int,
    letters: str,
    level: Level,
    seed: int,
    words: Vocabulary,
    with_par: bool,
    _: Mapping[str, str],
) -> Built:
    par = _par(letters, words, COMPUTER_PAR_SECONDS) if with_par else None
    return Built(round=number, seat=seat, layout=casual(letters, level, seed, words), par=par)
