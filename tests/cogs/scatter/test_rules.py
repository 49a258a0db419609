"""S1 to S13, played through the cog."""

import pytest

from bot.games.scatter import content, deal
from tests.support.scatter import (
    CATEGORIES,
    known_list,
    letter,
    play_round,
    points,
    reveal,
    table,
)
from tests.support.sim import labels, said, text_of

NO_Z = "ABCDEFGH"


async def test_s1_two_rounds_on_one_list_of_six_then_the_winner_and_leaderboard(sim):
    ada, ben = players = sim.players(2)
    await sim.start("scatter play", players)
    prompts = []
    for _ in range(2):
        if (await sim.view()).state.phase == "star":
            await sim.skip()
        prompts += [ada.last_dm.splitlines()[-6:], ben.last_dm.splitlines()[-6:]]
        await play_round(sim, players, "1. zebra")
    dealt = (await sim.view()).state.categories
    assert prompts[0] == [f"{n}. {c}:" for n, c in enumerate(dealt, 1)]
    assert all(map(content.known_answers, dealt))
    assert prompts == [prompts[0]] * 4
    assert "Ada wins" in sim.post("final result")
    assert "Leaderboard: Ada (1 win)" in sim.post("final result")
    assert "Rematch" in labels(sim.messages()[-1])


async def test_s2_no_letter_comes_twice_even_in_tiebreaks(sim):
    players = await table(sim, 2, rounds=5, letters=NO_Z, review=0)
    used = []
    for _ in range(8):
        used.append(await letter(sim))
        await play_round(sim, players, "1. zebra", "1. zebra")
    assert sorted(used) == list(NO_Z)


@pytest.fixture
def always_star(monkeypatch):
    roll = deal.roll
    monkeypatch.setattr(
        deal, "roll", lambda *a, star, **k: deal.STAR if star else roll(*a, star=False, **k)
    )


async def test_s3_the_wild_stars_roller_rotates_and_picks_any_unused_letter(sim, always_star):
    ada, ben = players = await table(sim, 2, rounds=3, review=0)
    assert "You rolled the Wild Star" in ada.last_dm
    assert "Only the player who rolled" in said(await ben.choose("Q"))
    await ada.choose("Q")
    assert "Letter Q" in ben.last_dm
    await play_round(sim, players, "1. quince")
    await ben.dm("q")
    assert "Q has been played" in ben.last_dm
    await ben.dm("banana")
    assert "just one letter" in ben.last_dm
    await ben.dm("z")
    assert "Letter Z" in ada.last_dm
    await play_round(sim, players, "1. zucchini")
    assert "Ada picks the key letter" in text_of(await sim.card())
    await sim.skip()
    assert await letter(sim) in "ABCDEFGHIJKLMNPRSTW"


async def test_s4_answers_stay_secret_and_nothing_counts_after_the_timer(sim):
    ada, ben = await table(sim, 2)
    await sim.advance(119)
    await ada.dm("1. quince")
    assert "quince" not in sim.transcript()
    assert "✅ Ada" in text_of(await sim.card())
    await sim.advance(1.5)
    await ben.dm("1. zucchini")
    assert "Time was up" in ben.last_dm
    await sim.advance(1)
    assert "quince" in sim.post("Round 1 of 2 · Letter")
    assert "zucchini" not in sim.transcript()


async def test_s4_the_round_ends_early_once_everyone_is_done(sim):
    ada, ben = await table(sim, 2)
    await ada.dm("1. quince")
    await ada.dm("Done!")
    assert "quince" not in sim.transcript()
    await ben.press("Done")
    assert "quince" in sim.transcript()


async def test_s5_if_all_agree_the_timer_is_turned_over_once(sim):
    ada, ben, cleo = await table(sim)
    start = sim.now
    await ada.press("More time")
    await ben.dm("more time")
    assert (await sim.view()).state.deadlines["close"].at == start + 120
    await cleo.press("More time")
    assert (await sim.view()).state.deadlines["close"].at == start + 240
    await ada.dm("more time")
    assert "already been turned over" in ada.last_dm
    await sim.advance(200)
    await reveal(sim, [ada], "1. quince")
    assert "quince" in sim.transcript()


async def test_s6_s7_s8_circled_answers_score_two_on_the_letter_and_one_off_it(sim):
    players = await table(sim, rounds=1, letters=NO_Z)
    await play_round(sim, players, "1. $ello\n2. zebra\n3. York", "2. zebra\n3. Zurich")
    shown = sim.post("Round 1 of 1 · Letter")
    assert [shown.index(name) for name in CATEGORIES] == sorted(map(shown.index, CATEGORIES))
    assert "❌ ~~zebra~~ · Ada and Ben" in shown
    assert "ello** · Ada **+2**" in shown
    assert "⭕ **York** · Ada **+1**" in shown
    assert points(sim) == {"Ada": 3, "Ben": 1, "Cleo": 0}


async def test_s9_the_highest_total_of_both_rounds_wins(sim):
    players = await table(sim, 2, letters=NO_Z)
    await play_round(sim, players, "1. quince\n2. zebra\n3. York", "")
    await play_round(sim, players, "", "1. quince\n2. zebra")
    assert points(sim) == {"Ada": 3, "Ben": 2}
    assert "Ada wins" in sim.post("final result")


async def test_s10_only_tied_leaders_play_the_tiebreak_and_it_decides(sim):
    _, _, cleo = players = await table(sim, rounds=1, letters=NO_Z)
    await play_round(sim, players, "1. quince", "2. zebra")
    assert "Ada and Ben play one more round" in sim.post("A tie!")
    await cleo.dm("1. quince")
    assert "Only the tied leaders" in cleo.last_dm
    await play_round(sim, players, "", "2. zebra")
    assert "Ben wins" in sim.post("final result")
    assert points(sim) == {"Ada": 1, "Ben": 1, "Cleo": 0}


async def test_s10_after_three_tiebreaks_they_share_the_win(sim):
    players = await table(sim, 2, rounds=1, letters=NO_Z)
    for _ in range(4):
        await play_round(sim, players, "1. quince", "2. zebra")
    assert "Ada and Ben share the win" in sim.post("final result")
    assert "Tie-break 3" in sim.transcript()


@pytest.mark.parametrize(("skip", "score"), [(True, 6), (False, 4)])
async def test_s11_articles_case_accents_quotes_and_emoji_are_ignored(
    sim, always_star, skip, score
):
    ada, _ = players = await table(sim, 2, rounds=1, skip_articles=skip)
    await ada.dm("E")
    await play_round(sim, players, "1. the elderberry\n2. 🐘 “An elephant”\n6. Éclair")
    assert points(sim)["Ada"] == score


@pytest.mark.parametrize(
    ("first", "second", "match"),
    [
        ("Bob’s", "Bob's", True),
        ("Éclair", "eclairs", True),
        ("Elephants", "an elefant", True),
        ("ice cream", "ice-cream", True),
        ("mice", "mouse", True),
        ("air", "chair", False),
        ("bear", "boar", False),
    ],
)
async def test_s12_what_matches(sim, first, second, match):
    await reveal(sim, await table(sim, 2), f"2. {first}", f"2. {second}")
    shown = sim.post("Round 1 of 2 · Letter")
    assert (shown.count("❌"), shown.count("⭕")) == ((1, 0) if match else (0, 2))
    assert ("matched by spelling" in shown) == ("elefant" in second)


async def test_s12_plurals_and_spelling_are_settings(sim):
    players = await table(sim, 2, plurals=False, spelling=False)
    await reveal(sim, players, "1. plums\n2. elephant", "1. plum\n2. elefant")
    assert sim.post("Round 1 of 2 · Letter").count("⭕") == 4


@pytest.mark.parametrize(("repeats", "score"), [(False, 1), (True, 2)])
async def test_s13_an_answer_counts_once_in_a_round(sim, repeats, score):
    players = await table(sim, 2, rounds=1, letters=NO_Z, repeats=repeats)
    await play_round(sim, players, "1. orange\n6. Oranges")
    assert points(sim)["Ada"] == score


async def test_a_game_that_nobody_answers_ends_with_no_winner(sim):
    players = await table(sim, 2)
    await play_round(sim, players)
    await play_round(sim, players)
    assert "Nobody scored" in sim.post("final result")
    assert sim.sql("SELECT count(*) FROM totals") == [(0,)]


async def test_play_now_gives_one_person_an_unranked_game_with_computers(sim):
    known_list(sim, lists="both")
    ada = sim.player()
    await ada.slash("scatter play")
    assert "Play now" in said(await ada.press("Start"))
    await ada.press("Play now")
    await reveal(sim, [ada])
    shown = sim.post("Round 1 of 2 · Letter")
    assert "🤖 **+2**" in shown
    assert "💡 Nobody said" in shown
    await ada.press("Ready")
    while (await sim.view()).table.status == "playing":
        await sim.skip()
    assert "A practice game" in sim.post("final result")
    assert "Ada" not in said(await ada.slash("leaderboard"))
    assert "Ada" in said(await ada.slash("leaderboard", board="practice"))


async def test_s13_a_repeat_still_matches_a_rivals_answer(sim):
    players = await table(sim, 2, rounds=1, letters=NO_Z)
    await play_round(sim, players, "1. orange\n6. orange", "6. orange")
    assert points(sim) == {"Ada": 1, "Ben": 0}


async def test_a_banned_word_is_out_in_the_plural_too(sim):
    known_list(sim)
    await sim.moderator().slash("rumpus words ban", words="quince")
    await reveal(sim, await table(sim, 2), "1. Quinces")
    assert "🚫 ~~•••~~" in sim.transcript()
    assert "uince" not in sim.transcript()


async def test_a_sheet_can_end_with_done(sim):
    for player in await table(sim, 2):
        await player.dm("1. quince\ndone")
    assert "❌ ~~quince~~" in sim.transcript()
