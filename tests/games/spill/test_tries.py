"""Edits, withdrawals, "done", and verdicts that come late."""

import pytest

from bot.games.content import Content
from bot.games.contract import Refusal
from bot.games.messages import Done, Forget, Left, Withdrawn
from bot.games.spill.messages import Receipt, Revealed
from bot.games.spill.rules import GAME
from tests.games.spill.table import FIFTY_ONE, HUNDRED, PAR, SEVENTY_FIVE, Table

pytestmark = pytest.mark.usefixtures("throws")


@pytest.fixture
def table():
    return Table(2, mode="same spill")


@pytest.mark.parametrize(("edit", "best"), [(PAR, 146), (FIFTY_ONE, 75), ("zzz", 75)])
def test_an_edit_replaces_what_its_message_gave(table, edit, best):
    table.say(0, SEVENTY_FIVE)
    table.say(0, edit, table.say(0, HUNDRED))
    assert table.last(Receipt).best.points == best


def test_an_original_that_arrives_after_its_edit_changes_nothing(table):
    message = table.say(0, FIFTY_ONE, stamp=table.now + 5)
    table.say(0, HUNDRED, message, stamp=table.now)
    table.play(None, None)
    assert table.results[0] == (1, 51)


def test_the_verdict_on_text_since_edited_is_ignored():
    table = Table(2, mode="same spill", run=())
    message = table.say(0, PAR)
    stale = GAME.jobs(table.state)[0]
    table.say(0, FIFTY_ONE, message)
    table.do(stale.work({}))
    table.resume_jobs()
    assert [receipt.best.points for receipt in table.all(Receipt)] == [51]


def test_a_withdrawn_message_gives_nothing(table):
    table.say(0, FIFTY_ONE)
    table.do(Withdrawn(seat=0, message=table.say(0, HUNDRED)))
    assert table.last(Receipt).best.points == 51


@pytest.mark.parametrize("text", ["done", "Done!", "I’m done.", "all done ✅", "finished"])
def test_typing_done_ends_the_turn(text):
    table = Table(1, mode="solitaire")
    table.say(0, FIFTY_ONE)
    table.say(0, text)
    assert table.results == [(1, 51)]


def test_a_withdrawn_done_is_taken_back(table):
    table.do(Withdrawn(seat=0, message=table.say(0, "done")))
    table.do(Done(seat=1))
    assert table.waiting[0].owed


def test_a_player_who_is_done_may_still_improve(table):
    table.do(Done(seat=0))
    table.play(HUNDRED, FIFTY_ONE)
    assert table.results[0] == (1, 100)


def test_the_reveal_waits_for_a_try_sent_in_time():
    table = Table(1, mode="solitaire", run=("par",))
    table.say(0, HUNDRED)
    table.skip()
    assert not table.all(Revealed)
    assert not table.waiting
    table.resume_jobs()
    assert table.results == [(1, 100)]


def test_a_message_from_before_the_spill_is_late():
    table = Table(2, mode="same spill", rounds=2)
    sent = table.now
    table.play(FIFTY_ONE, FIFTY_ONE)
    with pytest.raises(Refusal, match="Time was up"):
        table.say(0, "done", stamp=sent)


def test_only_the_player_whose_turn_it_is_may_build():
    table = Table(2)
    with pytest.raises(Refusal, match="your turn"):
        table.say(1 - next(iter(table.waiting)), FIFTY_ONE)


def test_hundreds_of_words_are_refused_without_judging(table):
    with pytest.raises(Refusal, match="more than 15 cubes"):
        table.say(0, "jam " * 300)


def test_what_is_kept_for_a_seat_is_bounded(table):
    for text in [PAR, *[FIFTY_ONE, "z" * 500, HUNDRED] * 15]:
        table.say(0, text)
    assert len(table.round.sent_by(0).to_json()) < 1000
    assert table.last(Receipt).best.points == 146
    table.run = ()
    for _ in range(20):
        table.say(0, "jam")
    with pytest.raises(Refusal, match="still being checked"):
        table.say(0, "jam")


def test_a_server_allows_and_bans_words():
    content = Content(allowed=["jelous"], banned=["trampolines"])
    table = Table(1, mode="solitaire", setup={"content": content}, run=("try",))
    table.say(0, "jelous")
    assert table.last(Receipt).reasons == []
    table.say(0, PAR)
    assert "banned" in str(table.last(Receipt).reasons[0])
    assert "TRAMPOLINES" not in GAME.jobs(table.state)[0].work({}).par.layout.words


@pytest.mark.parametrize("over", [False, True])
def test_forgetting_a_player_erases_their_words_and_keeps_their_score(over):
    table = Table(3, mode="classroom", rounds=2)
    table.say(1, "jelous")
    table.play(HUNDRED, None)
    table.say(1, FIFTY_ONE)
    if over:
        table.play(None, None)
    else:
        table.do(Left(seat=1))
    table.do(Forget(seat=1))
    stored = table.state.to_json().upper()
    assert not any(word in stored for word in ("JELOUS", "JEALOUS", "OPERATIONS"))
    assert table.state.players[1].total == (151 if over else 100)


@pytest.mark.parametrize(("banned", "hints"), [([], {"JELOUS": "JEALOUS"}), (["jealous"], {})])
def test_a_hint_is_never_a_word_that_the_server_has_banned(banned, hints):
    table = Table(1, mode="classroom", setup={"content": Content(banned=banned)})
    table.say(0, "jelous")
    assert table.last(Receipt).hints == hints
