"""A standing order at a slow table."""

import pytest
from playwright.async_api import expect

from tests.browser.support import button, moves_on, shown_seq

pytestmark = pytest.mark.browser


async def test_a_driver_leaves_the_wheel_and_the_builder_is_soon_asked_again(browsers):
    options = {"rounds": 1, "standing_orders": True}
    ann, ben = await browsers.table(
        "road-builder", ["Ann", "Ben"], options=options, settings={"slow": True}, phone=True
    )
    await expect(button(ann, "Drive for me")).to_have_count(0)
    await button(ben, "Drive for me").click()
    await expect(button(ben, "Take the wheel")).to_be_visible()
    await expect(ann.locator("#log-lines")).to_contain_text("nearest exit by itself")
    seq = await shown_seq(ann)
    await ann.locator("button.rb-tile:not(.rb-misfit)").first.click()
    await ann.locator(".rb-site").first.click()
    await ann.locator(".rb-confirm").click()
    await moves_on(ann, seq)
    await expect(ann.locator("#log-lines")).to_contain_text("Ben drives")
