from random import Random
from statistics import mean

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.spill.crossword import Vocabulary, casual
from bot.games.spill.cubes import spill
from bot.words.dictionary import words
from tests.games.spill.crossword.checker import check
from tests.games.spill.crossword.spills import polite_words, whole_spills

LEVELS = ("easy", "medium", "hard")


@settings(max_examples=30)
@given(whole_spills, st.sampled_from(LEVELS), st.integers())
def test_a_computers_crossword_is_legal_and_the_same_for_one_seed(letters, level, seed):
    layout = casual(letters, level, seed, Vocabulary())
    check(layout, letters, polite_words())
    assert casual(letters, level, seed, Vocabulary()) == layout


@settings(max_examples=30)
@given(whole_spills)
def test_the_easy_computer_knows_only_short_common_words(letters):
    for word in casual(letters, "easy", 1, Vocabulary()).words:
        assert len(word) <= 5
        assert words()[word.lower()] <= 20


def test_each_level_is_clearly_stronger_than_the_last():
    spills = [spill(Random(seed)) for seed in range(20)]
    easy, medium, hard = (
        mean(casual(letters, level, 1, Vocabulary()).score for letters in spills)
        for level in LEVELS
    )
    assert 0 < easy < medium - 20 < hard - 40


def test_computers_keep_to_the_tables_vocabulary():
    limited = Vocabulary(banned=frozenset({"cat"}), longest=3)
    assert casual("CAT", "hard", 1, Vocabulary(banned=frozenset({"cat", "act", "at"}))) is None
    layout = casual("JEALOUSOTIPRNDE", "hard", 1, limited)
    assert max(map(len, layout.words)) == 3
