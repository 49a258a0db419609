"""Every shape of custom id that a release has put on a message still does what it did.

The ids are spelt out here and sent as Discord would send them, whatever today's messages carry.
"""

import json

import discord
from simcord.actors import _dispatch_actor_interaction
from simcord.backend import serializers

from tests.games.spill.table import load_cubes
from tests.support.scatter import configure, known_list, quick_game, reveal, table
from tests.support.sim import controls, reply_of, said


async def send(player, kind, data):
    """On the newest message that the bot has shown in the channel."""
    backend = player.sim.env.backend
    message = list(backend.messages[player.channel.id].values())[-1]
    result = await _dispatch_actor_interaction(
        player.member,
        kind.value,
        player.channel,
        data,
        extra={"message": dict(serializers.message_payload(backend, message))},
        source_message_id=message.id,
    )
    assert result.acknowledged, f"{data['custom_id']} was met by silence"
    assert not player.sim.errors
    return result


async def press(player, custom_id, *chosen):
    """A button, or a select if something is chosen."""
    data = {"custom_id": custom_id, "component_type": 2}
    if chosen:
        data |= {"component_type": 3, "values": [str(value) for value in chosen]}
    return await send(player, discord.InteractionType.component, data)


async def submit(player, custom_id, *texts):
    boxes = [{"type": 4, "custom_id": f"field{n}", "value": text} for n, text in enumerate(texts)]
    data = {"custom_id": custom_id, "components": [{"type": 18, "component": b} for b in boxes]}
    return await send(player, discord.InteractionType.modal_submit, data)


async def at_table(player, verb, *chosen):
    """`t:TABLE:STEP:VERB`, at the newest table's current step."""
    view = await player.sim.view()
    step = view.state.step if view.state else 0
    return await press(player, f"t:{view.table.id}:{step}:{verb}", *chosen)


async def acts(player, verb, *chosen):
    """The kind of the first action that a press adds to the table's log."""
    before = (await player.sim.view()).table
    result = await at_table(player, verb, *chosen)
    query = "SELECT kind FROM actions WHERE table_id = ? AND number = ?"
    logged = player.sim.sql(query, before.id, before.actions + 1)
    assert logged, f"{verb} did nothing: {said(result)}"
    return logged[0][0]


def offers(result):
    """The values in the selects of a reply."""
    found = controls(reply_of(result))
    return [option.value for control in found for option in getattr(control, "options", ())]


async def test_the_lobby(sim):
    ada, ben = sim.players(2)

    async def seats():
        return [(seat.user_id, seat.level, seat.pick) for seat in (await sim.view()).table.seats]

    await ada.slash("ellsworth play")
    await press(ben, "t:1:0:join")
    await press(ben, "t:1:0:level", "hard")
    await press(ada, "t:1:0:computer", "easy")
    assert await seats() == [(ada.id, None, None), (ben.id, None, "hard"), (None, "easy", None)]
    await press(ben, "t:1:0:leave")
    await press(ada, "t:1:0:computer", "none")
    assert await seats() == [(ada.id, None, None)]
    await press(ada, "t:1:0:now")
    assert (await sim.view()).table.status == "playing"


async def test_joining_leaving_and_the_result(sim):
    known_list(sim)
    ada, ben, cleo = sim.players(3)
    await ada.slash("scatter play")
    await press(ben, "t:1:0:join")
    assert await acts(ada, "start") == "games.Retime"
    assert await acts(cleo, "join") == "games.Joined"
    assert controls(reply_of(await at_table(cleo, "leave")))
    assert await acts(cleo, "quit") == "games.Left"
    await quick_game(sim, *(pair := sim.players(2)), pace="relaxed")
    assert "Scattergories" in said(await at_table(pair[0], "share"))
    await at_table(pair[0], "rematch")
    assert (await sim.view()).table.id == 3


async def test_answering_in_scattergories(sim):
    ada, ben = await table(sim, 2)
    assert (await at_table(ada, "form")).modal
    step = (await sim.view()).state.step
    await submit(ada, f"t:1:{step}:said:{sim.now}", "1. quince")
    assert (await sim.view()).state.sheet(0).answers[0] == "quince"
    assert await acts(ada, "more") == "scatter.MoreTime"
    for where, chosen in [("", [5]), (":order", []), (":nowhere", [])]:
        await ben.dm("blorp, snarf")
        token = (await sim.view()).state.sheet(1).token
        assert await acts(ben, f"place:{token}{where}", *chosen) == "scatter.Place"
    assert await acts(ada, "done") == "games.Done"


async def test_the_wild_star(sim, monkeypatch):
    monkeypatch.setattr("bot.games.scatter.deal.roll", lambda *die, **how: "*")
    players = await table(sim, 2, star=True)
    await at_table(players[(await sim.view()).state.roller], "letter:A", "M")
    assert (await sim.view()).state.round.letters[0] == "M"


async def test_the_review_and_a_moderators_ruling(sim):
    players = ada, ben, cleo = await table(sim, 3)
    await reveal(sim, players, "1. quince", "1. brick", "1. ugli")
    assert "0.1" in offers(await at_table(ada, "answers:0"))
    assert "0.1" in offers(await at_table(ada, "answers", 0))
    assert "brick" in said(await at_table(ada, "answer", "0.1"))
    assert offers(await at_table(ada, "others:0.1:0")) == ["0.0", "0.2"]
    assert await acts(ada, "charge:0.1:fit") == "scatter.Challenge"
    assert "brick" in said(await at_table(cleo, "ballot"))
    assert await acts(cleo, "vote:0:1") == "scatter.Vote"
    assert await acts(ben, "charge:0.0:join", "0.2") == "scatter.Challenge"
    assert await acts(ada, "ready") == "scatter.Ready"

    moderator = sim.moderator()
    assert "0.2" in offers(await at_table(moderator, "mod"))
    assert "0.2" in offers(await at_table(moderator, "modanswers:0"))
    assert "ugli" in said(await at_table(moderator, "modanswer", "0.2"))
    assert "0.0" in offers(await at_table(moderator, "modothers:0.2:0"))
    assert await acts(moderator, "modcharge:0.2:fit") == "scatter.Overrule"


async def test_a_sealed_classroom(sim, monkeypatch):
    load_cubes(monkeypatch)
    configure(sim, spill_par=False)
    players = teacher, ben, cleo = sim.players(3)
    await sim.start("spill play", players, mode="classroom", pace="sealed")
    assert await acts(ben, "open") == "games.Unseal"
    assert await acts(cleo, "open:!") == "games.Unseal"
    assert "Cleo" in said(await at_table(teacher, "report:0"))
    assert "Cleo" in said(await at_table(sim.moderator(), "modreport:0"))


async def test_ellsworth(sim, monkeypatch):
    monkeypatch.setattr("cogs.ellsworth.picture.draw", lambda *position: b"board")
    players = sim.players(2)
    await sim.start("ellsworth play", players, auto_spin=False)
    untried = ["choose:0", "reply:0:!"]
    while untried:
        race = (await sim.view()).state.race
        if race.phase == "spin":
            assert await acts(players[race.seat], "spin") == "ellsworth.Spin"
        else:
            assert await acts(players[race.seat], untried.pop()) == "ellsworth.Choose"
    while not any(away := [player.away for player in (await sim.view()).state.players]):
        await sim.skip()
    assert await acts(players[away.index(True)], "back") == "ellsworth.ComeBack"


async def test_moving_a_dm_to_another_game(sim):
    ada, ben = await table(sim, 2, pace="relaxed")
    await sim.start("scatter play", [ada, ben])

    async def answers():
        return [(await sim.view(number)).state.sheet(0).answers.get(0) for number in (1, 2)]

    message = await ada.dm("1. quince")
    await press(ada, f"dm:{message.id}:wrong")
    assert await answers() == [None, None]
    await press(ada, f"dm:{message.id}:which", 1)
    assert await answers() == ["quince", None]


async def test_running_a_table(sim):
    await quick_game(sim, *sim.players(2))
    moderator = sim.moderator()
    ada, ben, cleo = await table(sim, 3, review=60)
    await moderator.slash("rumpus table")

    async def after(custom_id, *chosen):
        await press(moderator, custom_id, *chosen)
        return await sim.view()

    assert cleo.name in said(await press(moderator, "run:2:show"))
    assert "Ada" in said(await press(moderator, "run:2:choose", 1))
    assert (await after("run:2:pause")).table.paused
    assert not (before := await after("run:2:resume")).table.paused
    assert (await press(moderator, "run:2:time")).modal
    await submit(moderator, "run:2:add", "30s")
    assert (await sim.view()).state.deadlines["close"].at == before.state.deadlines["close"].at + 30
    assert (await after("run:2:card")).table.card_id != before.table.card_id
    assert (await after("run:2:remove", cleo.id)).table.people == [ada.id, ben.id]
    await ada.dm("1. quince")
    await after("run:2:end")
    await sim.advance(2)
    assert (await after("run:2:cancel")).state.phase == "review"
    assert (await after("run:2:cancel:sure")).table.status == "cancelled"
    await after("run:1:void")
    assert sim.sql("SELECT DISTINCT void FROM results") == [(0,)]
    await after("run:1:void:sure")
    assert sim.sql("SELECT DISTINCT void FROM results") == [(1,)]


async def test_settings(sim):
    moderator = sim.moderator()
    await moderator.slash("rumpus settings")

    def stored():
        rows = sim.sql("SELECT channel_id, key, value FROM settings")
        return {(channel, key): json.loads(value) for channel, key, value in rows}

    assert "par" in offers(await press(moderator, "set:0:house:section", "spill"))
    assert "rounds" in offers(await press(moderator, "set:0:scatter:show"))
    assert (await press(moderator, "set:0:scatter:edit", "timer")).modal
    await submit(moderator, "set:0:scatter:value:timer", "45")
    await press(moderator, f"set:{sim.channel.id}:house:value:pace", "sealed")
    assert stored() == {(0, "scatter.timer"): 45, (sim.channel.id, "house.pace"): "sealed"}
    await press(moderator, f"set:{sim.channel.id}:house:reset")
    assert stored() == {(0, "scatter.timer"): 45}
    await press(moderator, "set:0:house:preset", "Quick")
    assert stored()[0, "scatter.rounds"] == 1


async def test_packs(sim):
    moderator = sim.moderator()
    await moderator.slash("rumpus settings")

    async def draft():
        preview = await submit(moderator, "pack:typed", "Films", "A villain\nA snack\nA spy")
        return preview._interaction.id

    dropped = await draft()
    assert "A villain" in str((await press(moderator, f"pack:edit:{dropped}")).modal)
    await press(moderator, f"pack:cancel:{dropped}")
    await press(moderator, f"pack:save:{dropped}")
    assert not sim.sql("SELECT name FROM packs")
    await press(moderator, f"pack:save:{await draft()}")
    assert reply_of(await press(moderator, "pack:export", "Films")).attachments
    assert sim.sql("SELECT name FROM packs") == [("Films",)]
    await press(moderator, "pack:remove", "Films")
    assert not sim.sql("SELECT name FROM packs")


async def test_boards_seasons_schedules_votes_and_the_log(sim):
    await quick_game(sim, *sim.players(2))
    moderator = sim.moderator()
    for board in ("main::all:1", "main:scatter:season 1:1"):
        assert "Ada" in said(await press(moderator, f"board:{board}"))
    assert "Ada" in said(await press(moderator, "season:1"))
    await moderator.slash("rumpus schedule", what="spill round", time="09:00")
    await press(moderator, "schedule:remove", 1)
    assert not sim.sql("SELECT * FROM schedules")
    await press(moderator, "votes:clear")
    assert said(await press(moderator, "log:0")).count(f"<@{moderator.id}>") == 4


async def test_me(sim):
    ada, ben = sim.players(2)
    await quick_game(sim, ada, ben)

    def choices():
        return sim.sql("SELECT reminders, dms, zone FROM people WHERE id = ?", ada.id)

    await ada.slash("me")
    await press(ada, "me:reminders:off")
    await press(ada, "me:dms:off")
    assert (await press(ada, "me:times")).modal
    await submit(ada, "me:set", "Europe/London", "22-8")
    assert choices() == [(0, 0, "Europe/London")]
    await press(ada, "me:reminders:on")
    await press(ada, "me:dms:on")
    assert reply_of(await press(ada, "me:export")).attachments
    await press(ada, "me:erase")
    assert choices() == [(1, 1, "Europe/London")]
    await press(ada, "me:erased")
    assert choices() == []
