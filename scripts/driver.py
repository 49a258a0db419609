"""Play the playground in a headless browser, as a person would. For tests and screenshots.

async with open_playground(create_bot(database=path, seed=1)) as page:
    await page.command("Ada", "/scatter play")
    await page.press("Ben", "Join")
    await page.screenshot("lobby.png")
"""

import math
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
from playwright.async_api import Locator, Page, async_playwright, expect

from bot.playground.server import address, listen, serve
from bot.playground.world import World

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
WAIT_MS = 20_000


def find_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


class Driver:
    """Each action returns once the bot has answered it. `page` is Playwright's own."""

    def __init__(self, page: Page, world: World) -> None:
        self.page = page
        self.world = world
        self.channel = page.locator(".pane.channel")
        self.form = page.locator("#form")

    def dms(self, player: str) -> Locator:
        return self.page.get_by_label(f"{player}’s DMs")

    async def act_as(self, player: str) -> None:
        await self.channel.get_by_role("radio", name=player).check()

    async def command(self, player: str, line: str, file: Path | None = None) -> None:
        """Type a line in the channel."""
        await self.act_as(player)
        await self._type(self.channel, line, file)

    async def dm(self, player: str, text: str, file: Path | None = None) -> None:
        await self._type(self.dms(player), text, file)

    async def press(self, player: str, label: str, *, in_dms: bool = False) -> None:
        """Press the newest button whose label holds these words."""
        pane = await self._pane(player, in_dms)
        await pane.locator(".row > .button:visible", has_text=label).last.click()
        await self.idle()

    async def choose(self, player: str, menu: str, *labels: str, in_dms: bool = False) -> None:
        """Pick from the newest select whose placeholder holds the words `menu`."""
        pane = await self._pane(player, in_dms)
        summary = self.page.get_by_title(menu).and_(self.page.locator("summary"))
        select = pane.locator(".select:visible", has=summary).last
        await select.locator("summary").click()
        done = select.locator("footer button")
        several = await done.count()
        for label in labels:
            await select.locator(".option", has_text=label).first.click()
        if several:
            await done.click()
        await self.idle()

    async def submit(self, *values: str) -> None:
        """Fill in the open form from the top, and submit it."""
        for index, value in enumerate(values):
            await self.form.get_by_role("textbox").nth(index).fill(value)
        await self.form.get_by_role("button", name="Submit").click()
        await self.idle()

    async def skip(self) -> None:
        await self.page.get_by_role("button", name="Skip to the").click()
        await self.idle()

    async def invite_guests(self) -> None:
        """Fill the newest table with the guests, and wait until all have pressed Join."""
        await self.channel.get_by_role("button", name="guests").click()
        await self.idle()
        while self.world.guests.next_at < math.inf:
            await self.idle()

    async def speak(self, language: str) -> None:
        """Switch Discord's language, by its own name for itself."""
        await self.channel.get_by_label("The language of Discord").select_option(label=language)
        await self.idle()

    async def visit(self, conversation: str) -> None:
        """Show #games, a thread or the group DM in the channel's pane."""
        await self.channel.locator(".tab", has_text=conversation).click()

    async def see(self, pane: Locator, text: str | re.Pattern[str]) -> Locator:
        """Wait for a message that holds this text, and give the newest such."""
        message = pane.locator(".message:visible", has_text=text).last
        await message.wait_for()
        return message

    async def idle(self) -> None:
        """Wait until the page has its answers and the bot has nothing left to do."""
        body = self.page.locator("body")
        await expect(body).not_to_have_attribute("aria-busy", "true", timeout=WAIT_MS)
        while not await self.world.is_idle():
            pass
        await self.page.wait_for_timeout(80)

    async def screenshot(self, path: str | Path) -> None:
        await self.page.mouse.move(0, 0)
        await self.page.evaluate(
            "Promise.all([document.fonts.ready, ...[...document.images].map(i => i.decode())])"
        )
        await self.page.screenshot(path=path)

    async def _pane(self, player: str, in_dms: bool) -> Locator:
        if in_dms:
            return self.dms(player)
        await self.act_as(player)
        return self.channel

    async def _type(self, pane: Locator, text: str, file: Path | None) -> None:
        if file:
            await pane.locator("input[type=file]").set_input_files(file)
        await pane.locator("textarea").fill(text)
        await pane.locator(".composer").get_by_label("Send").click()
        await self.idle()


@asynccontextmanager
async def open_playground(
    bot: discord.Client, width: int = 1440, height: int = 900, scale: float = 1
) -> AsyncIterator[Driver]:
    """Serve the bot and open its page. A script error on the page is raised at the end."""
    errors: list[Exception] = []
    with listen(0) as listener:
        async with async_playwright() as playwright, serve(bot, listener) as world:
            browser = await playwright.chromium.launch(executable_path=find_browser())
            try:
                page = await browser.new_page(
                    viewport={"width": width, "height": height},
                    device_scale_factor=scale,
                    locale="en-US",
                )
                page.set_default_timeout(WAIT_MS)
                page.on("pageerror", lambda error: errors.append(error))
                await page.goto(address(listener))
                await page.locator(".welcome").wait_for()
                yield Driver(page, world)
            finally:
                await browser.close()
    if errors:
        raise ExceptionGroup("the page's script failed", errors)
