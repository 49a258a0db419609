"""Spills and words for the crossword tests."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from bot.games.spill.cubes import spill
from bot.words.dictionary import words
from bot.words.rude import is_rude

whole_spills = st.integers(0, 10**6).map(lambda seed: spill(Random(seed)))
small_spills = st.builds(lambda letters, size: letters[:size], whole_spills, st.integers(4, 6))
# Letters with many two-letter words, so that dense blocks are common.
dense_spills = st.text("AAEHMNOST", min_size=4, max_size=6)


@cache
def every_word():
    return frozenset(word.upper() for word in words())


@cache
def polite_words():
    return frozenset(word for word in every_word() if not is_rude(word))
