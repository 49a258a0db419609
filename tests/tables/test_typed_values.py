"""Durations as people type them, and the times of schedules."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.contract import Refusal
from bot.languages import language
from bot.tables import durations, schedules
from bot.text import duration
from db.schedules import Schedule


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("90", 90),
        ("90s", 90),
        (" 2 MIN ", 120),
        ("2 mins.", 120),
        ("1h30", 5400),
        ("1h 30m", 5400),
        ("1 hour and 30 minutes", 5400),
        ("1.5h", 5400),
        ("1,5 h", 5400),
        ("2m30", 150),
        ("2 days", 172_800),
        ("1d12", 129_600),
        ("a week", 604_800),
    ],
)
def test_durations(typed, seconds):
    assert durations.parse(typed) == seconds


@pytest.mark.parametrize(
    "typed", ["", "soon", "-5", "2 fortnights", "30s 2m", "1 2", "1,000", "9" * 99]
)
def test_unreadable_durations_are_refused_with_examples(typed):
    with pytest.raises(Refusal, match="Try 90"):
        durations.parse(typed)


def test_a_clock_style_duration_is_ambiguous():
    with pytest.raises(Refusal, match="1m30 or 1h30"):
        durations.parse("1:30")


@given(st.integers(0, 10**7))
def test_a_described_duration_reads_back(seconds):
    assert durations.parse(duration(seconds)) == seconds


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ((2026, 3, 28), ["03-28 01:30", "03-29 01:30", "03-30 00:30"]),  # 01:30 is skipped
        ((2026, 10, 24), ["10-24 00:30", "10-25 00:30", "10-26 01:30"]),  # 01:30 comes twice
    ],
)
def test_a_schedule_inside_a_clock_change_comes_once(start, expected):
    schedule = Schedule(1, 1, "", 1, "scatter", True, None, 90, "Europe/London", None, 0)
    at, times = datetime(*start, tzinfo=UTC).timestamp(), []
    for _ in expected:
        at = schedules.next_after(schedule, at)
        times.append(f"{datetime.fromtimestamp(at, UTC):%m-%d %H:%M}")
    assert times == expected


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("es", "una hora y 30 minutos"),
        ("pt", "1 hora e 30"),
        ("de", "1,5 Std."),
        ("fr", "90 mn"),
        ("de", "1 hour 30 mins"),
    ],
)
def test_lengths_of_time_are_read_in_each_language(code, typed):
    assert durations.parse(typed, language(code)) == 5400
