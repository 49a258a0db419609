"""The relaxed and sealed paces, threads and reminders."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.scatter import CATEGORIES, challenge, known_list, points, table
from tests.support.sim import said, text_of

HOUR, DAY = 3600, 86_400


def reminders(player):
    return [message for message in player.dms if "⏰" in text_of(message)]


async def test_a_week_long_game_in_three_time_zones_with_daily_restarts(sim):
    known_list(sim, rounds=3, letters="ABCDEFGH")
    ada, ben, cleo = players = sim.players(3)
    zones = dict(zip(players, ("Asia/Tokyo", "Europe/London", "America/Los_Angeles"), strict=True))
    for player, zone in zones.items():
        await player.slash("me", zone=zone)
    await sim.start("scatter play", players, pace="relaxed", window="2 days")
    sheets = {ada: "1. quince\n2. zebra", ben: "1. quince", cleo: "3. York"}
    start, hours = sim.now, 0
    while (view := await sim.view()).table.status == "playing":
        hours += 1
        for player in players:
            local = datetime.fromtimestamp(sim.now, ZoneInfo(zones[player]))
            if local.hour == 19 and view.state.phase == "answering":
                await player.dm(sheets[player] if player is not cleo or hours > 72 else "hm, no, x")
        if hours % 24:
            await sim.advance(HOUR)
        else:
            async with sim.downtime():
                await sim.advance(HOUR)
    assert 7 * DAY <= sim.now - start <= 8 * DAY
    assert points(sim) == {"Ada": 3, "Ben": 0, "Cleo": 2}
    assert "Ada wins" in text_of(sim.channel.threads[0].history()[-1])
    for player, zone in zones.items():
        sent = [m.created_at.astimezone(ZoneInfo(zone)).hour for m in reminders(player)]
        assert 3 <= len(sent) <= 6
        assert all(8 <= hour < 22 for hour in sent)
    assert "Nothing on this board" in said(await ada.slash("leaderboard"))
    assert "Ada" in said(await ada.slash("leaderboard", board="relaxed"))


async def test_one_reminder_goes_only_to_those_who_owe_an_answer_and_want_one(sim):
    ada, ben, cleo = await table(sim, pace="relaxed")
    await ben.press("Done")
    await cleo.slash("me", reminders=False)
    await sim.advance(DAY - 60)
    assert [len(reminders(player)) for player in (ada, ben, cleo)] == [1, 0, 0]


async def test_a_reminder_that_downtime_pushes_into_quiet_hours_is_not_sent_then(sim):
    ada, _ = await table(sim, 2, pace="relaxed")
    async with sim.downtime():
        await sim.advance(23 * HOUR)
    await sim.advance(HOUR - 60)
    assert reminders(ada) == []


async def test_with_dms_turned_off_nothing_is_sent_unasked(sim):
    known_list(sim)
    ada, ben = sim.players(2)
    await ada.press("Turn DMs off", await ada.slash("me"))
    await sim.start("scatter play", [ada, ben], pace="relaxed")
    await ada.submit(await ada.press("Answer"), "1. quince")
    await sim.skip()
    assert ada.dms == []
    assert "**quince**" in sim.transcript()


async def test_a_long_game_gets_a_thread_and_survives_its_archiving(sim):
    ada, _ = await table(sim, 2, pace="relaxed")
    [thread] = sim.channel.threads
    assert f"under way in <#{thread.id}>" in text_of(sim.channel.history()[0])
    sim.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await ada.dm("1. quince")
    assert "✅ Ada" in text_of(thread.history()[-1])
    await sim.skip()
    assert "**quince**" in "".join(map(text_of, thread.history()))


async def test_a_long_game_goes_back_to_the_channel_if_its_thread_is_deleted(sim):
    ada, _ = await table(sim, 2, pace="relaxed")
    sim.env.backend.delete_channel(sim.channel.threads[0].id)
    await ada.dm("1. quince")
    await sim.skip()
    assert "**quince**" in "".join(map(text_of, sim.channel.history()))


async def test_a_latecomer_joins_an_open_round_and_it_ends_when_all_are_done(sim):
    players = await table(sim, 2, pace="relaxed")
    await sim.advance(5 * HOUR)
    late = sim.player()
    await late.press("Join")
    assert "A fruit" in late.last_dm
    for player in (*players, late):
        assert "quince" not in sim.transcript()
        await late.dm("1. quince")
        await player.dm("done")
    assert "**quince** · Cleo" in sim.transcript()
    assert "The answers are in" in late.last_dm


async def test_a_sealed_prompt_leaks_nowhere_until_its_player_opens_it(sim):
    ada, ben = await table(sim, 2, pace="sealed", star=True)
    await ben.dm("1. quince")
    seen = [said(await ben.press("Answer")), said(await ben.slash("games"))]
    opened = await ada.press("Open")
    await ada.dm("1. quince")
    seen += [sim.transcript(), *map(text_of, ben.dms), sim.channel.threads[0].name]
    assert opened.ephemeral
    assert all(category in said(opened) for category in CATEGORIES)
    assert "still sealed" in seen[0]
    assert not any(secret in text for text in seen for secret in (*CATEGORIES, "Letter", "quince"))


async def test_sealed_is_both_rounds_in_one_sitting_one_review_and_a_shared_win(sim):
    ada, ben, cleo = await table(sim, pace="sealed", letters="ABCDEFGH")
    assert "12. A drink" in said(await ada.press("Open", ada.dms[-1]))
    await sim.advance(230)
    await ada.dm("1. quince\n7. quince")
    await sim.advance(20)
    await ada.dm("2. zebra")
    assert "does not count" in ada.last_dm
    await sim.advance(DAY - 300)
    await ben.press("Open")
    await sim.advance(200)
    await ben.dm("2. zebra\n8. yak")
    await sim.skip()
    assert "Your vote is in" in said(await challenge(ada, "yak", "Doesn"))
    await ben.press("Keep it")
    await cleo.press("Keep it")
    await sim.skip()
    assert "Ada and Ben share the win" in sim.post("final result")
    assert points(sim) == {"Ada": 2, "Ben": 2, "Cleo": 0}


async def test_a_long_game_waits_some_minutes_for_answers_to_be_placed(sim):
    ada, ben = await table(sim, 2, pace="relaxed")
    await ada.dm("quince\nzebra\ndone")
    await ben.dm("done")
    await sim.advance(540)
    assert "zebra" not in sim.transcript()
    await ada.press("In order", [m for m in ada.dms if m.embeds][-1])
    assert "**zebra** · Ada" in sim.transcript()


async def test_a_last_minute_challenge_in_a_long_game_reaches_its_author_in_time(sim):
    ada, ben, cleo = await table(sim, pace="relaxed", rounds=1, letters="ABCDEFGH")
    await ada.dm("1. quince")
    await sim.advance(DAY + 12 * HOUR - 30)
    await challenge(ben, "quince", "Doesn")
    notice = ada.dms[-1]
    await sim.advance(11 * HOUR)
    await ada.press("Keep it", notice)
    await cleo.press("Keep it")
    await sim.skip()
    assert points(sim)["Ada"] == 1


async def test_adding_time_to_a_sealed_round_lengthens_nobodys_own_timer(sim):
    ada, _ = await table(sim, 2, pace="sealed")
    await ada.press("Open")
    mod = sim.moderator()
    await mod.submit(await mod.press("Add time", await mod.slash("rumpus table")), "1 day")
    deadlines = (await sim.view()).state.deadlines
    assert {name: d.at - sim.now for name, d in deadlines.items()} == {
        "close": 2 * DAY,
        "own:0": 240,
    }


async def test_a_sealed_sheet_that_would_be_too_long_is_refused(sim):
    assert "rounds:4" in said(await sim.player().slash("scatter play", pace="sealed", rounds=5))
