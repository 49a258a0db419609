"""Results stay true through removals, rulings, voiding and erasure."""

import json
from collections import Counter

from bot.tables.records import ratings
from bot.words.dictionary import words
from tests.cogs.table.test_fair import erase, remove
from tests.support.scatter import known_list, letter, quick_game, reveal
from tests.support.sim import labels, reply_of, said, text_of

RATINGS = "SELECT number, user_id, mu, mu_all FROM results WHERE mu NOT NULL ORDER BY 1, 2"


async def void(moderator, number):
    panel = await moderator.slash("rumpus table", number=number)
    await moderator.press("Void the game", await moderator.press("Void", panel))


async def end_season(moderator):
    await moderator.press("End season", await moderator.slash("rumpus season"))


async def test_removing_an_opponent_wins_nothing(sim):
    known_list(sim, rounds=1, review=0)
    mod, ben = sim.moderator(), sim.player("Ben")
    await sim.start("scatter play", [mod, ben])
    await remove(mod, ben)
    assert "a moderator removed an opponent" in sim.post("final result")
    assert sim.sql("SELECT count(*) FROM totals") == [(0,)]
    assert sim.sql(RATINGS) == []


async def test_a_voided_game_says_so_on_its_card_and_in_the_export(sim):
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben)
    await void(sim.moderator(), 1)
    assert "voided this game" in text_of(await sim.card())
    assert "voided" in said(await ada.press("My result"))
    exported = reply_of(await ada.press("Export my data", await ada.slash("me")))
    [result] = json.loads(await exported.message.attachments[0].read())["servers"][0]["results"]
    assert (result["void"], result["counted"]) == (True, False)
    assert sim.sql("SELECT count(*) FROM totals") == [(0,)]


async def test_ratings_are_rebuilt_in_slices_that_outlive_a_restart(sim, monkeypatch):
    ada, ben = sim.players(2)
    for players in ([ada, ben], [ben, ada], [ada, ben]):
        await quick_game(sim, *players)
    monkeypatch.setattr(ratings, "SLICE", 0)
    with monkeypatch.context() as stopped:
        stopped.setattr(ratings, "next_catch_up", lambda conn: None)
        await sim.restart()
        first_win = [row[1:] for row in sim.sql(RATINGS)[:2]]
        await void(sim.moderator(), 1)
        assert sim.sql("SELECT number FROM stale_ratings") == [(2,)]
    await sim.restart()
    assert sim.sql("SELECT * FROM stale_ratings") == []
    rebuilt = sim.sql(RATINGS)
    assert [row[0] for row in rebuilt] == [2, 2, 3, 3]
    assert [row[2:] for row in rebuilt[:2]] == [row[1:] for row in reversed(first_win)]
    await void(sim.moderator(), 2)
    assert [row[1:] for row in sim.sql(RATINGS)] == first_win


async def test_a_closed_seasons_podium_outlasts_an_erasure_and_a_void_is_announced(sim):
    ada, ben = sim.players(2)
    mod = sim.moderator()
    for players in ([ada, ben], [ada, ben], [ben, ada]):
        await quick_game(sim, *players)
    await end_season(mod)
    await erase(ada)
    assert "🥇 **Someone** · 2 wins" in said(await ben.slash("leaderboard", season=1))
    assert "Someone" not in said(await ben.slash("leaderboard"))
    await void(mod, 1)
    await void(mod, 2)
    assert "Ben (place 1) and Someone (place 2)" in sim.post("podium of season 1")


async def test_an_empty_board_leads_to_those_with_games(sim):
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben, pace="relaxed")
    empty = await ada.slash("leaderboard")
    assert "No games yet" not in said(empty)
    assert labels(reply_of(empty)) == ["Relaxed leaderboard"]
    assert "**Ada**" in said(await ada.press("Relaxed", empty))


async def test_an_overrule_after_an_erasure_leaves_one_winner(sim):
    ada, ben = sim.players(2)
    known_list(sim, rounds=1, review=0)
    await sim.start("scatter play", [ada, ben])
    await reveal(sim, [ada, ben], "1. $ab\n2. 7up", "1. $ed\n2. $ig")
    await erase(ada)
    mod = sim.moderator()
    rulings = await mod.press("Overrule", await mod.slash("rumpus table"))
    ruling = await mod.choose(f"{await letter(sim)}ed", rulings)
    await mod.press("Doesn", ruling)
    assert sim.sql("SELECT user_id > 0, won FROM results ORDER BY 1") == [(0, 1), (1, 0)]


async def play_spill(sim, players, **options):
    """The first player builds the longest word, and time runs out on every round."""
    await sim.start("spill play", players, **options)
    while (await sim.view()).table.status == "playing":
        cubes = Counter((await sim.view()).state.round.letters.lower())
        await players[0].dm(max((word for word in words() if Counter(word) <= cubes), key=len))
        await sim.skip()


async def test_each_length_of_timer_has_its_own_solitaire_records(sim):
    ada, ben = sim.players(2)
    await play_spill(sim, [ada], mode="solitaire")
    await play_spill(sim, [ben], mode="solitaire", timer="10 min")
    assert "Solitaire records, 10 minutes" in sim.transcript()
    usual = await ada.slash("leaderboard", board="solitaire")
    assert "Ada" in said(usual)
    assert "Ben" not in said(usual)
    assert "Ben" in said(await ada.press("Solitaire records, 10", usual))


async def test_a_young_childrens_game_does_not_rank(sim):
    await play_spill(sim, sim.players(2), mode="young children", rounds=1)
    assert sim.sql("SELECT DISTINCT board, mu FROM results") == [("practice", None)]
