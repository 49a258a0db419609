import json

from tests.daily.playing import DAY, begin, play_list, unobvious
from tests.daily.test_nudges import ask
from tests.support.sim import labels, reply_of, said

TABLES = ("daily_attempts", "daily_boards", "nudges", "ladder")


async def erase(player):
    await player.press("Erase", await player.press("Erase", await player.slash("me")))


async def test_export_has_the_answers_boards_and_nudge_and_is_private_in_a_group(sim):
    ada = sim.player().within(sim.group_dm())
    await play_list(ada, right=2)
    await ask(ada, "09:00")
    message = reply_of(await ada.press("Export", await ada.slash("me"))).message
    data = json.loads(await message.attachments[0].read())
    assert message.flags.ephemeral
    assert [(d["date"], d["answers"]) for d in data["dailies"]] == [
        ("2026-01-01", unobvious(sim)[:2])
    ]
    assert data["daily_boards"][0]["name"] == "Ada" and data["nudge"]["hour"] == 9


async def test_erasing_leaves_only_a_hash_which_bars_a_second_look_and_then_goes(sim):
    ada = sim.player()
    stale = await ada.slash("daily")
    await play_list(ada)
    await ask(ada, "09:00")
    await begin(ada, "Spill")
    await erase(ada)

    assert not any(sim.sql(f"SELECT * FROM {table}") for table in TABLES)
    assert not any("Play" in label for label in labels(reply_of(await ada.slash("daily"))))
    assert "before erasing" in said(await ada.press("Play the List", stale))
    await sim.advance(DAY + 11 * 3600)
    assert len(sim.sql("SELECT * FROM daily_erased")) == 2
    assert "Deadline" in said(await begin(ada, "List"))
    await sim.advance(3601)
    assert not sim.sql("SELECT * FROM daily_erased")


async def test_answers_and_boards_go_after_30_days_and_scores_stay(sim):
    await play_list(sim.player())
    await sim.advance(30 * DAY + 1)
    assert sim.sql("SELECT points, body FROM daily_attempts") == [(12, None)]
    assert not sim.sql("SELECT * FROM daily_boards") + sim.sql("SELECT * FROM daily_puzzles")
