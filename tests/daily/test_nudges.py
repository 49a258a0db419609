from tests.daily.playing import DAY, play_list
from tests.support.sim import said, text_of

HOUR = 3600


async def ask(player, hour):
    return await player.choose(hour, await player.press("Nudge", await player.slash("daily")))


def nudges(player):
    return [m for m in player.dms if "is waiting for you" in text_of(m)]


async def test_it_comes_at_their_own_hour_and_its_first_button_plays(sim):
    ada = sim.player()
    await ask(ada, "18:00")
    await ada.slash("me", zone="Asia/Tokyo")
    await sim.advance(9 * HOUR - 60)
    assert not nudges(ada)
    await sim.advance(120)
    [nudge] = nudges(ada)
    assert "Deadline" in said(await ada.press("Play", nudge))


async def test_it_stops_after_a_week_of_being_ignored_and_skips_a_day_played(sim):
    ada = sim.player()
    await ask(ada, "18:00")
    await sim.advance(2 * DAY)
    await play_list(ada)
    await sim.advance(DAY)
    assert len(nudges(ada)) == 2
    await sim.advance(10 * DAY)
    assert len(nudges(ada)) == 2 + 7 and "last nudge" in ada.last_dm


async def test_it_needs_a_dm_that_got_through(sim):
    ada = sim.player()
    ada.close_dms(50278)
    assert "did not get through" in said(await ask(ada.within(sim.group_dm()), "09:00"))
    assert not sim.sql("SELECT * FROM nudges")


async def test_one_press_stops_it(sim):
    ada = sim.player()
    await ask(ada, "09:00")
    await ada.press("Stop", ada.dms[-1])
    await sim.advance(2 * DAY)
    assert not nudges(ada)


async def test_one_that_a_wrong_clock_put_a_year_away_comes_back(sim):
    ada = sim.player()
    await ask(ada, "18:00")
    async with sim.downtime():
        sim.sql("UPDATE nudges SET next_at = next_at + ?", 365 * DAY)
    await sim.advance(18 * HOUR + 60)
    assert len(nudges(ada)) == 1
