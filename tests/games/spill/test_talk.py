"""Talk, commands and tries, as people mix them."""

import pytest

from bot.games.content import Content
from bot.games.contract import Refusal
from bot.games.messages import Done, Withdrawn
from bot.games.spill.messages import Receipt, Reread
from bot.games.spill.options import SpillOptions
from bot.games.spill.rules import GAME
from tests.games.spill.table import FIFTY_ONE, HUNDRED, LETTERS, Table

pytestmark = pytest.mark.usefixtures("throws")


@pytest.fixture
def table():
    return Table(2, mode="same spill", run=("try",))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("brb", "talk"),
        ("thanks", "talk"),
        ("👍", "talk"),
        ("thanks, see you tomorrow", "talk"),
        ("I'm back", "talk"),
        ("this is really difficult", "talk"),
        ("oops", "talk"),
        ("help me", "help"),
        ("more time please", "more_time"),
        ("I quit", "stop"),
        ("hint", "no_hints"),
    ],
)
def test_talk_is_no_crossword_and_changes_nothing(table, text, note):
    table.say(0, FIFTY_ONE)
    table.say(0, text)
    receipt = table.last(Receipt)
    assert (receipt.note, receipt.reasons, receipt.best.points) == (note, [], 51)
    assert not receipt.done


@pytest.mark.parametrize("text", ["done 👍", "ok done", "finished", "DONE!!", "that's it"])
def test_ways_to_say_done(table, text):
    table.say(0, FIFTY_ONE)
    table.say(0, text)
    assert table.last(Receipt).done


@pytest.mark.parametrize(
    "text",
    [
        "jealous jot sip done",
        "jealous, jot, sip. Done!",
        "done: jealous jot sip",
        "JEALOUS\nO.....I\nT.....P\ndone",
    ],
)
def test_words_and_done_in_one_message_do_both(table, text):
    table.say(0, text)
    assert (table.last(Receipt).best.points, table.last(Receipt).done) == (51, True)


def test_done_beside_words_that_do_not_count_leaves_time_to_mend_them():
    table = Table(1, mode="solitaire", run=("try",))
    table.say(0, "jealous jott, done")
    assert table.fault == "JOTT is not in the dictionary."
    assert table.waiting[0].owed


def test_done_as_one_of_the_words_is_only_a_word(throws):
    throws.append("JEALOUSOTIPRNDE")
    table = Table(2, mode="same spill", run=("try",))
    table.say(0, "jealous done")
    receipt = table.last(Receipt)
    assert (receipt.best.layout.words, receipt.done) == (("JEALOUS", "DONE"), False)


@pytest.mark.parametrize(
    "text",
    ["ok jealous jot sip", "jealous jot sip thanks", "my words are jealous, jot and sip"],
)
def test_talk_around_the_words_is_left_out(table, text):
    table.say(0, text)
    assert table.last(Receipt).best.points == 51


def test_one_press_plays_what_was_taken_for_talk(table):
    message = table.say(0, "oops")
    assert table.last(Receipt).doubted == message
    table.do(Reread(seat=0, message=message, as_words=True))
    assert table.last(Receipt).best.layout.words == ("OOPS",)
    with pytest.raises(Refusal, match="no longer have"):
        table.do(Reread(seat=0, message=message, as_words=True))


def test_one_press_takes_back_talk_that_was_played(table):
    message = table.say(0, "please")
    assert (table.last(Receipt).doubted, bool(table.last(Receipt).best)) == (message, True)
    table.do(Reread(seat=0, message=message, as_words=False))
    assert table.last(Receipt).best is None


@pytest.mark.parametrize("text", ["done", f"{FIFTY_ONE}, done"])
def test_a_guessed_done_closes_nothing(text):
    table = Table(1, mode="solitaire", run=("try",))
    message = table.say(0, text, guessed=True)
    assert table.last(Receipt).note == "confirm_done"
    table.do(Withdrawn(seat=0, message=message))
    assert table.waiting[0].owed
    assert table.last(Receipt).best is None


def test_editing_a_second_done_leaves_the_first_standing(table):
    table.say(0, "done")
    table.say(0, HUNDRED, table.say(0, "done"))
    assert table.last(Receipt).done


def test_a_banned_word_is_never_repeated():
    content = Content(banned=["jot"])
    table = Table(2, mode="classroom", setup={"content": content}, run=("try",))
    for text in (FIFTY_ONE, "jot's", "JEALOUS\nO.....I\nT.....P"):
        table.say(1, text)
        assert "banned" in table.fault
    table.do(Done(seat=1))
    assert not any("JOT" in event.to_json() for event in table.events)
    assert table.state.players[1].work.misspelt == []


def test_a_servers_words_are_folded_as_the_cubes_spell_them(throws):
    throws.append("STRASSEOEUVRENI")
    content = Content(allowed=["straße"], banned=["œuvre"])
    table = Table(1, mode="solitaire", setup={"content": content}, run=("try",))
    table.say(0, "Straße")
    assert table.last(Receipt).best.layout.words == ("STRASSE",)
    table.say(0, "oeuvre")
    assert "banned" in table.fault


def test_the_cubes_are_evidence_of_which_table_is_meant(table):
    def affinity(text):
        return GAME.affinity(table.state, 0, text)

    assert affinity(FIFTY_ONE) == 1
    assert affinity("done") == affinity("brb") == 0.5
    assert affinity("1. badger\n2. bread\n3. Brazil") == 0


def test_a_sealed_spill_gives_nothing_away_until_it_is_opened(table):
    sealed = Table(2, mode="same spill", setup={"pace": "sealed"}, run=())
    assert GAME.describe(sealed.state, 0) is None
    assert GAME.affinity(sealed.state, 0, FIFTY_ONE) == 0.5
    assert str(GAME.describe(table.state, 0)) == f"cubes {LETTERS}"


@pytest.mark.parametrize(
    ("pace", "mode", "ignored"),
    [
        ("live", "auto", set()),
        ("live", "classic", {"rounds"}),
        ("relaxed", "same spill", {"timer", "target"}),
        ("sealed", "solitaire", {"target", "rounds"}),
        ("live", "young children", {"timer", "target", "strict", "par"}),
    ],
)
def test_options_that_do_not_apply_are_named(pace, mode, ignored):
    assert set(GAME.ignored(pace, SpillOptions(mode=mode))) == ignored


@pytest.mark.parametrize(
    ("mode", "ranks", "timer"),
    [("solitaire", True, 45), ("young children", False, None), ("practice", False, None)],
)
def test_which_games_rank_and_against_which_timer(mode, ranks, timer):
    state = Table(1, mode=mode, timer=45, run=()).state
    assert (GAME.unranked(state) is None, GAME.record_timer(state)) == (ranks, timer)
