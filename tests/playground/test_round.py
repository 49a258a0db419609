"""A round of Scattergories in a real browser, through the real cogs."""

import pytest
from playwright.async_api import expect

from bot.app import create_bot
from scripts.driver import open_playground

pytestmark = pytest.mark.usefixtures("browser_installed")

AWKWARD = [
    "@everyone",
    "~~cat~~",
    "___",
    "<img src=x>",
    "https://a.test/b_c_d",
    "[x](https://a.test)",
]


async def shown(message):
    return (await message.inner_text()).replace("\u200b", "")


async def test_a_round_is_played_and_answers_stay_plain_text(tmp_path):
    async with open_playground(create_bot(database=tmp_path / "play.db", seed=1)) as play:
        box = play.channel.locator("textarea")
        await box.press_sequentially("/scatter play")
        await box.press("Enter")
        await play.press("Ben", "Join")
        await play.press("Cleo", "Join")
        await play.press("Ada", "Start")
        await play.see(play.dms("Cleo"), "Round 1")

        await play.dm("Ada", "\n".join(AWKWARD))
        receipt = await shown(play.dms("Ada").locator(".embed").last)
        assert [answer for answer in AWKWARD if answer not in receipt] == []
        await play.dm("Ben", "1. walrus\n2. turnip")
        await play.press("Cleo", "Answer")
        await play.submit("1. Walruses")
        await play.skip()

        reveal = await play.see(play.channel, "turnip")
        text = await shown(reveal)
        # Three underscores are a blank, so only the receipt repeats them.
        assert [answer for answer in AWKWARD if answer not in text and answer != "___"] == []
        await expect(reveal.locator("s", has_text="walrus").first).to_be_visible()
        await expect(reveal.locator("s", has_text="turnip")).to_have_count(0)
        for markup in ('img[src="x"]', 'a[href*="a.test"]', '.mention:has-text("everyone")'):
            await expect(play.page.locator(markup)).to_have_count(0)

        await play.skip()
        await play.see(play.dms("Ben"), "Round 2")
        assert play.world.env.errors == []


async def test_a_round_that_ends_early_leaves_no_countdown_to_skip_to(tmp_path):
    async with open_playground(create_bot(database=tmp_path / "play.db", seed=1)) as play:
        await play.command("Ada", "/scatter play")
        await play.press("Ben", "Join")
        await play.press("Ada", "Start")
        [deadline] = play.world.countdowns.live()
        for player in ("Ada", "Ben"):
            await play.dm(player, "1. walrus")
            await play.press(player, "Done", in_dms=True)
        await play.see(play.channel, "walrus")
        assert deadline not in play.world.countdowns.live()
