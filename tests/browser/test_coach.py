"""Guided games, as a newcomer meets them."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.support import api_path, button, reaches
from tests.browser.support_coach import GAMES, follow_the_hand
from tests.support.client import seated_table

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("game", GAMES)
async def test_a_guided_game_is_played_by_following_the_hand(browsers, game):
    page = await browsers.open(f"/games/{game}/rules", phone=True)
    await button(page, "Learn by playing").click()
    await expect(page.locator("#coach p")).not_to_be_empty()
    # Only the pauses are cut, for the test's sake.
    await page.request.patch(browsers.url + api_path(page), data={"settings": {"pace": "instant"}})
    for _ in range(120):
        if not await follow_the_hand(page):
            break
    await expect(page.locator("#coach")).to_contain_text("That is all you need")
    await expect(page.get_by_role("link", name="Check the dice")).to_have_count(0)


async def test_a_newcomer_is_offered_it_and_is_let_go_when_the_real_game_starts(browsers, server):
    table_id, (host,) = await seated_table(server, "off-road", 1, ["easy"], start=False)
    await host.call("PATCH", f"/api/tables/{table_id}", {"seats": 3})
    page = await browsers.open(f"/t/{table_id}", phone=True)
    await page.get_by_label("Your name").fill("Ben")
    await button(page, "Sit down").click()
    await button(page.locator("#banner"), "Learn by playing").click()
    await expect(page.locator("#coach")).to_contain_text("Look at the road")
    await page.reload()
    await expect(page.locator("#coach")).to_contain_text("Look at the road")
    assert (await host.call("GET", f"/api/tables/{table_id}"))["seats"][2]["connected"]
    await host.do(table_id, "start")
    await expect(page).to_have_url(re.compile(f"/t/{table_id}$"))
    await reaches(page, "playing")
    await expect(page.locator(".coach-ring")).to_have_count(0)
