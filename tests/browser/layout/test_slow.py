"""The screens of a game over days."""

import pytest
from playwright.async_api import expect

from tests.browser.layout.test_shell import BOARD, check_dialog
from tests.browser.staging import NAMES
from tests.browser.support import api_path, button

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]


async def test_the_offer_the_key_the_wait_and_what_was_missed(browsers, layout):
    slow = {"slow": True, "turn_seconds": 3 * 86_400}
    ann, ben = await browsers.table("off-road", NAMES[:2], settings=slow, phone=True)
    await layout.check(ben, "offer", ignore=BOARD)
    await button(ben, "Set up").click()
    await button(ben, "Make my key").click()
    await expect(button(ben, "Copy")).to_be_visible()
    await check_dialog(layout, ben, "key")

    other = await browsers.post(ben, "/api/tables", game="off-road", seats=2, settings=slow)
    for step in "seats", "bots", "start":
        await browsers.post(ben, f"/api/tables/{other['id']}/{step}")
    await button(ben, "Ready").click()
    await expect(ben.get_by_role("link", name="Next game")).to_be_visible()
    await layout.check(ben, "waiting", ignore=BOARD)

    link = ben.url
    await ben.goto(f"{browsers.url}/me")
    await expect(button(ben, "Sign out")).to_be_visible()
    await layout.check(ben, "own page")
    await button(ann, "Ready").click()
    await browsers.post(ann, f"{api_path(ann)}/nudge")
    await ben.goto(link)
    await expect(button(ben, "Show me")).to_be_visible()
    await layout.check(ben, "missed", ignore=BOARD)
    await button(ben, "Show me").click()
    await check_dialog(layout, ben, "what was missed")

    await ben.goto(f"{browsers.url}/games/off-road/new")
    await ben.get_by_role("radio", name="Over days").check()
    await ben.get_by_label("Start when full").check()
    await layout.check(ben, "create")
    await ben.goto(f"{browsers.url}/install")
    await layout.check(ben, "install")
