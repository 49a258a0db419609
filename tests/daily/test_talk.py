"""Talk and commands during a daily."""

import pytest

from tests.daily.playing import begin, crossword, unobvious
from tests.support.sim import said


async def test_a_spill_takes_no_talk_for_a_crossword(sim):
    ada = sim.player()
    await begin(ada, "Spill")
    await ada.dm("brb")
    assert "I took that for talk" in ada.last_dm and "❌" not in ada.last_dm
    await ada.dm("\n".join(crossword(sim).rows))
    await ada.dm("thanks, see you tomorrow")
    assert "I took that for talk" in ada.last_dm and "Your best still counts" in ada.last_dm
    await ada.dm("finished")
    assert "% of par" in ada.last_dm


@pytest.mark.parametrize(("game", "how"), [("Spill", "one crossword"), ("List", "answer a line")])
async def test_a_request_for_help_or_time_is_answered(sim, game, how):
    ada = sim.player()
    await begin(ada, game)
    await ada.dm("help me")
    assert "ℹ️" in ada.last_dm and how in ada.last_dm
    await ada.dm("more time please")
    assert "cannot be extended" in ada.last_dm


async def test_one_press_undoes_a_misreading_on_a_list(sim):
    ada = sim.player()
    await begin(ada, "List")
    await ada.dm("neighbour shouting")
    misread, first = ada.dms[-1], unobvious(sim)[0]
    await ada.dm(first)
    shown = said(await ada.press("That was talk", misread))
    assert first in shown.splitlines()[2] and "did not take “neighbour shouting”" in shown
    await ada.dm("you know where")
    assert "**you know where**" in said(await ada.press("It’s an answer", ada.dms[-1]))
