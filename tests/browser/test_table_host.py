"""The host's controls, as the host and the others see them."""

import pytest
from playwright.async_api import expect

from tests.browser.support import assert_accessible, button, choose, reaches
from tests.browser.support_race import SHORT, sit

pytestmark = pytest.mark.browser


async def test_the_host_arranges_the_table_before_the_start(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], start=False)
    await button(ann, "Add a bot").click()
    await expect(ben.locator(".room-seat")).to_have_count(3)
    await button(ann, "Move Ben up").click()
    await expect(ben.locator(".room-seat").first).to_contain_text("Ben")
    await expect(button(ben, "Start")).to_be_hidden()

    await button(ann, "Add an empty seat").click()
    await button(ann, "Options").click()
    await ann.get_by_role("dialog").get_by_label("(12)").check()
    await expect(ben.locator("#room-options")).to_contain_text("(12)")
    await assert_accessible(ann)
    await button(ann, "Done").click()

    await button(ben, "Add a player on this device").click()
    await ben.get_by_label("Their name").fill("Bea")
    await ben.keyboard.press("Enter")
    await button(ann, "Remove Bea").click()
    await expect(ben.locator(".room-seat").last).to_contain_text("Empty seat")
    await sit(await browsers.open(ann.url), "Cy")


async def test_the_host_pauses_ends_and_deletes_a_game(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await choose(ann, "Host’s controls")
    await button(ann, "Pause").click()
    await expect(ben.locator("#banner")).to_have_text("The game is paused.")
    await expect(button(ben, "Ready")).to_be_hidden()
    await button(ann, "Resume").click()
    await expect(button(ben, "Ready")).to_be_visible()

    await choose(ann, "Host’s controls")
    await button(ann, "End the game…").click()
    await button(ann, "End with no result").click()
    await expect(ben.locator("#result")).to_contain_text("The game was ended early.")

    await choose(ann, "Host’s controls")
    await button(ann, "Delete the table…").click()
    await button(ann, "Delete").click()
    await expect(ben.get_by_text("This table has been put away.")).to_be_visible()
    await ann.wait_for_url(f"{browsers.url}/")


async def test_someone_removed_is_told_so(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await choose(ann, "People")
    await button(ann, "Remove Ben").click()
    await button(ann, "Remove").click()
    await expect(ben.get_by_text("The host has closed this table to you.")).to_be_visible()
    await reaches(ann, "playing")
