import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.spill.crossword import BadTry, Vocabulary, arranger, judge, solve
from tests.games.spill.crossword.checker import brute_force, check
from tests.games.spill.crossword.spills import dense_spills, every_word, small_spills, whole_spills


@settings(max_examples=30)
@given(small_spills | dense_spills, st.randoms(use_true_random=True))
def test_the_arranger_equals_brute_force_on_small_spills(letters, rng):
    best = brute_force(letters, every_word())
    words = sorted({word for found in best for word in found})
    any_lists = [rng.choices(words, k=rng.randint(2, 4)) for _ in words]
    for listed in [*best, *any_lists]:
        try:
            layout = judge(letters, " ".join(listed), Vocabulary())
        except BadTry:
            assert tuple(sorted(listed)) not in best
        else:
            check(layout, letters, every_word())
            assert sorted(layout.words) == sorted(listed)
            assert layout.score == best[tuple(sorted(listed))]


@settings(max_examples=25)
@given(whole_spills)
def test_the_words_of_par_score_par_in_any_order_and_so_does_its_grid(letters):
    par = solve(letters, Vocabulary(), 600).layout
    layout = judge(letters, " ".join(par.words), Vocabulary())
    check(layout, letters, every_word())
    assert layout.score == par.score
    assert judge(letters, " ".join(reversed(par.words)), Vocabulary()) == layout
    assert judge(letters, "\n".join(par.rows), Vocabulary()).score == par.score


def test_a_search_past_its_limit_asks_for_a_grid(monkeypatch):
    monkeypatch.setattr(arranger, "MOST_STEPS", 2)
    with pytest.raises(BadTry, match="Send them as a grid"):
        judge("JEALOUSOTIPRNDE", "jealous jot sip", Vocabulary())
