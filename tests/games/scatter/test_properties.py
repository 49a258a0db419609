"""Whole games of random play, below Discord."""

from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.contract import Refusal, Setup, Turn
from bot.games.messages import Done, Expired, Left, Retime, Said, Unseal
from bot.games.scatter import marks, review
from bot.games.scatter import messages as m
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.rules import GAME
from bot.words.text import key

WORDS = ["ant", "Ants", "bear", "boar", "cat", "purple cat", "elephant", "elefant", "-", "zzz", "b"]


def random_action(state, rng, now):
    seat = rng.choice(state.people)
    if rng.random() < 0.02 and len(state.people) > 1:
        return Left(seat=seat)
    if state.phase == "review" and (answers := state.round.answers):
        index, other = rng.randrange(len(answers)), rng.randrange(len(answers))
        charge = rng.choice(["fit", "padding", "split", "join"])
        about = {"answer": index, "other": other if charge == "join" else None}
        votes = [
            m.Vote(seat=seat, dispute=n, uphold=rng.random() < 0.7)
            for n in review.unvoted(state, seat)
        ]
        ruling = m.Overrule(
            round=len(state.rounds) - 1, verdict=rng.choice([charge, "allow"]), **about
        )
        return rng.choice(
            [m.Challenge(seat=seat, charge=charge, **about), m.Ready(seat=seat), ruling, *votes]
        )
    text = "\n".join(rng.choices(WORDS, k=rng.choice([1, 2, *[len(state.slots(state.round))] * 6])))
    said = Said(seat=seat, message=rng.randrange(4), text=text, stamp=now)
    return rng.choice([said, said, said, Unseal(seat=seat), Done(seat=seat), m.MoreTime(seat=seat)])


def play(seats, pace, seed):
    """Yields the state after each action, until the game is over."""
    rng, now = Random(seed), 0.0
    options = ScatterOptions(categories=3, repeats=rng.random() < 0.2)
    state = GAME.start(Setup(seats=seats, pace=pace), options, Turn(now, rng))
    for _ in range(2000):
        state, _ = GAME.apply(state, Retime(how="release"), now, rng)
        yield state
        if GAME.standings(state) is not None:
            return
        if jobs := GAME.jobs(state):
            action = jobs[0].work({})
        else:
            name = min(state.deadlines, key=lambda name: state.deadlines[name].due)
            action = random_action(state, rng, now)
            if rng.random() < 0.07 or state.deadlines[name].due <= now:
                action, now = Expired(name=name), max(now, state.deadlines[name].due)
        before = state.to_json()
        with suppress(Refusal):
            following, _ = GAME.apply(state, action, now, rng)
            assert state.to_json() == before
            state = following
    raise AssertionError("the game did not end")


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from([None, None, None, "easy", "hard"]), min_size=1, max_size=5),
    st.sampled_from(["live", "relaxed", "sealed"]),
    st.integers(),
)
def test_any_game_ends_and_its_scores_follow_the_rules(others, pace, seed):
    for state in play([None, *others], pace, seed):
        assert all(review.challenges_left(state, seat) >= 0 for seat in state.people)
        assert set(GAME.waiting(state)) <= set(state.people)
    letters = [letter for played in state.rounds for letter in played.letters]
    assert len(set(letters)) == len(letters) <= 5
    for played in state.rounds:
        scoring = [
            (answer, mark)
            for answer, mark in zip(played.answers, marks.marks(state, played), strict=True)
            if mark.points
        ]
        untrimmed = [(a, mark) for a, mark in scoring if not a.trimmed]
        assert set(Counter((a.slot, key(a.text)) for a, _ in untrimmed).values()) <= {1}
        for answer, mark in untrimmed:
            on_letter = key(answer.text)[0].upper() == played.letters[answer.slot // 3]
            assert (mark.points, answer.struck) == (1 + on_letter, False)
    standings = GAME.standings(state)
    stayed = [s for s in standings if s.seat not in state.left]
    assert {s.points for s in standings if s.place == 1} == {max(s.points for s in stayed)}
    assert all(s.place > len(stayed) for s in standings if s.seat in state.left)
