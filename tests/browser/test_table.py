"""From a shared link to a winner."""

import pytest
from playwright.async_api import expect

from bench.client import first_visit
from engines.registry import GAMES
from tests.browser.support import (
    Browsers,
    api_path,
    assert_accessible,
    assert_fits,
    button,
    reaches,
    shown_seq,
)
from tests.browser.support_race import DEAD_SOCKET, SHORT, finish, play, sit
from tests.support.postgres import Postgres
from tests.support.server import Server

pytestmark = pytest.mark.browser


async def test_two_players_and_a_spectator_finish_through_a_reload_and_a_kill(chromium, sqlite_url):
    async with Server(sqlite_url) as server, Browsers(chromium, server.url) as browsers:
        browsers.expect_error(DEAD_SOCKET)
        [ann] = await browsers.table("off-road", ["Ann"], seats=3, options=SHORT, start=False)
        ben = await browsers.open(ann.url, phone=True, lan=True)
        assert not await ben.evaluate("isSecureContext")
        await expect(button(ben, "Sit down")).to_be_visible()
        await assert_accessible(ben)
        await sit(ben, "Ben")
        watcher = await browsers.open(ann.url)
        await expect(ann.locator("#watchers")).to_have_text("1 watching")
        await ann.get_by_label("Level of the bot").select_option("hard")
        await button(ann, "Add a bot").click()
        await expect(ben.locator("#room-seats")).to_contain_text("hard bot")
        await button(ann, "Start").click()
        await reaches(ann, "playing")
        await play(ann, ben, moves=5)

        await ben.reload()
        await reaches(ben, "playing")
        await assert_fits(ben)
        assert (await ben.locator("#stage").bounding_box())["height"] >= 620
        await play(ann, ben, moves=3)

        everyone = (ann, ben, watcher)
        seen = max([await shown_seq(page) for page in everyone])
        server.kill()
        for page in everyone:
            await expect(page.locator("#banner")).to_have_text("Reconnecting…")
        await server.start()
        for page in everyone:
            await expect(page.locator("#banner")).to_be_empty()
            assert await shown_seq(page) >= seen

        await finish(ann, ben)
        await expect(watcher.locator("#result h2")).to_contain_text("win")
        scores = await watcher.locator(".seat-status").all_text_contents()
        assert "Finished" in scores
        for page in (ann, ben):
            await expect(page.locator("#result")).to_be_visible()
            await expect(page.locator(".seat-status")).to_have_text(scores)


@pytest.mark.postgres
async def test_a_move_made_while_the_database_is_away_is_stored_when_it_is_back(chromium):
    with Postgres() as postgres:
        async with Server(postgres.url) as server, Browsers(chromium, server.url) as browsers:
            browsers.expect_error(DEAD_SOCKET)
            [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
            await expect(button(ann, "Ready")).to_be_visible()
            postgres.stop()
            await button(ann, "Ready").click()
            await expect(ann.locator("#banner")).to_have_text("Reconnecting…")
            postgres.start()
            await expect(button(ann, "Roll")).to_be_visible()
            await expect(ann.locator("#banner")).to_be_empty()


@pytest.mark.parametrize("file", ["table/main.js", "kit/all.js", "table/page.css"])
async def test_a_page_that_loses_a_file_says_so_and_can_be_tried_again(browsers, file):
    browsers.expect_error("ERR_FAILED")
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    await ann.route(f"**/{file}", lambda route: route.abort())
    await ann.reload()
    await expect(ann.get_by_role("alert")).to_contain_text("Part of this page did not load.")
    await ann.unroute(f"**/{file}")
    await ann.get_by_role("link", name="Try again").click()
    await button(ann, "Ready").click()


async def test_a_page_that_loses_its_board_at_the_start_can_be_tried_again(browsers):
    browsers.expect_error("ERR_FAILED|did not load")
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT, start=False)
    await ann.route("**/board.js", lambda route: route.abort())
    await ann.reload()
    await button(ann, "Start").click()
    await expect(ann.get_by_role("status")).to_contain_text("The board did not load.")
    await ann.unroute("**/board.js")
    await button(ann, "Try again").click()
    await button(ann, "Ready").click()


async def test_a_page_that_opens_on_a_game_without_its_board_says_so_and_stays(browsers):
    browsers.expect_error("ERR_FAILED|did not load")
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    await ann.route("**/board.js", lambda route: route.abort())
    visits = []
    ann.on("request", lambda request: request.is_navigation_request() and visits.append(request))
    await ann.reload()
    await expect(ann.get_by_role("status")).to_contain_text("The board did not load.")
    assert len(visits) == 1


async def test_a_browser_that_is_too_old_is_told_so(browsers):
    """A stand-in: Safari before 16.4 does not understand this query."""
    page = await browsers.device()
    await page.add_init_script("window.matchMedia = () => ({ matches: false })")
    await page.goto(browsers.url)
    await expect(page.get_by_role("alert")).to_contain_text("Safari 16.4")


async def test_a_host_on_localhost_gets_a_link_for_the_network_and_is_told_so(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], seats=2, start=False)
    invite = await (await ann.request.get(f"{browsers.url}{api_path(ann)}/invite")).json()
    await expect(ann.get_by_label("Link to this table")).to_have_value(invite["url"])
    await expect(ann.get_by_alt_text("The link as a QR code")).to_have_attribute(
        "src", invite["qr"]
    )
    reach = "computer" if "//127." in invite["url"] else "network"
    await expect(ann.locator("#room-invite")).to_contain_text(f"only on this {reach}")


async def test_the_link_can_be_copied_on_plain_http(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], seats=2, start=False)
    ben = await browsers.open(ann.url, phone=True, lan=True)
    await button(ben, "Copy link").click()
    await ben.get_by_label("Your name").press("ControlOrMeta+v")
    link = await ben.get_by_label("Link to this table").input_value()
    await expect(ben.get_by_label("Your name")).to_have_value(link[:40])


async def test_a_page_from_before_an_upgrade_reloads_once(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], seats=2, start=False)
    await ann.evaluate("document.documentElement.dataset.build = 'older'")
    async with ann.expect_event("load"):
        await ann.evaluate("dispatchEvent(new Event('online'))")
    await reaches(ann, "waiting")
    await expect(ann.locator("html")).not_to_have_attribute("data-build", "older")


@pytest.mark.parametrize("game", GAMES)
async def test_a_first_visit_takes_at_most_20_requests_and_150_kb(browsers, server, game):
    requests, size = await first_visit(browsers, server, game)
    assert requests <= 20 and size < 150_000


@pytest.mark.parametrize("language", ["de", "fr"])
async def test_so_does_one_to_the_heaviest_game_in_another_language(browsers, server, language):
    browsers.language = language
    requests, size = await first_visit(browsers, server, "grandstand")
    assert requests <= 20 and size < 150_000
