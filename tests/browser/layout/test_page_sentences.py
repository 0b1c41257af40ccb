"""No sentence on the pages around a table bypasses the catalogues."""

import pytest
from playwright.async_api import expect

from engines.core.fluent import MADE_UP
from engines.registry import GAMES
from tests.browser.layout.checks import uncatalogued
from tests.browser.support import Browsers, api_path, button
from tests.support.client import seated_table
from tests.support.made_up import unmarked_words
from tests.support.server import Server

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]

GAME = "scarlet-thunder"


async def assert_catalogued(page):
    assert await page.evaluate("document.documentElement.lang") == MADE_UP
    previews = await page.locator("meta[property='og:title'], meta[name=description]").evaluate_all(
        "(tags) => tags.map((tag) => tag.content)"
    )
    texts = [*await uncatalogued(page), *previews]
    assert [text for text in texts if unmarked_words(text)] == []


async def test_home_with_tables_and_a_lobby(chromium, sqlite_url):
    # The shared server's lobby has other tests' players in it.
    async with Server(sqlite_url) as server, Browsers(chromium, server.url) as browsers:
        browsers.language = MADE_UP
        await seated_table(server, GAME, listed=True)
        await (await server.guest()).create(GAME, listed=True)
        [page] = await browsers.table(GAME, bots=["easy"])
        await browsers.post(page, api_path(page) + "/end")
        await browsers.post(page, api_path(page) + "/rematch")
        await page.goto(browsers.url)
        await expect(page.locator(":is(#mine, #past) .table-link")).to_have_count(2)
        await expect(page.locator("#lobby .table-link").nth(1)).to_be_attached()
        await button(page, "Continue on another device").click()
        await expect(page.get_by_role("dialog")).to_be_visible()
        await assert_catalogued(page)


@pytest.mark.parametrize("game", GAMES)
async def test_making_a_table_and_the_rules(browsers, game):
    page = await browsers.open(f"/games/{game}/new")
    await expect(button(page, "Create the table")).to_be_enabled()
    await assert_catalogued(page)
    await page.goto(f"{browsers.url}/games/{game}/rules")
    await assert_catalogued(page)
    if await (practice := page.get_by_role("link", name="Practise alone")).count():
        await practice.click()
        await expect(page.locator("#practice > *").first).to_be_attached()
        await assert_catalogued(page)


async def test_the_dice_before_and_after(browsers):
    [page] = await browsers.table(GAME, bots=["easy"])
    path = api_path(page)
    await page.goto(f"{page.url}/dice")
    await expect(page.get_by_role("status")).to_contain_text("The dice are sealed")
    await assert_catalogued(page)
    await browsers.post(page, f"{path}/end")
    await page.reload()
    await expect(page.locator("#findings li")).to_have_count(4)
    await expect(page.locator(".chart").first).to_be_visible()
    await assert_catalogued(page)


async def test_a_report(browsers, server):
    host = await server.guest()
    table_id = await host.create("grandstand", 1, {"drivers_each": 0, "first_event": 1})
    await host.do(table_id, "seats")
    await host.do(table_id, "start")
    async with host.connect(table_id) as socket:
        ask = next(ask for ask in socket.state["asks"] if ask["kind"] == "control")
        await socket.act(ask, next(a for a in ask["actions"] if a["type"].startswith("skip")))
        await socket.until(lambda state: state["result"])
    page = await browsers.open(f"/t/{table_id}/reports/race-1")
    await assert_catalogued(page)


async def test_continuing_and_dead_links(browsers):
    browsers.expect_error("status of 404")
    [page] = await browsers.table(GAME, seats=2, start=False)
    for path, shown in [
        ("/continue#secret", "#warning"),
        ("/t/nosuchtable", ".lead"),
        ("/continue", "#paste"),
        ("/nowhere", ".lead"),
    ]:
        await page.goto(browsers.url + path)
        await expect(page.locator(shown)).not_to_be_empty()
        await assert_catalogued(page)


async def test_the_admins_pages(chromium, sqlite_url):
    async with (
        Server(sqlite_url, admin_password="spare key") as server,
        Browsers(chromium, server.url) as browsers,
    ):
        browsers.language = MADE_UP
        browsers.expect_error("status of 4")
        table_id, (host, _) = await seated_table(server, GAME)
        page = await browsers.open("/admin")
        for password, shown in ("wrong", ".error"), ("spare key", ".tables"):
            await page.get_by_label("Password").fill(password)
            await button(page, "Sign in").click()
            await expect(page.locator(shown)).to_be_visible()
            await assert_catalogued(page)
        await host.do(table_id, "end")
        await page.get_by_text("End…").click()
        await button(page, "Yes, end it").click()
        await expect(page.get_by_text("Nothing was changed")).to_be_visible()
        await assert_catalogued(page)
