"""A game written as the first release's manual said still plays, with not a line changed."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.tables.catalogue import games
from bot.tables.replay import replays
from tests.support.sim import said, text_of

pytestmark = pytest.mark.usefixtures("fourth_game")


@pytest.mark.parametrize("pace", ["live", "relaxed", "sealed"])
async def test_it_plays_to_the_end_by_dm_button_and_form(sim, pace):
    players = ada, ben, cleo = sim.players(3)
    await sim.start("hunch play", players, pace=pace)
    secret = (await sim.view()).state.secret
    assert "Which number?" in ada.last_dm
    for player in players:
        await player.press("Open", await sim.card())

    await ada.dm("seven")
    assert "seven is no number {yet}." in ada.last_dm
    await ada.dm(f"{secret} *surely*")
    assert rf"You say {secret} \*surely\*" in ada.last_dm
    assert "Guessed: Ada" in text_of(await sim.card())
    await sim.restart()
    assert "less than 10" in said(await ben.press("Hint", await sim.card()))
    assert "You say 5" in said(await ben.press("Five", await sim.card()))
    form = await ben.press("Answer", await sim.card())
    assert f"You say {secret % 9 + 1}" in said(await ben.submit(form, str(secret % 9 + 1)))
    assert "from 1 to 9" in said(await cleo.submit(await cleo.press("Answer", cleo.dms[0]), "12"))
    for player in players:
        await player.press("Done", await sim.card())
    await sim.advance(2)

    assert sim.post(f"It was {secret}.")
    assert sim.sql("SELECT user_id FROM results ORDER BY place") == [(p.id,) for p in players]
    with closing(sqlite3.connect(sim.database)) as conn:
        assert replays(conn, 1)


async def test_its_queued_events_outlive_a_restart_under_their_folder_and_name(sim):
    ada, ben = sim.players(2)
    await sim.start("hunch play", [ada, ben])
    sim.env.inject_error("POST", f"/channels/{ada.user.dm_channel.id}/messages", times=None)
    await ada.dm("4")
    async with sim.downtime():
        assert sim.sql("SELECT kind FROM outbox WHERE user_id") == [("hunch.Receipt",)]
        sim.env.backend.faults.clear()
    assert "You say 4" in ada.last_dm


async def test_it_has_its_rules_its_line_in_help_and_its_page_of_settings(sim):
    moderator = sim.moderator()
    assert "nearest guess" in said(await moderator.slash("hunch rules"))
    assert "Guess my number {if you can}." in said(await moderator.slash("help"))
    page = await moderator.choose("Hunch", await moderator.slash("rumpus settings"))
    await moderator.submit(await moderator.choose("Timer", page), "45")
    await sim.start("hunch play", sim.players(2))
    assert (await sim.view()).state.window.timer == 45


async def test_it_is_dealt_the_servers_packs_and_its_votes_are_cleared(
    sim, fourth_game, monkeypatch
):
    dealt, start = [], fourth_game.start
    monkeypatch.setattr(fourth_game, "rulings", "hunches")
    monkeypatch.setattr(
        fourth_game, "start", lambda *given: dealt.append(given[0]) or start(*given)
    )
    moderator = sim.moderator()
    await moderator.press("Save", await moderator.slash("rumpus pack add", file=("a.txt", b"Odd")))
    await sim.start("hunch play", sim.players(2))
    assert dealt[0].content.lists[0].categories == ("Odd",)

    sim.sql(f"INSERT INTO memory VALUES ({sim.guild.id}, 'hunches', 'seven', 'lucky')")
    votes = await moderator.slash("rumpus votes")
    assert "remembers 1 ruling," in said(votes)
    assert "Cleared 1" in said(await moderator.press("Clear", votes))


def test_packs_and_moderation_name_no_game():
    names = [name.lower() for key, game in games().items() for name in (key, game.title)]
    root = Path(__file__).parents[2]
    for path in [*root.glob("bot/packs/*.py"), *root.glob("cogs/moderation/*.py")]:
        source = path.read_text(encoding="utf-8").lower()
        assert [name for name in names if name in source] == [], path
