"""People's and servers' data."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.scatter import play_round, points, quick_game, reveal, table
from tests.support.sim import reply_of, said

DAY = 86_400


def dump(sim):
    with closing(sqlite3.connect(sim.database)) as conn:
        return "\n".join(conn.iterdump())


async def export(player):
    result = await player.press("Export", await player.slash("me"))
    return json.loads(await reply_of(result).attachments[0].read())


async def erase(player):
    return await player.press(
        "Erase everything", await player.press("Erase", await player.slash("me"))
    )


async def test_an_export_holds_my_answers_and_results_and_nobody_elses(sim):
    ada, ben = sim.players(2)
    await ada.slash("me", zone="new york", quiet="11pm to 7")
    await quick_game(sim, ada, ben)
    data = await export(ada)
    assert (data["time_zone"], data["quiet_hours"]) == ("America/New_York", [23, 7])
    assert [answer["text"] for answer in data["answers"]] == ["1. zebra"]
    assert data["servers"][0]["results"][0]["place"] == 1
    assert (await export(ben))["answers"] == []


async def test_erasing_removes_every_trace_and_leaves_the_others_game_and_history(sim):
    ada, ben, cleo = players = sim.players(3)
    await quick_game(sim, *players)
    others = said(await ben.slash("leaderboard")).split("**Ben**")[1].splitlines()[0]
    sim.sql("DELETE FROM settings WHERE key IN ('scatter.rounds', 'scatter.review')")
    await sim.start("scatter play", players)
    await play_round(sim, players, "1. quince\n2. purple yak", "3. York")
    await reveal(sim, players, "1. ugli", "4. Zoe")
    await erase(ada)
    stored = dump(sim)
    traces = (str(ada.id), "Ada", "zebra", "quince", "yak", "ugli")
    assert [trace for trace in traces if trace in stored] == []
    assert others in said(await ben.slash("leaderboard"))
    for player in (ben, cleo):
        await player.press("Ready")
    assert points(sim) == {"Ben": 2, "Cleo": 0}
    assert [answer["text"] for answer in (await export(ben))["answers"]] == ["3. York", "4. Zoe"]


@pytest.mark.parametrize("game", ["spill", "ellsworth"])
async def test_erasing_works_in_the_middle_of_the_other_games(sim, game):
    ada, *_ = players = sim.players(3)
    await sim.start(f"{game} play", players, **({"mode": "same spill"} if game == "spill" else {}))
    await ada.dm("xylophonist")
    await erase(ada)
    assert not any(trace in dump(sim).lower() for trace in (str(ada.id), '"ada"', "xylophonist"))
    while (await sim.view()).table.status == "playing":
        await sim.skip()
    assert (await sim.view()).table.status == "over"


async def test_answers_are_deleted_thirty_days_after_their_game_and_results_stay(sim):
    await quick_game(sim, *sim.players(2))
    await sim.advance(29 * DAY)
    assert "1. zebra" in dump(sim)
    await sim.advance(2.1 * DAY)
    assert "1. zebra" not in dump(sim)
    assert sim.sql("SELECT count(*) FROM inbox UNION ALL SELECT count(*) FROM results") == [
        (0,),
        (2,),
    ]


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_is_erased_thirty_days_after_the_bot_is_removed(sim, while_down):
    await quick_game(sim, *sim.players(2))
    await table(sim, 2, pace="relaxed")
    if while_down:
        async with sim.downtime():
            sim.env.backend.remove_guild(sim.guild.id)
    else:
        sim.env.backend.remove_guild(sim.guild.id)
    await sim.advance(30 * DAY - 60)
    assert sim.sql("SELECT count(*) FROM results") == [(2,)]
    await sim.advance(120)
    assert str(sim.guild.id) not in dump(sim)


async def test_erasing_reaches_a_cancelled_game(sim):
    ada, _ = await table(sim, 2)
    await ada.dm("1. quince")
    mod = sim.moderator()
    await mod.press("Cancel the", await mod.press("Cancel", await mod.slash("rumpus table")))
    await erase(ada)
    assert "quince" not in dump(sim)
