"""Running a table, and who may."""

from tests.support.scatter import play_round, quick_game, reveal, table
from tests.support.sim import controls, reply_of, said, text_of


async def do(mod, label):
    return await mod.press(label, await mod.slash("rumpus table"))


async def time_left(sim):
    return (await sim.view()).state.deadlines["close"].at - sim.now


async def test_a_pause_stops_the_clock_over_a_restart_and_loses_no_answer(sim):
    ada, _ = await table(sim, 2)
    mod = sim.moderator()
    await sim.advance(20)
    await do(mod, "Pause")
    await sim.advance(5000)
    await sim.restart()
    await ada.dm("1. quince")
    assert "Paused" in text_of(await sim.card())
    assert "paused" in said(await ada.press("Done"))
    await do(mod, "Resume")
    assert await time_left(sim) == 100
    await sim.skip()
    assert "**quince**" in sim.transcript()


async def test_adding_time_ending_the_round_removing_a_player_and_cancelling(sim):
    ada, _, cleo = await table(sim)
    mod = sim.moderator()
    await mod.submit(await do(mod, "Add time"), "1m30")
    assert await time_left(sim) == 210
    await ada.dm("1. quince")
    await mod.choose("Cleo", await mod.slash("rumpus table"))
    await do(mod, "End the round")
    assert "**quince**" in sim.transcript()
    await mod.press("Cancel the game", await do(mod, "Cancel"))
    assert "was called off" in text_of(await sim.card())
    assert sim.sql("SELECT * FROM results") == []
    log = said(await mod.slash("rumpus log")).splitlines()[1:]
    assert [line.split(f"<@{mod.id}> ")[1] for line in log] == [
        "cancelled the game at table 1",
        "ended the round at table 1",
        f"removed <@{cleo.id}> at table 1",
        "added 1 minute 30 seconds at table 1",
    ]


async def test_a_barred_member_leaves_their_games_and_cannot_play_until_it_is_lifted(sim):
    ada, _, cleo = await table(sim, rounds=1)
    mod = sim.moderator()
    await mod.slash("rumpus bar", member=cleo.member)
    await play_round(sim, [ada], "1. quince")
    assert "**Cleo** (left)" in sim.post("final result")
    assert "barred" in said(await cleo.slash("scatter play"))
    await ada.slash("scatter play")
    assert "barred" in said(await cleo.press("Join"))
    await mod.slash("rumpus bar", member=cleo.member, lift=True)
    await cleo.press("Join")
    assert "Ada and Cleo" in text_of(await sim.card())


async def test_voiding_a_game_leaves_the_leaderboard_as_if_it_had_not_been_played(sim):
    ada, ben, cleo, dev = sim.players(4)
    await quick_game(sim, ada, ben)
    await quick_game(sim, ben, ada)
    await quick_game(sim, cleo, dev)
    mod = sim.moderator()
    await mod.press("Void the", await mod.press("Void", await mod.slash("rumpus table", number=1)))
    rows = said(await ada.slash("leaderboard")).splitlines()[2:]
    scores = {row.split("**")[1]: row.split("**")[2] for row in rows}
    assert scores["Ben"] == scores["Cleo"] != scores["Ada"] == scores["Dev"]


async def test_another_servers_moderator_cannot_see_or_touch_a_table(sim):
    ada, _ = await table(sim, 2)
    stranger = sim.visitor(ada, *sim.server("Attic"), moderator=True)
    assert "no table with that number" in said(await stranger.slash("rumpus table", number=1))
    assert "Nothing yet" in said(await stranger.slash("rumpus log"))


async def test_every_moderators_command_is_refused_to_an_ordinary_member(sim):
    ada, ben = await table(sim, 2)
    needs = {"member": ben.member, "name": "Test", "words": "zebra", "pack": "Test"}
    leaves = [
        c for c in sim.bot.tree.get_command("rumpus").walk_commands() if hasattr(c, "callback")
    ]
    assert len(leaves) >= 10
    for command in leaves:
        options = {p.name: needs[p.name] for p in command.parameters if p.required}
        assert "for moderators" in said(await ada.slash(command.qualified_name, **options))
    assert sim.sql("SELECT * FROM log") == []


async def test_every_control_on_an_open_panel_is_refused_once_the_role_is_gone(sim):
    players = sim.players(2)
    mod = sim.moderator()
    await quick_game(sim, *players)
    await reveal(sim, await table(sim, review=60), "1. quince")
    sim.sql("INSERT INTO memory VALUES (?, 'rulings', 'fit a b', 'no')", sim.guild.id)
    commands = ("settings", "table", "season", "votes")
    panels = [await mod.slash(f"rumpus {name}") for name in commands]
    panels.append(await mod.slash("rumpus table", number=1))
    panels.append(await mod.slash("rumpus schedule", what="scatter round", time="19:00"))
    panels.append(await do(mod, "Cancel"))
    panels.append(await do(mod, "Overrule"))
    form = await do(mod, "Add time")
    sim.env.backend.get_member(sim.guild.id, mod.id).role_ids.clear()
    before = sim.sql("SELECT count(*) FROM log UNION ALL SELECT sum(version) FROM tables")
    results = [await mod.submit(form, "1 min")]
    for message in (reply_of(panel).message for panel in panels):
        for item in controls(message):
            if options := getattr(item, "options", None):
                press = mod.member.select(message, [options[0].value], custom_id=item.custom_id)
            else:
                press = mod.member.click(message, custom_id=item.custom_id)
            results.append(await press)
    assert len(results) > 20
    assert all("for moderators" in said(result) for result in results)
    assert sim.sql("SELECT count(*) FROM log UNION ALL SELECT sum(version) FROM tables") == before
