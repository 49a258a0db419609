"""A seeded search for crashes. The search for cost needs a clock, and is left to `make fuzz`."""

from random import Random

import pytest

from fuzz.search import Target, blowups, crashes
from fuzz.targets import targets


@pytest.mark.parametrize("target", targets(), ids=lambda target: target.name)
def test_no_text_crashes_a_parser(target):
    assert crashes(target, Random(1), 100) == []


def test_a_crash_is_found():
    target = Target("first", lambda text: text[0], ["a"], ValueError)
    (found,) = crashes(target, Random(1), 100)
    assert found.startswith("IndexError")


@pytest.mark.parametrize(("power", "found"), [(1, 0), (2, 3)])
def test_only_cost_that_outgrows_length_is_found(power, found):
    costs = []
    target = Target("power", lambda text: costs.append(len(text) ** power), ["a"], ValueError)
    assert len(blowups(target, Random(1), 3, clock=lambda: sum(costs))) == found
