"""The dailies in `/stats`, `/games` and `/help`, and what is offered where the bot is not."""

from bot.daily import days
from bot.games.spill.crossword import Vocabulary
from tests.daily.playing import DAY, begin, play_list
from tests.support.sim import said


async def test_only_four_commands_come_with_a_user_install(sim):
    described = [command.to_dict(sim.bot.tree) for command in sim.bot.tree.get_commands()]
    theirs = {each["name"] for each in described if 1 in each["integration_types"]}
    assert theirs == {"daily", "stats", "me", "help"}
    for chat in (sim.group_dm(), sim.server_without_bot()):
        text = said(await sim.player().within(chat).slash("help"))
        assert "/daily" in text and "/scatter" not in text


async def test_stats_show_streaks_and_a_trend_in_any_chat(sim):
    ada = sim.player()
    for right in (1, 3, 0, 6):
        await play_list(ada, right)
        await sim.advance(DAY)
    for shown in (ada.slash_in_dm("stats"), ada.within(sim.group_dm()).slash("stats")):
        assert "3 days · 🔥 streak 1, longest 2\n`▂▅█` 55% of the points" in said(await shown)


async def test_somebody_elses_dailies_show_only_where_they_are_on_the_board(sim):
    ada, ben = sim.players(2)
    await play_list(ada.within(sim.group_dm()))
    assert "streak" not in said(await ben.slash("stats", member=ada.member))
    await ada.slash("daily")
    assert "streak 1" in said(await ben.slash("stats", member=ada.member))


async def test_games_lists_scheduled_rounds_and_dailies(sim):
    mod, ada = sim.moderator(), sim.player()
    await mod.slash("rumpus schedule", what="spill round", time="09:00")
    await sim.advance(9 * 3600 + 1)
    await begin(ada, "List")
    text = said(await ada.slash("games"))
    assert "[Daily Spill](" in text and "open to all" in text and "Nothing is open" not in text
    assert "Daily Spill #32" in text and "Daily List #32 · `/daily` · **your move**" in text


def test_a_streak_lasts_through_today_and_counts_a_day_played_ahead():
    assert [days.streak({5, 6, 7}, today) for today in (6, 7, 8, 9)] == [3, 3, 3, 0]


async def test_a_scheduled_rounds_share_is_dated_and_its_streak_needs_a_real_answer(sim):
    mod, (ada, ben) = sim.moderator(), sim.players(2)
    await mod.slash("rumpus schedule", what="spill round", time="09:00")
    await sim.advance(9 * 3600 + 1)
    for _ in range(2):
        for player in (ada, ben):
            await player.press("Open")
        await ada.dm(Vocabulary().offered((await sim.view()).state.round.letters)[-1])
        await ben.dm("done")
        await sim.advance(DAY)
    hers, his = [said(await player.press("My result")) for player in (ada, ben)]
    assert "Daily Spill · 2026-01-02" in hers
    assert "2 days in a row" in hers and "in a row" not in his
    assert "in a row" not in said(await ben.slash("stats"))
