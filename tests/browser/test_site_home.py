"""From the home page to a table."""

import re

import pytest
from playwright.async_api import expect

from engines.registry import GAMES
from tests.browser.support import api_path, assert_accessible, assert_fits, button, reaches, tab_to
from tests.support.server import Server

pytestmark = pytest.mark.browser

UNRULY_NAME = "<b>\"W'</b>ليلى🏁" + "W" * 25


def card(page, game):
    return page.locator(f'[data-game="{game}"]')


async def created(browsers, page):
    await button(page, "Create the table").click()
    await reaches(page, "waiting")
    return await (await page.request.get(browsers.url + api_path(page))).json()


async def test_a_name_and_one_button_make_a_table(browsers):
    page = await browsers.open("/", phone=True, lan=True)
    await card(page, "off-road").get_by_role("link", name="Play with friends").click()
    await page.get_by_label("Your name").fill("Ann")
    table = await created(browsers, page)
    assert [seat and seat["name"] for seat in table["seats"]] == ["Ann", None, None, None]
    assert table["options"] == GAMES["off-road"].options().model_dump(mode="json")


async def test_the_keyboard_alone_makes_a_table(browsers):
    page = await browsers.open("/")
    await tab_to(page, card(page, "off-road").get_by_role("link", name="Play with friends"))
    await page.keyboard.press("Enter")
    await expect(button(page, "Create the table")).to_be_enabled()
    await tab_to(page, page.get_by_label("Your name"))
    await page.keyboard.type("Ann")
    await tab_to(page, page.get_by_label("Full (36)"))
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator(".chip:has(:focus) span")).to_have_css("outline-style", "solid")
    await page.keyboard.press("Enter")
    await reaches(page, "waiting")
    table = await (await page.request.get(browsers.url + api_path(page))).json()
    assert (table["seats"][0]["name"], table["options"]["sections"]) == ("Ann", 24)


async def test_options_and_settings_reach_the_table(browsers):
    page = await browsers.open("/games/off-road/new")
    await page.get_by_label("Your name").fill("Gran")
    await page.get_by_label("Short (12)").check()
    await page.get_by_text("More options").click()
    await page.get_by_label("Never").check()
    await page.get_by_label("Seconds to study").fill("45")
    await page.get_by_role("group", name="Seats").get_by_label("3").check()
    await page.get_by_label("I will only watch").check()
    await page.get_by_label("Chat").uncheck()
    await assert_accessible(page)
    table = await created(browsers, page)
    assert table["seats"] == [None] * 3
    assert table["options"].items() >= {"sections": 12, "study_seconds": 45}.items()
    assert (table["options"]["equal_turns"], table["settings"]["chat"]) == (False, False)


async def test_a_refusal_is_shown_and_loses_nothing_typed(browsers):
    browsers.expect_error("status of 4")
    page = await browsers.open("/games/off-road/new")
    await page.get_by_label("Your name").fill("W" * 41)
    await page.get_by_text("More options").click()
    await page.get_by_label("Seconds to study").fill("0")
    await page.get_by_text("More options").click()
    await button(page, "Create the table").click()
    await expect(page.get_by_label("Seconds to study")).to_be_focused()

    await page.get_by_label("Seconds to study").fill("9")
    await button(page, "Create the table").click()
    await expect(page.get_by_role("alert")).to_contain_text("40")
    await page.get_by_label("Your name").fill("Wanda")
    assert (await created(browsers, page))["options"]["study_seconds"] == 9


@pytest.mark.parametrize("game", GAMES)
async def test_play_now_is_one_tap(browsers, game):
    page = await browsers.open("/", phone=True)
    await button(card(page, game), "Play now against a bot").click()
    await reaches(page, "playing")
    table = await (await page.request.get(browsers.url + api_path(page))).json()
    assert (table["game"], [seat["bot"] for seat in table["seats"]]) == (game, [None, "easy"])


async def test_your_turn_comes_first_and_names_stay_text(browsers, server):
    page = await browsers.device(phone=True)
    await browsers.post(page, "/api/guests", name=UNRULY_NAME)
    racing, waiting = [
        (await browsers.post(page, "/api/tables", game=game, seats=2))["id"]
        for game in ("off-road", "road-builder")
    ]
    await browsers.post(page, f"/api/tables/{racing}/seats")
    await browsers.post(page, f"/api/tables/{racing}/bots")
    await page.goto(browsers.url)
    mine = page.locator("#mine a")
    await expect(mine).to_have_count(2)

    await browsers.post(page, f"/api/tables/{racing}/start")
    await browsers.post(page, f"/api/tables/{waiting}/seats")
    listed = await (await server.guest("Bo")).create(listed=True)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(mine).to_contain_text(["Your turn", "1 free seat"])
    await expect(mine.first).to_have_attribute("href", f"/t/{racing}")
    await expect(mine.first).to_contain_text(UNRULY_NAME)
    await expect(page.locator(f'#lobby a[href="/t/{listed}"]')).to_contain_text("2 free seats")
    await expect(mine.first.locator("bdi").last).to_have_text(UNRULY_NAME)
    await page.get_by_role("link", name="open table").click()
    await expect(page.get_by_role("heading", name="Open tables")).to_be_in_viewport()
    await assert_fits(page)
    await assert_accessible(page)


async def test_a_passphrase_is_asked_for_when_the_server_wants_one(browsers, sqlite_url):
    browsers.expect_error("status of 403")
    async with Server(sqlite_url, create_passphrase="open sesame") as guarded:
        page = await browsers.open(guarded.url)
        await button(card(page, "off-road"), "Play now against a bot").click()
        await page.get_by_label("Passphrase").fill("wrong")
        await button(page, "Create the table").click()
        await expect(page.get_by_role("alert")).to_contain_text("passphrase")
        await page.get_by_label("Passphrase").fill("open sesame")
        await button(page, "Create the table").click()
        await reaches(page, "waiting")
        await page.close()


async def test_another_device_takes_over_only_after_a_tap(browsers):
    browsers.expect_error("status of 410")
    [ann] = await browsers.table("off-road", ["Ann"], seats=2, start=False)
    [bo] = await browsers.table("off-road", ["Bo"], seats=2, start=False, phone=True)
    table = ann.url
    await ann.goto(browsers.url)
    await button(ann, "Continue on another device").click()
    secret = re.search("#.+", await ann.get_by_role("dialog").locator("code").inner_text())[0]
    await assert_accessible(ann)

    await bo.goto(f"{browsers.url}/continue{secret}")
    await expect(bo.locator("#warning")).to_contain_text("already plays as Bo, at 1 table")
    await assert_accessible(bo)

    fresh = await browsers.open(f"/continue{secret}")
    await button(fresh, "Continue here").click()
    await expect(fresh.locator("#mine a")).to_have_attribute(
        "href", table.removeprefix(browsers.url)
    )

    await button(bo, "Continue here").click()
    await expect(bo.get_by_role("alert")).to_contain_text("has been used")
