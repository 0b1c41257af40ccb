"""Grandstand's part of the options form, on the create page and in the waiting room."""

import os

import pytest
from playwright.async_api import expect

from engines.grandstand.season.generator import SHIPPED
from tests.browser.support import api_path, assert_accessible, assert_fits, button, reaches

pytestmark = pytest.mark.browser

MODERN, SEVENTIES = SHIPPED["modern"](), SHIPPED["seventies"]()


async def create_page(browsers):
    page = await browsers.open("/games/grandstand/new", phone=True, lan=True)
    await expect(button(page, "Create the table")).to_be_enabled()
    return page


async def created(browsers, page):
    """The new table's options, and its own copy of its season."""
    await page.get_by_label("Your name").fill("Ann")
    await button(page, "Create the table").click()
    await reaches(page, "waiting")
    address = browsers.url + api_path(page)
    table = await (await page.request.get(address)).json()
    return table["options"], await (await page.request.get(f"{address}/content")).json()


async def upload(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    await page.get_by_label("Upload .xlsx or .csv").set_input_files(file)


async def add_driver(page, name, grade):
    await page.get_by_label("Add a driver").fill(name)
    await page.get_by_role("combobox", name="Grade").select_option(grade)
    await page.get_by_label("Add a driver").press("Enter")


def names_in(season):
    return [driver["name"] for driver in season["drivers"]]


async def test_a_family_enters_itself_in_a_run_of_races(browsers):
    page = await create_page(browsers)
    await page.locator("[name=season]").select_option("seventies")
    await page.get_by_text(f"Entry list: {len(SEVENTIES.drivers)} drivers").click()
    await page.get_by_label("Several").check()
    await page.get_by_label("Starting with").select_option(index=4)
    for name, grade in (("=1+1", "A"), ("Oops", "C"), ('Jo "<b>", ' + "W" * 30, "E")):
        await add_driver(page, name, grade)
    await button(page, "Remove Oops").click()
    await page.get_by_role("checkbox", name=SEVENTIES.drivers[0].name).uncheck()
    await expect(page.get_by_text(f"list: {len(SEVENTIES.drivers) + 1} drivers")).to_be_visible()
    await assert_fits(page)
    await assert_accessible(page)

    options, season = await created(browsers, page)
    assert names_in(season)[-2:] == ["=1+1", 'Jo "<b>", ' + "W" * 30]
    assert (season["name"], season["drivers"][-1]["crew"]) == ("Seventies (edited)", "E")
    assert options["entries"] == names_in(season)[1:]
    assert (options["races"], options["first_event"]) == (3, 4)


async def test_an_upload_is_refused_in_words_then_mended_and_remembered(browsers):
    browsers.expect_error("status of 422")
    page = await create_page(browsers)
    await page.get_by_text("Bring your own season").click()
    await upload(page, "family.csv", b"name,grade\nGran,A\nJo,Z")
    await expect(page.get_by_text("Drivers, row 3: “grade” must be one of")).to_be_visible()
    await upload(page, "family.csv", b"name,grade\nGran,A\nJo,B")
    await expect(page.locator("details .note")).to_contain_text(
        "Your drivers join the modern field"
    )
    await page.get_by_label("Its drivers").select_option("replace")
    await expect(page.get_by_text("Entry list: 2 drivers")).to_be_visible()

    await page.reload()
    await page.locator("[name=season]").select_option(label="family.csv (newest)")
    await page.get_by_text("Entry list: 2 drivers").click()
    await page.get_by_label("Add a driver").fill("Late Lou")
    _, season = await created(browsers, page)
    assert names_in(season) == ["Gran", "Jo", "Late Lou"]


async def test_a_template_comes_back_as_it_went(browsers):
    page = await create_page(browsers)
    await page.get_by_text("Bring your own season").click()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Seventies template").click()
    await upload(page, "mine.xlsx", (await (await download.value).path()).read_bytes())
    await page.get_by_label("Whole season").check()
    options, season = await created(browsers, page)
    assert (season["name"], options["races"], options["entries"]) == ("Seventies", 0, [])


async def test_choices_outlast_an_upload_and_a_refused_file_is_asked_about(browsers, tmp_path):
    browsers.expect_error("status of 422")
    page = await create_page(browsers)
    await page.get_by_label("Your name").fill("Ann")
    await page.locator("[name=first_event]").select_option(index=5)
    await page.get_by_text("Entry list:").click()
    await page.get_by_role("checkbox", name=MODERN.drivers[0].name).uncheck()
    await page.get_by_text("Bring your own season").click()
    file, picker = tmp_path / 'Car "One".csv', page.get_by_label("Upload .xlsx or .csv")
    file.write_text("name,grade\nGran,Z")
    await picker.set_input_files(file)
    await button(page, "Create the table").click()
    await expect(button(page, "Race Modern instead")).to_be_visible()
    await button(page, "Mend the file").click()

    file.write_text("name,grade\nGran,A\nJo,B")
    os.utime(file, (1, 1))
    await page.get_by_label("Its drivers").select_option("join")
    await expect(page.get_by_text("has changed since you picked it")).to_be_visible()
    await picker.set_input_files(file)
    options, season = await created(browsers, page)
    assert (options["first_event"], options["entries"]) == (5, names_in(season)[1:])
    assert names_in(season)[-2:] == ["Gran", "Jo"]
    await button(page, "Options").click()
    await expect(page.locator("[name=season] :checked")).to_have_text(file.name)


async def test_the_waiting_room_has_the_same_controls_and_says_what_will_be_run(browsers):
    options = {"entries": [MODERN.drivers[0].name], "races": 5, "first_event": 34}
    [page] = await browsers.table("grandstand", options=options, start=False, phone=True)
    card = page.locator("#room-options")
    await expect(card).to_contain_text(f"3 races, from the {MODERN.events[33].name}")
    await expect(card).to_contain_text("The owners want 2 drivers, but only 1 can start")
    await expect(button(page, "Start")).to_be_disabled()

    await button(page, "Options").click()
    await expect(page.get_by_text("the season has only 3 races")).to_be_visible()
    await page.locator("[name=season]").select_option("seventies")
    await expect(page.get_by_text(f"This season has no {MODERN.events[33].name}.")).to_be_visible()
    await page.get_by_text("Entry list:").click()
    await page.get_by_role("checkbox", name=SEVENTIES.drivers[0].name).uncheck()
    await page.get_by_label("Add a driver").fill("Gran")
    await assert_fits(page)
    await assert_accessible(page)
    await button(page, "Done").click()
    everyone = len(SEVENTIES.drivers) + 1
    await expect(card).to_contain_text(f"{everyone - 1} of {everyone} drivers enter")
    await expect(card).to_contain_text("Season: Seventies (edited)5 races")
    await button(page, "Start").click()
    await reaches(page, "playing")


async def test_the_editor_names_a_copy_of_an_edited_season_in_the_readers_language(
    browsers, server
):
    guest, file = await server.guest(), ("mine.csv", b"name,grade,base\nAnn,A,seventies\n")
    await guest.request("POST", "/api/games/grandstand/content", files={"file": file})
    page = await browsers.open_as(guest, "/")
    await page.request.post(f"{browsers.url}/api/guests/language", data={"language": "fr"})
    await page.goto(f"{browsers.url}/games/grandstand/editor")
    season = page.get_by_role("listitem").filter(has_text="mine.csv")
    await season.get_by_role("link", name="Modifier").click()
    await expect(page.get_by_role("textbox").first).to_have_value(
        "Ma saison Années 70 (version modifiée)"
    )
