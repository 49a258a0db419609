"""A round closes only once the gateway is known to have been alive at its deadline."""

import pytest

from benchmarks.load.traffic import playing
from benchmarks.wire.party import reader
from benchmarks.wire.server import until
from benchmarks.wire.session import session, set_option


@pytest.fixture
async def round_():
    async with session(1, hooks=["tests.wire.hooks:hurry"]) as bot:
        set_option(bot.order, bot.rooms[0], "scatter.star", False)
        party = await bot.parties.gather(bot.rooms[0], 2, "scatter play")
        await playing(party)
        yield bot, party


async def reveal(party):
    def posts():
        return [m for m in party.room.messages.values() if reader(m) is None and "1." in m.text]

    return await until(lambda: next((m.text for m in posts() if "No answer" in m.text), None))


def actions(bot):
    with bot.order.peek() as conn:
        return [body for [body] in conn.execute("SELECT body FROM actions")]


async def test_a_dm_sent_into_a_silently_dead_connection_counts(round_):
    bot, party = round_
    bot.discord.gateway.silence()
    party.people[0].say("1. wombat")
    assert "wombat" in await reveal(party)
    counts = bot.discord.gateway.counts
    assert (counts["identified"], counts["resumed"]) == (1, 1)
    assert any("give_back" in body for body in actions(bot))


async def test_a_connection_that_is_only_quiet_is_asked_and_kept(round_):
    bot, party = round_
    counts = bot.discord.gateway.counts
    before = counts["heartbeats"]
    await reveal(party)
    assert (counts["heartbeats"] - before, counts["resumed"]) == (1, 0)
    assert not any("give_back" in body for body in actions(bot))
