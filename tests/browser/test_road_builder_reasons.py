"""Road Builder says why a move is not on offer, and why a game was won."""

import pytest
from playwright.async_api import expect

from engines.road_builder.road import Road
from tests.browser.staging import asked, finished
from tests.browser.support import button
from tests.browser.support_road_builder import GAME, LONGEST_GAME, map_position, tiles_in_hand

pytestmark = pytest.mark.browser

TILE = 90


@pytest.fixture
async def duel(stage):
    return await stage(GAME, seats=2, names=["Ann", "Bob"], options=LONGEST_GAME)


def prompt(page):
    return page.locator("#prompt-line")


async def tap_cell(page, cell):
    await button(page, "Show the whole road").click()
    left, top, zoom = await map_position(page)
    box = await page.locator(".rb-map > svg").bounding_box()
    x, y = (along * TILE * zoom for along in cell)
    await page.mouse.click(box["x"] + left + x, box["y"] + top + y)


def sites_where(match, obstacle):
    return [cell for cell, by in Road(match.state.tiles).sites(False).items() if by == obstacle]


async def test_a_tap_where_no_tile_may_go_is_answered(duel):
    page = duel.page
    await tap_cell(page, (1, 0))
    await expect(prompt(page)).to_contain_text("First pick one of your tiles.")
    await tiles_in_hand(page).first.click()
    await tap_cell(page, (0, 1))
    await expect(prompt(page)).to_contain_text("The first tile goes left or right")
    await tap_cell(page, (1, 1))
    await expect(prompt(page)).to_contain_text("A tile goes at an end of the road.")
    await button(page, "Place at 1 east").click()
    await expect(prompt(page)).to_contain_text("ay it")

    await duel.reach(lambda match: asked("lay")(match) and sites_where(match, "grass"))
    await tiles_in_hand(page).first.click()
    await expect(page.locator(".rb-no-entry").first).to_be_visible()
    await tap_cell(page, sites_where(duel.match, "grass")[0])
    await expect(prompt(page)).to_contain_text("it would touch grass")
    assert duel.moves == []


async def test_a_driver_is_told_what_holds_the_car_back(duel):
    page = duel.page
    await duel.reach(asked("drive"))
    await tap_cell(page, (0, 1))
    await expect(prompt(page)).to_contain_text("Visit another tile before you leave.")
    await duel.reach(lambda match: asked("drive")(match) and match.state.cars[0].status == "free")
    await page.locator(".rb-map > svg").click(position={"x": 2, "y": 30})
    await expect(prompt(page)).to_contain_text(f"exactly {duel.match.state.roll} space")


async def test_a_car_in_the_way_and_a_tile_that_fits_nowhere_are_explained(stage):
    def is_bumped(match):
        return asked("drive")(match) and [h["route"].bumped for h in match.asks[0].hints] == [True]

    def holds_a_misfit(match):
        if not asked("lay")(match):
            return False
        (ask,) = match.asks
        return set(match.state.hand(ask.seat)) - {action["tile"] for action in ask.actions}

    table = await stage(GAME, options=LONGEST_GAME)
    await table.reach(is_bumped)
    await expect(prompt(table.page)).to_contain_text("A car is in the way")
    await table.reach(holds_a_misfit)
    await table.page.get_by_role("button", name="it fits nowhere").first.click()
    await expect(prompt(table.page)).to_contain_text("That tile fits nowhere")


async def test_the_open_pad_follows_the_game_and_an_early_end_counts_its_tiles(duel):
    page = duel.page
    await page.get_by_role("button", name="Open the score pad").click()
    totals = page.get_by_role("dialog").locator(".rb-total")
    await expect(totals).to_have_text(["0", "0"])
    await duel.reach(lambda match: match.state.laid == 2)
    await expect(totals).to_have_text(["2", "0"])
    await button(page, "Close").click()
    await duel.end_early()
    await expect(page.locator(".result-scores [data-score]")).to_have_text(["2", "0"])
    await expect(page.locator(".result-margin")).to_have_text("Won by 2 points")
    await expect(page.locator(".result-why")).to_contain_text(
        "The most points wins, counting the 2 tiles of the unfinished round."
    )


async def test_the_result_gives_the_rule_and_the_margin(duel):
    await duel.reach(finished)
    low, high = sorted(duel.match.result["scores"])
    await expect(duel.page.locator(".result-margin")).to_contain_text(f"Won by {high - low} point")
    await expect(duel.page.locator(".result-why")).to_contain_text("Each tile laid is a point")


async def test_the_landscape_reaches_every_edge_however_far_out(duel):
    page = duel.page
    for _ in range(8):
        await button(page, "Zoom out").click()
    land = await page.locator(".rb-land").bounding_box()
    frame = await page.locator(".rb-map").bounding_box()
    for start, length in ("x", "width"), ("y", "height"):
        assert land[start] <= frame[start]
        assert land[start] + land[length] >= frame[start] + frame[length]
