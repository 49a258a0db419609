"""`rumpus play` as a process."""

import json
import os
import re
import signal
import subprocess
import sys
import urllib.request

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
