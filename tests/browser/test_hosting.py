import shutil
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.browser.support import Browsers, api_path, reaches
from tests.hosting.proxies import Proxy
from tests.support.server import PROJECT, Server

pytestmark = pytest.mark.browser


async def test_a_game_is_set_up_under_a_sub_path_behind_tls(chromium, sqlite_url, tmp_path):
    proxy = Proxy("sub-path.nginx.conf", tmp_path)
    trusting = SimpleNamespace(new_context=partial(chromium.new_context, ignore_https_errors=True))
    async with (
        Server(sqlite_url, public_url=proxy.url, create_passphrase="open up") as server,
        proxy.before(server),
        Browsers(trusting, proxy.url) as browsers,
    ):
        page = await browsers.open("/games/off-road/new")
        await page.get_by_label("Your name").fill("Ann")
        await page.get_by_label("Passphrase").fill("open up")
        await page.keyboard.press("Enter")
        await reaches(page, "waiting")
        assert page.url.startswith(f"{proxy.url}/t/")
        for route in ("bots", "start"):
            await browsers.post(page, f"{api_path(page)}/{route}")
        await expect(page.locator("#board > *").first).to_be_attached()


async def test_an_open_page_picks_up_new_scripts_after_an_upgrade(chromium, sqlite_url, tmp_path):
    for folder in ("app", "engines", "locales", "migrations", "static", "templates"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    async with Server(sqlite_url, cwd=tmp_path) as server, Browsers(chromium, server.url) as opened:
        opened.expect_error("WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE|Failed to fetch")
        (page,) = await opened.table("off-road", bots=["easy"])
        with (tmp_path / "static/games/off-road/board.js").open("a") as board:
            board.write('document.body.dataset.upgraded = "yes";\n')
        await server.restart()
        await expect(page.locator("body")).to_have_attribute("data-upgraded", "yes")
        await reaches(page, "playing")
