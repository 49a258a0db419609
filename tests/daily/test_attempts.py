"""One attempt at a daily, from the first press to the result."""

import pytest

from bot.daily.playing import TIMER
from bot.daily.sheet import ListWork
from tests.daily.playing import DAY, begin, crossword, fill, numbered, play_list, puzzle, unobvious
from tests.support.sim import labels, reply_of, said, text_of


async def test_d2_a_spill_gives_its_share_of_par_on_done(sim):
    ada = sim.player()
    screen = await begin(ada, "Spill")
    assert " ".join(puzzle(sim, "spill").letters) in said(screen)
    layout = crossword(sim)
    screen = await fill(ada, screen, "\n".join(layout.rows))
    screen = await fill(ada, screen, "zzzz")
    assert "ZZZZ" in said(screen) and "Your best still counts" in said(screen)
    assert "Par" not in said(screen)

    result = await ada.press("Done", screen)

    par = puzzle(sim, "spill").par.layout
    assert f"{layout.score} points, {layout.score * 100 // par.score}% of par" in said(result)
    assert f"**Par {par.score}**: {', '.join(par.words)}" in said(result)
    assert reply_of(result).message.flags.ephemeral and not sim.messages()


async def test_d3_d4_a_list_is_scored_against_the_house_and_a_doubt_scores_nothing(sim):
    ada = sim.player()
    screen = await begin(ada, "List")
    dealt, answers = puzzle(sim, "list"), unobvious(sim)
    answers[0], answers[1] = dealt.house[0][0].upper(), dealt.letters + "rxqzvbn"

    screen = await fill(ada, screen, numbered(answers))
    assert said(screen).count("*doubted*") == 1 and "or it scores 0" in said(screen)
    assert "house" not in said(screen)
    result = said(await ada.press("Done", screen))

    assert "8 of 12 points\n🟥⬜🟩🟩🟩🟩" in result
    assert f"The house: {', '.join(dealt.house[2])}" in result


async def test_a_doubted_answer_can_be_changed(sim):
    ada = sim.player()
    screen = await fill(ada, await begin(ada, "List"), "1. qrxqzvbn")
    screen = await fill(ada, screen, f"1. {unobvious(sim)[0]}")
    assert "2 of 12" in said(await ada.press("Done", screen))


async def test_d1_one_attempt_wherever_it_is_played(sim):
    ada = sim.player()
    elsewhere = ada.within(sim.group_dm())
    stale = await elsewhere.slash("daily")
    await play_list(ada, right=2)

    assert "4 of 12" in said(await elsewhere.press("Play the List", stale))
    assert "4 of 12" in said(await ada.slash_in_dm("daily"))
    assert sim.sql("SELECT count(*) FROM daily_attempts") == [(1,)]


async def test_the_same_puzzle_for_everyone_until_their_own_midnight(sim):
    ada, ben = sim.players(2)
    await ben.slash("me", zone="America/New_York")
    await sim.advance(6 * 3600)
    first = said(await begin(ada, "List"))
    assert said(await begin(ben, "List")) == first

    await sim.advance(DAY - 4 * 3600)
    assert "Daily List #33" in said(await ada.slash("daily"))
    assert "Daily List #32" in said(await ben.slash("daily"))


async def test_changing_zone_and_back_buys_no_second_look(sim):
    ada = sim.player()
    await sim.advance(12 * 3600)
    await play_list(ada, right=1)
    await ada.slash("me", zone="Asia/Tokyo")
    assert "Play the List" not in labels(reply_of(await ada.slash("daily")))


async def test_answers_come_by_dm_too_and_an_edit_replaces_its_message(sim):
    ada = sim.player()
    await begin(ada, "List")
    answers = unobvious(sim)
    sent = await ada.dm(numbered(answers[:1]))
    assert answers[0] in ada.last_dm
    await ada.edit(sent, f"2. {answers[1]}")
    await ada.dm("thanks")
    assert "not take “thanks” for an answer" in ada.last_dm
    await ada.dm("done")
    assert "2 of 12 points\n⬜🟩" in ada.last_dm


async def test_done_after_a_try_that_fails_does_not_end_the_attempt(sim):
    ada = sim.player()
    await begin(ada, "Spill")
    await ada.dm("zzzz, done")
    assert "Deadline" in ada.last_dm
    await ada.dm(f"{crossword(sim).words[0]}, done")
    assert "of par" in ada.last_dm


async def test_when_the_timer_runs_out_the_screen_becomes_the_result(sim):
    ada = sim.player()
    screen = await fill(ada, await begin(ada, "List"), numbered(unobvious(sim)[:3]))
    form = await ada.press("Answer", screen)
    await sim.advance(TIMER + 2)
    assert "6 of 12" in text_of(reply_of(screen).message)

    late = await ada.submit(form, numbered(unobvious(sim)))
    assert "does not count" in said(late)
    assert sim.sql("SELECT points FROM daily_attempts") == [(6,)]


async def test_an_answer_left_without_a_category_goes_where_it_likeliest_belongs(sim):
    ada = sim.player()
    await begin(ada, "List")
    await ada.dm("\n".join(unobvious(sim)[:3]))
    await sim.advance(TIMER + 2)
    assert "6 of 12" in ada.last_dm


async def test_downtime_is_given_back_and_dms_sent_in_it_are_read(sim):
    ada = sim.player()
    screen = await fill(ada, await begin(ada, "List"), numbered(unobvious(sim)[:1]))
    async with sim.downtime():
        await sim.advance(20)
        await ada.dm(f"2. {unobvious(sim)[1]}")
        await sim.advance(600)
    assert unobvious(sim)[1] in ada.last_dm

    await fill(ada, screen, numbered(unobvious(sim)[:3]))
    await sim.advance(TIMER + 2)
    assert "6 of 12" in ada.last_dm


async def test_one_timer_at_a_time(sim):
    ada = sim.player()
    await begin(ada, "List")
    assert "another daily" in said(await begin(ada, "Spill"))


async def test_a_dm_that_was_meant_for_a_table_is_taken_back_with_one_press(sim):
    ada, ben = sim.players(2)
    await sim.start("spill play", [ada, ben], mode="same spill", pace="relaxed")
    await begin(ada, "List")
    await ada.dm(f"1. {unobvious(sim)[0]}")
    assert "Which game" in said(await ada.press("Wrong game", ada.dms[-1]))
    await sim.advance(TIMER + 2)
    assert "0 of 12" in ada.last_dm


@pytest.mark.parametrize(("right", "streak"), [(1, "3 days in a row"), (0, None)])
async def test_d5_a_streak_needs_a_real_answer(sim, right, streak):
    ada = sim.player()
    for answers in (1, right, 1):
        result = said(await play_list(ada, answers))
        await sim.advance(DAY)
    assert streak in result if streak else "in a row" not in result


async def test_done_typed_in_a_form_in_the_dm_gives_one_result(sim):
    ada = sim.player()
    screen = await ada.press("Play the List", await ada.slash_in_dm("daily"))
    await fill(ada, screen, f"1. {unobvious(sim)[0]}\ndone")
    assert sum("2 of 12" in text_of(message) for message in ada.dms) == 1


async def test_a_bug_in_marking_is_logged_and_the_attempt_still_ends(sim, monkeypatch):
    ada = sim.player()
    screen = await fill(ada, await begin(ada, "List"), numbered(unobvious(sim)[:1]))
    monkeypatch.setattr(ListWork, "marked", lambda *_: 1 / 0)
    screen = await fill(ada, screen, numbered(unobvious(sim)[:2]))
    assert "ZeroDivisionError" in sim.errors.pop()
    assert "2 of 12" in said(await ada.press("Done", screen))
