"""Teams, rematches, the result and the night's podium."""

from bot.tables import rematch
from bot.tables.editor import TableEditor
from bot.tables.lobby import Venue
from bot.tables.records import nights, results
from bot.tables.replay import replays
from bot.tables.settings import Member
from tests.support.scatter import configure, known_list, play_round, points, quick_game
from tests.support.sim import labels, said, text_of

SHEET = "1. zebra\n2. quince\n3. yak"


async def play_out(sim):
    while (await sim.view()).table.status == "playing":
        await sim.skip()


async def test_chosen_teams_win_on_average_and_stay_for_the_rematch(sim):
    known_list(sim, rounds=1, review=0, letters="ABCDEFGH")
    ada, ben, cleo = sim.players(3)
    await ada.slash("scatter play")
    await ada.choose("Pick sides: 2")
    await ben.press("Red team")
    await ada.press("Red team")
    assert "Only the host" in said(await ben.choose("Draw 2"))
    assert "one team" in said(await ada.press("Start"))
    await cleo.press("Join")
    await ada.press("Start")
    await ada.dm(SHEET)
    await cleo.dm("1. ugli\n2. mole")
    await play_out(sim)
    result = sim.post("final result")
    assert "Blue team wins!\n🥇 **🔵 Blue team** · 2 points · average **2**" in result
    assert "🥈 **🔴 Red team** · 3 points · average **1.5**" in result
    assert sim.sql("SELECT user_id FROM results WHERE won") == [(ada.id,)]
    await ada.press("Rematch")
    assert "Red team** · Ada and Ben\u00a0💺\n**🔵 Blue team** · Cleo" in text_of(await sim.card())


async def test_drawn_teams_have_totals_after_a_round_and_take_in_a_latecomer(sim):
    known_list(sim, rounds=2, review=0, letters="ABCDEFGH")
    ada, ben, cleo = sim.players(3)
    await ada.slash("scatter play")
    await ada.choose("Draw 2")
    await ben.press("Join")
    await ada.press("Start")
    await play_round(sim, [ada], SHEET)
    assert "🥇 **🔴 Red team** · 3 points\n🥈 **🔵 Blue team** · 0 points" in sim.post(": scores")
    await cleo.press("Join")
    await play_out(sim)
    assert "Red team** · 3 points · average **1**" in sim.post("final result"), "in three sheets"


async def test_the_result_shows_a_tie_break(sim):
    known_list(sim, rounds=1, review=0, letters="ABCDEFGH")
    ada, ben = players = sim.players(2)
    await sim.start("scatter play", players)
    await play_round(sim, players, "1. quince", "1. ugli")
    while (await sim.view()).state.phase != "answering":
        await sim.skip()
    await play_round(sim, [ada, ben], "", "2. zebra")
    expected = "🥇 **Ben** · 1 point · tie-break: 1\n🥈 **Ada** · 1 point · tie-break: 0"
    assert expected in sim.post("final result")


async def test_other_scorings_reach_the_boards_on_juniors_scale(sim):
    ada, ben = players = sim.players(2)
    for scoring, shown in ("junior", 2), ("grown-up", 1), ("stop", 15):
        known_list(sim, rounds=1, review=0, letters="ABCDEFGH", scoring=scoring)
        await sim.start("scatter play", players)
        await play_round(sim, players, "1. $anana\n2. $ear", "2. $ear")
        assert f"**Ada** · {shown} point" in sim.post("final result")
        assert points(sim) == {"Ada": 2, "Ben": 0}
    assert "**Ada** · 3 wins in 3 · 6 points" in said(await ben.slash("leaderboard"))
    assert "Average: 2 points · best run: 3 wins" in said(await ada.slash("stats"))
    assert (await sim.view()).table.night[ada.id].points == 6


async def test_whoever_does_not_come_back_loses_nothing_and_is_left_alone(sim):
    ada, ben, cleo, dev = sim.players(4)
    await quick_game(sim, ada, ben, cleo, dev)
    known_list(sim, rounds=2, review=0, letters="ABCDEFGH")
    await ada.press("Rematch")
    await ada.press("Start")
    before = len(cleo.dms) - 1
    assert said(await dev.press("Leave")) == "You have left the game."
    await ada.dm(SHEET)
    await ben.dm("1. ugli")
    await sim.restart()
    await play_out(sim)
    assert len(cleo.dms) == before + 2
    assert "It is no loss" in cleo.last_dm
    assert points(sim) == {"Ada": 3, "Ben": 1}
    assert "**Cleo**" not in sim.post("final result")
    assert "place 2 of 2" in said(await ben.press("My result"))
    assert await sim.bot.db.read(lambda conn: replays(conn, 2))
    await ben.press("Rematch")
    assert [seat.name for seat in (await sim.view()).table.seats] == ["Ada", "Ben"]


async def test_the_host_need_not_wait_for_a_kept_seat_whose_owner_can_still_join(sim):
    ada, ben, cleo = sim.players(3)
    await quick_game(sim, ada, ben, cleo)
    known_list(sim, rounds=2, review=0, letters="ABCDEFGH")
    await ben.press("Rematch")
    await ada.press("Start")
    assert (await sim.view()).table.host_id == ada.id, "the last game's host is back"
    await ada.dm(SHEET)
    await ada.press("Done")
    await ben.press("Done")
    await sim.advance(10)
    assert "Only the host" in said(await ben.press("Go on without"))
    await ada.press("Go on without")
    await sim.advance(10)
    assert "**zebra**" in sim.post("quince")
    await cleo.press("Join")
    await play_out(sim)
    assert points(sim) == {"Ada": 3, "Ben": 0, "Cleo": 0}


async def test_nobody_wins_a_ranked_game_against_an_empty_seat(sim):
    ada, ben = sim.players(2)
    await sim.start("spill play", [ada, ben])
    await ada.press("Leave the game", await ada.press("Leave"))
    await ben.press("Rematch")
    assert len((await sim.view()).table.seats) == 1, "whoever left is not seated again"
    await quick_game(sim, ada, ben)
    await ada.press("Rematch")
    await ada.press("Start")
    await ada.dm(SHEET)
    await play_out(sim)
    assert sim.sql("SELECT board, won FROM results WHERE table_id = 4") == [("practice", 0)]


async def test_in_a_race_a_kept_seat_is_waited_for_once(sim, monkeypatch):
    monkeypatch.setattr("cogs.ellsworth.picture.draw", lambda *position: b"board")
    ada, ben = players = sim.players(2)
    await sim.start("ellsworth play", players)
    old = (await sim.view()).table
    venue, member = Venue(old.guild_id, "", old.channel_id, old.channel_id), Member(ada.id, "Ada")
    await sim.write(lambda tx: TableEditor(tx, 1).call_off())
    await sim.write(lambda tx: rematch.join(tx, old, venue, member, 1))
    await ada.press("Start")
    while not (await sim.view()).held_up_by:
        await sim.skip()
    await sim.advance(10)
    assert "Go on without them" in labels(await sim.card())
    await sim.skip()
    assert (await sim.view()).table.people == [ada.id]
    assert "It is no loss" in ben.last_dm


async def test_a_quiet_channel_ends_the_night_once_even_across_a_restart(sim):
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben)
    assert "End the night" not in labels(sim.messages()[-1])
    for winner, loser in (ben, ada), (ben, ada):
        await quick_game(sim, winner, loser)
    assert "Tonight, after 3 games: Ben (2 wins) · Ada (1 win)" in sim.post("final result")
    async with sim.downtime():
        await sim.advance(nights.QUIET + 1)
    await sim.advance(nights.QUIET)
    [podium] = [message for message in sim.messages() if message.attachments]
    assert "Ben wins the night!" in text_of(podium)
    assert "1: Ben, 2 wins · 2 points; 2: Ada" in podium.attachments[0].description
    assert sim.sql("SELECT count(*) FROM tables WHERE due NOT NULL") == [(0,)]


async def test_the_host_ends_the_night_and_the_next_game_begins_another(sim):
    ada, ben = sim.players(2)
    for _ in range(2):
        await quick_game(sim, ada, ben)
    assert "Only the host" in said(await ben.press("End the night"))
    await ada.press("End the night")
    assert "Ada wins the night" in sim.post("That was the night: 2 games")
    assert "had its podium" in said(await ada.press("End the night"))
    await quick_game(sim, ben, ada)
    assert "Tonight" not in sim.post("final result")


async def test_a_game_voided_later_in_the_night_is_off_the_podium(sim):
    ada, ben = sim.players(2)
    for winner, loser in (ada, ben), (ben, ada):
        await quick_game(sim, winner, loser)
    await sim.write(lambda tx: results.void(tx, TableEditor(tx, 1).table))
    await ben.press("End the night")
    assert "Ben wins the night" in sim.post("That was the night")


async def test_same_spill_has_team_totals_and_a_rematch_over_days_reminds_no_kept_seat(sim):
    ada, ben = sim.players(2)
    configure(sim, spill_rounds=2, spill_par=False)
    await ada.slash("spill play", mode="same spill", pace="relaxed")
    await ben.press("Join")
    await ada.choose("Draw 2")
    await ada.press("Start")
    await sim.skip()
    assert "Blue team** · 0 points" in sim.post("the reveal")
    await play_out(sim)
    await ada.press("Rematch")
    await ada.press("Start")
    before = len(ben.dms)
    await play_out(sim)
    assert ["It is no loss" in text_of(dm) for dm in ben.dms[before:]] == [True]


async def test_another_company_in_the_channel_has_its_own_night(sim):
    ada, ben, cleo, dev = sim.players(4)
    await quick_game(sim, ada, ben)
    await quick_game(sim, cleo, dev)
    assert "Tonight" not in sim.post("final result")
