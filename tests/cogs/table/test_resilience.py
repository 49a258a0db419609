"""Restarts, downtime, lost channels and bugs."""

import sqlite3
from contextlib import closing

from bot.games.scatter import answering, judge
from bot.tables.replay import replays
from tests.support.scatter import known_list, play_round, points, reveal, table
from tests.support.sim import said, text_of


async def time_left(sim):
    return (await sim.view()).state.deadlines["close"].at - sim.now


async def test_a_restart_in_mid_round_keeps_answers_buttons_and_open_forms(sim):
    ada, ben = players = await table(sim, 2, letters="ABCDEFGH")
    await ada.dm("1. quince")
    form = await ben.press("Answer")
    await sim.restart()
    await ben.submit(form, "2. zebra\n3. York")
    with closing(sqlite3.connect(sim.database)) as conn:
        conn.execute("UPDATE actions SET body = replace(body, 'quince', 'ugli')")
        assert not replays(conn, 1)  # It is never committed.
    for player in players:
        await player.press("Done")
    await sim.restart()
    for player in players:
        await player.press("Ready")
    await play_round(sim, players)
    assert points(sim) == {"Ada": 1, "Ben": 2}
    with closing(sqlite3.connect(sim.database)) as conn:
        assert replays(conn, 1)


async def test_a_short_timer_gets_back_the_downtime_and_missed_dms_count(sim):
    ada, ben = await table(sim, 2)
    message = await ben.dm("1. ugli")
    await sim.advance(50)
    async with sim.downtime():
        for answer in ("quince", "zebra", "York"):
            await ada.dm(answer)
            await sim.advance(1)
        await ben.edit(message, "1. olive")
        await sim.advance(3600)
    assert 70 <= await time_left(sim) <= 80
    assert "3 of 6" in ada.last_dm
    await sim.skip()
    assert all(f"**{word}**" in sim.transcript() for word in ("quince", "zebra", "York", "olive"))


async def test_a_long_round_that_ended_in_downtime_reads_its_dms_before_it_closes(sim):
    ada, ben, cleo = await table(sim, pace="relaxed")
    early = await cleo.dm("1. ugli")
    async with sim.downtime():
        for number in range(130):
            await ada.dm(f"{1 + (number > 0)}. {'zebra' if number else 'quince'}")
        await sim.advance(86_500)
        await ben.dm("1. olive")
        await cleo.edit(early, "1. orange")
    shown = sim.post("Round 1 of 2 · Letter")
    assert all(word in shown for word in ("quince", "zebra", "ugli"))
    assert not any(word in shown for word in ("olive", "orange"))
    assert any("Time was up" in text_of(message) for message in ben.dms)


async def test_a_restart_does_not_answer_old_dms_again(sim):
    ada, _ = await table(sim, 2)
    await ada.dm("1. quince")
    before = len(ada.dms), len(sim.messages())
    await sim.restart()
    assert (len(ada.dms), len(sim.messages())) == before


async def test_no_round_closes_while_the_gateway_is_down(sim):
    await table(sim, 2)
    with sim.env._bot_scope():
        sim.bot.dispatch("shard_disconnect", 0)
    await sim.advance(500)
    with sim.env._bot_scope():
        sim.bot.dispatch("shard_resumed", 0)
    await sim.env.settle()
    assert await time_left(sim) == 120


async def test_the_timer_starts_only_once_a_slow_prompt_has_gone(sim):
    known_list(sim)
    _, ben = players = sim.players(2)
    sim.env.inject_error("POST", f"/channels/{ben.user.dm_channel.id}/messages", times=3)
    await sim.start("scatter play", players)
    assert ben.dms == []
    while not ben.dms:
        await sim.advance(0.5)
    assert await time_left(sim) > 119


async def test_a_reveal_that_could_not_be_sent_goes_after_a_restart(sim):
    players = await table(sim, 2)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", times=None)
    await reveal(sim, players, "1. quince")
    async with sim.downtime():
        sim.env.backend.faults.clear()
        await sim.advance(600)
    assert sim.transcript().count("**quince**") == 1
    assert sim.sql("SELECT count(*) FROM outbox") == [(0,)]


async def test_a_lobby_card_that_was_shown_but_never_noted_is_not_posted_again(sim):
    ada, ben = sim.players(2)
    await ada.slash("scatter play")
    async with sim.downtime():
        sim.sql("UPDATE tables SET frame = json_set(frame, '$.card_id', NULL)")
    await ben.press("Join")
    [card] = sim.messages()
    assert "Ben" in text_of(card)


async def test_a_deleted_card_is_posted_again(sim):
    ada, _ = await table(sim, 2)
    card = await sim.card()
    sim.env.backend.delete_message(card.channel.id, card.id)
    await ada.dm("1. quince")
    assert "✅ Ada" in text_of(await sim.card())


async def test_a_deleted_channel_calls_the_game_off_and_tells_its_players(sim):
    ada, ben = await table(sim, 2)
    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()
    assert "Its channel was deleted" in ada.last_dm
    await ben.dm("1. quince")
    assert "was called off" in ben.last_dm
    assert sim.sql("SELECT status, due FROM tables") == [("cancelled", None)]


async def test_so_does_a_channel_deleted_during_downtime(sim):
    ada, _ = await table(sim, 2)
    async with sim.downtime():
        sim.env.backend.delete_channel(sim.channel.id)
    await sim.skip()
    assert "Its channel was deleted" in ada.last_dm


async def test_with_the_channels_permission_lost_the_game_finishes_by_dm(sim):
    ada, ben = players = await table(sim, 2, rounds=1)
    path = f"/channels/{sim.channel.id}/*"
    sim.env.inject_error("*", path, status=403, code=50013, times=None)
    await reveal(sim, players, "1. quince")
    assert sum("Send Messages" in text_of(message) for message in ben.dms) == 1
    assert "**quince**" in ben.last_dm
    for player in players:
        await player.press("Ready", player.dms[-1])
    assert "Ada wins" in ada.last_dm


async def test_a_player_who_has_left_the_server_loses_their_seat(sim):
    ada, ben, cleo = await table(sim, letters="ABCDEFGH")
    sim.guild.remove_member(cleo.member)
    for player in (ben, cleo):  # Discord gives the same error for a member with its DMs off
        player.close_dms(code=50278)
    await play_round(sim, [ada], "1. quince")
    for player in (ada, ben):
        await player.press("Done")
    assert "**Cleo** (left)" in sim.post("final result")
    assert "**Ben** ·" in sim.post("final result")


async def test_a_bug_stops_its_own_table_only_and_tells_the_players(sim, monkeypatch):
    first = await table(sim, 2, rounds=1)
    second, third = sim.players(2), sim.players(2)
    await sim.start("scatter play", second)
    await sim.start("scatter play", third)
    hear, answers = answering._hear, judge._answers
    monkeypatch.setattr(
        answering, "_hear", lambda s, w, said, turn: hear(s, said.text != "bug" and w, said, turn)
    )
    monkeypatch.setattr(judge, "_answers", lambda state, *a: answers(state.sheets and state, *a))
    await first[0].dm("bug")
    assert "a fault in Rumpus" in first[0].last_dm
    await third[0].dm("1. quince")
    await sim.advance(200)
    assert sim.sql("SELECT status FROM tables") == [("broken",), ("broken",), ("over",)]
    assert sim.transcript().count("a fault in Rumpus") == len(sim.errors) == 2
    assert "Nothing is open" in said(await first[0].slash("games"))
    sim.errors.clear()


async def test_judging_goes_on_in_the_referees_process_and_when_that_dies(sim, caplog):
    players, workers = await table(sim, 2), sim.bot.jobs
    with sim.env._bot_scope():
        sim.bot.tasks.spawn(workers.start_referee(None))
    await sim.env.settle()
    await play_round(sim, players, "2. elephant", "2. elefant")
    assert "died" not in caplog.text
    for process in workers._referee._processes.values():
        process.kill()
    await reveal(sim, players, "2. giraffe", "2. girafe")
    assert "died" in caplog.text
    assert sim.transcript().count("matched by spelling") == 2
