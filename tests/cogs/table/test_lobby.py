"""Opening, joining and starting a table; rematches."""

import discord

from cogs.responder import Responder
from tests.support.scatter import configure, known_list, play_round, quick_game, table
from tests.support.sim import labels, said, simulate, text_of


async def test_one_command_opens_a_lobby_that_is_edited_in_place(sim):
    ada, ben = sim.players(2)
    opened = await ada.slash("scatter play")
    assert labels(opened.response)[:3] == ["Join", "Leave", "Start"]
    await ben.press("Join")
    assert "already at this table" in said(await ben.press("Join"))
    assert "Only the host" in said(await ben.press("Start"))
    assert "Ada and Ben" in text_of(await sim.card())
    await ada.press("Leave")
    assert "Ben starts the game" in text_of(await sim.card())
    assert len(sim.messages()) == 1
    assert ada.dms == ben.dms == []


async def test_a_moderator_can_start_a_table_they_are_not_at(sim):
    known_list(sim)
    ada, ben = sim.players(2)
    await ada.slash("scatter play")
    await ben.press("Join")
    await sim.moderator().press("Start")
    assert "Round 1 of 2" in ben.last_dm


async def test_computers_can_be_added_and_removed(sim):
    ada = sim.player()
    await ada.slash("scatter play")
    await ada.choose("Add a hard")
    assert "Sprocket 🤖 (hard)" in text_of(await sim.card())
    await ada.choose("Remove")
    assert "🤖" not in text_of(await sim.card())


async def test_an_abandoned_or_emptied_lobby_closes(sim):
    ada = sim.player()
    await ada.slash("scatter play")
    await sim.advance(20 * 60 + 1)
    await ada.slash("scatter play")
    await ada.press("Leave")
    assert sim.transcript().count("closed before it started") == 2
    assert sim.sql("SELECT count(*) FROM tables WHERE due NOT NULL") == [(0,)]


async def test_bad_options_and_a_missing_permission_are_named(sim):
    ada = sim.player()
    assert "as a length of time" in said(await ada.slash("scatter play", timer="soon"))
    assert "from 15 seconds up to 30 minutes" in said(await ada.slash("scatter play", timer="5"))
    assert "set pace" in said(await ada.slash("scatter play", window="2 days"))
    deny = {sim.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    shut = sim.guild.create_text_channel("shut", overwrites=deny)
    assert "Embed Links" in said(await ada.slash("scatter play", channel=shut))
    assert sim.sql("SELECT count(*) FROM tables") == [(0,)]


async def test_leaving_a_game_is_confirmed_and_takes_last_place(sim):
    ada, ben, _ = players = await table(sim, letters="ABCDEFGH")
    await play_round(sim, players, "1. quince\n2. zebra", "1. ugli")
    await ada.press("Leave the game", await ada.press("Leave"))
    assert "cannot rejoin" in said(await ada.press("Join"))
    await play_round(sim, [ben])
    assert "🥉 **Ada** (left) · 2 points" in sim.post("final result")
    assert "Ben wins" in sim.post("final result")


async def test_rematches_keep_a_total_for_the_night(sim):
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben)
    finale = sim.messages()[-1]
    await ben.press("Rematch", finale)
    await ada.press("Rematch", finale)
    await ben.press("Start")
    await play_round(sim, [ada], "1. quince\n2. zebra")
    assert "Tonight, after 2 games: Ada (2 wins) · Ben (0 wins)" in sim.post("final result")
    assert "gone ahead" in said(await ben.press("Rematch", finale))


async def test_a_server_is_not_dealt_a_category_again_until_it_has_seen_the_others(sim):
    configure(sim, scatter_star=False)
    players = sim.players(2)
    dealt = set()
    for _ in range(12):
        await sim.start("scatter play", players)
        dealt.update((await sim.view()).state.categories)
    assert len(dealt) == 12 * 6


async def test_the_same_seed_deals_the_same_game(tmp_path):
    async def deal(name, seed):
        async with simulate(tmp_path / name, seed) as sim:
            await sim.start("scatter play", sim.players(2))
            return (await sim.view()).state

    assert await deal("a", 5) == await deal("b", 5) != await deal("c", 6)


async def test_help_and_rules_name_every_game(sim):
    ada = sim.player()
    for game in ("scatter", "spill", "ellsworth"):
        assert f"/{game} play" in said(await ada.user.slash("help"))
        assert len(said(await ada.slash(f"{game} rules"))) > 300


async def test_when_a_rival_walks_out_the_last_player_wins_at_once(sim):
    ada, ben = await table(sim, 2)
    await ada.dm("1. quince")
    await ben.press("Leave the game", await ben.press("Leave"))
    assert "**quince**" in sim.transcript()
    assert "Ada wins" in sim.post("final result")


async def test_a_rematch_keeps_the_commands_choices_and_takes_new_settings(sim):
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben, timer="45")
    configure(sim, scatter_rounds=3, scatter_timer=90)
    await ada.press("Rematch")
    assert "3 rounds · 6 categories · timer 45 seconds" in text_of(await sim.card())


async def test_a_slow_command_is_held_and_its_refusal_is_still_private(sim, monkeypatch):
    write = Responder.write

    async def slow_write(responder, change):
        await responder.hold()
        return await write(responder, change)

    monkeypatch.setattr(Responder, "write", slow_write)
    ada = sim.player()
    refused = await ada.slash("scatter play", timer="5")
    assert refused.followups[0].ephemeral
    assert "from 15 seconds" in said(refused)
    assert sim.messages() == []
    await ada.slash("scatter play")
    await sim.player().press("Join")
    assert ["Ada and Ben" in text_of(message) for message in sim.messages()] == [True]
