"""What this release cannot read is set aside, and everything else runs."""

import pytest

from tests.support.scatter import table


async def test_a_queued_event_of_an_unknown_kind_is_kept_and_logged(sim):
    ada, _ = await table(sim, 2)
    async with sim.downtime():
        sim.sql(
            "INSERT INTO outbox VALUES (NULL, 1, ?, 'later.Kind', '{}', ?, 1, 1, NULL, 0)",
            ada.id,
            sim.now,
        )
    assert "later.Kind" in sim.errors.pop()
    await ada.dm("1. quince")
    await sim.skip()
    assert "**quince**" in sim.transcript()
    assert sim.sql("SELECT kind FROM outbox") == [("later.Kind",)]


@pytest.mark.parametrize(
    "damage",
    [
        "state = '{'",
        "frame = '[]'",
        "state = json_set(state, '$.format', 99)",
        "frame = json_set(frame, '$.game', 'marbles')",
    ],
)
async def test_an_unreadable_table_is_kept_and_the_others_play_on(sim, damage):
    await table(sim, 2)
    cleo, _ = await table(sim, 2)
    async with sim.downtime():
        sim.sql(f"UPDATE tables SET {damage} WHERE id = 1")
        damaged = sim.sql("SELECT state FROM tables WHERE id = 1")
    assert "Table 1" in sim.errors.pop()
    await cleo.dm("1. quince")
    await sim.skip()
    assert "**quince**" in sim.transcript()
    assert sim.sql("SELECT state FROM tables WHERE status = 'broken'") == damaged


async def test_a_stored_game_is_not_held_to_todays_limits(sim):
    ada, _ = await table(sim, 2)
    async with sim.downtime():
        sim.sql(
            "UPDATE tables SET state = json_set(state, '$.options.rounds', 999),"
            " frame = json_set(frame, '$.options.rounds', 999)"
        )
    await ada.dm("1. quince")
    await sim.skip()
    assert "of 999" in sim.post("**quince**")
