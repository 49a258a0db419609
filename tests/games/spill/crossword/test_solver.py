import pickle

import pytest
from hypothesis import example, given, settings

from bot.games.spill.crossword import Par, Vocabulary, solve
from bot.games.spill.crossword.growing import grow_all
from bot.games.spill.crossword.pool import Pool
from bot.games.spill.crossword.search import Record
from bot.games.spill.crossword.shapes import FLOORS
from tests.games.spill.crossword.checker import brute_force, check
from tests.games.spill.crossword.spills import (
    dense_spills,
    polite_words,
    small_spills,
    whole_spills,
)

AMPLE = 600


def grown_score(letters, vocabulary):
    record = Record(letters, AMPLE)
    grow_all(Pool(letters, vocabulary.offered(letters)), record)
    return record.score if record.cubes else None


@settings(max_examples=20)
@given(whole_spills)
def test_par_is_legal_rightly_scored_and_proven(letters):
    par = solve(letters, Vocabulary(), AMPLE)
    check(par.layout, letters, polite_words())
    assert par.proven


@settings(max_examples=25)
@given(small_spills | dense_spills)
@example("AHMOEST")
def test_both_searches_equal_brute_force_on_small_spills(letters):
    best = max(brute_force(letters, polite_words()).values(), default=None)
    par = solve(letters, Vocabulary(), AMPLE)
    assert par.proven
    assert (par.layout and par.layout.score) == best
    assert grown_score(letters, Vocabulary()) == best


@settings(max_examples=15)
@given(whole_spills)
def test_the_table_agrees_with_growing_on_nine_cubes(letters):
    par = solve(letters[:9], Vocabulary(), AMPLE)
    assert (par.layout and par.layout.score) == grown_score(letters[:9], Vocabulary())


@pytest.mark.parametrize(
    ("letters", "best"),
    [
        ("CDEHIIIMNOOOPST", 181),  # DECOMPOSITION
        ("BCEEEEHIIMQTTUV", 109),  # a dense block of five-letter words
        ("AAABCCFFIIOUUVX", 97),  # leaves a cube
    ],
)
def test_known_best_scores(letters, best):
    par = solve(letters, Vocabulary(), AMPLE)
    assert (par.layout.score, par.proven) == (best, True)


def test_a_shape_too_poor_for_the_table_is_still_found():
    """A staircase of two-letter words is the only way to use every cube."""
    letters = "ABCDEFGHIJKLMNO"
    steps = {letters[n : n + 2] for n in range(14)}
    par = solve(letters, Vocabulary(allowed=frozenset(steps), commonness=0), AMPLE)
    check(par.layout, letters, steps)
    assert par.layout.score == 14 * 4 < FLOORS[15]
    assert par.proven


def test_a_search_cut_short_shows_a_crossword_but_claims_no_proof():
    par = solve("AACDINNNQRRSSUW", Vocabulary(), seconds=0)
    check(par.layout, "AACDINNNQRRSSUW", polite_words())
    assert par.layout.score > 50
    assert not par.proven


def test_letters_that_make_no_word_have_no_par():
    assert solve("E" * 15, Vocabulary(), AMPLE) == Par(layout=None, proven=True)


def test_par_shows_no_rude_word_even_if_the_server_allows_it():
    par = solve("BULLSHIT", Vocabulary(allowed=frozenset({"bullshit"})), AMPLE)
    check(par.layout, "BULLSHIT", polite_words())


def test_par_follows_the_servers_word_changes():
    changed = Vocabulary(allowed=frozenset({"Zorblé", "two words"}), banned=frozenset({"JEALOUS"}))
    assert solve("ZORBLE", changed, AMPLE).layout.words == ("ZORBLE",)
    assert solve("JEALOUS", Vocabulary(), AMPLE).layout.words == ("JEALOUS",)
    assert "JEALOUS" not in solve("JEALOUS", changed, AMPLE).layout.words


def test_a_vocabulary_and_a_par_can_cross_to_another_process():
    vocabulary = Vocabulary(banned=frozenset({"cat"}), longest=5)
    par = solve("CATS", vocabulary, AMPLE)
    assert {pickle.loads(pickle.dumps(vocabulary))} == {vocabulary}
    assert pickle.loads(pickle.dumps(par)) == par
