"""Ellsworth Elephant: whether games end, are fair and fit a week, their taps and drawing time.

Run `python -m benchmarks.ellsworth`. It exits non-zero on a miss.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from bot.games.content import Level
from bot.games.contract import Setup, Turn
from bot.games.ellsworth import computer
from bot.games.ellsworth.board import BOARDS, SPINS, Size
from bot.games.ellsworth.race import Race
from bot.games.ellsworth.rules import GAME
from bot.games.ellsworth.state import TURN, Choose, EllsworthOptions, Spin
from bot.games.messages import Expired
from cogs.ellsworth.picture import draw
from cogs.ellsworth.picture.lettering import lettering

ENDLESS = 5_000
"""A game of this many turns counts as one that never ends."""
ENOUGH = 10_000
"""Fewer games than this cannot place a share of wins within a point, so it is only reported."""
HOUR, DAY = 3_600, 86_400
VISITS = ((7, 12), (17, 23))
"""Each person looks in at a random time within each of these hours of the day."""

Result = tuple[str, bool]


def positions(size: Size, family: bool, levels: Sequence[Level], rng: Random) -> Iterator[Race]:
    """One game between computers, decision by decision. Seat 0 goes first."""
    race = Race.new(size, family, len(levels), first=0)
    while race.phase != "over" and race.turn < ENDLESS:
        level = levels[race.seat]
        if race.phase == "spin":
            race.spin(rng.choice(SPINS))
        elif race.phase == "question":
            race.answer(computer.answer(0, computer.KNOWS[level], rng) == 0)
        else:
            race.choose(race.choices()[computer.choose(race, level, rng)])
        yield race


def play(size: Size, family: bool, levels: Sequence[Level], rng: Random) -> Race:
    """The end of one game between computers."""
    *_, race = positions(size, family, levels, rng)
    return race


def percentile(values: Sequence[float], share: int) -> float:
    """The value that this many in a hundred stay within."""
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


def fairness(size: Size, level: Level, seats: int, games: int, rng: Random) -> Result:
    """Length, and wins by turn order, between equal players. Every game must end."""
    turns, wins = [], Counter[int | None]()
    for _ in range(games):
        race = play(size, family=False, levels=[level] * seats, rng=rng)
        turns.append(race.turn)
        wins[race.winner] += 1
    shares = [wins[seat] / games for seat in range(seats)]
    even = all(abs(share - 1 / seats) <= 0.05 for share in shares)
    return (
        f"{size} board, {seats} {level}: {games - wins[None]} of {games} end; turns median "
        f"{statistics.median(turns):.0f}, 99% {percentile(turns, 99):.0f}, most {max(turns)}; "
        f"wins by turn order {' '.join(f'{share:.1%}' for share in shares)}",
        not wins[None] and (even or games < ENOUGH),
    )


def strength(family: bool, games: int, rng: Random) -> Result:
    """Hard against easy, each going first in half the games."""
    wins = 0
    for game in range(games):
        levels: list[Level] = ["easy", "easy"]
        levels[game % 2] = "hard"
        wins += play("full", family, levels, rng).winner == game % 2
    rules = "family rules, so moves alone" if family else "with questions"
    return f"hard beats easy in {wins / games:.1%} of {games} ({rules})", wins / games >= 0.7


def relaxed_days(rng: Random) -> float:
    """How long two people take who move sensibly and get two answers in three right."""
    began = rng.uniform(7, 23) * HOUR
    setup = Setup(seats=[None, None], pace="relaxed")
    state = GAME.start(setup, EllsworthOptions(), Turn(began, rng))
    for day in range(ENDLESS):
        visits = [(rng.uniform(*hours), seat) for hours in VISITS for seat in (0, 1)]
        for hour, seat in sorted(visits):
            turn = Turn(day * DAY + hour * HOUR, rng)
            while turn.now >= began and state.race.phase != "over":
                if jobs := GAME.jobs(state):
                    GAME.advance(state, jobs[0].work({}), turn)
                elif not state.deadlines[TURN].allows(turn.now):
                    GAME.advance(state, Expired(name=TURN), turn)
                elif state.race.seat != seat:
                    break
                elif state.race.phase == "question":
                    option = computer.answer(state.card.right, 0.5, rng)
                    GAME.advance(state, Choose(seat=seat, option=option), turn)
                else:
                    option = computer.choose(state.race, "hard", rng)
                    GAME.advance(state, Choose(seat=seat, option=option), turn)
            if state.race.phase == "over":
                return (turn.now - began) / DAY
    return ENDLESS


def week(games: int, rng: Random) -> Result:
    """The default relaxed game, for two people who look in twice a day."""
    days = [relaxed_days(rng) for _ in range(games)]
    share = sum(taken <= 7 for taken in days) / games
    return (
        f"relaxed, two people, twice a day: median {statistics.median(days):.1f} days, "
        f"most {max(days):.1f}; {share:.2%} of {games} within a week",
        share >= 0.95,
    )


def live_taps(options: EllsworthOptions, seats: list[Level | None], rng: Random) -> float:
    """The buttons that each person presses in a live game, playing as in `relaxed_days`."""
    turn, presses = Turn(0, rng), 0
    state = GAME.start(Setup(seats=seats), options, turn)
    while (race := state.race).phase != "over":
        if jobs := GAME.jobs(state):
            GAME.advance(state, jobs[0].work({}), turn)
            continue
        presses += 1
        if race.phase == "spin":
            GAME.advance(state, Spin(seat=race.seat), turn)
        elif race.phase == "question":
            option = computer.answer(state.card.right, 0.5, rng)
            GAME.advance(state, Choose(seat=race.seat, option=option), turn)
        else:
            option = computer.choose(race, "hard", rng)
            GAME.advance(state, Choose(seat=race.seat, option=option), turn)
    return presses / seats.count(None)


def taps(size: Size, seats: list[Level | None], games: int, rng: Random) -> Result:
    """Spinning for the player must halve them."""
    by_hand, automatic = (
        statistics.mean(
            live_taps(EllsworthOptions(board=size, auto_spin=auto_spin), seats, rng)
            for _ in range(games)
        )
        for auto_spin in (False, True)
    )
    return (
        f"taps a person, {size} board, {seats.count(None)} of {len(seats)} seats people: "
        f"{by_hand:.1f} spinning by hand, {automatic:.1f} by default "
        f"({automatic / by_hand:.0%}), mean of {games}",
        automatic <= by_hand / 2,
    )


def all_taps(games: int, rng: Random) -> Iterator[Result]:
    tables: list[list[Level | None]] = [[None, "hard"], [None] * 2, [None] * 3, [None] * 4]
    for size in BOARDS:
        for seats in tables:
            yield taps(size, seats, games, rng)


def drawing(rng: Random) -> Result:
    """Every position of a four-player game, as far as the finished PNG."""
    times = []
    for race in positions("full", family=False, levels=["hard"] * 4, rng=rng):
        began = time.process_time()
        draw(race, ["Ada", "Bartholomew", "Chloé", "Dev"], lettering())
        times.append(1000 * (time.process_time() - began))
    first, *rest = times
    return (
        f"drawing: median {statistics.median(rest):.0f} ms, 99% {percentile(rest, 99):.0f} ms of "
        f"{len(rest)} boards; the first, which paints the scenery, {first:.0f} ms",
        percentile(rest, 99) < 50,
    )


def results(games: int, rng: Random) -> Iterator[Result]:
    """Every measurement, as it is made."""
    fewer = games // 10
    # Going first helps most with two players, close to the limit, so that sample is the largest.
    for seats, sample in ((2, 2 * games), (3, games), (4, games)):
        yield fairness("full", "hard", seats, sample, rng)
    for seats in (2, 3, 4):
        yield fairness("full", "easy", seats, fewer, rng)
    for seats in (2, 3, 4):
        yield fairness("short", "hard", seats, fewer, rng)
    yield strength(family=False, games=fewer, rng=rng)
    yield strength(family=True, games=fewer, rng=rng)
    yield week(2 * fewer, rng)
    yield from all_taps(fewer // 5, rng)
    yield drawing(rng)


def main() -> int:
    """Print each measurement, and fail if any misses its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each player count")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    missed = False
    for line, met in results(args.games, Random(args.seed)):
        print("ok  " if met else "MISS", line, flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
