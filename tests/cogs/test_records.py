"""Leaderboards, stats, seasons and exports."""

import csv
import io

from PIL import Image

from tests.support.scatter import configure, quick_game
from tests.support.sim import labels, reply_of, said

DAY = 86_400


async def download(result):
    return await reply_of(result).attachments[0].read()


async def test_the_leaderboard_is_per_server_by_game_and_by_period(sim):
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben)
    await sim.advance(8 * DAY)
    await quick_game(sim, ada, ben)
    assert "🥇 **Ada** · 2 wins in 2 · 2 points · rating 1" in said(await ben.slash("leaderboard"))
    assert "**Ada** · 1 win in 1" in said(await ben.slash("leaderboard", period="week"))
    assert "**Ada** · 2 wins" in said(
        await ben.slash("leaderboard", period="month", game="scatter")
    )
    assert "Nothing on this board" in said(await ben.slash("leaderboard", game="spill"))
    elsewhere = sim.visitor(ada, *sim.server("Attic"), moderator=True)
    assert "No games yet" in said(await elsewhere.slash("leaderboard"))
    assert "has not finished" in said(await elsewhere.slash("stats"))
    assert "no results" in said(await elsewhere.slash("rumpus export"))


async def test_a_week_begins_in_the_servers_time_zone(sim):
    configure(sim, house_zone="Pacific/Auckland")
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben)
    await sim.advance(3.5 * DAY)  # Sunday noon in UTC, Monday in Auckland
    assert "Nothing on this board" in said(await ada.slash("leaderboard", period="week"))


async def test_it_is_paged_with_buttons_that_outlive_a_restart(sim):
    players = sim.players(13)
    await quick_game(sim, *players)
    first = await players[-1].slash("leaderboard")
    assert "Page 1 of 2" in said(first)
    assert "**P12**" in said(first)
    await sim.restart()
    second = await players[0].press("Next", first)
    assert said(second).count("🥈") == 3
    assert labels(reply_of(second)) == ["Previous"]


async def test_only_three_games_a_day_in_the_same_company_rank(sim):
    ada, ben, cleo = sim.players(3)
    for _ in range(4):
        await quick_game(sim, ada, ben)
    assert "Not ranked" in sim.post("final result")
    assert "**Ada** · 3 wins" in said(await ada.slash("leaderboard"))
    await quick_game(sim, ada, ben, cleo)
    assert "Not ranked" in sim.post("final result"), "an idle third player changes nothing"
    await quick_game(sim, ada, cleo)
    await sim.advance(DAY)
    await quick_game(sim, ada, ben)
    assert "**Ada** · 5 wins" in said(await ada.slash("leaderboard"))


async def test_stats_show_a_chart_best_words_and_head_to_head(sim):
    ada, ben = sim.players(2)
    for winner, loser in ((ada, ben), (ben, ada), (ada, ben)):
        await quick_game(sim, winner, loser)
    result = await ben.slash("stats", member=ada.member)
    for expected in ("Ranked: 2 wins in 3", "Nobody else thought of: zebra", "2–1–0 against Ben"):
        assert expected in said(result)
    assert Image.open(io.BytesIO(await download(result))).size == (720, 340)
    assert "3 ranked games: 1000 to" in reply_of(result).attachments[0].description


async def test_a_season_ends_with_a_podium_and_stays_readable(sim):
    ada, ben = sim.players(2)
    mod = sim.moderator()
    assert "nothing to end" in said(await mod.press("End", await mod.slash("rumpus season")))
    await quick_game(sim, ada, ben)
    await mod.press("End season 1", await mod.slash("rumpus season"))
    assert "1: Ada, 1 win" in sim.messages()[-1].attachments[0].description
    await quick_game(sim, ben, ada)
    assert "🥇 **Ben**" in said(await ada.slash("leaderboard", period="season"))
    assert "🥇 **Ada** · 1 win in 1" in said(await ada.slash("leaderboard", season=1))
    assert "This is season 2" in said(await ada.slash("leaderboard", season=3))


async def test_the_export_keeps_names_as_text(sim):
    ada, ben = sim.player(nick="=1+1"), sim.player(nick="007")
    await quick_game(sim, ada, ben)
    data = await download(await sim.moderator().slash("rumpus export"))
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert {(row["player"], row["name"], row["place"], row["best word"]) for row in rows} == {
        (f"<@{ada.id}>", "'=1+1", "1", "zebra"),
        (f"<@{ben.id}>", "'007", "2", ""),
    }


async def test_a_teacher_with_one_pupil_does_not_rank(sim):
    await sim.start("spill play", sim.players(2), mode="classroom")
    while (await sim.view()).table.status == "playing":
        await sim.skip()
    assert sim.sql("SELECT board FROM results") == [("practice",)]
