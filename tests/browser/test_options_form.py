"""The options form offers only what will be taken, in every game."""

import pytest
from playwright.async_api import expect

from tests.browser.support import button, reaches

pytestmark = pytest.mark.browser


async def create(page):
    await page.get_by_label("Your name").fill("Ann")
    await button(page, "Create the table").click()
    await reaches(page, "waiting")


async def test_the_seats_on_offer_suit_the_way_to_play(browsers):
    page = await browsers.open("/games/road-builder/new", phone=True)
    await page.get_by_label("Duel", exact=True).check()
    await create(page)
    await expect(page.locator(".room-seat")).to_have_count(2)


async def test_a_start_that_would_be_refused_is_not_offered(browsers):
    [page] = await browsers.table("road-builder", bots=["easy"] * 2, start=False)
    await button(page, "Options").click()
    await page.get_by_label("Duel", exact=True).check()
    await expect(page.get_by_role("dialog")).to_contain_text("needs 2 players")
    await button(page, "Done").click()
    await expect(button(page, "Start")).to_be_disabled()


async def test_a_handicap_and_a_clock_are_asked_for_and_told_in_words(browsers):
    page = await browsers.open("/games/right-turn/new", phone=True)
    extra = page.get_by_role("group", name="Extra seconds").get_by_role("spinbutton")
    await extra.fill("99999999")
    await extra.blur()
    assert (await extra.evaluate("box => box.validationMessage")).startswith("Type a ")
    await extra.fill("8")
    await page.get_by_text("More options").click()
    await page.get_by_label("Time for a turn").select_option("2 minutes")
    await create(page)
    await expect(page.locator("#room-options")).to_contain_text("Extra seconds: 8 for Ann")
    await expect(page.locator("#room-options")).to_contain_text("2 minutes a turn")
