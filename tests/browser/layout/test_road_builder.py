import re

import pytest
from playwright.async_api import expect

from tests.browser.layout.checks import TURNED_WITH_BARS
from tests.browser.staging import asked, finished
from tests.browser.support import button
from tests.browser.support_road_builder import GAME, LONGEST_GAME, places, tiles_in_hand

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]

PANNED = ".rb-world"
TEAMS = {"mode": "teams"}


def between_rounds(match):
    return match.state.phase == "scored" and match.state.round > 4


async def test_each_phase_fits(stage, layout):
    table = await stage(GAME, options=LONGEST_GAME, level="normal")
    page = table.page
    await tiles_in_hand(page).first.click()
    await layout.check(page, "first tile")
    for kind in "roll", "drive", "tunnel":
        await table.reach(asked(kind))
        await layout.check(page, kind, ignore=PANNED)
    await table.reach(between_rounds)
    await layout.check(page, "end of a round")
    await page.get_by_role("button", name="Open the score pad").click()
    await layout.check(page, "score pad")
    await button(page, "Close").click()
    await table.reach(finished)
    await layout.check(page, "result")
    await button(page, "See the board").click()
    await layout.check(page, "over")


async def test_teams_fit(stage, layout):
    table = await stage(GAME, options=TEAMS, level="normal")
    page = table.page
    await table.reach(lambda match: match.state.laid > 5 and asked("lay")(match))
    await tiles_in_hand(page).first.click()
    await places(page).first.click()
    await layout.check(page, "teams laying", ignore=PANNED)
    await table.show(you=[])
    await layout.check(page, "teams watched")
    await table.end_early()
    await layout.check(page, "teams ended early")


@pytest.mark.parametrize(("options", "text_percent"), [(TEAMS, 100), (TEAMS, 200), ({}, 100)])
async def test_a_turned_phone_needs_no_scrolling(stage, layout, options, text_percent):
    table = await stage(GAME, options=options)
    await layout.resize(table.page, TURNED_WITH_BARS, text_percent)
    for kind in "lay", "roll":
        await table.reach(asked(kind))
        for control in await table.page.locator(".rb-side button:visible").all():
            await expect(control).to_be_in_viewport(ratio=0.99)


async def test_a_winning_team_is_named_and_its_podium_is_in_sight(stage, layout):
    table = await stage(GAME, options=TEAMS, level="normal")
    await layout.resize(table.page, TURNED_WITH_BARS)
    await table.reach(finished)
    await expect(table.page.locator("#result h2")).to_have_text(re.compile(r"^Team\S* \S+ wins"))
    await expect(table.page.locator(".result-podium")).to_be_in_viewport(ratio=0.99)
