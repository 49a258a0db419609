"""Practice with hints, and knowing par before the reveal."""

import pytest

from bot.games.messages import Done, Joined
from bot.games.spill.messages import AskHint, Receipt
from tests.games.spill.table import FIFTY_ONE, Table

pytestmark = pytest.mark.usefixtures("throws")


def test_each_hint_shows_more_until_the_whole_crossword_is_shown():
    table = Table(1, mode="practice", par=False)
    table.say(0, "hint please")
    for _ in range(7):
        table.do(AskHint(seat=0))
    clues, par = [receipt.clue for receipt in table.all(Receipt)], table.round.par.layout
    shown = [len("".join(clue.words).replace("_", "")) for clue in clues[:6]]
    assert clues[0].words == [par.words[0][0].ljust(len(par.words[0]), "_")]
    assert shown == sorted(set(shown))
    assert [clue.layout for clue in clues] == [None] * 5 + [par] * 3


def test_practice_has_no_timer_and_shows_par_with_each_try():
    table = Table(1, mode="practice")
    table.say(0, FIFTY_ONE)
    assert (table.last(Receipt).until, table.last(Receipt).par) == (None, 146)


def test_a_hint_asked_for_too_soon_is_not_used_up():
    table = Table(1, mode="practice", run=())
    table.say(0, "hint")
    assert table.last(Receipt).note == "wait"
    assert table.round.sent_by(0).hints == 0


def test_a_scheduled_spill_gives_par_on_done_and_not_before():
    table = Table(0, setup={"drop_in": True, "pace": "relaxed", "host": None})
    table.do(Joined(seat=0))
    table.say(0, FIFTY_ONE)
    assert table.last(Receipt).par is None
    table.do(Done(seat=0))
    assert table.last(Receipt).par == 146
