"""Skipping, and keeping games over a restart, with the real bot."""

import pytest

from bot.playground.offers import words
from bot.playground.snapshot import snapshot
from bot.playground.world import Refused
from tests.playground.party import open_party


async def test_skip_ignores_a_sealed_timer_whose_player_is_done(tmp_path):
    async with open_party(tmp_path / "play.db") as party:
        await party.start("/scatter play pace:sealed")
        await party.press("Ada", "open")
        assert party.world.stops[0].at < party.world.now + 3600
        await party.dm("Ada", "1. walrus")
        await party.press("Ada", "done")
        assert party.world.stops[0].at > party.world.now + 3600


async def test_skip_stops_at_a_reminder_and_then_at_the_deadline(tmp_path):
    async with open_party(tmp_path / "play.db") as party:
        await party.start("/scatter play pace:relaxed")
        await party.dm("Ada", "1. walrus")
        assert [stop.what for stop in party.world.stops] == ["reminder", "deadline"]
        before = len(party.dms(party.players["Ben"]))
        await party.skip()
        assert len(party.dms(party.players["Ben"])) == before + 1
        assert "walrus" not in party.transcript
        await party.skip()
        assert "walrus" in party.transcript


async def test_skip_does_not_close_a_lobby(tmp_path):
    async with open_party(tmp_path / "play.db") as party:
        await party.command("Ada", "/scatter play")
        with pytest.raises(Refused, match="Nothing is counting down"):
            await party.skip()


async def test_games_cards_pictures_and_the_clock_come_back(tmp_path):
    database, journal = tmp_path / "play.db", tmp_path / "play.db.chat"
    journal.touch()
    async with open_party(database, journal) as party:
        await party.start("/spill play pace:relaxed")
        await party.skip()
        await party.start("/scatter play")
        await party.dm("Ada", "1. walrus")
        before = snapshot(party.world)
    with journal.open("ab") as file:
        file.write(b'{"lead": 0, "mess')

    async with open_party(database, journal) as party:
        after = snapshot(party.world)
        assert after["now"] >= before["now"]
        for key in ("players", "channels", "starters"):
            assert after[key] == before[key]
        for channel, messages in before["messages"].items():
            assert {it["id"] for it in messages} <= {it["id"] for it in after["messages"][channel]}
        pictures = [file for message in party.public for file in message.attachments]
        assert party.world.backend.cdn.get(pictures[0]["url"]).startswith(b"\x89PNG")
        await party.press("Ada", "done")
        await party.press("Ben", "done")
        assert "walrus" in party.transcript

    async with open_party(database, journal) as party:
        assert any("walrus" in words(message) for message in party.public)


async def test_the_ids_that_kept_databases_hold_do_not_change(tmp_path):
    async with open_party(tmp_path / "play.db") as party:
        world = party.world
        last = world.guests.members[-1].user.dm_channel
        assert (world.guild.id, world.channel.id, last.id) == (
            1456074443980800002,
            1456074443980800005,
            1456074443980800054,
        )
