import shutil

import pytest
from playwright.async_api import expect

from tests.browser.support import Browsers, assert_accessible, button
from tests.hosting.support import succeed
from tests.support.installing import copy_source, installed
from tests.support.server import PROJECT, Server
from tests.support.toy_game import FIRST_MANUAL, project_with_the_toy_game

pytestmark = pytest.mark.browser


async def play_from_the_home_page(chromium, server):
    async with Browsers(chromium, server.url) as browsers:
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


async def test_the_first_manuals_game_with_its_plain_strings(chromium, sqlite_url, tmp_path):
    async with Server(sqlite_url, cwd=project_with_the_toy_game(tmp_path, FIRST_MANUAL)) as server:
        await play_from_the_home_page(chromium, server)


async def test_the_example_installed_beside_glovebox_is_a_sixth_game(chromium, tmp_path):
    example = shutil.copytree(PROJECT / "docs/example-game", tmp_path / "example")
    async with await installed(tmp_path, copy_source(tmp_path), example) as server:
        assert len((await server.http.get("/api/games")).json()) == 6
        await play_from_the_home_page(chromium, server)
    shutil.rmtree(example / "fill_up")
    checked = await succeed(tmp_path / "venv/bin/python", "-m", "pytest", "-q", cwd=example)
    assert " passed" in str(checked)
