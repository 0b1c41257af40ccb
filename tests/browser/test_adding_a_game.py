import pytest
from playwright.async_api import expect

from tests.browser.support import Browsers, assert_accessible, button
from tests.support.server import Server
from tests.support.toy_game import EDITIONS, project_with_the_toy_game

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("manual", EDITIONS)
async def test_the_manuals_toy_game_is_played_from_the_home_page(
    manual, chromium, sqlite_url, tmp_path
):
    copy = project_with_the_toy_game(tmp_path, manual)
    async with Server(sqlite_url, cwd=copy) as server, Browsers(chromium, server.url) as browsers:
        page = await browsers.open("/games/fill-up/rules", phone=True)
        await expect(page.get_by_role("heading", name="Pump as much as you dare")).to_be_visible()
        await page.goto(server.url)
        await button(page.locator("[data-game=fill-up]"), "Play now against a bot").click()
        await expect(page.locator("#board")).to_have_text("0 of ? litres")
        await assert_accessible(page)

        pump = page.get_by_role("button", name="3 litres", disabled=False)
        result = page.locator("#result:visible")
        while not await result.count():
            await pump.click()
            await expect(pump.or_(result)).to_be_visible()
        await expect(page.locator("#board")).to_have_text("Splash!")
