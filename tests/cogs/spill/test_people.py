"""Talk, hints and latecomers, through the cog."""

from tests.cogs.spill.playing import CUBES, finish, start
from tests.games.spill.table import FIFTY_ONE
from tests.support.sim import said


async def test_talk_can_be_played_after_all_with_one_press(sim):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire")
    await ada.dm("oops")
    assert "I took that for talk" in ada.last_dm
    await ada.press("Those were my words", on=ada.dms[-1])
    assert "O O P S" in ada.last_dm


async def test_practice_gives_hints_and_no_ranking(sim):
    ada = sim.player()
    await start(sim, [ada], mode="practice")
    await sim.advance(1)
    await ada.dm("hint")
    assert "`T _ _ _ _ _ _ _ _ _ _`" in ada.last_dm
    await ada.press("Hint", on=ada.dms[-1])
    assert "`T R A _ _ _ _ _ _ _ _`" in ada.last_dm
    await finish(sim, ada, FIFTY_ONE)
    assert "**34%** of par, which is 146" in ada.last_dm
    assert sim.sql("SELECT board FROM results") == [("practice",)]


async def test_latecomers_are_seated_by_answer_and_by_join_between_spills(sim):
    ada, ben, cleo, dev = sim.players(4)
    await start(sim, [ada, ben], mode="same spill", rounds=2)
    assert "51 points" in said(await cleo.submit(await cleo.press("Answer"), FIFTY_ONE))
    await sim.skip()
    await dev.press("Join")
    await dev.dm(FIFTY_ONE)
    assert "You play from the next one" in dev.last_dm
    await sim.skip()
    assert CUBES in dev.last_dm
