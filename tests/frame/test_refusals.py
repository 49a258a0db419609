"""When Discord refuses a request, or somebody is no longer in the server."""

import aiohttp
import discord

from cogs.responder import Responder
from tests.support.scatter import known_list, reveal, table
from tests.support.sim import labels, said, text_of


def refuse(sim, path, code, *, status=400, times=None):
    sim.env.inject_error("POST", path, status=status, code=code, times=times)


async def test_a_live_prompt_that_cannot_be_opened_holds_no_timer_and_comes_later(sim):
    known_list(sim)
    players = sim.players(2)
    refuse(sim, "/users/@me/channels", 40003)
    await sim.start("scatter play", players)
    for _ in range(10):
        await sim.advance(0.5)
    assert (await sim.view()).state.deadlines["close"].held is None
    assert "I can't DM" in text_of(await sim.card())
    sim.env.backend.faults.clear()
    await sim.advance(20)
    assert all("Letter" in player.last_dm for player in players)
    assert "I can't DM" not in text_of(await sim.card())


async def test_a_relaxed_prompt_that_cannot_be_opened_blocks_nothing_and_is_given_up(sim):
    refuse(sim, "/users/@me/channels", 40003)
    ada, ben = players = await table(sim, 2, pace="relaxed")
    await sim.advance(60)
    await sim.start("scatter play", players)
    for _ in range(10):
        await sim.advance(0.5)
    assert (await sim.view()).state.deadlines["close"].held is None
    await ada.dm("1. quince")
    assert any("quince" in text_of(message) for message in ada.dms)
    await sim.advance(7 * 3600)
    assert sim.sql(
        "SELECT count(*) FROM outbox WHERE user_id = ? AND at < ?", ben.id, sim.now - 6.5 * 3600
    ) == [(0,)]


async def test_a_reveal_refused_as_malformed_comes_as_a_file_with_its_buttons(sim):
    players = await table(sim, 2)
    refuse(sim, f"/channels/{sim.channel.id}/messages", 50035, times=1)
    await reveal(sim, players, "1. quince")
    [post] = [message for message in sim.messages() if message.attachments]
    assert b"quince" in await post.attachments[0].read()
    assert "Ready" in labels(post)
    assert "50035" in sim.errors.pop()


async def test_a_reveal_that_automod_blocks_goes_by_dm(sim):
    _, ben = players = await table(sim, 2)
    refuse(sim, f"/channels/{sim.channel.id}/messages", 200000, times=1)
    await reveal(sim, players, "1. quince")
    assert "quince" in ben.last_dm
    assert "by DM" in sim.post("AutoMod")


async def test_no_thread_is_opened_that_the_bot_could_not_post_in(sim):
    denied = discord.PermissionOverwrite(send_messages_in_threads=False)
    sim.channel = sim.guild.create_text_channel("slow", overwrites={sim.guild.default_role: denied})
    await table(sim, 2, pace="relaxed")
    assert not sim.channel.threads
    assert "Answer" in labels(await sim.card())


async def test_a_kicked_members_answers_do_not_reach_the_channel(sim):
    ada, ben, cleo = await table(sim, pace="relaxed")
    await ada.dm("1. quince")
    sim.guild.remove_member(cleo.member)
    await cleo.dm("1. ugli")
    await sim.skip()
    assert "quince" in sim.transcript()
    assert "ugli" not in sim.transcript()
    assert (await sim.view()).table.people == [ada.id, ben.id]
    asked = [r for r in sim.env.http_requests if "/members/" in r.path]
    assert len(asked) == 2


async def test_a_kicked_member_gets_no_more_turns_in_a_long_race(sim):
    players = sim.players(3)
    await sim.start("ellsworth play", players, pace="relaxed")
    sim.guild.remove_member(players[2].member)
    for _ in range(6):
        await sim.skip()
    assert players[2].id not in (await sim.view()).table.people


async def test_a_command_from_a_server_without_the_bot_gets_the_invite_link(sim):
    with sim.env._bot_scope():
        sim.bot._connection._remove_guild(sim.bot.get_guild(sim.guild.id))
    answer = said(await sim.player().slash("scatter play"))
    assert "https://discord.com/oauth2/authorize?client_id=" in answer
    assert sim.sql("SELECT count(*) FROM tables") == [(0,)]


async def test_a_dropped_connection_while_asking_after_a_member_holds_no_round(sim, monkeypatch):
    async def dropped(*_):
        raise aiohttp.ServerDisconnectedError

    ada, _ = await table(sim, 2, pace="relaxed")
    await ada.dm("1. quince")
    monkeypatch.setattr(discord.Guild, "fetch_member", dropped)
    await sim.skip()
    assert "quince" in sim.transcript()


async def test_a_reply_that_discord_refuses_does_not_leave_them_waiting(sim):
    refuse(sim, "/interactions/*", 40005, status=413, times=1)
    assert "went wrong on my side" in said(await sim.player().slash("help"))


async def test_an_answer_lost_on_the_way_does_not_leave_them_with_thinking(sim, monkeypatch):
    async def slow_reply(responder, message, **how):
        await responder.hold()
        return await reply(responder, message, **how)

    reply = Responder.reply
    monkeypatch.setattr(Responder, "reply", slow_reply)
    sim.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    assert "did not get through" in said(await sim.player().slash("help"))


async def test_a_card_refused_as_malformed_comes_as_a_file_with_its_buttons(sim):
    players = await table(sim, 2, pace="relaxed")
    sim.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50035, times=1)
    await players[0].dm("1. quince")
    await sim.advance(120)
    card = await sim.card()
    assert b"Letter" in await card.attachments[0].read()
    assert "Answer" in labels(card)
    assert "50035" in sim.errors.pop()
