"""Nobody spoils a table for the others, and each person is told what is true for them."""

import pytest

from bot.tables import admission
from bot.tables.catalogue import games
from tests.support.scatter import known_list, table
from tests.support.sim import controls, labels, reply_of, said, text_of


async def game_night(sim):
    known_list(sim)
    sim.sql(
        "INSERT INTO schedules (guild_id, guild_name, channel_id, game, drop_in, minute, zone,"
        " next_at) VALUES (?, 'Clubhouse', ?, 'scatter', 0, 0, 'UTC', ?)",
        *(sim.guild.id, sim.channel.id, sim.now),
    )
    await sim.restart()


async def status(sim):
    return (await sim.view()).table.status


async def remove(moderator, player):
    await moderator.choose(player.name, await moderator.slash("rumpus table"))


async def erase(player):
    question = await player.press("Erase my data", await player.slash("me"))
    await player.press("Erase everything", question)


async def test_one_member_cannot_end_or_take_over_a_game_night(sim):
    await game_night(sim)
    ada, ben = sim.players(2)
    await ada.press("Join")
    await ada.press("Leave")
    await ada.press("Join")
    assert "waits for a second player" in said(await ada.press("Play now"))
    assert "waits for a second player" in said(await ada.choose("Add an easy"))
    assert await status(sim) == "lobby"
    await ben.press("Join")
    await ada.press("Start")
    assert await status(sim) == "playing"


async def test_nobody_waits_alone_at_a_game_night_for_long(sim):
    await game_night(sim)
    ada = sim.player()
    await ada.press("Join")
    await sim.advance(15 * 60 + 1)
    await ada.press("Play now")
    assert await status(sim) == "playing"


async def test_a_lobby_passes_to_another_player_once_its_host_has_left_the_server(sim):
    ada, ben, cleo = sim.players(3)
    await ada.slash("scatter play")
    await ben.press("Join")
    await cleo.press("Join")
    refusal = said(await cleo.press("Start"))
    assert "Only the host" in refusal
    assert "Press Join" not in refusal
    sim.guild.remove_member(ada.member)
    await cleo.press("Start")
    started = (await sim.view()).table
    assert (started.status, started.people) == ("playing", [ben.id, cleo.id])


async def test_removal_from_a_lobby_lasts_even_through_an_erasure(sim):
    ada, ben = sim.players(2)
    await ada.slash("scatter play")
    await ben.press("Join")
    await remove(sim.moderator(), ben)
    assert "removed you from Scattergories Junior in Clubhouse" in ben.last_dm
    await erase(ben)
    assert "removed you" in said(await ben.press("Join"))
    assert str(ben.id) not in sim.sql("SELECT frame FROM tables")[0][0]
    await ada.press("Leave")
    assert (await sim.view()).table.shut_out == []


async def test_erasure_gives_no_second_look_at_a_sealed_round(sim):
    ada, _, _ = await table(sim, 3, pace="sealed")
    await ada.press("Open")
    await erase(ada)
    assert "had a seat in this game already" in said(await ada.press("Join"))
    assert "had a seat in this game already" in said(await ada.press("Open"))
    assert len((await sim.view()).table.seats) == 3


async def test_the_removed_and_the_cancelled_are_told_so_and_not_that_time_is_up(sim):
    ada, ben, _ = await table(sim, 3)
    mod = sim.moderator()
    await remove(mod, ben)
    await ben.dm("pear")
    assert "removed you" in ben.last_dm
    assert "removed you" in said(await ben.press("Done"))
    await mod.press("Cancel the game", await mod.press("Cancel", await mod.slash("rumpus table")))
    assert "has cancelled Scattergories Junior in Clubhouse" in ada.last_dm
    await ada.dm("pear")
    assert "was called off" in ada.last_dm


async def test_a_latecomer_is_sent_to_join_only_if_they_can(sim):
    await table(sim, 2)
    late = sim.player()
    assert "Press Join" in said(await late.press("Done"))
    await late.submit(await late.press("Answer"), "1. pear")
    assert (await sim.view()).state.sheet(2).answers == {0: "pear"}
    await sim.start("ellsworth play", sim.players(2), auto_spin=False)
    assert "Join the next game" in said(await late.press("Spin"))


async def test_a_double_click_ends_the_round_and_not_its_review(sim):
    ada, ben = await table(sim, 2)
    await ada.dm("1. pear")
    await ben.dm("1. plum")
    mod = sim.moderator()
    ended = await mod.press("End the round", await mod.slash("rumpus table"))
    again = await mod.press("End the round", ended)
    assert "had moved on" in said(again)
    assert (await sim.view()).state.phase == "review"
    step = (await sim.view()).state.step
    await mod.press("End the round", again)
    assert (await sim.view()).state.step > step


async def test_time_typed_for_one_round_is_not_added_to_its_review(sim):
    ada, _ = await table(sim, 2)
    await ada.dm("1. pear")
    mod = sim.moderator()
    form = await mod.press("Add time", await mod.slash("rumpus table"))
    await sim.skip()
    assert "had moved on" in said(await mod.submit(form, "1 day"))


@pytest.mark.parametrize(("pace", "first"), [("relaxed", "Answer"), ("sealed", "Open")])
async def test_a_reminders_first_button_does_what_it_reminds_of(sim, pace, first):
    ada, _ = await table(sim, 2, pace=pace)
    await sim.advance(80_000)
    assert "⏰" in ada.last_dm
    assert labels(ada.dms[-1])[0] == first
    assert "Join" not in labels(ada.dms[-1])


async def test_a_lobby_that_closes_tomorrow_gives_the_date(sim):
    await sim.player().slash("scatter play", pace="relaxed")
    assert ":f>" in sim.post("closes at")


async def test_what_cannot_start_is_refused_at_the_command(sim):
    sim.sql("INSERT OR IGNORE INTO guilds (id) VALUES (?)", sim.guild.id)
    sim.sql("REPLACE INTO settings VALUES (?, 0, 'scatter.lists', '\"server\"')", sim.guild.id)
    assert "pack" in said(await sim.player().slash("scatter play"))
    assert sim.sql("SELECT count(*) FROM tables") == [(0,)]


async def test_an_option_that_does_not_apply_is_named_on_the_card(sim, monkeypatch):
    monkeypatch.setattr(games()["spill"], "ignored", lambda pace, options: ["rounds", "target"])
    await sim.player().slash("spill play", mode="classic", rounds=3)
    assert "`rounds` does not apply" in text_of(await sim.card())


async def test_a_person_has_a_limit_of_open_games(sim, monkeypatch):
    monkeypatch.setattr(admission, "MOST_GAMES", 2)
    ada, ben = await table(sim, 2, pace="relaxed")
    await ada.slash("scatter play")
    assert "You are in 2 games" in said(await ada.slash("spill play"))
    await ben.slash("spill play")
    assert "You are in 2 games" in said(await ada.press("Join"))
    await ada.press("Leave the game", await ada.press("Leave", await sim.card(1)))
    await ada.press("Join", await sim.card())
    assert ada.id in (await sim.view()).table.people


async def test_an_old_button_in_a_dm_opens_no_table_that_has_taken_its_number(sim):
    ada, _ = await table(sim, 2, pace="sealed")
    prompt = ada.dms[-1]
    assert controls(prompt)[0].custom_id.startswith("t:1:")
    sim.sql("UPDATE tables SET frame = replace(frame, ?, '77')", str(ada.id))
    sim.sql("UPDATE tables SET frame = json_set(frame, '$.drop_in', json('true'))")
    assert "long gone" in text_of(reply_of(await ada.press("Open", prompt)))
    assert ada.id not in (await sim.view()).table.people
