"""Grandstand's phases and dialogs."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.layout.checks import TEXT_PERCENTS, TURNED, UPRIGHT
from tests.browser.staging import NAMES, asked, finished
from tests.browser.support import api_path, button
from tests.browser.support_grandstand import close_dialog, own_cars, press, rows
from tests.engines.grandstand.sheets.files import EVENTS, workbook

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]

GAME = "grandstand"
EVENT = "Wolfeschlegelsteinhausen Memorial Grand National Classic 500"


def phase(name):
    return lambda match: match.state.phase == name


def a_wreck(match):
    race = match.state.race
    return race and any(car.out and car.out.turn == len(race.turns) for car in race.cars)


async def check_race(layout, page, name):
    """There is also room to watch, and to read the order."""
    await layout.check(page, name)
    for size in TURNED, UPRIGHT:
        await layout.resize(page, size)
        track, order = [
            await page.locator(part).bounding_box() for part in (".gs-track", ".gs-tower")
        ]
        assert track["height"] >= 150 and order["height"] >= 2 * 44, (name, size, track, order)
        assert await page.locator(".gs").evaluate("(it) => it.scrollHeight <= it.clientHeight"), (
            name,
            size,
        )


async def check_dialog(layout, page, opener, name):
    await opener.click()
    await expect(
        page.get_by_role("dialog").locator("summary, table, .button.primary, .big").first
    ).to_be_visible()
    await layout.check(page, name)
    await close_dialog(page)


async def test_a_series_with_five_cars_each(browsers, stage, layout):
    browsers.expect_error(
        "/reports/race-"
    )  # A wide lap chart asks the server, which is not racing.
    table = await stage(GAME, options={"races": 2, "drivers_each": 5, "pit_strategy": True})
    page = table.page
    await table.reach(lambda match: len(match.state.to_pick) == 30)
    await check_race(layout, page, "series draft")
    await check_dialog(layout, page, rows(page).first, "card to draft")
    await table.reach(asked("borrow"))
    await check_race(layout, page, "borrowing")
    await table.reach(asked("pit"))
    await check_race(layout, page, "pit call")
    await table.reach(phase("results"), you=[0])
    await check_race(layout, page, "between races")
    await check_dialog(layout, page, button(page, "Skip"), "skip")
    await table.reach(phase("racing"))
    await table.end_early()
    await layout.check(page, "series ended early")


async def test_a_single_race(stage, layout):
    table = await stage(GAME, options={"first_event": 1, "drivers_each": 2})
    page = table.page
    await table.reach(asked("draft"))
    await check_race(layout, page, "draft")
    await table.reach(phase("grid"), you=[0])
    await check_race(layout, page, "grid")
    await table.reach(a_wreck, you=[0])
    await check_race(layout, page, "racing")
    await check_dialog(layout, page, own_cars(page).first, "card")
    await check_dialog(layout, page, button(page, "Crew"), "crew")
    await check_dialog(layout, page, button(page, "Charts"), "charts")
    await table.reach(asked("charge"))
    await check_race(layout, page, "charge call")
    await table.reach(finished, you=[0])
    await layout.check(page, "result")
    await button(page, "See the board").click()
    await check_race(layout, page, "finished")


# The words that start on one line and end on another.
BROKEN_WORDS = """(elements) => elements.flatMap((element) => {
  const text = element.lastChild, range = new Range();
  return [...text.data.matchAll(/\\w+/g)].filter((word) => {
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(([word]) => word);
})"""


async def test_no_word_is_broken_in_the_crews_orders_or_the_entry_list(browsers, stage, layout):
    browsers.language = "en"
    table = await stage(GAME, options={"first_event": 1, "drivers_each": 2})
    page = table.page
    await table.reach(a_wreck, you=[0])
    await button(page, "Crew").click()

    async def check(selector):
        await expect(page.locator(selector).first).to_be_visible()
        for percent in TEXT_PERCENTS:
            await layout.resize(page, UPRIGHT, percent)
            assert await page.locator(selector).evaluate_all(BROKEN_WORDS) == [], percent

    await check(".gs-orders button")
    await page.goto(f"{browsers.url}/games/{GAME}/new")
    await page.get_by_text(re.compile("^Entry list")).click()
    await check(".entries bdi")


async def test_a_game_ended_in_the_draft(stage, layout):
    table = await stage(GAME)
    await table.reach(lambda match: len(match.state.to_pick) == 13)
    await table.end_early()
    await expect(table.page.locator("#result [data-score]")).to_have_text(["0"] * 8)
    await layout.check(table.page, "ended in the draft")


async def test_a_season_of_long_names_and_its_results(browsers, server, layout):
    drivers = "name,grade\n" + "".join(f"{name},C\n" for name in NAMES)
    events = EVENTS + f"{EVENT},{EVENT},road,60,90,8,1,8,0,0,0,99\n" * 2
    failure = f"from,to,cause\n0,99,{NAMES[0]}"
    # A summary names the file, its sheets and its base.
    layout.typed = f"{EVENT} file drivers events failure modern"
    guest = await server.guest()
    file = workbook(drivers=drivers, events=events, failure=failure)
    upload = await guest.request(
        "POST", "/api/games/grandstand/content", files={"file": file}, data={"drivers": "replace"}
    )
    options = {"season": upload.json()["id"], "races": 2, "drivers_each": 1}
    [page] = await browsers.table(GAME, [NAMES[0]], options=options, start=False, phone=True)
    await button(page, "Options").click()
    await page.get_by_text("Entry list:").click()
    await page.get_by_text("Bring your own season").click()
    await layout.check(page, "options")
    await button(page, "Done").click()
    await button(page, "Start").click()
    await rows(page).last.click()
    await layout.check(page, "long name to draft")
    await page.get_by_role("button", name=re.compile("^Draft ")).click()
    usual, ready = (
        page.get_by_role("button", name=re.compile("^Race as")),
        button(page, "Next race"),
    )
    while True:
        await usual.or_(ready).wait_for()
        if await ready.is_visible():
            break
        await press(page, usual)
    await check_race(layout, page, "long names")
    await button(page, "Laps").click()
    await layout.check(page, "lap chart")
    await button(page, "Laps").click()
    await button(page, "Results").click()
    await expect(button(page, "Watch again")).to_be_visible()
    await layout.check(page, "results")
    await button(page, "Watch again").click()
    await button(page, "Hold").click()
    await layout.check(page, "watching again")
    await browsers.post(page, api_path(page) + "/end", scored=True)
    await expect(page.locator("#result")).to_contain_text("A lone owner wins if")
    await layout.check(page, "lone result")
