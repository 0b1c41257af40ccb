"""What only real phones do, against stand-ins that follow their documented behaviour."""

import pytest
from playwright.async_api import expect

from tests.browser.support import api_path, button, reaches
from tests.browser.support_race import SHORT

pytestmark = pytest.mark.browser

WAKE_LOCK = """window.locks = 0;
  navigator.wakeLock.request = async () => {
    locks += 1;
    return { release: () => void (locks -= 1) };
  };"""
# iOS drops all speech until some is asked for while a gesture is being handled.
IOS_SPEECH = """window.heard = [];
  speechSynthesis.speak = ({ text }) => {
    window.maySpeak ||= window.event?.type === "click";
    if (maySpeak && text) heard.push(text);
  };"""


async def reload_with(page, script):
    await page.add_init_script(script)
    await page.reload()
    await expect(button(page, "Ready")).to_be_visible()


async def holds_locks(page, count):
    await page.wait_for_function("(count) => locks === count", arg=count)


async def test_the_screen_stays_on_only_while_a_game_is_played_live(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await reload_with(ann, WAKE_LOCK)
    await holds_locks(ann, 1)
    for route, locks in ("pause", 0), ("resume", 1):
        await browsers.post(ann, f"{api_path(ann)}/{route}")
        await holds_locks(ann, locks)
    await ben.goto("about:blank")
    await holds_locks(ann, 0)
    await ben.goto(ann.url)
    await holds_locks(ann, 1)
    await browsers.post(ann, api_path(ann) + "/end", scored=False)
    await reaches(ann, "finished")
    await holds_locks(ann, 0)


async def test_a_game_with_a_day_for_each_turn_lets_the_screen_sleep(browsers):
    [ann] = await browsers.table("off-road", bots=["easy"], settings={"turn_seconds": 86_400})
    await reload_with(ann, WAKE_LOCK)
    assert await ann.evaluate("locks") == 0


async def test_the_first_tap_after_a_reload_unlocks_reading_aloud(browsers):
    [ann] = await browsers.table("off-road", bots=["easy"], options=SHORT, phone=True)
    await button(ann, "Menu").click()
    await ann.get_by_label("Read prompts aloud").check()
    await reload_with(ann, IOS_SPEECH)
    assert await ann.evaluate("heard") == []
    await ann.locator("#seats").tap()
    [heard] = await ann.evaluate("heard")
    assert heard.startswith(await ann.locator("#prompt p").text_content())


async def test_a_long_press_selects_nothing_on_the_board(browsers):
    [ann] = await browsers.table("off-road", bots=["easy"], options=SHORT)
    await expect(ann.locator("#board")).to_have_css("user-select", "none")
    # Safari knows only the prefixed property, which Chromium cannot tell from the plain one.
    styles = await ann.request.get(await ann.evaluate("document.styleSheets[0].href"))
    text = (await styles.text()).replace(" ", "")
    assert text.count("-webkit-user-select:none") * 2 == text.count("user-select:none") > 0
