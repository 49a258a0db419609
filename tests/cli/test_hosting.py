"""Settings, backup, restore, and what the doctor can tell without Discord."""

import asyncio
import logging
import re
import sqlite3
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.background.backups import Nightly
from bot.cli import main
from bot.cli.environment import load_settings
from bot.cli.lock import sole_use
from bot.cli.logs import Discreet
from db import features
from tests.daily.playing import begin, fill, numbered, unobvious
from tests.support.scatter import play_round, table


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("RUMPUS_DATABASE", str(tmp_path / "rumpus.db"))
    return tmp_path / "rumpus.db"


def test_the_example_env_file_is_valid_and_names_every_setting(tmp_path):
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    (tmp_path / ".env").write_text(example)
    settings = load_settings()
    assert settings.token is None
    assert all(f"_{name.upper()}=" in example for name in type(settings).model_fields)
    (tmp_path / ".env").write_text('\ufeffDISCORD_TOKEN="abc"\r\nRUMPUS_LOG_LEVEL=debug\r\n')
    assert (load_settings().token.get_secret_value(), load_settings().log_level) == ("abc", "DEBUG")


async def test_a_backup_of_a_running_game_restores_and_plays_on(sim, tmp_path, capsys):
    ada, _ = await table(sim, 2)
    await ada.dm("1. quince")
    assert main(["backup", "saved.db"]) == 0
    await ada.dm("2. zebra")
    async with sim.downtime():
        sim.database.write_bytes(b"damaged" * 1000)
        assert await asyncio.to_thread(main, ["doctor"]) == 1
        assert main(["restore", "saved.db"]) == 0
    await sim.skip()
    assert "cannot be read" in capsys.readouterr().out
    assert "**quince**" in sim.transcript()
    assert "**zebra**" in sim.transcript(), "a DM sent after the backup is read back"
    assert [path.read_bytes()[:7] for path in tmp_path.glob("*.replaced-*")] == [b"damaged"]


async def test_backup_and_restore_refuse_what_would_lose_data(sim, database, tmp_path, capsys):
    def refusal(*words):
        assert main(words) == 1
        return capsys.readouterr().err

    (tmp_path / "notes.txt").write_text("These are not the rows you are looking for. " * 9)
    (tmp_path / "empty.db").touch()
    assert main(["backup", "saved.db"]) == 0
    assert "already exists" in refusal("backup", "saved.db")
    assert "cannot copy" in refusal("backup", "nowhere/saved.db")
    assert "no file" in refusal("restore", "missing.db")
    assert "cannot be read" in refusal("restore", "notes.txt")
    assert "is empty" in refusal("restore", "empty.db")
    with sole_use(database):
        assert "another Rumpus process" in refusal("restore", "saved.db")
    assert not list(tmp_path.glob("*.replaced-*"))


def test_the_doctor_and_run_say_how_to_mend_settings(monkeypatch, capsys, database):
    assert main(["doctor"]) == main(["run"]) == 1
    out, err = capsys.readouterr()
    assert "FIX  token: DISCORD_TOKEN is not set. Copy .env.example" in out
    assert f"ok   database: {database} will be made" in out
    assert err.count("\n") == 1
    monkeypatch.setenv("RUMPUS_REQUEST_RATE", "fast")
    assert main(["doctor"]) == 1
    assert "FIX  settings: RUMPUS_REQUEST_RATE" in capsys.readouterr().out


def test_logs_keep_a_tracebacks_frames_but_not_the_token_or_an_answer():
    answer = "quince"
    try:
        int(answer)
    except ValueError:
        record = logging.LogRecord("bot", logging.ERROR, "", 0, "t0ken", (), sys.exc_info())
    logged = Discreet("t0ken").format(record)
    assert "int(answer)" in logged
    assert "ValueError" in logged
    assert "t0ken" not in logged
    assert answer not in logged


@pytest.mark.parametrize("lost", [False, True], ids=["replacing the database", "after losing it"])
async def test_a_restore_reopens_no_ended_game_and_reuses_no_table_number(sim, lost):
    ada, _ = ended = await table(sim, 2, rounds=1)
    assert main(["backup", "saved.db"]) == 0
    await play_round(sim, ended, "1. quince")
    await table(sim, 2)
    async with sim.downtime():
        if lost:
            sim.database.unlink()
        assert main(["restore", "saved.db"]) == 0
    before = sim.transcript()
    await sim.advance(600)
    assert sim.transcript() == before
    assert sim.sql("SELECT status FROM tables") == [("cancelled",)]
    await ada.slash("scatter play")
    number = (await sim.view()).table.id
    assert number > 2 if lost else number == 3


@pytest.mark.parametrize(("what", "tables"), [("scatter night", 0), ("scatter round", 1)])
async def test_a_restore_opens_a_scheduled_game_again_only_if_it_had_not_ended(sim, what, tables):
    await sim.moderator().slash("rumpus schedule", what=what, time="02:00")
    assert main(["backup", "saved.db"]) == 0
    await sim.advance(4 * 3600)
    assert sim.sql("SELECT count(*) FROM tables") == [(1,)]
    async with sim.downtime():
        assert main(["restore", "saved.db"]) == 0
    await sim.advance(60)
    assert sim.sql("SELECT count(*) FROM tables") == [(tables,)]


async def test_a_restore_reopens_no_daily_that_was_finished_since(sim):
    ada = sim.player()
    screen = await begin(ada, "List")
    assert main(["backup", "saved.db"]) == 0
    await ada.press("Done", await fill(ada, screen, numbered(unobvious(sim))))
    scored = sim.sql("SELECT * FROM daily_attempts WHERE points > 0")
    async with sim.downtime():
        assert main(["restore", "saved.db"]) == 0
    await sim.advance(600)
    assert scored and sim.sql("SELECT * FROM daily_attempts") == scored


async def test_nightly_backups_are_made_once_a_night_and_pruned(sim, database, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    (folder / "rumpus-20260101-120000.db").touch()
    for hours in range(0, 5 * 24, 6):
        now = datetime(2026, 3, 1, 12, tzinfo=UTC) + timedelta(hours=hours)
        Nightly(database, folder, kept=2).make_if_due(now)
    kept = ["rumpus-20260101-120000.db", "rumpus-nightly-20260305.db", "rumpus-nightly-20260306.db"]
    assert sorted(path.name for path in folder.iterdir()) == kept


def test_version_and_the_status_of_a_bot_that_has_never_run(capsys, tmp_path):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert stop.value.code == 0
    assert re.fullmatch(r"rumpus \d+\.\d+\.\d+\n", capsys.readouterr().out)
    assert main(["status"]) == 1
    assert "not running" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


def test_a_sqlite_without_a_function_that_rumpus_uses_is_named():
    def connection(*left_out):
        conn = sqlite3.connect(":memory:")
        conn.set_authorizer(lambda _, __, name, *rest: sqlite3.SQLITE_DENY * (name in left_out))
        return conn

    assert features.missing(connection()) == []
    assert features.missing(connection("json_extract")) == ["the JSON functions"]
