"""Every page is accessible, fits a phone, and finds its files wherever the site is mounted."""

import re
from urllib.parse import urljoin

import pytest
from playwright.async_api import expect

from engines.registry import GAMES
from tests.browser.support import assert_accessible, assert_fits
from tests.support.server import Server

pytestmark = pytest.mark.browser

GAME_PAGES = [f"/games/{game}/{page}" for game in GAMES for page in ("new", "rules")]
PAGES = ["/", "/continue", "/games/right-turn/practice", *GAME_PAGES]
UNFOLD = "document.querySelectorAll('details').forEach((fold) => { fold.open = true; })"


async def assert_sound(page):
    """By day and by night, and with text at twice the size."""
    await page.wait_for_load_state("networkidle")
    await page.evaluate(UNFOLD)
    assert await page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    for scheme in ("light", "dark"):
        await page.emulate_media(color_scheme=scheme)
        await assert_accessible(page)
    await assert_fits(page)
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await assert_fits(page)


@pytest.mark.parametrize("path", PAGES)
async def test_a_page_is_sound_on_a_phone(browsers, path):
    await assert_sound(await browsers.open(path, phone=True))


async def test_a_dead_link_gets_a_friendly_page(browsers):
    browsers.expect_error("status of 404")
    page = await browsers.open("/t/nosuchtable", phone=True)
    await expect(page.get_by_role("heading")).to_have_text("Dead end")
    await assert_sound(page)
    await page.get_by_role("link", name="Pick a game").click()
    await expect(page.get_by_role("contentinfo")).to_contain_text("unaffiliated")


async def test_results_print_and_download(browsers, server):
    host = await server.guest()
    options = {"drivers_each": 0, "first_event": 1}
    table_id = await host.create("grandstand", 1, options)
    await host.do(table_id, "seats")
    await host.do(table_id, "start")
    async with host.connect(table_id) as socket:
        ask = next(ask for ask in socket.state["asks"] if ask["kind"] == "control")
        await socket.act(ask, next(a for a in ask["actions"] if a["type"].startswith("skip")))
        await socket.until(lambda state: state["result"])

    page = await browsers.open(f"/t/{table_id}/reports/race-1", phone=True)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download CSV").first.click()
    lines = (await (await download.value).path()).read_text().splitlines()
    await expect(page.locator("table").first.locator("tr")).to_have_count(len(lines))
    await assert_accessible(page)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    await page.emulate_media(media="print")
    await page.set_viewport_size({"width": 1020, "height": 700})  # US Letter on its side
    await expect(page.get_by_role("link")).to_have_count(0)
    await assert_fits(page)


async def test_the_rules_come_bare_for_the_side_panel(server):
    part = (await server.http.get("/games/off-road/rules?part=1")).text
    assert part.startswith('<article class="rules">')
    assert part.strip() in (await server.http.get("/games/off-road/rules")).text


async def test_a_pasted_link_previews_with_the_games_name_and_takes_no_seat(server):
    table_id = await (await server.guest()).create()
    before = (await server.http.get(f"/api/tables/{table_id}")).json()
    assert (await server.http.head(f"/t/{table_id}")).status_code == 200
    preview = await server.http.get(f"/t/{table_id}")
    assert "set-cookie" not in preview.headers
    assert (await server.http.get(f"/api/tables/{table_id}")).json() == before
    text = preview.text
    assert re.search(r'property="og:title" content="[^"]*Off Road Fun', text)
    picture = re.search(r'property="og:image" content="(http://[^"]+)"', text)[1]
    assert (await server.http.get(picture)).headers["content-type"] == "image/png"


async def test_pages_and_the_home_screen_icon_stay_under_a_sub_path(sqlite_url):
    public = "https://example.org/play"
    async with Server(sqlite_url, public_url=public) as server:

        async def get(address):
            """As a proxy that strips the prefix would."""
            absolute = urljoin(f"{public}/manifest.webmanifest", address)
            assert absolute.startswith(f"{public}/")
            return (await server.http.get(absolute.removeprefix(public))).raise_for_status()

        texts = [(await get(public + path)).text for path in PAGES]
        for address in set(re.findall(r'(?:href|src|data-script)="([^"#]+)"', "".join(texts))):
            await get(address)

        manifest = (await get(re.search(r'"manifest" href="(.+?)"', texts[0])[1])).json()
        assert "Pick a game" in (await get(manifest["start_url"])).text
        for icon in manifest["icons"]:
            assert (await get(icon["src"])).headers["content-type"] == icon["type"]
        assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
