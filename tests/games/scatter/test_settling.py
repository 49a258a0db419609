"""Challenges by the handful, what votes need, the referee's few doubts, and the favourite."""

import pytest

from bot.games.contract import Refusal
from bot.games.messages import Forget, Remember
from bot.games.scatter import messages as m
from bot.games.scatter import review
from bot.games.scatter.rules import GAME
from tests.games.scatter.playing import Table, animals

NONSENSE = ["bxqzvkj", "bjkwqzx", "bqwzxkv", "bzvqxjw", "bkxjzqw", "bvzjqkx"]


def twenty():
    table = Table(20, reveal="single")
    table.reveal(*animals(12))
    return table


def verdict(table):
    table.review_runs_out()
    dispute = table.last(m.Scored).disputes[0]
    return dispute.upheld, dispute.reason


@pytest.mark.parametrize(
    ("ayes", "nays", "outcome"),
    [
        (4, 0, (True, "votes")),
        (2, 0, (True, "votes")),
        (1, 0, (False, "too_few")),
        (2, 3, (False, "votes")),
    ],
)
def test_s14_among_twenty_a_join_needs_a_majority_and_a_seconder(ayes, nays, outcome):
    table = twenty()
    table.challenge(5, "bison", "buffalo", charge="join")
    table.vote(range(10, 9 + ayes))
    table.vote(range(15, 15 + nays), uphold=False)
    assert verdict(table) == outcome


@pytest.mark.parametrize(("ayes", "outcome"), [(4, (False, "too_few")), (5, (True, "votes"))])
def test_s14_among_twenty_striking_needs_five(ayes, outcome):
    table = twenty()
    table.challenge(5, "bear")
    assert table.last(m.Challenged).dispute.needs == 5
    table.vote(range(10, 9 + ayes))
    assert verdict(table) == outcome


def test_three_answers_are_joined_by_one_challenge_and_remembered():
    table = Table(5)
    table.reveal(*animals(5))
    table.challenge(4, "bear", "bat", "bee", charge="join")
    assert review.challenges_left(table.state, 4) == 2
    table.vote([2, 3])
    assert table.points == [0, 0, 0, 2, 2]
    remembered = {event.key for event in table.events if isinstance(event, Remember)}
    assert remembered == {"same animal bear bee", "same animal bat bee"}


def test_several_challenges_are_one_post_and_too_many_are_refused_whole():
    table = twenty()
    [post, _] = table.challenge(15, "bear", "bat")
    assert [post.index, *post.more] == [0, 1]
    with pytest.raises(Refusal, match="1 challenge left"):
        table.challenge(15, "bee", "bison")
    assert len(table.state.disputes) == 2


def test_s13_a_repeat_can_be_challenged():
    table = Table(3)
    table.reveal("1. Bilberry\n3. bilberry")
    assert table.points[0] == 2
    table.challenge(0, "bilberry", charge="repeat")
    table.vote([1])
    assert table.points[0] == 4


def test_s16_only_the_likeliest_doubts_are_asked_and_the_rest_are_free_to_take_up():
    table = Table(6, doubts=True)
    sheets = [f"{slot}. {text}" for slot, text in zip("112233", NONSENSE, strict=True)]
    table.reveal(sheets[0] + "\n2. banana", *sheets[1:])
    asked = [table.state.round.answers[doubt.answers[0]].text for doubt in table.state.disputes]
    assert len(asked) == 3 and set(asked) <= set(NONSENSE)
    table.challenge(3, "banana")
    assert review.challenges_left(table.state, 3) == 3


def test_a_doubt_comes_out_with_its_category():
    table = Table(7, doubts=True)
    table.reveal(f"2. {NONSENSE[0]}")
    assert not table.state.disputes
    [shown] = table.run_out()
    assert list(shown.doubts.values()) == table.state.disputes != []


def test_where_the_host_rules_alone_nobody_votes_and_the_game_is_not_ranked():
    table = Table(4, host_rules=True, challenges=1)
    table.reveal(*animals(4))
    table.challenge(0, "bat", "bee", hosts=True)
    table.challenge(1, "bear")
    table.challenge(2, "bison")
    with pytest.raises(Refusal, match="host rules alone"):
        table.vote([2], dispute=2)
    table.act(m.Vote(seat=0, dispute=3, uphold=True, hosts=True))
    table.review_runs_out()
    assert table.points == [2, 0, 0, 0]
    assert not any(isinstance(event, Remember) for event in table.events)
    assert "Not ranked" in str(GAME.unranked(table.state))
    assert GAME.unranked(Table().state) is None


def test_the_favourite_has_one_vote_from_each_and_earns_no_points():
    table = Table(4)
    table.reveal(*animals(4))
    with pytest.raises(Refusal, match="your own"):
        table.act(m.Favour(seat=0, answer=table.index("bear")))
    for seat, text in [(0, "bee"), (1, "bear"), (0, "bat"), (2, "bat")]:
        table.act(m.Favour(seat=seat, answer=table.index(text)))
    table.review_runs_out()
    assert (table.state.round.favourites, table.state.round.fans) == ([table.index("bat")], 2)
    assert table.points == [2] * 4


def test_an_erased_answer_is_gone_from_a_packed_round():
    table = Table(3)
    table.reveal(*animals(3))
    table.act(Forget(seat=1))
    stored = GAME.load(table.state.to_json())
    assert [answer.text for answer in stored.round.answers] == ["bear", "(erased)", "bee"]


def test_a_ruling_on_a_scored_round_changes_its_points_and_the_result():
    table = Table(2, review=0, breather=0)
    table.reveal("1. banana\n2. bear")
    table.reveal("", "1. quince")
    for answer in (0, 1):
        table.act(m.Overrule(round=0, verdict="fit", answer=answer))
    assert [(each.place, each.points) for each in GAME.standings(table.state)] == [(2, 0), (1, 1)]


def test_a_round_whose_votes_are_scattered_has_no_favourite():
    table = Table(4, rounds=1)
    texts = ["bear", "bat", "bison", "boar"]
    table.reveal(*(f"2. {text}" for text in texts))
    for seat in range(4):
        table.act(m.Favour(seat=seat, answer=table.index(texts[seat - 1])))
    table.run_out()
    assert table.state.round.points and not table.state.round.favourites
