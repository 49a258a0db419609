"""What holds after every action of any game, whatever the players do."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.ellsworth.rules import GAME
from bot.games.ellsworth.state import Spin
from bot.games.messages import Left
from tests.games.ellsworth.table import Table


@st.composite
def games(draw):
    """Every state of one whole game, in which people move at random, dawdle and leave."""
    seats = draw(st.lists(st.sampled_from([None, None, "easy", "hard"]), min_size=2, max_size=4))
    seed, pace = draw(st.integers(0, 10**6)), draw(st.sampled_from(GAME.paces))
    board, family = draw(st.sampled_from(["full", "short"])), draw(st.booleans())
    table = Table(
        seats,
        seed=seed,
        setup={"pace": pace},
        board=board,
        family=family,
        auto_spin=draw(st.booleans()),
    )
    rng, states = Random(seed), [table.state]
    while GAME.standings(table.state) is None:
        assert len(states) < 5000
        race, whim = table.race, rng.random()
        if jobs := GAME.jobs(table.state):
            table.do(jobs[0].work({}))
        elif whim < 0.005:
            table.do(Left(seat=rng.choice([s for s, level in enumerate(seats) if not level])))
        elif whim < 0.05:
            table.time_out()
        elif race.phase == "spin":
            table.do(Spin(seat=race.seat))
        else:
            table.choose(rng.randrange(len(race.choices()) or 3))
        states.append(table.state)
    return states


whole_games = settings(max_examples=25)


@whole_games
@given(games())
def test_e1_every_letter_is_always_in_the_pool_or_in_one_hand(states):
    for state in states:
        race = state.race
        hands = [race.held(seat) for seat in (None, *range(len(race.pawns)))]
        letters = sorted(letter for hand in hands for letter in hand)
        assert letters == list(range(13 if race.size == "full" else 7))


@whole_games
@given(games())
def test_e6_nobody_passes_the_gate_early_or_goes_back_through_it(states):
    for state in states:
        race = state.race
        if race.held(None):
            assert all(0 <= pawn <= race.board.gate for pawn in race.pawns)
        elif race.phase not in ("question", "over"):
            assert all(race.board.gate <= pawn <= race.board.house for pawn in race.pawns)


@whole_games
@given(games())
def test_e9_nobody_wins_without_the_strict_lead(states):
    assert all(max(state.race.pawns) < state.race.board.house for state in states[:-1])
    race = states[-1].race
    if race.board.house in race.pawns:
        counts = race.counts()
        assert counts.pop(race.pawns.index(race.board.house)) > max(counts)
    else:
        assert not any(player.present for player in states[-1].players)
        scored = any(standing.points for standing in GAME.standings(states[-1]))
        assert not scored or any(player.left for player in states[-1].players)


@whole_games
@given(games())
def test_e12_the_player_to_move_always_has_a_move_and_a_timer_or_a_computer(states):
    for state in states[:-1]:
        ask = state.ask()
        assert ask.phase == "spin" or len(ask.choices) > 1 or len(ask.answers) == 3
        assert len(GAME.jobs(state)) + len(state.deadlines) == 1
        owed = [seat for seat, wait in GAME.waiting(state).items() if wait.owed]
        assert owed == [state.race.seat] * len(state.deadlines)
