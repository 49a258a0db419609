"""Which game a DM goes to."""

from tests.support.scatter import known_list, letter, table
from tests.support.sim import labels, said, text_of


async def two_games(sim, first_pace, second_pace):
    """Ada plays table 1 in Clubhouse and table 2 in Attic."""
    ada, ben = await table(sim, 2, pace=first_pace)
    guild, channel = sim.server("Attic")
    known_list(sim, guild)
    visitors = [sim.visitor(player, guild, channel) for player in (ada, ben)]
    await sim.start("scatter play", visitors, pace=second_pace)
    return ada


async def answers(sim):
    """Ada's first answer at each table."""
    return [(await sim.view(number)).state.sheet(0).answers.get(0) for number in (1, 2)]


async def test_a_dm_with_no_game_open_says_so(sim):
    ada = sim.player()
    await ada.dm("pear")
    assert "no game open" in ada.last_dm
    await ada.slash("scatter play")
    await ada.dm("pear")
    assert "has not started" in ada.last_dm


async def test_in_two_servers_games_a_reply_goes_to_its_prompt(sim):
    ada = await two_games(sim, "live", "live")
    clubhouse, attic = ada.dms
    assert "Clubhouse" in text_of(clubhouse)
    assert "Attic" in text_of(attic)
    await ada.dm("1. quince", reply_to=attic)
    attic_receipt = ada.dms[-1]
    await ada.dm("1. ugli", reply_to=clubhouse)
    assert await answers(sim) == ["ugli", "quince"]
    await ada.dm("1. olive", reply_to=attic_receipt)
    assert await answers(sim) == ["ugli", "olive"]


async def test_otherwise_the_text_is_kept_over_a_restart_and_the_player_is_asked(sim):
    ada = await two_games(sim, "live", "live")
    message = await ada.dm("1. quince")
    assert "Which game" in ada.last_dm
    assert await answers(sim) == [None, None]
    await sim.restart()
    assert "**quince**" in said(await ada.choose("Scattergories Junior in Attic", ada.dms[-1]))
    await ada.edit(message, "1. ugli")
    assert await answers(sim) == [None, "ugli"]


async def test_a_kept_dm_is_judged_by_when_it_was_sent(sim):
    ada = await two_games(sim, "live", "live")
    await sim.advance(119)
    await ada.dm("1. quince")
    await sim.advance(1.5)
    await ada.choose("Scattergories Junior in Club", ada.dms[-1])
    assert await answers(sim) == ["quince", None]


async def test_the_only_short_timer_gets_it_and_wrong_game_moves_it(sim):
    ada = await two_games(sim, "relaxed", "live")
    await ada.dm("1. quince")
    assert await answers(sim) == [None, "quince"]
    assert "Wrong game" in labels(ada.dms[-1])
    await ada.choose("Scattergories Junior in Club", await ada.press("Wrong game", ada.dms[-1]))
    assert await answers(sim) == ["quince", None]


async def test_games_lists_every_server_in_a_dm_and_only_its_own_in_a_server(sim):
    ada = await two_games(sim, "relaxed", "live")
    everywhere, here = said(await ada.user.slash("games")), said(await ada.slash("games"))
    assert everywhere.index("Attic: **your move**") < everywhere.index("Clubhouse: **your move**")
    assert f"/{(await sim.card(2)).id})" in everywhere
    assert "Clubhouse" in here
    assert "Attic" not in here


async def test_a_dm_that_is_just_too_late_for_one_game_does_not_overwrite_another(sim):
    ada = await two_games(sim, "relaxed", "live")
    await ada.dm("1. quince", reply_to=ada.dms[0])
    await ada.dm("1. olive")
    await sim.advance(122)
    await ada.dm("1. ugli")
    assert "it is too late" in ada.last_dm
    assert (await answers(sim))[0] == "quince"


async def test_a_closing_round_waits_for_the_answer_to_which_game(sim):
    ada = await two_games(sim, "live", "live")
    await sim.advance(118)
    await ada.dm("1. quince")
    question = ada.dms[-1]
    await sim.advance(10)
    await ada.choose("Scattergories Junior in Club", question)
    await ada.dm("2. zebra", reply_to=ada.dms[0])
    await sim.advance(11)
    assert "**quince**" in sim.transcript()
    assert "zebra" not in sim.transcript()


async def test_a_reply_to_a_reminder_goes_to_its_game(sim):
    ada = await two_games(sim, "relaxed", "relaxed")
    await sim.advance(80_000)
    [reminder] = [m for m in ada.dms if "⏰" in text_of(m) and "Attic" in text_of(m)]
    await ada.dm("1. quince", reply_to=reminder)
    assert await answers(sim) == [None, "quince"]


async def test_an_unanswered_question_falls_back_and_can_still_be_corrected(sim):
    ada = await two_games(sim, "relaxed", "relaxed")
    await ada.dm("1. 7up")
    assert "it goes to **Scattergories Junior in Clubhouse" in ada.last_dm
    assert "with Ben" in ada.last_dm
    await sim.restart()
    await sim.advance(61)
    assert await answers(sim) == ["7up", None]
    assert "You did not say which game" in ada.last_dm
    await ada.choose("Scattergories Junior in Attic", ada.dms[-1])
    assert await answers(sim) == [None, "7up"]


async def test_an_answered_question_does_not_fall_back(sim):
    ada = await two_games(sim, "relaxed", "relaxed")
    await ada.dm("1. 7up")
    await ada.choose("Scattergories Junior in Attic", ada.dms[-1])
    await sim.advance(61)
    assert await answers(sim) == [None, "7up"]


async def test_a_round_does_not_close_on_an_unanswered_question(sim):
    ada = await two_games(sim, "live", "live")
    await sim.advance(110)
    await ada.dm("1. 7up")
    await sim.advance(21)
    assert "7up" in sim.transcript()


async def test_nobody_is_asked_about_a_game_in_which_they_are_done(sim):
    ada = await two_games(sim, "relaxed", "relaxed")
    await ada.dm("1. 7up\ndone", reply_to=ada.dms[0])
    await ada.dm("1. 5alive")
    assert await answers(sim) == ["7up", "5alive"]
    assert "Wrong game" in labels(ada.dms[-1])


async def test_talk_goes_to_no_game(sim):
    ada = await two_games(sim, "relaxed", "relaxed")
    await ada.dm("brb")
    assert "as talk" in ada.last_dm
    await sim.advance(61)
    assert await answers(sim) == [None, None]


async def test_a_bare_done_follows_the_last_answer(sim):
    ada = await two_games(sim, "relaxed", "live")
    await ada.dm("1. 7up", reply_to=ada.dms[0])
    await ada.dm("done")
    assert [(await sim.view(number)).state.window.done for number in (1, 2)] == [[0], []]


async def test_a_very_late_sealed_sheet_replaces_no_relaxed_one_for_good(sim):
    ada = await two_games(sim, "relaxed", "sealed")
    await ada.dm("1. 7up\n2. 8ball", reply_to=ada.dms[0])
    await ada.press("Open", next(m for m in ada.dms if "Open" in labels(m)))
    await sim.advance(900)
    await ada.dm("1. 5alive")
    await ada.press("Wrong game", ada.dms[-1])
    await sim.advance(61)
    assert (await sim.view(1)).state.sheet(0).answers == {0: "7up", 1: "8ball"}


async def lettered_games(sim, first_pace, second_pace):
    """As `two_games`, on two different letters; gives Ada and a sheet for each."""
    ada, ben = await table(sim, 2, pace=first_pace, letters="ABCDEFGH")
    guild, channel = sim.server("Attic")
    known_list(sim, guild, letters="JKLMNPRS")
    visitors = [sim.visitor(player, guild, channel) for player in (ada, ben)]
    await sim.start("scatter play", visitors, pace=second_pace)
    letters = [await letter(sim, number) for number in (1, 2)]
    return ada, *(f"1. {key}ab\n2. {key}ed\n3. {key}ig" for key in letters)


async def test_the_letter_outweighs_a_short_timer_and_a_guessed_done_closes_nothing(sim):
    ada, first, _ = await lettered_games(sim, "relaxed", "live")
    await ada.dm(f"{first}\ndone")
    assert await answers(sim) == [first.split()[1], None]
    assert [(await sim.view(number)).state.window.done for number in (1, 2)] == [[], []]
    assert f"letter {first[3]}" in said(await ada.slash("games"))


async def test_a_late_sheet_on_the_closed_rounds_letter_is_entered_nowhere(sim):
    ada, first, second = await lettered_games(sim, "relaxed", "sealed")
    await ada.dm(first)
    await ada.press("Open", next(m for m in ada.dms if "Open" in labels(m)))
    await sim.advance(900)
    await ada.dm(second)
    assert "it is too late" in ada.last_dm
    await sim.advance(61)
    assert await answers(sim) == [first.split()[1], None]


async def test_a_last_second_guess_can_be_taken_back_before_the_reveal(sim):
    ada = await two_games(sim, "relaxed", "live")
    await sim.advance(118)
    await ada.dm("1. 7up")
    await sim.advance(8)
    await ada.choose("Scattergories Junior in Club", await ada.press("Wrong game", ada.dms[-1]))
    assert await answers(sim) == ["7up", None]


async def test_a_bare_done_does_not_close_a_round_on_a_doubtful_guess(sim):
    ada = await two_games(sim, "relaxed", "live")
    await ada.dm("1. 7up")
    await ada.dm("done")
    assert [(await sim.view(number)).state.window.done for number in (1, 2)] == [[], []]
    assert "use the buttons" in ada.last_dm


async def test_a_bare_done_counts_after_a_sheet_that_its_letter_has_placed(sim):
    ada, first, _ = await lettered_games(sim, "relaxed", "live")
    await ada.dm(first)
    await ada.dm("done")
    assert [(await sim.view(number)).state.window.done for number in (1, 2)] == [[0], []]
