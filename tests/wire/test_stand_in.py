"""The stand-in keeps Discord's rules, as discord.py's own client meets them."""

import asyncio
import io
import time

import discord
import pytest
import yarl

from benchmarks.wire import interactions, model
from benchmarks.wire.faults import Fault
from benchmarks.wire.rates import RateLimited, Rates
from benchmarks.wire.server import stand_in, until


@pytest.fixture
async def wire(monkeypatch):
    async with stand_in() as wire:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{wire.port}/api/v10")
        gateway = yarl.URL(wire.gateway.url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield wire


@pytest.fixture
def room(wire):
    return wire.world.add_guild().channels[0]


@pytest.fixture
async def client(wire, room):
    intents = discord.Intents(guilds=True, dm_messages=True)
    async with discord.AutoShardedClient(intents=intents, guild_ready_timeout=0.01) as client:
        running = asyncio.create_task(client.start(model.TOKEN))
        await until(client.is_ready)
        yield client
    await running


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def test_an_enforced_nonce_gives_the_first_message_back_for_a_while(wire, client, room):
    channel = client.get_channel(room.id)
    first = await channel.send("one", nonce="same")
    assert (await channel.send("two", nonce="same")).id == first.id
    wire.world.nonce_seconds = 0
    await channel.send("three", nonce="same")
    assert [message.text for message in room.messages.values()] == ["one", "three"]
    assert await refusal(channel.send("long", nonce="n" * 26)) == 50035


async def test_history_pages_both_ways_and_shows_edits_and_replies(wire, client):
    ann = wire.person()
    sent = [ann.say(str(number)) for number in range(230)]
    ann.edit(sent[0], "changed")
    ann.say("reply", reply_to=sent[5])
    channel = client.get_partial_messageable(ann.dm.id)
    newest_first = [m async for m in channel.history(limit=None)]
    after = [m async for m in channel.history(limit=None, after=discord.Object(sent[0].id))]
    assert [m.id for m in newest_first] == list(ann.dm.messages)[::-1]
    assert [m.id for m in after] == list(ann.dm.messages)[1:]
    assert newest_first[-1].content == "changed" and newest_first[-1].edited_at
    assert newest_first[0].reference.resolved.content == "5"


async def test_sizes_permissions_and_closed_dms_are_refused(wire, client, room):
    channel, ann = client.get_channel(room.id), wire.person()
    ann.dm.closed = True
    assert await refusal(client.get_partial_messageable(ann.dm.id).send("hi")) == 50007
    assert await refusal(channel.send("x" * 2001)) == 50035
    assert await refusal(channel.send(embed=discord.Embed(title="x" * 257))) == 50035
    posted = await channel.send(file=discord.File(io.BytesIO(b"12345"), "a.png"))
    assert [(a.filename, a.size) for a in posted.attachments] == [("a.png", 5)]
    thread = await posted.create_thread(name="long game")
    wire.world.deny(room, model.SEND)
    assert await refusal(channel.send("hi")) == 50013
    assert (await thread.send("threads have their own permission")).channel.id == posted.id
    await until(lambda: not channel.permissions_for(channel.guild.me).send_messages)
    wire.world.deny(room, model.VIEW)
    assert await refusal(posted.edit(content="hi")) == 50001


async def test_a_resumed_session_replays_what_it_missed(wire, client):
    heard = asyncio.create_task(client.wait_for("message", timeout=10))
    await asyncio.sleep(0)
    wire.gateway.drop()
    wire.person().say("while you were out")
    assert (await heard).content == "while you were out"
    assert (wire.gateway.counts["identified"], wire.gateway.counts["resumed"]) == (1, 1)


async def test_an_interaction_is_answered_once_and_in_time(wire, client, room, monkeypatch):
    view = discord.ui.View().add_item(discord.ui.Button(label="Go", custom_id="go"))
    card = room.messages[(await client.get_channel(room.id).send("card", view=view)).id]
    wire.gateway.repeat_chance = 1
    heard = []

    @client.event
    async def on_interaction(interaction):
        heard.append(interaction)

    pressed = wire.person().press(card, "Go")
    await until(lambda: len(heard) == 2)
    await heard[0].response.defer(thinking=True, ephemeral=True)
    assert await refusal(heard[1].response.send_message("again")) == 40060
    await heard[0].followup.send("done")
    assert await pressed.answered() and pressed.text == "done" and len(room.messages) == 1
    monkeypatch.setattr(interactions, "RESPONSE_SECONDS", -1)
    wire.person().press(card, "Go")
    await until(lambda: len(heard) == 4)
    assert await refusal(heard[2].response.send_message("late")) == 10062


async def test_discord_py_waits_out_a_429(wire, client, room):
    wire.faults.active.append(Fault("429", times=2, seconds=0.05))
    began = time.monotonic()
    await client.get_channel(room.id).send("hi")
    assert time.monotonic() - began >= 0.1 and wire.requests["send"] == 3
    assert len(room.messages) == 1


def test_limits_hold_for_each_channel_and_for_the_token():
    rates = Rates(on=True)
    assert [rates.spend("send", 1)["X-RateLimit-Remaining"] for _ in range(5)] == list("43210")
    with pytest.raises(RateLimited) as caught:
        rates.spend("send", 1)
    assert not caught.value.everywhere
    for channel in range(2, 46):
        rates.spend("send", channel)
    with pytest.raises(RateLimited) as caught:
        rates.spend("send", 99)
    assert caught.value.everywhere
