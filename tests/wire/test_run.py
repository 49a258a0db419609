"""Starting, stopping and looking after the real process."""

import asyncio
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

from benchmarks.load.traffic import playing
from benchmarks.wire import model
from benchmarks.wire.faults import Fault
from benchmarks.wire.launcher import Order, cold_start
from benchmarks.wire.party import Parties
from benchmarks.wire.server import stand_in, until
from benchmarks.wire.session import connected, session
from bot.cli import status


async def command(order, *argv, **changes):
    """The exit code and output of a `rumpus` command."""
    order = replace(order, argv=argv, log_name="command.log", **changes)
    order.log.unlink(missing_ok=True)
    async with cold_start(order) as life:
        return await life.wait(60), order.log.read_text()


async def receipt(person, quoting):
    return await until(lambda: next((m for m in person.inbox if quoting in m.text), None))


async def test_it_prints_its_invite_and_syncs_only_when_its_commands_have_changed(bot):
    link = f"client_id={model.BOT_ID}&scope=bot+applications.commands&permissions=309237763072"
    assert link in bot.order.log.read_text()
    assert {"scatter", "spill", "ellsworth"} <= {c["name"] for c in bot.discord.world.commands}
    await bot.life.stop()
    for hooks, syncs in (((), 1), (("tests.wire.hooks:reword_a_command",), 2)):
        await until(lambda: not bot.discord.gateway.connected)
        async with cold_start(replace(bot.order, hooks=hooks)) as life:
            await connected(bot.discord, bot.order, life)
        assert bot.discord.requests["sync"] == syncs


async def test_a_bad_token_gets_one_clear_line(tmp_path):
    async with stand_in() as discord:
        code, output = await command(Order(discord.port, tmp_path), "run", token="not.the.token")
    [line] = output.splitlines()
    assert code == 1 and line.startswith("rumpus: Discord refused DISCORD_TOKEN")
    assert discord.requests == {"login": 1}


async def test_sigterm_stops_it_cleanly_and_the_log_holds_no_token_and_no_answers(bot):
    ann, _ = await playing(await bot.parties.gather(bot.rooms[0], 2, "scatter play"))
    bot.discord.faults.active.append(Fault("503", channel=ann.dm.id, times=1))
    ann.say("1. wombat")
    await receipt(ann, "wombat")
    assert await bot.life.stop() == 0
    await until(lambda: bot.discord.gateway.counts["closed 1000"])
    log = bot.order.log.read_text()
    assert "503" in log and log.endswith("Stopped\n") and "Traceback" not in log
    assert model.TOKEN not in log and "wombat" not in log
    assert not bot.order.database.with_name("rumpus.db-wal").exists()


async def test_while_it_runs_a_second_bot_is_refused_and_a_backup_works(bot, tmp_path):
    ann, _ = await playing(await bot.parties.gather(bot.rooms[0], 2, "scatter play"))
    code, output = await command(bot.order, "run")
    assert code == 1 and output.startswith("rumpus: another Rumpus process is using")
    assert bot.discord.requests["login"] == 1
    ann.say("1. wombat")
    await receipt(ann, "wombat")
    assert (await command(bot.order, "backup", "copy.db"))[0] == 0
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert "wombat" in copy.execute("SELECT state FROM tables").fetchone()[0]
    ann.say("2. numbat")
    await receipt(ann, "numbat")


async def test_doctor_checks_the_token_and_permissions_without_a_gateway_login(tmp_path):
    async with stand_in() as discord:
        order = Order(discord.port, tmp_path, paced=True)
        code, output = await command(order, "doctor", token="not.the.token")
        assert code == 1 and "FIX  token: Discord refused" in output
        code, output = await command(order, "doctor")
        assert code == 0 and "ok   token" in output and "none yet. Invite the bot" in output
        good, bad = discord.world.add_guild(), discord.world.add_guild()
        bad.permissions &= ~model.ATTACH
        code, output = await command(order, "doctor")
    assert f"ok   permissions in {good.json()['name']}" in output
    assert f"FIX  permissions in {bad.json()['name']}: lacks Attach Files" in output
    assert code == 1 and not discord.gateway.counts


async def test_it_runs_as_many_shards_as_discord_asks_for(tmp_path):
    """Commands come on their server's shard, and DMs on shard 0."""
    async with stand_in(shards=2) as discord:
        guilds = [discord.world.add_guild() for _ in range(2)]
        assert [discord.gateway.shard_of(guild.id) for guild in guilds] == [0, 1]
        order, parties = Order(discord.port, tmp_path), Parties(discord)
        async with cold_start(order) as life:
            await connected(discord, order, life)
            for guild in guilds:
                ann, _ = await playing(await parties.gather(guild.channels[0], 2, "scatter play"))
                ann.say("1. wombat")
                await receipt(ann, "wombat")
    assert discord.gateway.counts["identified"] == 2


async def test_messages_after_a_restore_are_not_mistaken_for_repeats(bot):
    """The restored outbox hands out ids whose nonces Discord still remembers."""
    ann, _ = await playing(await bot.parties.gather(bot.rooms[0], 2, "scatter play"))
    assert (await command(bot.order, "backup", "copy.db"))[0] == 0
    bot.discord.world.delete(ann.say("1. wombat"))
    await receipt(ann, "wombat")
    await bot.life.stop()
    assert (await command(bot.order, "restore", "copy.db"))[0] == 0
    async with cold_start(bot.order) as life:
        await connected(bot.discord, bot.order, life)
        ann.say("1. numbat")
        await receipt(ann, "numbat")
    assert bot.discord.world.doubles_stopped == 0


async def test_a_round_that_ends_as_the_bot_starts_waits_for_the_referees_process():
    async with session(1, hooks=["tests.wire.hooks:have_no_lexicon"]) as bot:
        party = await bot.parties.gather(bot.rooms[0], 2, "scatter play")
        for person, spelling in zip(await playing(party), ("elephant", "elefant"), strict=True):
            person.say(f"1. {spelling}\ndone")
        await until(lambda: any("~~elefant~~" in m.text for m in party.room.messages.values()))


async def test_status_tells_a_connected_bot_from_a_killed_one_and_sees_the_nightly_backup():
    async with session(1, hooks=["tests.wire.hooks:back_up_at_once"]) as bot:
        await bot.parties.gather(bot.rooms[0], 1, "scatter play")
        database = bot.order.database
        await until(lambda: status.facts(database)["connected"])
        await until(lambda: status.facts(database)["last_backup"])
        code, output = await command(bot.order, "status", "--json")
        found = json.loads(output)
        assert (code, found["running"], found["open_tables"], found["queue"]) == (0, True, 1, 0)
        assert len(list(database.parent.glob("backups/rumpus-nightly-*.db"))) == 1
        bot.discord.gateway.serve = lambda request: asyncio.sleep(3600)
        bot.discord.gateway.drop()
        await until(lambda: not status.facts(database)["connected"])
        await bot.life.kill()
        assert not status.facts(database)["running"]


async def test_status_is_not_connected_while_any_shard_is_down(tmp_path):
    async with stand_in(shards=2) as discord:
        order = Order(
            discord.port, tmp_path, hooks=("tests.wire.hooks:lose_shard_1_at_the_first_dm",)
        )
        async with cold_start(order) as life:
            await connected(discord, order, life)
            await until(lambda: status.facts(order.database)["connected"])
            discord.person().say("hello")
            await until(lambda: not status.facts(order.database)["connected"])
            assert status.facts(order.database)["running"]


async def test_the_doctor_finds_an_install_link_without_the_bot(tmp_path):
    async with stand_in() as discord:
        link = {"scopes": ["applications.commands"], "permissions": "0"}
        discord.world.application["integration_types_config"] = {
            "0": {"oauth2_install_params": link}
        }
        code, output = await command(Order(discord.port, tmp_path, paced=True), "doctor")
    assert code == 1 and "FIX  install link" in output
    assert all(
        line in output for line in ("ok   clock", "note privacy policy", "note user install")
    )
