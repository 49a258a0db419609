"""Nothing that a release offered has gone missing, narrowed or become required."""

import json

import pytest

from tests.promises.surface import RELEASED, breaches, surface


@pytest.mark.parametrize("snapshot", sorted(RELEASED.glob("*.json")), ids=lambda path: path.stem)
async def test_commands_stored_kinds_settings_and_variables_still_take_what_they_did(sim, snapshot):
    today = surface(sim.bot)
    released = json.loads(snapshot.read_text(encoding="utf-8"))
    found = [line for name in released for line in breaches(released[name], today[name])]
    assert not found, "\n".join(found)


PACE = {"types": ["string"], "choices": ["live", "relaxed"]}
ROUNDS = {"types": ["integer"], "least": 1, "most": 5}
BEFORE = {"/play": {}, "/play > pace": PACE, "/play > rounds": ROUNDS}


@pytest.mark.parametrize(
    ("change", "breach"),
    [
        ({"/play > pace": None}, "is missing"),
        ({"/play > pace": PACE | {"required": True}}, "has become required"),
        ({"/play > pace": PACE | {"choices": ["live"]}}, "has lost the choices ['relaxed']"),
        ({"/play > rounds": ROUNDS | {"choices": [1]}}, "now has limited choices"),
        ({"/play > rounds": ROUNDS | {"types": ["string"]}}, "has lost the types ['integer']"),
        ({"/play > rounds": ROUNDS | {"least": 2}}, "has a higher minimum"),
        ({"/play > rounds": ROUNDS | {"most": 4}}, "has a lower maximum"),
        ({"/play > mode": {"required": True}}, "is new, and required"),
    ],
)
def test_a_loss_is_a_breach(change, breach):
    today = {path: facts for path, facts in (BEFORE | change).items() if facts is not None}
    assert breaches(BEFORE, today) == [f"{next(iter(change))} {breach}"]


def test_an_addition_is_not():
    additions = {
        "/play > pace": PACE | {"choices": ["sealed", "live", "relaxed"]},
        "/play > rounds": {"types": ["integer", "null"], "most": 9},
        "/play > mode": {"types": ["string"]},
        "/hint": {},
        "/hint > word": {"required": True},
    }
    assert breaches(BEFORE, BEFORE | additions) == []
