"""Whole games through the cog, on a simulated Discord."""

from random import Random

import pytest

from bot.games.ellsworth import computer
from bot.games.ellsworth.questions import questions
from bot.games.ellsworth.state import YourMove
from bot.languages import language
from bot.tables.replay import replays
from bot.text import say, speaking
from cogs.table.game import cog_for, scene_of
from tests.support.sim import controls, labels, reply_of, said, text_of


@pytest.fixture
def quick_pictures(monkeypatch):
    """A whole game redraws the board hundreds of times; other tests look at the real picture."""
    monkeypatch.setattr("cogs.ellsworth.picture.draw", lambda *position: b"board")


async def state_of(sim):
    return (await sim.view()).state


def good_label(state):
    """The start of the label that a sensible player presses or types."""
    race = state.race
    if race.phase == "spin":
        return "Spin"
    if race.phase == "question":
        return "ABC"[state.card.right]
    return str(computer.choose(race, "hard", Random(0)) + 1)


async def play_until(sim, players, stop=lambda race: False):
    """Press the card's buttons until the position suits, or the game is over."""
    while (state := await state_of(sim)).race.phase != "over" and not stop(state.race):
        label = good_label(state)
        label += "" if label == "Spin" else " ·"
        result = await players[state.race.seat].press(label, await sim.card())
        assert not result.followups and not result.response.ephemeral
    return state


async def test_a_live_game_stays_in_one_card_survives_a_restart_and_ranks(sim, quick_pictures):
    players = sim.players(3)
    await sim.start("ellsworth play", players)
    await play_until(sim, players, lambda race: len(race.held(None)) < 7)
    await sim.restart()
    await play_until(sim, players, lambda race: race.gate_open)
    assert "everyone goes to the GATE" in text_of(await sim.card())
    state = await play_until(sim, players)

    winner = players[state.race.winner]
    card, result = sim.messages()
    assert f"{winner.name} brings Ellsworth" in text_of(card) and not controls(card)
    assert f"{winner.name} wins!" in text_of(result)
    assert not any(player.dms for player in players)
    assert sim.sql("SELECT user_id, board FROM results WHERE won") == [(winner.id, "main")]
    board = said(await winner.slash("leaderboard", game="ellsworth"))
    assert winner.name in next(line for line in board.splitlines() if "🥇" in line)
    assert await sim.bot.db.read(lambda conn: replays(conn, 1))


async def test_a_relaxed_game_is_played_by_dm_over_days_with_downtime(sim, quick_pictures):
    players = sim.players(2)
    await sim.start("ellsworth play", players, pace="relaxed")
    for choices in range(100):
        if (state := await state_of(sim)).race.phase == "over":
            break
        player, label = players[state.race.seat], good_label(state)
        assert len(labels(player.dms[-1])) > 1 and "Clubhouse" in player.last_dm
        await sim.advance(3 * 3600)
        if choices % 5 == 2:
            async with sim.downtime():
                await player.dm(label.lower())
        elif choices % 2:
            await player.press(f"{label} ·", player.dms[-1])
        else:
            await player.dm(f"{label})")
        assert (await state_of(sim)).step == state.step + 1
    winner = players[state.race.winner]
    assert choices > 7 and len(state.race.holders) == 7
    assert f"{winner.name} wins!" in sim.transcript()
    for player in players:
        assert sum(f"{winner.name} brings Ellsworth" in text_of(dm) for dm in player.dms) == 1
    assert sim.sql("SELECT user_id, board FROM results WHERE won") == [(winner.id, "relaxed")]


async def test_play_now_seats_computers_and_the_result_is_kept_apart(sim, quick_pictures):
    ada = sim.player()
    await ada.slash("ellsworth play", board="short", family=True)
    await ada.press("Play now")
    state = await play_until(sim, [ada])
    assert state.race.winner is not None and state.players[1].computer
    assert "A practice game" in sim.post("final result")
    assert sim.sql("SELECT board, variant FROM results") == [("practice", "family")]
    assert "Ada" not in said(await ada.slash("leaderboard", game="ellsworth"))
    assert "Ada" in said(await ada.slash("leaderboard", game="ellsworth", board="practice"))


async def test_e5_the_card_shows_the_board_and_says_the_same_in_words(sim):
    players = sim.players(2)
    await sim.start("ellsworth play", players)
    state = await play_until(sim, players, lambda race: race.phase == "question")
    card, name = await sim.card(), players[state.race.seat].name
    (picture,) = card.attachments
    assert picture.size > 50_000 and f"{name} has 1 letter" in picture.description
    assert f"**{name}** · 1 letter" in text_of(card) and "Pool** · 12 letters" in text_of(card)
    assert labels(card)[:3] == [
        f"{a} · {t}" for a, t in zip("ABC", state.card.answers, strict=True)
    ]


async def test_only_the_player_to_move_answers_and_everyone_sees_the_outcome(sim, quick_pictures):
    players, onlooker = sim.players(2), sim.player()
    await sim.start("ellsworth play", players)
    state = await play_until(sim, players, lambda race: race.phase == "question")
    mover, other = players[state.race.seat], players[1 - state.race.seat]
    asked = await sim.card()
    assert "not your turn" in said(await other.press("A ·", asked))
    assert "not at this table" in said(await onlooker.press("A ·", asked))
    await other.dm("a")
    await mover.dm("brb")
    assert "talk" in mover.last_dm
    await mover.dm("no idea")
    assert "Send A, B or C" in mover.last_dm
    assert (await state_of(sim)).step == state.step

    message = await mover.dm("abc"[state.card.right - 1])
    right = state.card.answers[state.card.right]
    for text in (mover.last_dm, text_of(await sim.card())):
        assert "❌" in text and f"**{right}**, not" in text
    after = await state_of(sim)
    await mover.edit(message, "abc"[state.card.right])
    assert await state_of(sim) == after


async def test_a_button_from_an_earlier_choice_says_so(sim, quick_pictures):
    players = sim.players(2)
    await sim.start("ellsworth play", players, pace="relaxed")
    state = await state_of(sim)
    mover = players[state.race.seat]
    prompt, label = mover.dms[-1], f"{good_label(state)} ·"
    await mover.dm(good_label(state))
    assert "earlier part of the game" in said(await mover.press(label, prompt))


async def test_closed_dms_do_not_stop_a_relaxed_game(sim, quick_pictures):
    players = sim.players(2)
    for player in players:
        player.close_dms()
    await sim.start("ellsworth play", players, pace="relaxed")
    assert "use the buttons here" in text_of(await sim.card())
    assert (await play_until(sim, players)).race.winner is not None


async def test_each_player_picks_their_own_level_in_the_lobby(sim, quick_pictures):
    ada, ben = sim.players(2)
    await ada.slash("ellsworth play", level="hard")
    await ben.press("Join")
    await ben.choose("Easy questions")
    await ada.press("Start")
    assert [player.level for player in (await state_of(sim)).players] == ["hard", "easy"]


async def test_the_next_game_avoids_this_servers_recent_questions(sim, quick_pictures):
    dealt = []
    for _ in range(4):
        await sim.start("ellsworth play", sim.players(2))
        dealt += [card.text for card in (await state_of(sim)).decks["medium"]]
    assert len(set(dealt)) == 4 * 13


async def test_e16_an_absent_player_is_moved_by_the_computer_and_can_come_back(sim, quick_pictures):
    players = ada, _ = sim.players(2)
    await sim.start("ellsworth play", players)
    for _ in range(3):
        await play_until(sim, players, lambda race: race.seat == 0)
        await sim.skip()
    assert "**Ada** (away)" in text_of(await sim.card())
    await ada.press("I'm back")
    assert "I'm back" not in labels(await sim.card())
    state = await play_until(sim, players, lambda race: race.seat == 0)
    assert state.players[0].present and state.deadlines


async def test_a_relaxed_player_is_told_when_the_computer_stops_waiting(sim, quick_pictures):
    players = ada, _ = sim.players(2)
    await sim.start("ellsworth play", players, pace="relaxed", board="full", window="12h")
    for _ in range(3):
        await play_until(sim, players, lambda race: race.seat == 0)
        await sim.advance(12 * 3600 + 2)
    assert "missed 3 turns" in ada.last_dm
    await ada.dm("ok, I’m back!")
    assert "Welcome back" in ada.last_dm and (await state_of(sim)).players[0].present


async def test_e16_one_who_leaves_is_replaced_and_comes_last(sim, quick_pictures):
    players = ada, ben = sim.players(2)
    await sim.start("ellsworth play", players, board="short")
    await ada.press("Leave the game", reply_of(await ada.press("Leave")).message)
    assert "**Ada** (left)" in text_of(await sim.card())
    await play_until(sim, players)
    assert dict(sim.sql("SELECT user_id, place FROM results")) == {ben.id: 1, ada.id: 2}


async def test_a_table_that_everyone_forgets_ends_and_nobody_wins(sim, quick_pictures):
    await sim.start("ellsworth play", sim.players(2))
    for _ in range(6):
        await sim.skip()
    assert "no winner" in text_of(await sim.card())
    assert sim.sql("SELECT count(*) FROM results WHERE won OR counted") == [(0,)]


async def test_the_rules_command_explains_how_to_win(sim):
    assert "outright leader in letters" in said(await sim.player().slash("ellsworth rules"))


async def test_a_leaver_loses_even_if_the_rival_does_not_play_on(sim, quick_pictures):
    players = ada, ben = sim.players(2)
    await sim.start("ellsworth play", players)
    await ada.press("Leave the game", await ada.press("Leave"))
    for _ in range(3):
        await sim.skip()
    assert "whoever left comes last" in text_of(await sim.card())
    ranked = sim.sql("SELECT user_id, place FROM results WHERE counted")
    assert dict(ranked) == {ben.id: 1, ada.id: 2}


async def test_a_paused_game_cannot_be_played_on_by_dm(sim, quick_pictures):
    players, moderator = sim.players(2), sim.moderator()
    await sim.start("ellsworth play", players, pace="relaxed")
    state = await state_of(sim)
    mover = players[state.race.seat]
    await moderator.press("Pause", await moderator.slash("rumpus table"))
    await mover.dm(good_label(state))
    assert "paused" in mover.last_dm and (await state_of(sim)).step == state.step
    await moderator.press("Resume", await moderator.slash("rumpus table"))
    await mover.dm(good_label(state))
    assert (await state_of(sim)).step == state.step + 1


async def test_a_choice_pressed_in_a_dm_replaces_that_dm(sim, quick_pictures):
    players = sim.players(2)
    await sim.start("ellsworth play", players, pace="relaxed")
    state = await state_of(sim)
    mover = players[state.race.seat]
    (prompt,) = mover.dms
    assert all("⏳ Deadline: <t:" in text_of(m) for m in (prompt, await sim.card()))
    await mover.press(f"{good_label(state)} ·", prompt)
    (outcome,) = mover.dms
    assert text_of(outcome) != text_of(prompt) and labels(outcome) != labels(prompt)


async def test_a_prompt_whose_choice_has_passed_is_not_sent(sim, quick_pictures):
    await sim.start("ellsworth play", sim.players(2), pace="relaxed")
    view, cog = await sim.view(), cog_for(sim.bot, "ellsworth")
    prompt = YourMove(seat=view.state.race.seat, race=view.state.race, ask=view.state.ask())
    assert cog.render(scene_of(sim.bot, view), prompt)
    await sim.skip()
    assert not cog.render(scene_of(sim.bot, await sim.view()), prompt)


async def test_a_german_table_asks_german_questions_and_reads_german(sim, quick_pictures):
    players = sim.players(2)
    await players[0].slash("ellsworth play", language="de")
    for person, label in zip(reversed(players), ("Join", "Start"), strict=True):
        with speaking(language("de")):
            label = say(label)
        await person.press(label)
    state = await play_until(sim, players, lambda race: race.phase == "question")
    assert state.card.text in {it.text for it in questions(language("de"))}
    mover = players[state.race.seat]
    await mover.dm(f"ich glaube {state.card.answers[state.card.right].lower()}")
    assert "✅" in mover.last_dm


async def test_writing_out_of_turn_is_not_called_late(sim, quick_pictures):
    players = sim.players(2)
    await sim.start("ellsworth play", players, pace="relaxed")
    waiting = players[1 - (await state_of(sim)).race.seat]
    await waiting.dm("I'm back")
    assert waiting.last_dm.startswith("It is not your turn.")
