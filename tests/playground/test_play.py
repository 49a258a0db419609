"""`rumpus play` as a process."""

import json
import os
import re
import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

import pytest

from bot.cli import main, play
from bot.playground.server import listen

RUMPUS = [sys.executable, "-c", "from bot.cli import main; raise SystemExit(main())"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_address_serves_the_games_and_stops_leaving_nothing(stop, tmp_path):
    with subprocess.Popen(
        [*RUMPUS, "play", "--port", "0", "--no-browser"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{url}api/state") as response:
                state = json.load(response)
            assert "scatter play" in [starter["name"] for starter in state["starters"]]
            assert list(tmp_path.glob("*/playground.db"))
            process.send_signal(stop)
            assert process.communicate(timeout=30)[1] == ""
        finally:
            process.kill()
    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_gets_one_line(capsys):
    with listen(0) as taken:
        port = taken.getsockname()[1]
        assert main(["play", "--port", str(port)]) == 1
    assert capsys.readouterr().err == (
        f"rumpus: cannot use port {port}: address already in use. Try another --port.\n"
    )


def test_a_busy_default_port_moves_on(monkeypatch):
    with listen(0) as taken:
        monkeypatch.setattr(play, "DEFAULT_PORT", taken.getsockname()[1])
        with play.claim_port(None) as listener:
            assert listener.getsockname() != taken.getsockname()


@contextmanager
def playing(database):
    """Gives a function that asks its API; ends with a kill."""
    command = [*RUMPUS, "play", "--port", "0", "--no-browser", "--database", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def ask(path, **body):
                with direct.open(url + path, json.dumps(body).encode() if body else None) as reply:
                    return json.load(reply)

            yield ask
        finally:
            process.kill()


def test_a_kept_lobby_can_be_joined_after_a_kill(tmp_path, capsys):
    database = tmp_path / "kept" / "play.db"
    with playing(database) as ask:
        state = ask("api/state")
        assert state["kept"]
        channel, (ada, ben, _) = state["channels"][0]["id"], state["players"]
        ask("api/act", do="send", text="/scatter play", player=ada["id"], channel=channel)
        while not any(message["rows"] for message in state["messages"][channel]):
            state = ask(f"api/state?seen={state['version']}")
        assert main(["play", "--port", "0", "--database", str(database)]) == 1
        assert "another Rumpus process" in capsys.readouterr().err
    card = next(message for message in state["messages"][channel] if message["rows"])
    join = {"message": card["id"], "custom_id": card["rows"][0][0]["custom_id"]}
    with playing(database) as ask:
        state = ask("api/act", do="press", player=ben["id"], channel=channel, **join)["state"]
        while "Ada and Ben" not in json.dumps(state["messages"][channel]):
            seen = state["version"]
            state = ask(f"api/state?seen={seen}")
            assert state["version"] != seen


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"a.db": b"real"}, "is not the playground's"),
        ({"a.db": b"", "a.db.chat": b"?\n"}, "damaged"),
    ],
)
def test_a_file_that_it_did_not_make_is_refused_and_left_alone(tmp_path, capsys, files, reason):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert main(["play", "--port", "0", "--no-browser", "--database", str(tmp_path / "a.db")]) == 1
    assert reason in capsys.readouterr().err
    assert {name: (tmp_path / name).read_bytes() for name in files} == files
