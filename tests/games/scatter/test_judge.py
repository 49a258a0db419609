"""Closing a round: doubts in party categories, repeats, and answers that nobody gave."""

import pytest

from bot.games.scatter import content
from bot.games.scatter.judge import judge
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.sheet import Given, Sheet
from bot.games.scatter.state import Round, ScatterState


def judged(categories, letter, *sheets, banned=()):
    state = ScatterState(
        options=ScatterOptions(),
        pace="live",
        span=0,
        drop_in=False,
        levels=[None] * len(sheets),
        list_name="",
        categories=categories,
        banned=list(banned),
        rounds=[Round(letters=[letter], seats=list(range(len(sheets))))],
    )
    for seat, texts in enumerate(sheets):
        state.hand_in(seat, Sheet(given=[Given(message=1, stamp=0, placed=dict(enumerate(texts)))]))
    return judge(state, {})


def test_only_gibberish_is_doubted_in_a_party_category():
    texts = ["spoon", "Sweden", "silly goose", "sxqvrtlp"]
    for category in list(content.themes()["party"])[::15]:
        result = judged([category], "S", *([text] for text in texts))
        doubted = [result.round.answers[doubt.answers[0]].text for doubt in result.doubts]
        assert doubted == ["sxqvrtlp"], category


@pytest.mark.parametrize(
    ("categories", "texts", "is_repeat"),
    [
        (["A movie", "A part of the body"], ["Jaws", "jaw"], False),
        (["An animal", "A zoo animal"], ["jaguars", "jaguar"], True),
        (["An animal", "A make of car"], ["jaguar", "Jaguar"], True),
    ],
)
def test_a_repeat_depends_on_its_categories(categories, texts, is_repeat):
    first, second = judged(categories, "J", texts, []).round.answers
    assert (first.twin == second.twin) == is_repeat


@pytest.mark.parametrize("given", ["narrowboat", "narrowboats", "Narrow boat", "narowboat"])
def test_nobody_said_names_nothing_that_somebody_did(given):
    assert judged(["A kind of boat or ship"], "N", [], []).round.missed == {0: "narrowboat"}
    missed = judged(["A kind of boat or ship"], "N", [given], []).round.missed
    assert missed == {0: "nuclear submarine"}


def test_nobody_said_names_nothing_that_is_banned():
    assert judged(["An animal"], "E", [], [], banned=["elephants"]).round.missed == {0: "eagle"}
