"""The real `rumpus run` process against the stand-in Discord."""

import sys

import pytest

from benchmarks.wire.launcher import Order, cold_start
from benchmarks.wire.party import Parties
from benchmarks.wire.server import stand_in
from benchmarks.wire.session import Session, add_rooms, connected

if sys.platform != "linux":
    collect_ignore_glob = [
        "test_run.py",
        "test_delivery.py",
        "test_chaos.py",
        "test_silence.py",
        "test_bad_days.py",
    ]


@pytest.fixture
async def bot(tmp_path):
    """A connected bot, whose log is at its most talkative."""
    async with stand_in() as discord:
        rooms = add_rooms(discord, 2)
        (tmp_path / ".env").write_text("RUMPUS_LOG_LEVEL=DEBUG\n")
        order = Order(discord.port, tmp_path)
        async with cold_start(order) as life:
            await connected(discord, order, life)
            yield Session(discord, order, life, Parties(discord), rooms)
