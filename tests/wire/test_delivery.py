"""What reaches the players when the wire misbehaves, and how many requests it takes."""

import pytest

from benchmarks.load.limits import round_requests
from benchmarks.load.traffic import playing
from benchmarks.wire import model
from benchmarks.wire.faults import Fault
from benchmarks.wire.launcher import cold_start
from benchmarks.wire.server import until
from benchmarks.wire.session import set_option
from tests.wire.test_run import receipt


def quoting(person, word):
    return [message for message in person.inbox if word in message.text]


def outbox_is_empty(bot):
    with bot.order.peek() as conn:
        return not conn.execute("SELECT 1 FROM outbox").fetchone()


async def test_each_receipt_arrives_once_whatever_befalls_its_request(bot):
    kinds = [("429", False), ("500", False), ("503", False), ("reset", False)]
    kinds += [("502", True), ("503", True), ("reset", True), ("timeout", True)]
    people = await playing(await bot.parties.gather(bot.rooms[0], len(kinds), "scatter play"))
    await until(lambda: outbox_is_empty(bot))
    bot.discord.gateway.repeat_chance = 1
    for person, (kind, applied) in zip(people, kinds, strict=True):
        bot.discord.faults.active.append(Fault(kind, applied, channel=person.dm.id, times=1))
        person.say("1. wombat")
    await until(lambda: all(quoting(p, "wombat") for p in people) and outbox_is_empty(bot))
    assert [len(quoting(person, "wombat")) for person in people] == [1] * len(kinds)
    assert bot.discord.faults.struck.total() == len(kinds)
    assert bot.discord.world.doubles_stopped == 4


async def test_a_hung_request_holds_up_nobody_else_and_a_kill_does_not_double_it(bot):
    ann, ben = await playing(await bot.parties.gather(bot.rooms[0], 2, "scatter play"))
    bot.discord.faults.active.append(Fault("timeout", True, "send", ann.dm.id, 1, seconds=60))
    ann.say("1. wombat")
    await receipt(ann, "wombat")
    first = ben.say("1. numbat")
    await receipt(ben, "numbat")
    await bot.life.kill()
    ben.edit(first, "1. quokka")
    ben.say("2. dingo")
    async with cold_start(bot.order):
        assert "quokka" in (await receipt(ben, "dingo")).text
        await until(lambda: outbox_is_empty(bot))
    assert len(quoting(ann, "wombat")) == 1 and bot.discord.world.doubles_stopped >= 1


async def test_an_old_card_is_deleted_even_if_the_bot_is_killed_first(bot):
    set_option(bot.order, bot.rooms[0], "scatter.breather", 0)
    party = await bot.parties.gather(bot.rooms[0], 2, "scatter play")
    [old_card] = party.room.messages
    bot.discord.faults.active.append(Fault("timeout", route="delete", times=1, seconds=60))
    for person in await playing(party):
        person.say("done")
    await until(lambda: bot.discord.faults.struck)
    await bot.life.kill()
    assert old_card in party.room.messages
    async with cold_start(bot.order):
        await until(lambda: old_card not in party.room.messages)


async def test_a_dropped_connection_is_resumed_with_no_history_read(bot):
    ann, _ = await playing(await bot.parties.gather(bot.rooms[0], 2, "scatter play"))
    bot.discord.gateway.drop()
    ann.say("1. wombat")
    await receipt(ann, "wombat")
    assert (bot.discord.gateway.counts["identified"], bot.discord.gateway.counts["resumed"]) == (
        1,
        1,
    )
    assert not bot.discord.requests["history"]


async def test_a_game_that_must_leave_its_thread_leaves_no_card_there(bot):
    party = await bot.parties.gather(bot.rooms[0], 2, "scatter play", pace="relaxed")
    await playing(party)

    def cards_in_thread():
        cards = (m for m in party.shown.values() if m.channel.parent and m.button("Leave"))
        return [card for card in cards if card.id in card.channel.messages]

    await until(lambda: cards_in_thread() and outbox_is_empty(bot))
    [card] = cards_in_thread()
    bot.discord.world.deny(party.room, model.SEND_IN_THREADS)
    for person in party.people:
        person.say(f"1. {'wombat' if person is party.people[0] else 'numbat'}\ndone")
    await until(lambda: any("wombat" in m.text for m in party.room.messages.values()))
    await until(lambda: card.id not in card.channel.messages)


async def test_the_card_comes_back_when_a_lost_permission_does(bot):
    party = await bot.parties.gather(bot.rooms[0], 2, "ellsworth play")
    bot.discord.world.deny(party.room, model.VIEW)
    await party.press(party.people[0], "start")
    await receipt(party.people[0], "View Channel")
    assert party.step == 0
    bot.discord.world.deny(party.room, 0)
    assert await until(lambda: party.offered(party.people[0], "choose"))


@pytest.mark.parametrize(("size", "most"), [(5, 2 * 5 + 10), (40, 2.5 * 40)])
async def test_a_round_keeps_to_its_budget_of_requests(bot, size, most):
    assert 2 * size < await round_requests(bot, size, seconds=1) <= most
