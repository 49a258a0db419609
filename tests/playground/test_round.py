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


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (375, 667)])
async def test_the_ellsworth_board_is_in_view_with_its_buttons(tmp_path, width, height):
    bot = create_bot(database=tmp_path / "play.db", seed=1)
    async with open_playground(bot, width, height) as play:
        await play.command("Ada", "/ellsworth play")
        await play.press("Ada", "Play now")
        await play.channel.locator(".row > .primary").first.focus()
        for _ in range(4):
            await expect(play.channel.locator(".picture").last).to_be_in_viewport(ratio=0.99)
            await expect(play.channel.locator(".button").last).to_be_in_viewport(ratio=0.99)
            await expect(play.channel.locator(".row > .primary").first).to_be_focused()
            await play.page.keyboard.press("Enter")
            await play.idle()


async def test_a_host_fills_a_table_with_guests_on_a_phone(tmp_path):
    bot = create_bot(database=tmp_path / "play.db", seed=1)
    async with open_playground(bot, 375, 667) as play:
        await expect(play.channel).to_contain_text("Nothing is kept")
        await expect(play.channel.locator(".invite")).to_be_hidden()
        await play.command("Ada", "/scatter play")
        await play.invite_guests()
        await play.see(play.channel, "Players (21")
        await expect(play.channel.locator(".invite")).to_be_hidden()
        await expect(play.page.locator("html")).to_have_js_property("scrollWidth", 375)
