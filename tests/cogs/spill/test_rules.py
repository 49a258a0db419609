"""Each rule and mode, played through the cog."""

import pytest

from tests.cogs.spill.playing import CUBES, finish, pictures, start, take_turn, up
from tests.games.spill.table import FIFTY_ONE, HUNDRED, PAR, SEVENTY_FIVE
from tests.support.sim import said, text_of


async def test_p1_p6_a_classic_race_with_a_restart_and_a_tie_reaches_the_leaderboard(sim):
    players = sim.players(2)
    await start(sim, players)
    first = await up(sim, players)
    assert f"**{first.name}** is nearest to A" in sim.post("Rolling for first turn")
    card = await sim.card()
    assert CUBES in text_of(card)
    assert card.attachments[0].description == f"15 cubes: {CUBES}"
    (second,) = set(players) - {first}
    assert "your turn" in said(await second.press("Answer"))

    await first.dm(HUNDRED)
    await sim.restart()
    await sim.skip()
    order = [await take_turn(sim, players, HUNDRED) for _ in range(5)]
    assert order == [second, first, second, first, second]
    assert sim.post("level on 300")
    await take_turn(sim, players, FIFTY_ONE)
    await take_turn(sim, players, PAR)
    assert f"{second.name} wins" in sim.post("final result")

    board = said(await first.slash("leaderboard", game="spill"))
    assert board.index(second.name) < board.index(first.name)
    assert "TRAMPOLINES" in said(await second.slash("stats")).upper()


async def test_p2_a_bad_spill_is_spilled_again(sim, throws):
    ada = sim.player()
    await ada.slash("spill play", mode="solitaire")
    throws += ["BCDFGHJKLMNPRSY", "QAEEIOBCDFGHLMN"]
    await ada.press("Start")
    assert "Spilled again: it had no vowel.\n-# Spilled again: it had a Q and no U" in ada.last_dm
    assert CUBES in ada.last_dm


async def test_p3_p4_a_try_that_fails_gets_the_exact_reason_and_loses_nothing(sim):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire")
    await ada.dm(FIFTY_ONE)
    for text, reason in [
        ("jam sip", "share no letter"),
        ("jam\n...\nsip", "not joined"),
        ("pepper", "P’s"),
        ("operations jelous", "JELOUS is not in the dictionary"),
        ("Europe", "EUROPE is not in the dictionary"),
        ("rpm", "RPM is not in the dictionary"),
        ("isn’t", "Contractions"),
    ]:
        await ada.dm(text)
        assert reason in ada.last_dm
        assert "Your best still counts: JEALOUS, JOT, SIP, **51 points**" in ada.last_dm
    await ada.dm("jam " * 400)
    assert "more than 15 cubes can spell" in ada.last_dm


@pytest.mark.parametrize(
    "text",
    ["Jealous, jot, sip", "```\nJEALOUS\nO     I\nT     P\n```", "jealous\no-----i\nt-----p"],
)
async def test_p5_a_receipt_has_the_layout_the_sum_and_the_cubes_left(sim, text):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire")
    await ada.dm(text)
    assert "J E A L O U S\nO . . . . . I\nT . . . . . P" in ada.last_dm
    assert "JEALOUS 49 + JOT 9 + SIP 9 − 16 for 4 cubes left = **51**" in ada.last_dm
    assert "Left over: `E M N R`" in ada.last_dm
    await ada.dm(ada.last_dm.split("```")[1])
    assert "✅ 51 points" in ada.last_dm


async def test_p7_the_best_try_in_time_counts_and_an_edit_replaces_its_try(sim):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire")
    await ada.dm(SEVENTY_FIVE)
    await ada.edit(message := await ada.dm(HUNDRED), FIFTY_ONE)
    assert "Your best still counts: OPERATIONS, **75 points**" in ada.last_dm
    await sim.skip()
    await ada.edit(message, PAR)
    assert "does not count" in ada.last_dm
    assert sim.post("Ada scores 75 points")


@pytest.mark.parametrize(("strict", "empty", "poor"), [(False, 0, 0), (True, -225, -15)])
async def test_p7_a_turn_scores_below_0_only_when_strict(sim, strict, empty, poor):
    ada, ben = sim.players(2)
    await start(sim, [ada, ben], mode="same spill", strict=strict)
    await ada.dm("jealous")
    assert ("which counts as **0**" in ada.last_dm) != strict
    await sim.skip()
    assert sim.sql("SELECT points FROM results ORDER BY user_id") == [(poor,), (empty,)]


async def test_p8_solitaire_shows_par_and_sets_a_record(sim):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire", par=True)
    await finish(sim, ada, HUNDRED)
    reveal = sim.post("the reveal")
    assert "100 points · 68% of par" in reveal
    assert "Par, the best possible**: TRAMPOLINES 121" in reveal
    mine, par = pictures(sim, "the reveal")
    assert "OPERATIONS and JAM" in mine.description
    assert "TRAMPOLINES" in par.description
    share = said(await ada.press("My result"))
    assert "68% of par" in share
    assert "OPERATIONS" not in share
    records = said(await ada.slash("leaderboard", game="spill", board="solitaire"))
    assert "Ada" in records
    assert "100" in records
    assert "100" in said(await ada.slash("stats"))


async def test_p9_five_players_share_a_spill_in_secret_and_the_top_three_are_drawn(sim):
    players = sim.players(5)
    await start(sim, players)
    for player, text in zip(players, [FIFTY_ONE, PAR, HUNDRED, SEVENTY_FIVE, "jam"], strict=True):
        assert CUBES in player.last_dm
        await player.dm(text)
    await sim.advance(30)
    assert "Has a crossword: Ada, Ben" in text_of(await sim.card())
    assert "TRAMPOLINES" not in sim.transcript()
    for player in players:
        await player.press("Done", player.dms[-1])
    await sim.advance(0.1)
    assert len(pictures(sim, "the reveal")) == 3
    assert "**Esme** · 0 points" in sim.post("the reveal")
    assert sim.post("Ben wins")


async def test_p10_pupils_do_the_sums_and_get_hints_and_the_teacher_a_report(sim):
    teacher, ben, cleo = sim.players(3)
    await start(sim, [teacher, ben, cleo], mode="classroom")
    assert not teacher.dms
    await ben.dm("jelous")
    assert "did you mean **JEALOUS**" in ben.last_dm
    await ben.dm(FIFTY_ONE)
    assert "What does it score?" in ben.last_dm
    assert "51" not in ben.dms[-1].embeds[0].description.split("⏳")[0]
    await ben.dm("67")
    assert "= **51**" in ben.last_dm
    assert "You made it 67" in ben.last_dm
    await cleo.dm(HUNDRED + " = 100")
    assert "worked it out right" in cleo.last_dm
    await cleo.dm(PAR)
    await cleo.dm("done")
    assert "Your best crossword" in cleo.last_dm
    assert "for the teacher" in said(await ben.press("Report"))
    assert "1 of 2 sums right" in said(await teacher.press("Report"))
    await sim.skip()
    assert "**Ben** · 51 points · 0 of 1 sum right\n-# Not accepted: JELOUS" in teacher.last_dm
    assert "JELOUS" not in sim.transcript()
    assert "for moderators" in said(await ben.press("Report (moderators)"))
    assert "JELOUS" in said(await teacher.press("Report"))
    assert "JELOUS" in said(await sim.moderator().press("Report (moderators)"))
    assert sim.sql("SELECT count(*) FROM results") == [(2,)]


async def test_p11_young_children_have_no_timer_and_the_most_cubes_win(sim):
    ada, ben = sim.players(2)
    await start(sim, [ada, ben], mode="young children")
    assert "<t:" not in ada.last_dm + text_of(await sim.card())
    await sim.advance(900)
    await finish(sim, ada, "jam mop pen nut tie")
    await finish(sim, ben, SEVENTY_FIVE)
    assert "**Ada** · 11 cubes" in sim.post("the reveal")
    assert "**Ada** · 11 cubes" in sim.post("Ada wins")


async def test_the_rules_page_explains_every_mode(sim):
    page = said(await sim.player().slash("spill rules"))
    for mode in ("Classic", "Same spill", "Solitaire", "Classroom", "Young children"):
        assert f"**{mode}**" in page
