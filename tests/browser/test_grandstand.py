import asyncio
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from engines.core import replace
from tests.browser.support import api_path, assert_accessible, assert_fits, button, choose, tab_to
from tests.browser.support_grandstand import (
    HIRE,
    close_dialog,
    hire,
    own_cars,
    press,
    report,
    rows,
    upload_sure_season,
)

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
async def sure(server):
    return {"season": await upload_sure_season(server), "first_event": 1, "drivers_each": 1}


async def own_a_team(page):
    """Takes the best driver left, twice, and then charges at every chance."""
    for _ in range(2):
        await hire(page, rows(page).first)
    charge = page.get_by_role("button", name=re.compile("^Charge"))
    result = page.locator("#result")
    while True:
        await page.locator(".gs-call, #result:visible").first.wait_for(timeout=180_000)
        if await result.is_visible():
            return
        await press(page, charge)


async def test_two_owners_race_43_cars_from_the_draft_to_the_flag(browsers):
    ann, bob = await browsers.table(
        "grandstand", ("Ann", "Bob"), options={"first_event": 1}, phone=True
    )
    gran = await browsers.open(ann.url, dark=True, motion=True)
    await expect(gran.get_by_role("list", name="Teams")).to_contain_text("Bob")
    await assert_accessible(gran)
    await asyncio.gather(own_a_team(ann), own_a_team(bob))

    results = (await report(ann, "race-1"))["results"]
    assert len(results) == 43
    await expect(gran.locator("#result")).to_contain_text(results[0]["Driver"])
    await expect(gran.locator(".gs-name > span > bdi")).to_have_text(
        [row["Driver"] for row in results]
    )
    await expect(own_cars(gran)).to_have_count(0)
    for page, name in ((ann, "Ann"), (bob, "Bob")):
        points = [row["Points"] for row in results if row["Owner"] == name]
        assert len(points) == 2
        score = page.locator(".result-scores li", has_text=name).locator("[data-score]")
        await expect(score).to_have_text(str(sum(points)))

    await button(ann, "See the board").click()
    await rows(ann).last.scroll_into_view_if_needed()
    for car in (own_cars(ann).first, own_cars(ann).last):
        await expect(car).to_be_in_viewport(ratio=1)
    await assert_fits(ann)
    await assert_accessible(gran)


async def test_a_race_is_run_by_keyboard_alone(browsers, sure):
    (page,) = await browsers.table("grandstand", options={**sure, "pit_strategy": True})
    keys = page.keyboard
    await tab_to(page, rows(page).first)
    await keys.press("ArrowDown")
    await keys.press("Enter")
    await expect(page.get_by_role("button", name=HIRE)).to_be_focused()
    await assert_accessible(page)
    await keys.press("Enter")

    await expect(page.locator("#prompt")).to_contain_text("Does Bea pit this turn?")
    await assert_accessible(page)
    await tab_to(page, page.get_by_role("button", name=re.compile("^Stay out")))
    await keys.press("Enter")
    await expect(page.locator("#prompt")).to_contain_text("Does Bea charge?")
    await expect(page.get_by_role("button", name=re.compile("^Race as usual"))).to_be_focused()
    await keys.press("Shift+Tab")
    await keys.press("Enter")
    await expect(page.locator("#result")).to_be_visible()
    bea = next(row for row in (await report(page, "race-1"))["results"] if row["Driver"] == "Bea")
    assert (bea["Owner"], bea["Total"]) == ("Ann", 4 - 2 + 25)


async def test_the_focus_comes_back_to_a_driver_who_changed_places_behind_a_dialog(browsers):
    (page,) = await browsers.table(
        "grandstand", options={"drivers_each": 0}, settings={"pace": "normal"}, motion=True
    )
    await expect(rows(page)).to_have_count(43)
    key = await rows(page).nth(20).evaluate("row => (row.focus(), row.click(), row.dataset.key)")
    await expect(rows(page).nth(20)).not_to_have_attribute("data-key", key)
    await page.keyboard.press("Escape")
    await expect(page.locator(".gs-row:focus")).to_have_attribute("data-key", key)


async def test_rows_far_down_the_list_get_their_figures_as_they_come_into_sight(browsers):
    (page,) = await browsers.table("grandstand", phone=True, motion=True)
    await expect(rows(page)).to_have_count(43)
    await expect(rows(page).last).to_have_accessible_name(re.compile("star"))
    await expect(rows(page).last.locator(".gs-stars")).to_have_count(0)
    await page.set_viewport_size({"width": 360, "height": 1600})
    await expect(rows(page).nth(20).locator(".gs-stars")).to_be_in_viewport()
    await rows(page).last.scroll_into_view_if_needed()
    await expect(rows(page).last.locator(".gs-stars")).to_be_in_viewport()


async def test_the_list_comes_back_from_the_lap_chart_where_it_was_left(stage):
    table = await stage("grandstand", seats=2)
    await table.reach(lambda match: (race := match.game.public(match.state).race) and race.turn)
    page = table.page
    await expect(rows(page)).to_have_count(43)
    await rows(page).last.scroll_into_view_if_needed()
    await button(page, "Laps").click()
    await expect(rows(page)).to_have_count(0)
    await button(page, "Laps").click()
    await expect(page.locator(".gs-tower li").last.locator(".gs-plate")).to_be_in_viewport()


async def test_a_held_race_shows_each_roll_on_the_line_that_it_hit(browsers, sure):
    (page,) = await browsers.table("grandstand", options={**sure, "pit_strategy": True}, phone=True)
    await assert_accessible(page)
    await hire(page, rows(page).nth(1))
    await expect(page.locator("#prompt")).to_contain_text("Does Bea pit this turn?")
    await press(page, button(page, "Hold"))
    await press(page, page.get_by_role("button", name=re.compile("^Pit")))
    await expect(own_cars(page)).to_contain_text("Will pit")
    await press(page, button(page, "Step"))
    await expect(page.locator(".gs-booth")).to_contain_text("Bea pits.")
    await expect(button(page, "Step")).to_be_focused()
    await assert_accessible(page)

    dice = await rows(page).filter(has_text="Bea").locator(".gs-dice").inner_text()
    await own_cars(page).click()
    card = page.get_by_role("dialog")
    await expect(card.get_by_role("img", name=f"Rolled {dice}")).to_be_visible()
    await expect(card.locator("table:has([aria-current]) caption")).to_contain_text("Pit stop")
    await expect(card.locator("[aria-current]")).to_contain_text("−2")
    await assert_accessible(page)
    await close_dialog(page)

    await button(page, "Charts").click()
    await page.get_by_role("dialog").get_by_text("Charge", exact=True).click()
    await expect(page.get_by_role("cell", name="+25")).to_be_visible()
    await assert_accessible(page)
    await close_dialog(page)

    await button(page, "Laps").click()
    await expect(page.get_by_role("img", name=re.compile("Bea from 2nd to 4th"))).to_be_visible()
    await choose(page, "Read the position")
    await expect(page.get_by_role("dialog")).to_contain_text("4th, Bea, car 2, owned by Ann")


async def test_between_races_the_last_one_can_be_downloaded_and_watched_again(browsers, sure):
    options = {**sure, "races": 2, "drivers_each": 0}
    (page,) = await browsers.table("grandstand", options=options, phone=True, dark=True)
    await expect(page.locator("#prompt")).to_contain_text("Ready for the Finale?")
    await button(page, "Results").click()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Results CSV").click()
    lines = Path(await (await download.value).path()).read_text("utf-8-sig").splitlines()
    assert lines[1] == "1,2,2,Bea,,27,1,Running,180"
    await assert_accessible(page)

    await button(page, "Watch again").click()
    await button(page, "Back").click()
    await expect(rows(page).first).to_contain_text("Ace")
    await button(page, "Back to live").click()
    await expect(rows(page).first).to_contain_text("Bea")
    await button(page, "Next race").click()
    await expect(page.locator("#result")).to_contain_text("Bea is the champion!")
    await button(page, "Replay").click()
    await expect(rows(page).first).to_contain_text("Ace")


async def test_an_owner_whose_driver_is_too_slow_borrows_a_starter(browsers, sure):
    options = {**sure, "first_event": 2, "races": 2}
    (page,) = await browsers.table("grandstand", options=options, phone=True)
    await hire(page, rows(page).filter(has_text="Dot"))
    await expect(page.locator("#prompt")).to_contain_text("Borrow another.")
    await expect(rows(page)).to_have_count(3)
    await rows(page).filter(has_text="Cal").click()
    await button(page, "Borrow Cal").click()
    await expect(own_cars(page)).to_contain_text("Cal")


async def test_two_owners_on_one_phone_do_not_see_each_others_calls(browsers, sure):
    options = {**sure, "pit_strategy": True}
    (page,) = await browsers.table("grandstand", [("Ann", "Bob")], options=options, phone=True)
    for _ in range(2):
        await hire(page, rows(page).first)
    await expect(page.locator("#prompt")).to_contain_text("pit this turn?")
    await page.get_by_role("button", name=re.compile("^Pit")).click()
    await page.locator("#cover").get_by_role("button", name=re.compile("^I am")).click()
    await expect(page.locator("#prompt")).to_contain_text("pit this turn?")
    await expect(own_cars(page)).to_have_count(1)
    secret = re.compile("will pit", re.IGNORECASE)
    await expect(page.locator("#page")).not_to_contain_text(secret, use_inner_text=True)
    await expect(page.locator("#log-lines li:not([hidden])").filter(has_text=secret)).to_have_count(
        0
    )


async def test_the_camera_follows_an_owners_car_or_the_leader(browsers, sure):
    (page,) = await browsers.table("grandstand", options={**sure, "pit_strategy": True}, phone=True)
    await hire(page, rows(page).nth(2))
    await expect(page.locator("#prompt")).to_contain_text("Does Cal pit this turn?")
    picture = "document.querySelector('.gs-track canvas').toDataURL()"
    on_cal = await page.evaluate(picture)
    await button(page, "Following car 3, Cal. Follow the leader").click()
    await expect(button(page, "Following car 1, Ace. Follow Cal")).to_be_focused()
    assert await page.evaluate(picture) != on_cal


async def test_a_series_cut_short_shows_the_scores_that_chose_the_winner(browsers, sure):
    options = {**sure, "races": 2, "pit_strategy": True}
    (page,) = await browsers.table("grandstand", [("Ann", "Bob")], options=options, phone=True)
    await hire(page, rows(page).filter(has_text="Ace"))
    await hire(page, rows(page).filter(has_text="Bea"))
    await expect(page.locator("#prompt")).to_contain_text("pit this turn?")
    await browsers.post(page, api_path(page) + "/end", scored=True)
    card = page.locator("#result")
    await expect(card.locator("[data-score]")).to_have_text(["185", "170"])
    await expect(card).to_contain_text("Won by 15 points")
    await expect(card).to_contain_text("Race 1 counts as it stood after turn 2.")
    await button(card, "Full results").click()
    await expect(button(page, "Watch again")).to_be_visible()


async def test_owners_level_on_points_stand_on_the_podium_as_the_result_places_them(stage):
    table = await stage("grandstand", seats=3)
    await table.reach(lambda match: match.result)
    view = table.match.game.public(table.match.state)
    level = replace(view, owners=[replace(owner, provisional=200) for owner in view.owners])
    await table.show(view=level, result=table.match.result | {"winners": [1], "places": [3, 1, 2]})
    for place, seat in enumerate([1, 2, 0], start=1):
        step = table.page.locator(f".result-step[data-place='{place}'] .badge")
        await expect(step).to_have_text([str(seat + 1)])
