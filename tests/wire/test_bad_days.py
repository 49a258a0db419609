"""Discord as documented: long 429s, outages, kicks, and a host whose clock is wrong."""

import time

import pytest

from benchmarks.load.traffic import playing
from benchmarks.wire.faults import Fault
from benchmarks.wire.server import until
from benchmarks.wire.session import session, set_option
from tests.wire.test_run import command, receipt
from tests.wire.test_silence import reveal

HURRY = ["tests.wire.hooks:hurry", "tests.wire.hooks:suspect_sooner"]


async def lobby(bot, size=2, **options):
    set_option(bot.order, bot.rooms[0], "scatter.star", False)
    return await bot.parties.gather(bot.rooms[0], size, "scatter play", **options)


def stored(bot, query):
    with bot.order.peek() as conn:
        return conn.execute(query).fetchone()[0]


async def test_long_429s_hold_neither_the_timer_nor_the_card_nor_the_reveal():
    async with session(1, hooks=HURRY) as bot:
        party = await lobby(bot)
        ann, ben = party.people
        faults = bot.discord.faults.active
        faults.append(Fault("429", route="send", channel=ben.dm.id, seconds=600))
        faults.append(Fault("429", route="edit", seconds=600))
        await party.press(ann, "start")
        await receipt(ann, "Letter")
        ann.say("1. wombat")
        await until(lambda: party.offered(ben, "form"))  # A new card, as the old cannot be edited.
        faults.append(Fault("429", route="send", channel=party.room.id, seconds=600))
        await receipt(ann, "holding my messages back")
        await receipt(ann, "No answer")
        assert bot.discord.faults.struck["long 429"] < 10


async def test_in_an_outage_that_acknowledges_heartbeats_timely_dms_are_read():
    async with session(1, hooks=HURRY) as bot:
        party = await lobby(bot, 3)
        ann, ben, _ = await playing(party)
        ben.say("1. numbat")
        bot.discord.gateway.stall()
        ann.say("1. wombat")
        ben.say("2. quokka")
        shown = await reveal(party)
        assert all(word in shown for word in ("wombat", "numbat", "quokka"))
        assert bot.discord.requests["history"] == 3


async def test_a_quiet_round_reads_only_the_dms_of_those_who_have_not_answered():
    async with session(1, hooks=HURRY) as bot:
        party = await lobby(bot, 3)
        for person in (await playing(party))[:2]:
            person.say("1. wombat")
        await reveal(party)
        assert bot.discord.requests["history"] == 1


async def test_a_kick_between_sessions_is_noticed_and_told_as_it_is(bot):
    ann, _ = await playing(await lobby(bot))
    bot.discord.gateway.drop(resumable=False)
    bot.discord.world.kick(bot.discord.world.guilds[bot.rooms[0].guild])
    await until(lambda: stored(bot, "SELECT removed_at FROM guilds"), 30)
    await receipt(ann, "I have been removed from that server")
    assert not any("View Channel" in message.text for message in ann.inbox)


@pytest.mark.parametrize(("hook", "drift"), [("run_fast", "fast"), ("run_slow", "slow")])
async def test_a_wrong_host_clock_refuses_no_timely_answer_and_the_doctor_reports_it(hook, drift):
    async with session(1, hooks=[f"tests.wire.hooks:{hook}"]) as bot:
        ann, _ = await playing(await lobby(bot, timer="20"))
        due = await until(lambda: stored(bot, "SELECT due FROM tables"))
        assert due - time.time() == pytest.approx(16, abs=6)
        ann.say("1. wombat")
        await receipt(ann, "wombat")
        _, output = await command(bot.order, "doctor")
        assert any(f"clock: about {seconds} s {drift}" in output for seconds in (28, 29, 30))


async def test_a_leap_of_the_host_clock_closes_nothing():
    async with session(1, hooks=["tests.wire.hooks:leap_a_year_on_demand"]) as bot:
        party = await lobby(bot, pace="relaxed")
        (bot.order.folder / "leap").touch()
        ann, _ = await playing(party)
        ann.say("1. wombat")
        await receipt(ann, "wombat")
        assert stored(bot, "SELECT due FROM tables") - time.time() < 2 * 86_400
