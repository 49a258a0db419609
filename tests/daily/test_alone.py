"""Playing in the bot's DM, and the ladder."""

import pytest

from bot.games.contract import Standing
from bot.games.spill.crossword import Vocabulary, solve
from bot.tables import ladder
from tests.daily.test_privacy import erase
from tests.support.sim import labels, said, text_of


async def menu(player, text="play"):
    await player.dm(text)
    return player.dms[-1]


@pytest.mark.parametrize("text", ["Play!", "daily", "let’s play"])
async def test_asking_to_play_is_answered_with_buttons(sim, text):
    ada = sim.player()
    assert "Deadline" in said(await ada.press("Play the Spill", await menu(ada, text)))


async def test_a_newcomer_is_answered_in_the_language_that_they_asked_in(sim):
    ada = sim.player()
    assert "caminos col sal" in said(await ada.press("Jugar la Tirada", await menu(ada, "jugar")))


async def test_anything_else_with_no_game_open_gets_buttons_too(sim):
    assert labels(await menu(sim.player(), "hello there")) == ["Dailies", "More games"]


async def test_while_a_timer_runs_play_is_an_answer(sim):
    ada = sim.player()
    await ada.press("Spill and", await menu(ada))
    assert "PLAY" in text_of(await menu(ada))


@pytest.mark.parametrize("game", ["Scattergories", "Spill and Spell", "Ellsworth"])
async def test_each_game_plays_to_its_end_in_the_dm(sim, game):
    ada = sim.player()
    await ada.press(game, await menu(ada))
    await sim.restart()
    while (await sim.view()).table.is_open:
        await sim.skip()
    assert (await sim.view()).table.status == "over"
    assert any("final result" in text_of(message) for message in ada.dms)
    assert not sim.messages() and not sim.sql("SELECT * FROM guilds WHERE removed_at")
    await ada.press("Rematch", next(m for m in ada.dms if "final result" in text_of(m)))
    assert (await sim.view()).table.is_open and (await sim.view()).table.in_dm


async def test_a_games_command_opens_a_lobby_in_the_dm_in_ones_own_language(sim):
    ada = sim.player()
    ada.set_locale("de")
    await ada.slash_in_dm("ellsworth play", pace="relaxed")
    table = (await sim.view()).table
    assert (table.status, table.language, table.link.split("/")[-2]) == ("lobby", "de", "@me")


async def test_the_card_does_not_repeat_the_prompt(sim):
    ada = sim.player()
    await ada.press("Spill and", await menu(ada))
    cubes = " ".join((await sim.view()).state.round.letters)
    assert sum(cubes in text_of(message) for message in ada.dms) == 1
    assert labels(await sim.card()) == ["Leave"]


async def test_practice_is_one_press_away(sim):
    ada = sim.player()
    await ada.press("Spill practice", await menu(ada))
    assert (await sim.view()).state.mode == "practice"


async def test_a_second_game_offers_to_leave_the_first(sim):
    ada = sim.player()
    offer = await menu(ada)
    await ada.press("Scatter", offer)
    await ada.press("Leave", await ada.press("Ellsworth", offer))
    await ada.press("Ellsworth", offer)
    assert sim.sql("SELECT status FROM tables") == [("cancelled",), ("playing",)]


async def test_a_win_climbs_the_ladder_a_loss_does_not_and_erasure_takes_it_all(sim):
    ada = sim.player()
    rungs = await ada.press("Ladder", await menu(ada))
    await ada.press("Spill and", rungs)
    while (view := await sim.view()).table.is_open:
        if view.state.round.phase == "building":
            await ada.dm("\n".join(solve(view.state.round.letters, Vocabulary(), 0.2).layout.rows))
        await sim.skip()
    finale = next(m for m in ada.dms if "final result" in text_of(m))
    assert "🟩⬜⬜⬜⬜⬜ Next: Biscuit and Pebble" in text_of(finale)

    await ada.press("Take on Biscuit", finale)
    while (await sim.view()).table.is_open:
        await sim.skip()
    assert "🟩⬜⬜⬜⬜⬜ Next: Biscuit" in said(await ada.slash("stats"))
    assert "1 win in 2" in said(await ada.slash_in_dm("stats"))

    await erase(ada)
    assert not any(sim.sql(f"SELECT * FROM {name}") for name in ("ladder", "tables", "results"))
    assert not sim.sql("SELECT * FROM guilds WHERE id < 0")


def test_a_shared_win_is_no_rung():
    level = [Standing(seat=seat, place=1, points=3) for seat in (0, 1)]
    assert not ladder.is_won(level) and ladder.is_won(level[:1]) and not ladder.is_won(level[1:])


async def test_a_refused_post_in_the_dm_sends_nobody_to_a_moderator(sim):
    ada = sim.player()
    await ada.press("Scattergories", await menu(ada))
    path = f"/channels/{ada.user.dm_channel.id}/messages"
    sim.env.inject_error("POST", path, status=403, code=50007, times=1)
    while (await sim.view()).table.is_open:
        await sim.skip()
    told = "\n".join(map(text_of, ada.dms))
    assert "final result" in told and "moderator" not in told
