"""The settings panel, and what the settings do."""

from typing import Literal

import discord
import pytest
from pydantic import Field, create_model

from bot.games.contract import Options
from bot.tables import setting_schema
from bot.tables.catalogue import games
from bot.tables.settings import House
from cogs.moderation.fields import Setting
from cogs.moderation.panel import AT_ONCE
from tests.support.scatter import known_list, reveal, table
from tests.support.sim import controls, reply_of, said


async def page(mod, section=None, *, here=False):
    panel = await mod.slash("rumpus settings")
    panel = await mod.choose(section, panel) if section else panel
    return await mod.press("This channel only", panel) if here else panel


async def type_in(mod, panel, setting, text):
    return await mod.submit(await mod.choose(setting, panel), text)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("90", "1 minute 30 seconds"), ("90s", "1 minute 30 seconds"), ("2 min", "2 minutes")],
)
async def test_a_timer_is_typed_as_people_type_it(sim, typed, shown):
    mod = sim.moderator()
    assert f"**Timer:** {shown} ✏️" in said(
        await type_in(mod, await page(mod, "Scatter"), "Timer", typed)
    )
    assert f"timer {shown}" in said(await mod.slash("scatter play"))


@pytest.mark.parametrize(
    ("setting", "typed", "reason"),
    [
        ("Timer", "2 days", "up to 30 minutes"),
        ("Rounds", "two", "a whole number. Choose from 1 up to 5"),
        ("The die", "abc", "at least 8"),
        ("The die", "a-z", "each written out"),
    ],
)
async def test_a_bad_value_is_explained_and_changes_nothing(sim, setting, typed, reason):
    mod = sim.moderator()
    assert reason in said(await type_in(mod, await page(mod, "Scatter"), setting, typed))
    assert sim.sql("SELECT * FROM settings") == []


async def test_every_setting_of_every_section_can_be_opened_and_saved(sim):
    mod = sim.moderator()
    models = {"House": House} | {game.title: game.options_type for game in games().values()}
    sections = {section: Setting.all_of(model) for section, model in models.items()}
    for section, fields in sections.items():
        for name, field in fields.items():
            panel = reply_of(await page(mod, section)).message
            for _ in range(list(fields).index(name) // AT_ONCE):
                panel = reply_of(await mod.press("More settings", panel)).message
            editor = await mod.member.select(panel, [name], custom_id=controls(panel)[1].custom_id)
            if editor.modal:
                editor = await mod.submit(
                    editor, editor.modal["components"][0]["component"]["value"]
                )
            elif not reply_of(editor).embeds:
                options = getattr(controls(reply_of(editor))[0], "options", [])
                editor = await mod.select(editor, *(option.value for option in options[:1]))
            assert f"**{field.title}:**" in said(editor)
    assert len(sim.sql("SELECT * FROM settings")) == sum(map(len, sections.values()))


async def test_a_channel_overrides_the_server_and_a_running_game_keeps_its_own(sim):
    players = await table(sim, 2)
    mod, other = sim.moderator(), sim.guild.create_text_channel("other")
    await type_in(mod, await page(mod, "Scatter"), "Categories", "3")
    panel = await type_in(mod, await page(mod, "Scatter", here=True), "Categories", "8")
    assert "8 categories" in said(await mod.slash("scatter play"))
    assert "3 categories" in said(await mod.slash("scatter play", channel=other))
    await mod.press("Reset", panel)
    assert "3 categories" in said(await mod.slash("scatter play"))
    await sim.advance(125)
    assert "Round 2 of 2" in players[0].last_dm
    assert "6. A drink" in players[0].last_dm


async def test_presets_set_every_game_and_classic_undoes_them(sim):
    mod = sim.moderator()
    for preset in ("Easy", "Classroom", "Quick"):
        await mod.choose(preset, await page(mod))
    assert "1 round · 6 categories · timer 1 minute" in said(await mod.slash("scatter play"))
    assert {key.split(".")[0] for (key,) in sim.sql("SELECT key FROM settings")} == set(games())
    await mod.choose("Classic", await page(mod, here=True))
    assert "2 rounds · 6 categories · timer 2 minutes" in said(await mod.slash("scatter play"))


async def test_allowed_games_channels_and_starters(sim):
    mod, ada = sim.moderator(), sim.player()
    hosts, other = sim.guild.create_role("Hosts"), sim.guild.create_text_channel("other")
    await mod.select(await mod.choose("Allowed games", await page(mod)), "scatter")
    await mod.select(await mod.choose("Allowed channels", await page(mod)), sim.channel)
    assert "turned off" in said(await ada.slash("spill play"))
    assert "not played in this channel" in said(await ada.slash("scatter play", channel=other))
    assert f"<#{sim.channel.id}>" in said(await ada.slash("help"))
    await mod.choose("role", await mod.choose("Who may start", await page(mod)))
    await mod.select(await mod.choose("Starting role", await page(mod)), hosts)
    assert "starting role" in said(await ada.slash("scatter play"))
    assert "Players (1" in said(await sim.player(roles=[hosts]).slash("scatter play"))


async def test_the_chosen_role_moderates_until_it_is_taken_away(sim):
    mod, helpers = sim.moderator(), sim.guild.create_role("Helpers")
    helper = sim.player(roles=[helpers])
    await mod.select(await mod.choose("Moderator role", await page(mod)), helpers)
    panel = reply_of(await page(helper)).message
    picker = await helper.choose("Moderator role", await page(helper))
    assert "Only a member with Manage Server" in said(await helper.select(picker))
    await mod.select(await mod.choose("Moderator role", await page(mod)))
    assert "for moderators" in said(await helper.choose("Quick", panel))


@pytest.mark.parametrize(("level", "shown"), [("slurs", True), ("strict", False)])
async def test_the_filter_masks_what_the_bot_repeats(sim, level, shown):
    known_list(sim)
    mod = sim.moderator()
    await mod.choose(level, await mod.choose("Filter", await page(mod)))
    players = await table(sim, 2)
    await reveal(sim, players, "1. shit\n2. faggot")
    assert ("shit" in sim.transcript()) == shown
    assert "faggot" not in sim.transcript() + players[0].last_dm


class Flavoured(Options):
    flavours: list[Literal["sweet", "sour", "hot"]] = Field(
        [], title="Flavours", json_schema_extra={"labels": {"hot": "Spicy"}, "empty": "plain"}
    )


async def test_a_list_of_literals_is_a_multiple_choice_with_labels(sim, monkeypatch):
    monkeypatch.setattr(games()["spill"], "options_type", Flavoured)
    mod = sim.moderator()
    panel = await page(mod, "Spill")
    assert "**Flavours:** plain" in said(panel)
    panel = await mod.select(await mod.choose("Flavours", panel), "hot", "sweet")
    assert "**Flavours:** sweet and Spicy ✏️" in said(panel)
    assert "**Flavours:** plain" in said(await mod.select(await mod.choose("Flavours", panel)))
    schema = Flavoured.model_json_schema()["properties"]["flavours"]
    assert list(setting_schema.choices(schema).values()) == ["sweet", "sour", "Spicy"]


async def test_a_long_page_comes_in_parts_and_stays_on_the_one_in_use(sim, monkeypatch):
    fields = {f"s{n}": (bool, Field(False, title=f"Switch {n}")) for n in range(30)}
    model = create_model("Many", __base__=Options, **fields)
    monkeypatch.setattr(games()["spill"], "options_type", model)
    mod = sim.moderator()
    panel = await page(mod, "Spill")
    assert "Switch 19" in said(panel) and "Switch 20" not in said(panel)
    panel = await mod.choose("Switch 29", await mod.press("More settings", panel))
    assert "**Switch 29:** on" in said(panel)
    assert "**Switch 0:** off" in said(await mod.press("More settings", panel))


async def test_a_games_own_preset_leaves_the_other_games_alone(sim, monkeypatch):
    monkeypatch.setattr(games()["spill"], "presets", {"Marathon": {"target": 900}})
    mod = sim.moderator()
    await type_in(mod, await page(mod, "Scatter"), "Timer", "90")
    await mod.choose("Marathon", await page(mod))
    assert dict(sim.sql("SELECT key, value FROM settings")) == {
        "scatter.timer": "90",
        "spill.target": "900",
    }


async def test_a_zone_is_shown_with_its_time_asked_about_and_kept_by_reset(sim):
    mod = sim.moderator()
    assert "could be" in said(await type_in(mod, await page(mod), "Time zone", "Australia"))
    panel = await type_in(mod, await page(mod), "Time zone", "GMT+2")
    assert f"UTC+2, where it is now {(int(sim.now // 3600) + 2) % 24:02}:" in said(panel)
    panel = await mod.press("Reset", await mod.choose("strict", await mod.choose("Filter", panel)))
    assert "except for Time zone" in said(panel) and "**Time zone:** UTC+2" in said(panel)
    assert "**Filter:** slurs" in said(panel)


async def test_a_channel_can_have_a_language_of_its_own(sim):
    mod = sim.moderator()
    await mod.choose("English", await mod.choose("Language", await page(mod, here=True)))
    assert "**Language:** auto" in said(await page(mod))
    assert sim.sql("SELECT * FROM settings") == [
        (sim.guild.id, sim.channel.id, "house.language", '"en"')
    ]


async def test_voice_and_forum_channels_can_be_allowed(sim):
    mod = sim.moderator()
    picker = controls(reply_of(await mod.choose("Allowed channels", await page(mod))))[0]
    assert {discord.ChannelType.voice, discord.ChannelType.forum} <= set(picker.channel_types)
