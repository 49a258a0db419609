"""The flood guard, for DMs and presses."""

from types import SimpleNamespace

import pytest

from bot.incoming import flood
from tests.support.scatter import table
from tests.support.sim import said, text_of


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(flood, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def test_a_flooder_is_warned_once_and_slowed_and_nobody_else_is(clock):
    guard = flood.FloodGuard()
    verdicts = [guard.admit(1) for _ in range(100)]
    assert verdicts.count("read") == pytest.approx(flood.BURST, abs=1)
    assert verdicts.count("warn") == 1
    assert guard.admit(2) == "read"
    clock.now += 2
    assert [guard.admit(1) for _ in range(100)].count("read") == 2 * flood.PER_SECOND


def test_after_a_rest_a_flooder_starts_afresh(clock):
    guard = flood.FloodGuard()
    first = [guard.admit(1) for _ in range(100)]
    clock.now += 64
    assert [guard.admit(1) for _ in range(100)].count("warn") == first.count("warn") == 1


def test_a_long_game_played_fast_is_no_flood_but_a_round_of_many_buttons_is(clock):
    guard = flood.PressGuard()
    assert {guard.admit(1, f"t:1:{step}:spin") for step in range(300)} == {"read"}
    assert [guard.admit(2, f"t:1:1:{press % 25}") for press in range(1000)][-1] == "skip"


async def test_a_flooders_last_sheet_is_kept(sim, clock, monkeypatch):
    ada, _ = await table(sim, 2)
    monkeypatch.setattr(flood, "BURST", 3)
    for fruit in ("apple", "pear", "plum", "fig", "lime", "date", "quince"):
        await ada.dm(f"1. {fruit}")
    await sim.advance(1)
    assert "quince" in ada.last_dm
    assert sum("faster than I can read" in text_of(message) for message in ada.dms) == 1
    assert not any("lime" in text_of(message) for message in ada.dms)


async def test_a_flood_of_presses_is_turned_away(sim, clock, monkeypatch):
    ada, ben = await table(sim, 2)
    monkeypatch.setattr(flood, "BURST", 3)
    answers = [said(await ada.press("Done")) for _ in range(6)]
    assert sum("too fast" in answer for answer in answers) == 1
    assert answers[-1] == ""
    assert (await ben.press("Answer")).modal
