"""Boards and sharing, with the bot in the chat and without."""

import discord
import pytest

from tests.daily.playing import DAY, begin, play_list, puzzle, unobvious
from tests.support.sim import labels, reply_of, said, text_of


async def board(player):
    return await player.press("Leaderboard", await player.slash("daily"))


@pytest.mark.parametrize("chat", ["group_dm", "server_without_bot"])
async def test_friends_play_and_compare_where_the_bot_is_not(sim, chat):
    where = getattr(sim, chat)()
    ada, ben, cleo = (player.within(where) for player in sim.players(3))
    first = await play_list(ada, right=3)
    assert reply_of(first).message.flags.ephemeral

    post = reply_of(await ada.press("Share", first)).message
    assert not post.flags.ephemeral
    assert "Daily List #32 · 2026-01-01\n🟩🟩🟩⬜⬜⬜\n6 of 12 points" in post.content
    assert not any(answer in post.content for answer in unobvious(sim))
    assert reply_of(await ada.press("Share", first)).message.flags.ephemeral

    assert puzzle(sim, "list").categories[0] not in said(await cleo.press("Play", post))
    posted = reply_of(await cleo.press("Post", await cleo.press("Leaderboard", post))).message
    second = await play_list(ben, right=5)
    assert "🥇 **Ben** · 10\n🥈 Ada · 6" in said(second)
    assert f"{unobvious(sim)[2].lower()} *(Ben, Ada)*" in said(await ben.press("Friends", second))
    refreshed = said(await cleo.press("Refresh", posted))
    assert "Ben" not in text_of(posted) and "🥇 Ben · 10" in refreshed
    assert not sim.sql("SELECT id FROM guilds WHERE id != ?", sim.guild.id)


async def test_a_result_joins_a_board_when_its_player_opens_daily_there(sim):
    ada, ben = sim.players(2)
    await play_list(ada.within(sim.group_dm()), right=2)
    assert "Ada" not in said(await board(ben))
    await ada.slash("daily")
    assert "Ada · 4" in said(await board(ben))
    assert "Ada" not in said(await ben.slash("leaderboard"))


async def test_the_week_adds_up_each_day_once_and_begins_on_monday(sim):
    ada = sim.player()
    for _ in range(2):
        await play_list(ada, right=2)
        await ada.slash("daily")
        await sim.advance(DAY)
    assert "8 · 2 days" in said(await ada.press("This week", await board(ada)))
    await sim.advance(2 * DAY)
    assert "Ada" not in said(await ada.press("This week", await board(ada)))


async def test_in_the_bots_dm_sharing_gives_text_to_copy(sim):
    ada = sim.player()
    await play_list(ada)
    result = await ada.press("My result", await ada.slash_in_dm("daily"))
    shared = await ada.press("Share", result)
    assert said(shared).startswith("Rumpus · Daily List #32") and not labels(reply_of(shared))


async def test_a_barred_member_is_off_the_board_and_cannot_play_there(sim):
    ada, ben = sim.players(2)
    await play_list(ada)
    sim.sql("INSERT INTO bars VALUES (?, ?)", sim.guild.id, ada.id)
    assert "Ada" not in said(await board(ben))
    assert "barred" in said(await ada.slash("daily"))


async def test_a_name_stays_text(sim):
    await play_list(sim.player(nick="@everyone **x**"))
    assert "@\u200beveryone \\*\\*x\\*\\*" in said(await board(sim.player()))


async def test_each_language_has_its_own_attempt_and_board(sim):
    ada = sim.player()
    await play_list(ada)
    spanish = await ada.slash("daily", language="es")
    assert "Play the List" in labels(reply_of(spanish))
    assert "Ada" not in said(await ada.press("Leaderboard", spanish))
    assert "Deadline" in said(await begin(ada, "Spill"))


async def test_a_server_that_allows_no_external_apps_gets_text_to_copy(sim, monkeypatch):
    monkeypatch.setattr(
        discord.Permissions, "text", lambda: discord.Permissions(send_messages=True)
    )
    ada = sim.player().within(sim.server_without_bot())
    shared = reply_of(await ada.press("Share", await play_list(ada))).message
    assert shared.flags.ephemeral and shared.content.startswith("Rumpus · Daily List #32")
    assert "can’t post" in said(await ada.press("Post", await board(ada)))
