"""Discord's stamps are the reference for the time."""

import datetime

import discord
import pytest

from bot.transport.clock import Clock
from bot.transport.gateway import Gateway
from tests.support.scatter import table


def test_a_clock_that_agrees_with_the_stamps_is_left_alone():
    clock = Clock(lambda: 1000.0)
    clock.passed(400)  # Replayed after a resume.
    clock.passed(1000.2)
    clock.within(998, asked=997)
    assert clock.now == 1000


@pytest.mark.parametrize("drift", [30, -30, 365 * 86_400])
def test_one_sent_message_corrects_it_either_way(drift):
    clock, corrections = Clock(lambda: 1000.0 + drift), []
    clock.listeners.append(lambda: corrections.append(clock.now))
    for _ in range(3):
        clock.within(999.9, asked=999.8 + drift)
    assert corrections == [pytest.approx(1000, abs=0.2)]


def test_a_backlog_of_dms_is_told_from_a_lull():
    gateway = Gateway(Clock(lambda: 1000.0))

    def is_behind(stamped, read):
        gateway.last_stamp, gateway.last_dm = stamped, read
        return gateway.is_behind(998)

    assert is_behind(stamped=990, read=999.9)
    assert not is_behind(stamped=998.5, read=999.9), "it has got past the deadline"
    assert not is_behind(stamped=990, read=995), "the backlog has ended"
    assert not is_behind(stamped=997.5, read=997.6)


@pytest.mark.parametrize("drift", [30, -30])
async def test_a_round_keeps_discords_time_when_the_hosts_clock_drifts(sim, monkeypatch, drift):
    await table(sim, 2)
    true = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: true() + datetime.timedelta(seconds=drift))
    ada, _ = await table(sim, 2)
    await sim.advance(115)
    await ada.dm("1. quince")
    assert "quince" in ada.last_dm
    await sim.advance(7)
    assert "**quince**" in sim.transcript()


@pytest.mark.parametrize("days", [3, 365])
async def test_a_schedule_that_a_wrong_clock_put_far_away_comes_back(sim, days):
    await sim.moderator().slash("rumpus schedule", what="spill round", time="09:00")
    [(due,)] = sim.sql("SELECT next_at FROM schedules")
    async with sim.downtime():
        sim.sql("UPDATE schedules SET next_at = next_at + ? * 86400", days)
        sim.sql("UPDATE meta SET value = value + 365 * 86400 WHERE key = 'next sweep'")
    assert sim.sql("SELECT next_at FROM schedules") == [(due,)]
    assert sim.sql("SELECT value FROM meta WHERE key = 'next sweep'")[0][0] <= sim.now + 86_401
