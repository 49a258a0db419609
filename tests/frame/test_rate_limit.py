"""The request limiter, on a clock that the test moves."""

import asyncio

import pytest

from bot.transport import rate_limit
from bot.transport.rate_limit import RateLimit, Urgency
from tests.support.scatter import table


class Requests:
    """Requests that stay under way until they are ended."""

    def __init__(self, rate):
        self.limit, self.now, self.admitted, self.tasks = RateLimit(rate), 1000.0, [], {}

    def make(self, name, urgency):
        async def request():
            async with self.limit.request(urgency):
                self.admitted.append(name)
                await asyncio.Event().wait()

        self.tasks[name] = asyncio.create_task(request())

    async def wait(self, seconds=0):
        self.now += seconds
        for _ in range(5):
            await asyncio.sleep(0)


@pytest.fixture
async def requests(monkeypatch):
    made = []

    def make(rate):
        made.append(Requests(rate))
        monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: made[0].now)
        return made[0]

    yield make
    monkeypatch.undo()
    for task in made[0].tasks.values():
        task.cancel()


async def test_after_a_short_burst_requests_go_at_the_rate(requests):
    bot = requests(8)
    for number in range(30):
        bot.make(number, Urgency.PLAY)
    await bot.wait()
    assert len(bot.admitted) == rate_limit.BURST
    assert bot.limit.is_busy
    for _ in range(16):
        await bot.wait(1 / 8)
    assert bot.admitted == list(range(rate_limit.BURST + 16))
    assert not bot.limit.is_busy


async def test_the_more_urgent_go_first_and_a_cancelled_one_spends_nothing(requests):
    bot = requests(1)
    for number in range(rate_limit.BURST):
        bot.make(number, Urgency.PLAY)
    for name in ("IDLE", "RECEIPT", "PLAY"):
        bot.make(name, Urgency[name])
    bot.make("cancelled", Urgency.PLAY)
    await bot.wait()
    bot.tasks["cancelled"].cancel()
    for _ in range(3):
        await bot.wait(1)
    assert bot.admitted[rate_limit.BURST :] == ["PLAY", "RECEIPT", "IDLE"]


async def test_a_crowds_dms_give_way_to_receipts_but_not_for_ever(requests):
    bot = requests(1)
    for number in range(rate_limit.BURST):
        bot.make(number, Urgency.PLAY)
    bot.make("crowd", Urgency.CROWD)
    for second in range(2 * rate_limit.GIVE_WAY):
        bot.make(f"receipt {second}", Urgency.RECEIPT)
        await bot.wait()
        await bot.wait(1)
    assert bot.admitted.index("crowd") == rate_limit.BURST + rate_limit.GIVE_WAY


async def test_idle_work_waits_for_quiet_but_not_for_a_hung_request(requests):
    bot = requests(None)
    for number in range(rate_limit.IN_FLIGHT_WHEN_IDLE):
        bot.make(number, Urgency.RECEIPT)
    bot.make("tick", Urgency.IDLE)
    await bot.wait()
    assert "tick" not in bot.admitted
    await bot.wait(rate_limit.PATIENCE + 0.2)
    assert "tick" in bot.admitted


async def test_a_busy_bot_sends_a_half_done_sheets_receipt_last_or_not_at_all(sim, monkeypatch):
    ada, ben = await table(sim, 2, letters="PBCDFGHL")
    sim.sql("UPDATE tables SET state = json_set(state, '$.rounds[0].letters[0]', 'P')")
    monkeypatch.setattr(RateLimit, "is_busy", True)
    for answer in ("pear", "panda", "Paris", "Penny"):
        await ada.dm(answer)
    await ben.dm("plum")
    assert (len(ada.dms), len(ben.dms)) == (2, 1)
    assert "4 of 6" in ada.last_dm
    monkeypatch.setattr(RateLimit, "is_busy", False)
    await sim.advance(1)
    assert "1 of 6" in ben.last_dm
