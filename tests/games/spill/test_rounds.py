"""Paces, par, computers, coming and going, and games that end whatever happens."""

import pickle
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.games.contract import Refusal
from bot.games.messages import Done, Forget, Joined, Left, Retime, Unseal, Withdrawn
from bot.games.spill.crossword import Vocabulary, judge
from bot.games.spill.messages import Abandoned, ParFound, Revealed, Solved, Spilled
from bot.games.spill.options import SEATS
from bot.games.spill.rules import GAME
from bot.games.spill.state import Par
from tests.games.spill.table import FIFTY_ONE, HUNDRED, LETTERS, PAR, Table

TIMED = [("classic", 2), ("solitaire", 1), ("same spill", 2), ("classroom", 2)]
DAY = 86_400


@pytest.mark.parametrize(("mode", "seats"), TIMED)
def test_a_relaxed_spill_is_public_and_open_for_its_span(throws, mode, seats):
    table = Table(seats, mode=mode, setup={"pace": "relaxed"})
    prompt = table.last(Spilled)
    assert table.waiting[prompt.seat].until == table.now + DAY
    table.now += DAY - 60
    assert table.waiting[prompt.seat].owed
    table.say(prompt.seat, HUNDRED)
    assert not table.waiting[prompt.seat].owed
    table.skip()
    assert table.last(Revealed).entries[0].points == 100


@pytest.mark.parametrize(("mode", "seats"), TIMED)
def test_a_sealed_spill_is_secret_until_opened_and_then_timed(throws, mode, seats):
    table = Table(seats, mode=mode, setup={"pace": "sealed"})
    seat = table.last(Spilled).seat
    for move in (lambda: table.say(seat, HUNDRED), lambda: table.do(Done(seat=seat))):
        with pytest.raises(Refusal, match="sealed"):
            move()
    table.do(Withdrawn(seat=seat, message=1))
    assert not any(LETTERS in event.to_json() for event in table.events)
    table.now += 3600
    table.do(Unseal(seat=seat))
    assert table.waiting[seat].until == table.now + 120
    table.say(seat, HUNDRED)
    table.now += 120
    with pytest.raises(Refusal, match="Time was up"):
        table.say(seat, PAR)
    while not table.all(Revealed):
        table.skip()
    assert table.last(Revealed).entries[0].points == 100


def test_a_daily_spill_starts_empty_and_stays_open_for_its_span(throws):
    table = Table(0, mode="classic", rounds=3, setup={"pace": "sealed", "drop_in": True})
    for seat, text in enumerate([FIFTY_ONE, HUNDRED]):
        table.do(Joined(seat=seat))
        assert not table.round.window.may_see(seat)
        table.do(Unseal(seat=seat))
        table.say(seat, text)
        table.do(Done(seat=seat))
        table.skip()
    assert table.standings is None
    table.skip()
    assert table.now > 1000 + DAY
    assert table.results == [(2, 51), (1, 100)]
    assert GAME.variant(table.state) == "same spill"


def test_a_daily_spill_that_nobody_plays_ends(throws):
    table = Table(0, setup={"pace": "sealed", "drop_in": True})
    table.skip()
    assert table.standings == []


def test_latecomers_join_an_open_spill_or_the_next(throws):
    table = Table(2, mode="same spill", rounds=2)
    table.do(Joined(seat=2))
    table.say(2, HUNDRED)
    table.skip()
    table.do(Joined(seat=3))
    table.skip()
    table.play(None, None, None, PAR)
    assert table.results[2:] == [(2, 100), (1, 146)]


@pytest.mark.parametrize(("seats", "reason"), [(2, "once it has begun"), (200, "full")])
def test_a_race_or_a_full_table_cannot_be_joined(seats, reason):
    with pytest.raises(Refusal, match=reason):
        Table(seats, run=()).do(Joined(seat=seats))


def test_a_leaver_takes_last_place_and_their_turn_passes(throws):
    table = Table(3, target=50)
    (leaver,) = table.waiting
    table.say(leaver, PAR)
    table.do(Left(seat=leaver))
    table.skip()
    table.play(FIFTY_ONE)
    table.play(None)
    assert [table.results[(leaver + n) % 3] for n in range(3)] == [(3, 0), (1, 51), (2, 0)]
    assert len(table.all(Revealed)) == 2


def test_the_race_goes_on_when_the_last_of_a_lap_leaves_just_before_their_turn(throws):
    table = Table(3)
    (first,) = table.waiting
    table.play(FIFTY_ONE)
    table.do(Done(seat=(first + 1) % 3))
    table.do(Left(seat=(first + 2) % 3))
    table.skip()
    assert list(table.waiting) == [first]


def test_computers_do_not_play_on_alone(throws):
    table = Table([None, "easy", "easy"])
    while not table.waiting:
        table.skip()
    table.do(Left(seat=0))
    assert table.results[0][0] == 3


def test_the_reveal_has_par_and_so_do_the_shares(throws):
    table = Table(2, mode="same spill")
    table.play(PAR, None)
    par = table.last(Revealed).par
    assert (par.layout.score, par.proven) == (146, True)
    assert [s.share for s in table.standings] == [
        "🟩" * 10 + " 100% of par",
        "⬜" * 10 + " 0% of par",
    ]


def test_a_slow_par_holds_up_no_reveal_and_is_posted_when_it_lands(throws):
    table = Table(1, mode="solitaire", run=("try",))
    table.say(0, HUNDRED)
    table.do(Done(seat=0))
    assert table.last(Revealed).par is None
    table.resume_jobs()
    assert (table.last(ParFound).par.layout.score, table.last(ParFound).scores) == (146, {0: 100})
    assert "68%" in table.standings[0].share


def test_a_par_that_a_player_beats_is_not_called_the_best_possible(throws):
    table = Table(1, mode="solitaire", run=("try",))
    table.do(Solved(round=1, par=Par(layout=judge(LETTERS, HUNDRED, Vocabulary()), proven=True)))
    table.play(PAR)
    assert not table.last(Revealed).par.proven


def test_par_can_be_turned_off(throws):
    table = Table(1, mode="solitaire", par=False)
    table.play(HUNDRED)
    assert (table.last(Revealed).par, table.standings[0].share) == (None, "")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_one_person_races_a_computer(throws, level):
    table = Table([None, level], target=150)
    while table.standings is None:
        table.play(HUNDRED) if table.waiting else table.skip()
    turns = [r for r in table.all(Revealed) if r.entries[0].seat == 1]
    assert len(turns) == len(table.all(Spilled)) == 2
    assert all(turn.entries[0].layout and turn.par for turn in turns)


def test_solver_jobs_pickle_and_a_repeated_result_counts_once(throws):
    table = Table([None, "medium"], mode="same spill", run=())
    jobs = GAME.jobs(table.state)
    assert [job.solver for job in jobs] == [True, True]
    par, built = (pickle.loads(pickle.dumps(job.work))({}) for job in jobs)
    for action in (par, built, built, Done(seat=0), par, built):
        table.do(action)
    assert table.standings[1].points == built.layout.score


@pytest.mark.parametrize("pace", ["live", "relaxed", "sealed"])
@pytest.mark.parametrize("mode", ["classic", "same spill", "classroom", "young children"])
def test_a_game_that_nobody_plays_ends_with_no_score(throws, mode, pace):
    table = Table(2, mode=mode, rounds=10, setup={"pace": pace})
    while table.standings is None:
        table.skip()
    assert len(table.all(Revealed)) == table.last(Abandoned).spills == 3
    assert all(standing.points == 0 for standing in table.standings)


def test_a_game_ends_even_if_no_job_ever_does(throws):
    table = Table([None, "easy"], run=())
    while table.standings is None:
        table.skip()
    assert table.all(Abandoned)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(
    mode=st.sampled_from(sorted(SEATS)),
    pace=st.sampled_from(GAME.paces),
    seats=st.lists(st.sampled_from([None, None, None, "easy"]), min_size=1, max_size=3),
    seed=st.integers(0, 3),
    moves=st.lists(
        st.tuples(
            st.sampled_from([*["say", "skip", Done, Unseal] * 3, "cut", "stall", Joined, Left]),
            st.integers(0, 4),
        ),
        min_size=10,
        max_size=30,
    ),
)
def test_any_game_ends_with_totals_that_are_the_sum_of_its_reveals(
    throws, mode, pace, seats, seed, moves
):
    seats = [None, *seats][: SEATS[mode][1]]
    table = Table(seats, seed=seed, mode=mode, rounds=2, target=50, setup={"pace": pace})
    for move, seat in moves:
        if table.standings is not None:
            break
        assert table.state.deadlines
        seat %= len(table.state.players)
        with suppress(Refusal):
            if move == "say":
                table.say(seat, [FIFTY_ONE, HUNDRED, "zzz", "done", "51"][table.messages % 5])
            elif move == "skip":
                table.skip()
            elif move == "cut":
                table.do(Retime(how="cut"))
            elif move == "stall":
                table.run = () if table.run else ("try", "par", "build")
            else:
                table.do(move(seat=len(table.state.players) if move is Joined else seat))
    for _ in range(200):
        if table.standings is None:
            table.skip()
    table.do(Forget(seat=0))
    entries = [entry for reveal in table.all(Revealed) for entry in reveal.entries]
    for standing in table.standings:
        assert standing.points == sum(e.points for e in entries if e.seat == standing.seat)
    assert not (table.state.deadlines or table.waiting or GAME.jobs(table.state))


def test_a_crossword_in_hand_still_scores_when_the_only_rival_leaves(throws):
    table = Table(2)
    (stayer,) = table.waiting
    table.say(stayer, HUNDRED)
    table.do(Left(seat=1 - stayer))
    table.play(None)
    assert (table.results[stayer], table.results[1 - stayer]) == ((1, 100), (2, 0))
