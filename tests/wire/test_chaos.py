"""A handful of the kills that `make chaos` deals by the thousand."""

from benchmarks.chaos import sabotage
from benchmarks.chaos.hall import Kind
from benchmarks.chaos.run import Run

QUICK_GAMES = (
    Kind("scatter", {"timer": "15", "rounds": 1}),
    Kind("scatter", {"timer": "15", "pace": "sealed"}),
    Kind("spill", {"timer": "15", "mode": "same spill"}),
    Kind("ellsworth", {"pace": "relaxed", "family": True}, most=2),
)


async def test_nothing_is_lost_in_a_handful_of_kills(tmp_path):
    report = await Run(tmp_path, kills=10, seed=1, kinds=QUICK_GAMES).go()
    assert report.breaches == []
    assert report.injected["kills"] == 10 and report.played["answers acknowledged"] > 0
    assert set(report.finished) == {"scatter", "spill", "ellsworth"}


async def test_acknowledging_before_the_commit_is_caught(tmp_path):
    report = await Run(tmp_path, kills=200, seed=1, hooks=[sabotage.HOOK]).go()
    assert report.breaches
    assert all(breach.startswith("acknowledged") for breach in report.breaches)
