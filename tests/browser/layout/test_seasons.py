"""Bringing a real year, editing a season and running a league, on small screens."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.support import api_path, assert_accessible, button, reaches
from tests.browser.support_grandstand import close_dialog, hire, rows, upload_sure_season
from tests.engines.grandstand.results.made_up import DRIVERS, as_csv, results

pytestmark = pytest.mark.browser

CONTENT = "/api/games/grandstand/content"
TWO_YEARS = as_csv([*results(1986, races=4), *results(1987, races=4)]).replace(
    "Sonoma", "Gull Point"
)


async def upload(page, text):
    file = {"name": "results.csv", "mimeType": "text/csv", "buffer": text.encode()}
    await page.get_by_label("Upload .xlsx or .csv").set_input_files(file)


async def seasons(browsers, page):
    mine = (await (await page.request.get(browsers.url + CONTENT)).json())["mine"]
    return [
        await (await page.request.get(f"{browsers.url}{CONTENT}/{each['id']}")).json()
        for each in mine
    ]


def fold(page, title):
    return page.locator("summary").filter(has_text=title)


async def test_a_real_year_is_brought_raced_and_compared(browsers, layout):
    browsers.expect_error("status of 422")
    page = await browsers.open("/games/grandstand/new", phone=True)
    await page.get_by_text("Bring your own season").click()
    padded = "".join(
        f"{line},{'x' * 25_000 * (n > 0) or 'Notes'}\n"
        for n, line in enumerate(TWO_YEARS.splitlines())
    )
    await upload(page, padded + f"{' ' * 30_000}\n" * 80)  # over the limit, unless it is packed
    await page.get_by_role("combobox", name="Year").select_option("1987")
    await expect(page.locator("[name=season] :checked")).to_have_text("1987 season")
    await page.get_by_role("combobox", name="Gull Point").select_option("short")
    await expect(page.locator("[name=season] :checked")).to_have_text("1987 season (newest)")
    chart = page.get_by_role("img", name="real against simulated")
    async with asyncio.timeout(60):  # the panel is replaced once the corrected season has come
        while not await chart.count() or await page.get_by_text("Trial seasons run").count():
            await page.evaluate("document.querySelector('.season-fit')?.scrollIntoView()")
            await asyncio.sleep(0.1)
    await expect(chart.locator("title")).to_contain_text([DRIVERS[0]])
    await expect(page.get_by_text("Trial seasons run")).to_be_hidden()
    await chart.evaluate("(chart) => chart.scrollIntoView({ block: 'nearest' })")
    await layout.check(page, "fit")
    await assert_accessible(page)

    await page.get_by_label("Your name").fill("Ann")
    await page.get_by_label("Whole season").check()
    await button(page, "Create the table").click()
    await reaches(page, "waiting")
    path = browsers.url + api_path(page)
    assert (await (await page.request.get(f"{path}/content")).json())["events"][3][
        "type"
    ] == "short"
    await page.request.patch(path, data={"settings": {"pace": "instant"}})
    await button(page, "Start").click()
    for _ in range(2):
        await hire(page, rows(page).first)
    await button(page, "Crew").click()
    await button(page, "Leave calls to the crew chief").click()
    await expect(button(page, "Make my own calls")).to_be_visible()
    await close_dialog(page)
    await button(page, "Skip").click()
    await button(page, "Skip to the end").click()
    await expect(button(page, "Next season")).to_be_visible()
    await layout.check(page, "end of the year")
    await page.goto(
        browsers.url
        + await page.get_by_role("link", name="Your year against").get_attribute("href")
    )
    await expect(page.get_by_role("img", name="After 4 of the year’s 4 races")).to_be_visible()
    await expect(page.get_by_role("row", name=DRIVERS[0])).to_be_visible()
    await layout.check(page, "real year")


async def test_a_printed_card_is_typed_in_and_the_season_saved_renamed_and_removed(
    browsers, layout
):
    page = await browsers.open("/games/grandstand/editor", phone=True)
    await page.get_by_role("link", name="Edit").first.click()
    await page.get_by_label("Driver’s name").fill("Gran")
    card = page.get_by_role("group", name="Road course")
    await button(card, "Clear").click()
    await page.keyboard.type("00-09\n+12\n10–89\n-2\n95-99\nm")
    await expect(card.get_by_role("status")).to_have_text("No result for 90–94.")
    await layout.check(page, "card")
    await assert_accessible(page)

    await button(page, "Races").click()
    await page.get_by_label("Type of track").select_option("short")
    await layout.check(page, "race")
    await button(page, "Charts").click()
    await expect(page.get_by_role("group", name="Rating A")).to_be_visible()
    await page.reload()
    await button(page, "Save as a new season").click()
    await expect(page.get_by_role("alert")).to_have_text("Gran, Road course: No result for 90–94.")
    await card.get_by_label("Rolls, line 4").click()
    await page.keyboard.type("90-94\ncrash")
    await button(page, "Save as a new season").click()
    await expect(page.get_by_role("heading", name="My Modern")).to_be_visible()
    await layout.check(page, "shelf")
    await assert_accessible(page)

    await button(page, "Rename").click()
    await page.get_by_label("Name of the season").fill("Gran’s <year>")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name=re.compile("s <year>"))).to_be_visible()
    [season] = await seasons(browsers, page)
    gran = season["drivers"][0]
    typed = [[0, 9, 12], [10, 89, -2], [90, 94, "CRASH"], [95, 99, "MECH"]]
    assert (gran["name"], gran["cards"]["road"]["results"]) == ("Gran", typed)
    assert season["events"][0]["type"] == "short"
    await page.get_by_role("link", name="Race it").first.click()
    await expect(page.locator("[name=season] :checked")).to_contain_text("s <year>")
    await page.go_back()
    await button(page, "Remove").click()
    await button(page.get_by_role("dialog"), "Remove").click()
    await expect(page.get_by_role("listitem")).to_have_count(2)
    assert await seasons(browsers, page) == []


async def test_the_host_runs_a_league(browsers, server, layout):
    options = {
        "season": await upload_sure_season(server),
        "races": 0,
        "drivers_each": 1,
        "race_days": 7,
    }
    ann, bo = await browsers.table("grandstand", ["Ann", "Bo"], options=options, phone=True)
    first, second = (ann, bo) if await ann.locator("#prompt.is-mine").count() else (bo, ann)
    for page in first, second:
        await hire(page, rows(page).first)
    for page in ann, bo:
        await button(page, "Crew").click()
        await button(page, "Never charge").click()
        await expect(button(page, "Never charge")).to_have_attribute("aria-pressed", "true")
        await button(page, "Borrow the best qualifier").click()
    await layout.check(bo, "orders")
    await close_dialog(ann)
    await expect(ann.locator("#prompt")).to_contain_text("Next race:")
    await layout.check(ann, "race day")
    await button(ann, "Start").click()
    await expect(ann.locator(".gs-booth")).to_contain_text("wins the Finale")

    cy = await browsers.device(phone=True)
    await browsers.post(cy, "/api/guests", name="Cy")
    await cy.goto(ann.url)
    await reaches(cy, "playing")
    await button(ann, "Results").click()
    await fold(ann, "Penalty or correction").click()
    await ann.get_by_label("Reason").fill("Too wide a spoiler")
    await layout.check(ann, "correction")
    await button(ann, "Take away").click()
    await expect(ann.get_by_role("dialog")).to_contain_text("Ann, −25: Too wide a spoiler")
    await ann.get_by_role("img", name="owners’ championship").evaluate(
        "(chart) => chart.scrollIntoView({ block: 'nearest' })"
    )
    await layout.check(ann, "championship")
    await fold(ann, "Share the standings").click()
    await button(ann, "Get the link").click()
    link = await ann.get_by_label("Link to the standings").input_value()
    await fold(ann, "New owner").click()
    await button(ann, "Let Cy join").click()
    await expect(cy.locator("#prompt.is-mine")).to_contain_text("Pick a driver")
    await layout.check(cy, "latecomer")
    await hire(cy, rows(cy).first)

    stranger = await browsers.open(link, phone=True)
    await expect(stranger.get_by_role("row", name="3 Cy")).to_be_visible()
    await expect(stranger.get_by_role("img", name="championship")).to_have_count(2)
    await layout.check(stranger, "shared standings")
    await assert_accessible(stranger)
