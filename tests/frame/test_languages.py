"""Which language a table is played in, and which a person is spoken to in."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.languages import ENGLISH, language
from bot.tables import spoken
from bot.text import say, speaking
from db.migrate import migrate
from tests.support.scatter import configure
from tests.support.sim import labels, said


def worded(code, message, **values):
    with speaking(language(code)):
        text = say(message, **values)
    assert code == "en" or text != say(message, **values), "it is not translated"
    return text


async def open_table(sim, host, **options):
    await host.slash("scatter play", **options)
    return (await sim.view()).table.language


async def test_a_table_takes_its_option_else_the_setting_else_the_servers_locale(sim):
    ada, ben, cleo, dev = sim.players(4)
    sim.env.backend.locale = "pt-BR"
    assert await open_table(sim, ada) == "pt"
    configure(sim, house_language="de")
    assert await open_table(sim, ben) == "de"
    sim.sql(
        "INSERT INTO settings VALUES (?, ?, 'house.language', '\"fr\"')",
        sim.guild.id,
        sim.channel.id,
    )
    assert await open_table(sim, cleo) == "fr"
    assert await open_table(sim, dev, language="es") == "es"
    assert (await sim.view(1)).table.language == "pt"


async def test_a_locale_that_rumpus_lacks_gets_english(sim):
    sim.env.backend.locale = "ja"
    assert await open_table(sim, sim.player()) == "en"


def test_a_server_from_before_there_were_languages_stays_english(tmp_path):
    path = tmp_path / "rumpus.db"
    released = Path(__file__).parents[1] / "fixtures" / "format-1.db.gz"
    path.write_bytes(gzip.decompress(released.read_bytes()))
    with closing(sqlite3.connect(path)) as conn:
        migrate(conn, path)
        [guild_id] = conn.execute("SELECT id FROM guilds").fetchone()
        conn.execute("INSERT INTO guild_locales VALUES (?, 'de')", (guild_id,))
        assert spoken.in_place(conn, guild_id) is ENGLISH


async def test_the_card_is_in_the_tables_language_and_private_words_in_ones_own(sim):
    ada, ben = sim.players(2)
    ben.set_locale("de")
    await open_table(sim, ada, language="es")
    await ben.press(worded("es", "Join"))
    assert worded("es", "Join") in labels(await sim.card())
    await ada.press(worded("es", "Start"))
    await sim.restart()
    if (await sim.view()).state.phase != "answering":
        await sim.skip()
    for player, code in ((ada, "en"), (ben, "de")):
        await player.dm("1. quince")
        assert worded(code, "Done") in labels(player.dms[-1])
    refusal = "That is for moderators: it needs Manage Server or the moderator role."
    assert worded("de", refusal) in said(await ben.slash("rumpus settings"))


@pytest.mark.parametrize("locale", ["es-ES", "es-419", "pt-BR", "de", "fr"])
async def test_commands_are_synced_in_every_language_under_their_english_names(sim, locale):
    synced = {command["name"]: command for command in sim.env.backend.commands[None].values()}
    [play] = [option for option in synced["scatter"]["options"] if option["name"] == "play"]
    assert play["name_localizations"][locale] != "play"
    assert play["description_localizations"][locale] != play["description"]


@pytest.mark.parametrize(("command", "title"), [("stats", "Stats"), ("leaderboard", "Leaderboard")])
async def test_records_are_shown_in_the_servers_language(sim, command, title):
    sim.env.backend.locale = "pt-BR"
    assert worded("pt", title) in said(await sim.player().slash(command))
