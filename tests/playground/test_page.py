"""The page in a real browser, with a bot that knows no games."""

import re

import pytest
from playwright.async_api import expect

from scripts.driver import open_playground
from tests.playground.demo import Demo

pytestmark = pytest.mark.usefixtures("browser_installed")

MARKDOWN = {
    "**a** *b* __c__ ~~d~~ `**e**`": (
        "<p><strong>a</strong> <em>b</em> <u>c</u> <s>d</s> <code>**e**</code></p>"
    ),
    "***a*** a_snake_case 2 * 3": "<p><strong><em>a</em></strong> a_snake_case 2 * 3</p>",
    r"~~\~\~cat\~\~~~ **\*\\** \_\_\_": r"<p><s>~~cat~~</s> <strong>*\</strong> ___</p>",
    r"\# \<@1\> \[a\]\(https\://a\.test\) <img src=x>": (
        "<p># &lt;@1&gt; [a](https://a.test) &lt;img src=x&gt;</p>"
    ),
    "[a](javascript:alert(1))": "<p>[a](javascript:alert(1))</p>",
    "## a⏎b⏎-# c⏎> d⏎- e⏎- f⏎3. g": (
        '<h4>a</h4><p>b\n</p><p class="subtext">c</p><blockquote><p>d\n</p></blockquote>'
        '<ul><li>e</li><li>f</li></ul><ol start="3"><li>g</li></ol>'
    ),
    "a⏎```⏎. *B*⏎- c⏎```⏎d": "<p>a\n</p><pre>. *B*\n- c</pre><p>d</p>",
}


async def test_markdown_is_drawn_and_escaped_text_stays_text():
    async with open_playground(Demo()) as play:
        drawn = {}
        for source in MARKDOWN:
            await play.command("Ada", f"/demo say {source}")
            drawn[source] = await play.channel.locator(".text").last.inner_html()
        assert drawn == MARKDOWN


async def test_commands_controls_forms_files_and_threads(tmp_path):
    async with open_playground(Demo()) as play:
        box = play.channel.locator("textarea")
        await box.fill("/pl")
        await play.channel.get_by_role("option", name="Show a panel").wait_for()
        await box.press("Enter")
        await play.channel.get_by_role("option", name="private:").click()
        await play.channel.get_by_role("option", name="True").click()
        await box.press("Enter")
        await play.see(play.channel, "Only Ada can see this")

        await play.press("Ben", "Count")
        await play.see(play.channel, "Counted by Ada")
        await play.choose("Ada", "Fruit", "fig", "plum")
        await play.see(play.channel, "Chose fig and plum")
        await play.choose("Ada", "Role", "Game night")
        await play.see(play.channel, "Chose @Game night")
        await play.press("Ada", "Write")
        await expect(play.form.get_by_label("Your note")).to_have_value("a\nb")
        await play.submit("c\nd")
        await play.see(play.channel, r"Noted 'c\nd'")
        await play.press("Ada", "Remove")
        await expect(play.channel.get_by_text("Counted by Ada")).to_have_count(0)

        (tmp_path / "p.txt").write_text("Fruit")
        await play.command("Ada", "/admin pack add", tmp_path / "p.txt")
        await play.see(play.channel, "p.txt: b'Fruit'")
        await play.command("Ada", "/demo files")
        picture = play.channel.locator(".embed").get_by_alt_text("A teal board")
        await expect(picture).to_have_js_property("naturalWidth", 300)
        await expect(play.channel.locator("a[download]")).to_contain_text("page.html")

        await play.command("Ada", "/demo thread")
        await play.press("Ada", "Go there")
        await play.see(play.channel, "In the thread")
        await play.press("Cleo", "Count")
        await play.see(play.channel, "Counted by Cleo")
        assert play.world.env.errors == []


async def test_typing_and_scrolling_survive_updates_edits_and_refusals():
    async with open_playground(Demo(), height=500) as play:
        ben = play.dms("Ben")
        box = ben.locator("textarea")
        await box.fill("one")
        await box.press("Shift+Enter")
        await box.press_sequentially("two")
        await box.press("Enter")
        await play.see(ben, r"Got 'one\ntwo'")

        await box.fill("a draft")
        await ben.get_by_role("button", name="Edit").click()
        await expect(box).to_have_value("one\ntwo")
        await play.dm("Ben", "three")
        await play.see(ben, "Edited to 'three'")
        await expect(box).to_have_value("a draft")
        await ben.get_by_role("button", name="Reply").last.click()
        await play.dm("Ben", "four")
        await play.see(ben, "Got 'four', reply=True")

        await play.command("Ada", "/demo timer soon")
        await expect(play.channel.get_by_role("alert")).to_contain_text("whole number")
        await expect(play.channel.locator("textarea")).to_have_value("/demo timer soon")

        await play.command("Ada", "/demo timer 100")
        countdown = play.channel.locator("time")
        await expect(countdown).to_contain_text("in 1:3")
        await expect(countdown).not_to_have_text(await countdown.inner_text())
        log = play.channel.locator(".log:visible")
        await log.evaluate("log => log.scrollTop = 20")
        await box.fill("half a thou")
        await play.skip()
        await play.see(play.channel, "Time is up")
        await play.dm("Ada", "hello")
        await expect(box).to_have_value("half a thou")
        await expect(log).to_have_js_property("scrollTop", 20)


async def test_a_narrow_window_shows_one_conversation_and_marks_the_others():
    async with open_playground(Demo(), width=375, height=700) as play:
        await play.command("Ben", "/demo timer 100")
        await expect(play.dms("Ben")).to_be_hidden()
        await play.page.locator("#tabs .unread", has_text="Ben").click()
        await play.see(play.dms("Ben"), "Answer in 1:")
        await expect(play.channel).to_be_hidden()
        await expect(play.page.locator("html")).to_have_js_property("scrollWidth", 375)


async def test_a_countdown_follows_the_language_switch():
    async with open_playground(Demo()) as play:
        await play.command("Ada", "/demo timer 100")
        await play.speak("Français")
        await expect(play.channel.locator("time")).to_contain_text("dans 1:")
        await expect(play.page.locator("#left")).to_have_text(re.compile(r"^1:\d\d$"))


async def test_the_keyboard_works_menus_and_keeps_its_place():
    async with open_playground(Demo()) as play:
        focused = play.page.locator(":focus")

        async def keys(*names):
            for name in names:
                await play.page.keyboard.press(name)
            await play.idle()

        await play.command("Ada", "/demo play")
        await play.channel.get_by_title("Fruit").focus()
        await keys("ArrowDown", "ArrowDown")
        await expect(focused).to_have_value("pear")
        await keys("Escape")
        await expect(play.channel.locator(".select[open]")).to_have_count(0)
        await expect(focused).to_have_text("Fruit")
        await keys("ArrowDown", "Enter", "End", "ArrowUp", "Space", "ArrowDown", "Enter")
        await play.see(play.channel, "Chose fig and plum")
        await expect(focused).to_have_text("Fruit")
        await keys("Tab", "ArrowUp", "Enter")
        await play.see(play.channel, "Chose @Game night")
        await expect(focused).to_have_text("Role")

        await play.channel.get_by_role("button", name="Write").focus()
        await keys("Enter")
        await play.submit("c")
        await expect(focused).to_have_text("Write")
        await keys("Tab", "Enter")
        await expect(play.channel.locator(".log:visible")).to_be_focused()

        await play.command("Ada", "/demo timer 100")
        await play.page.locator("#skip").focus()
        await keys("Enter")
        await play.see(play.channel, "Time is up")
        await expect(focused).to_have_id("skip")
        await play.channel.locator(".tab", has_text="group DM").focus()
        await keys("Enter")
        await expect(focused).to_contain_text("group DM")


async def test_a_reload_keeps_the_player_the_conversation_and_the_drafts():
    async with open_playground(Demo()) as play:
        await play.dm("Ben", "one")
        await play.dms("Ben").get_by_role("button", name="Edit").click()
        await play.dms("Ben").locator("textarea").fill("two")
        await play.act_as("Cleo")
        await play.speak("Deutsch")
        await play.visit("group DM")
        await play.channel.locator("textarea").fill("/anywhere")
        await play.idle()
        await play.page.reload()

        await expect(play.channel.get_by_role("radio", name="Cleo")).to_be_checked()
        await play.channel.get_by_label("Send").click()
        await play.see(play.channel, "group, user install, de")
        await play.dms("Ben").get_by_label("Send").click()
        await play.see(play.dms("Ben"), "Edited to 'two'")


async def test_autocomplete_offers_what_the_bot_suggests():
    async with open_playground(Demo()) as play:
        box = play.channel.locator("textarea")
        await box.press_sequentially("/demo options word:ap")
        await play.channel.get_by_role("option", name="Apricot").click()
        await box.press("Enter")
        await play.see(play.channel, "apricot|1|live")
