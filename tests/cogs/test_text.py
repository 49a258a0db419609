"""Users' text stays text, and messages fit."""

import re

from hypothesis import given
from hypothesis import strategies as st

from cogs.text import chunks, clip, one_line, pages, plain, size

AWKWARD = st.text("*_~`|<>[]()@#-.:/\\ 1a\n🦓\u202e", max_size=40)


@given(AWKWARD)
def test_plain_text_reads_as_typed_and_has_no_live_markup(typed):
    shown = plain(typed)
    assert re.sub(r"\\(.)", r"\1", shown).replace("\u200b", "") == one_line(typed)
    assert not re.search(
        r"[*_~`|<>\[\]\n]|^[-#]|^\d\d?\.|@(?!\u200b)|://", re.sub(r"\\.", "x", shown)
    )
    assert len(shown) <= 2 * len(typed)


@given(AWKWARD, st.integers(2, 20))
def test_clipping_counts_an_emoji_as_two_and_never_halves_one(typed, most):
    assert size(clip(typed, most)) <= most


@given(st.lists(st.integers(1, 1500), min_size=1, max_size=30))
def test_pages_keep_every_line_and_fit_a_message(lengths):
    lines = ["x" * length for length in lengths]
    messages = pages("Title", lines)
    assert "\n".join(e.description for embeds in messages for e in embeds).split("\n") == lines
    assert all(sum(map(len, embeds)) <= 6000 for embeds in messages)
    assert all(len(text) <= 2000 for text in chunks(lines, 2000))
