"""`/rumpus pack`, through the cog."""

import aiohttp
import discord
import pytest

from bot.packs import read_file
from cogs.moderation import packs
from db.packs import DRAFTS_KEPT
from tests.support.scatter import configure
from tests.support.sim import labels, reply_of, said

SEA = ["A fish", "A boat", "off", "007", "A port", "A shell"]
CSV = ("list,category\n" + "".join(f"Sea,{category}\n" for category in SEA)).encode()
REFUSED = "That is for moderators"


async def upload(mod, data=CSV, filename="Sea.csv", **options):
    return await mod.slash("rumpus pack add", file=(filename, data), **options)


async def add(mod, *file, **options):
    return await mod.press("Save", await upload(mod, *file, **options))


async def attached(result):
    [file] = reply_of(result).message.attachments
    return read_file(await file.read(), file.filename).pack


def names(sim):
    return [name for (name,) in sim.sql("SELECT name FROM packs")]


async def test_a_file_is_previewed_then_saved_and_logged_even_across_a_restart(sim):
    mod = sim.moderator()
    preview = await upload(mod)
    assert "6 categories · 1 list" in said(preview) and "• 007" in said(preview)
    assert names(sim) == []
    await sim.restart()
    assert "Saved **Sea**" in said(await mod.press("Save", preview))
    assert "**Sea** · 6 categories" in said(await mod.slash("rumpus pack list"))
    assert "added the pack “Sea”" in said(await mod.slash("rumpus log"))
    assert sim.messages() == []


async def test_scattergories_is_dealt_from_a_pack(sim):
    await add(sim.moderator())
    configure(sim, scatter_lists="server", scatter_star=False)
    ada, ben = sim.players(2)
    await sim.start("scatter play", [ada, ben])
    assert [category for category in SEA if category not in ben.last_dm] == []


async def test_ellsworth_is_dealt_from_a_deck(sim):
    deck = "".join(f"Our riddle {number}? | yes | no | off\n" for number in range(13))
    await add(sim.moderator(), deck.encode(), "Riddles.txt")
    await sim.start("ellsworth play", sim.players(2))
    assert "Our riddle" in (await sim.view()).state.to_json()


async def test_a_form_with_a_bad_row_comes_back_as_typed_and_text_stays_text(sim):
    mod, typed = sim.moderator(), "@everyone ~~cat~~\nWhy? | a"
    refused = await mod.submit(await mod.slash("rumpus pack add"), "Mine", typed)
    assert "Row 2" in said(refused) and labels(reply_of(refused))[:2] == ["Save the rest", "Edit"]
    form = await mod.press("Edit", refused)
    assert [row["component"]["value"] for row in form.modal["components"]] == ["Mine", typed]
    preview = await mod.submit(form, "Mine", typed + " | b | c")
    assert "@\u200beveryone \\~\\~cat\\~\\~" in said(preview) and "✅ a" in said(preview)
    await mod.press("Save", preview)
    assert names(sim) == ["Mine"]


async def test_a_form_with_no_good_row_can_only_be_edited(sim):
    mod = sim.moderator()
    refused = await mod.submit(await mod.slash("rumpus pack add"), "Mine", "Why? | a")
    assert "Row 1" in said(refused) and labels(reply_of(refused)) == ["Edit"]


async def test_bad_rows_are_listed_and_the_rest_can_be_saved(sim):
    mod = sim.moderator()
    rows = [f"Riddle {n}?,yes,no,maybe,{'Z' if n % 2 else 'A'}" for n in range(10)]
    deck = "\n".join(["question,option 1,option 2,option 3,answer", *rows])
    preview = await upload(mod, deck.encode())
    assert "5 rows will be left out" in said(preview) and "Row 3: The answer “Z”" in said(preview)
    [faults] = reply_of(preview).message.attachments
    assert b"Row 11:" in await faults.read()
    await mod.press("Save the rest", preview)
    assert "5 questions" in said(await mod.slash("rumpus pack list"))


@pytest.mark.parametrize("name", ["Mum's Quiz: Part 1", "Añejo_1", "=1+1", "R&amp;B"])
async def test_an_export_comes_back_as_the_same_pack(sim, name):
    mod = sim.moderator()
    await add(mod, name=name)
    exported = await mod.choose(name, await mod.slash("rumpus pack export"))
    [file] = reply_of(exported).message.attachments
    await add(mod, await file.read(), file.filename)
    assert names(sim) == [name]


@pytest.mark.parametrize("fault", [TimeoutError(), aiohttp.ClientPayloadError()])
async def test_a_download_that_times_out_or_fails_is_answered(sim, monkeypatch, fault):
    async def read(_):
        raise fault

    monkeypatch.setattr(discord.Attachment, "read", read)
    assert "attach it again" in said(await upload(sim.moderator()))


async def test_cancel_and_a_bad_file_save_nothing(sim):
    mod = sim.moderator()
    assert "Nothing was saved" in said(await mod.press("Cancel", await upload(mod)))
    assert "Row 2" in said(await upload(mod, b"list,category\nSea,a,b"))
    assert "over 2 MB" in said(await upload(mod, b"x" * 2_100_000))
    assert names(sim) == sim.sql("SELECT * FROM drafts") == []


async def test_only_the_newest_previews_stay_open(sim):
    mod = sim.moderator()
    first, second, *_ = [await upload(mod) for _ in range(DRAFTS_KEPT + 1)]
    assert "no longer open" in said(await mod.press("Save", first))
    assert "Saved" in said(await mod.press("Save", second))


async def test_a_long_preview_comes_whole_as_a_file(sim):
    text = "".join(f"{'_' * 50} {number}\n" for number in range(300))
    preview = await upload(sim.moderator(), text.encode(), "Long.txt")
    assert (await attached(preview)).category_count == 300


async def test_exporting_replacing_and_removing_each_hand_the_pack_over(sim):
    mod, sea = sim.moderator(), read_file(CSV, "Sea.csv").pack
    await add(mod)
    assert await attached(await mod.choose("Sea", await mod.slash("rumpus pack export"))) == sea
    preview = await upload(mod, b"A wave", "new.txt", name="SEA")
    assert "will replace" in said(preview)
    assert await attached(await mod.press("Save", preview)) == sea
    removed = await mod.choose("SEA", await mod.slash("rumpus pack remove"))
    assert (await attached(removed)).lists[0].categories == ("A wave",)
    assert names(sim) == []
    assert "removed the pack “SEA”" in said(await mod.slash("rumpus log"))


async def test_the_template_is_a_pack(sim):
    result = await sim.moderator().slash("rumpus pack template", kind="deck")
    assert len((await attached(result)).questions) == 3


@pytest.mark.parametrize(("limit", "value"), [("MAX_PACKS", 1), ("MAX_ROWS", 11)])
async def test_a_full_server_can_make_room_and_press_save_again(sim, monkeypatch, limit, value):
    monkeypatch.setattr(packs, limit, value)
    mod = sim.moderator()
    await add(mod)
    preview = await upload(mod, name="More")
    assert "Make room" in said(await mod.press("Save", preview))
    assert names(sim) == ["Sea"]
    await mod.choose("Sea", await mod.slash("rumpus pack remove"))
    await mod.press("Save", preview)
    assert names(sim) == ["More"]


async def test_an_ordinary_member_is_refused(sim):
    await add(sim.moderator())
    ada = sim.player()
    for command in ("add", "list", "export", "remove", "template"):
        assert REFUSED in said(await ada.slash(f"rumpus pack {command}")), command
    assert REFUSED in said(await upload(ada))


async def test_each_press_checks_again(sim):
    role = sim.guild.create_role("Helpers")
    configure(sim, house_moderator_role=role.id)
    mod = sim.player(roles=[role])
    await add(mod)
    form = await mod.slash("rumpus pack add")
    preview = await mod.submit(await mod.slash("rumpus pack add"), "Mine", "A bird")
    menus = [await mod.slash(f"rumpus pack {verb}") for verb in ("export", "remove")]
    sim.sql("DELETE FROM settings")
    results = [await mod.submit(form, "Late", "A bird")]
    results += [await mod.press(label, preview) for label in ("Save", "Edit", "Cancel")]
    results += [await mod.choose("Sea", menu) for menu in menus]
    assert [REFUSED in said(result) for result in results] == [True] * 6
    assert names(sim) == ["Sea"]


async def test_another_server_neither_sees_nor_replaces_a_pack(sim):
    mod = sim.moderator()
    await add(mod)
    elsewhere = sim.visitor(mod, *sim.server("Other"), moderator=True)
    for command in ("list", "export", "remove"):
        assert "no packs yet" in said(await elsewhere.slash(f"rumpus pack {command}"))
    await add(elsewhere, b"A wave", "Sea.txt")
    await elsewhere.choose("Sea", await elsewhere.slash("rumpus pack remove"))
    assert "6 categories" in said(await mod.slash("rumpus pack list"))
