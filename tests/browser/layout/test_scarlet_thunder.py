import pytest

from tests.browser.layout.checks import TURNED, assert_focus_in_sight
from tests.browser.staging import asked, finished
from tests.browser.support_scarlet_thunder import (
    CLOSE_FINISH,
    GAME,
    RACE,
    choose_square,
    is_barred,
    with_hint,
)

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]


def in_stage(name):
    return lambda match: match.state.stage == name


def has_many_to_move(match):
    movers = {action.get("vehicle") for ask in match.asks for action in ask.actions}
    return asked("pick")(match) and len(movers) >= 6


async def test_each_phase_fits(stage, layout):
    table = await stage(GAME, level="normal", seed="0")
    page = table.page
    for name in "deal", "reveal", "mysteronise":
        await table.reach(in_stage(name))
        await layout.check(page, name)
    await table.reach(asked("jetcopter"))
    await page.get_by_role("group", name="Targets").get_by_role("button").first.click()
    await layout.check(page, "jetcopter")
    await table.reach(with_hint("shots"))
    await choose_square(table, "shots")
    await layout.check(page, "drive")
    await table.show(you=[])
    await layout.check(page, "watching")
    await table.reach(asked("shoot"))
    await layout.check(page, "shoot")
    await table.reach(has_many_to_move)
    await layout.check(page, "pick")
    await table.reach(finished)
    await layout.check(page, "result")
    await page.get_by_role("button", name="See the board").click()
    await layout.check(page, "over")


async def test_the_longest_warnings_fit(stage, layout):
    table = await stage(GAME, **CLOSE_FINISH)
    await table.reach(with_hint("fatal"))
    await choose_square(table, "fatal")
    await layout.check(table.page, "fatal move")
    await table.reach(is_barred)
    await layout.check(table.page, "not the escort")
    table = await stage(GAME, **RACE)
    await table.reach(finished)
    await layout.check(table.page, "race result")


async def test_a_turned_phone_shows_five_rows_and_keeps_the_focus_in_sight(stage, layout):
    table = await stage(GAME, level="normal")
    page = table.page
    await layout.resize(page, TURNED)
    await table.reach(with_hint("bonus"))
    square = page.locator(".st-square[tabindex='0']")
    road, row = await page.locator(".st-scroll").bounding_box(), await square.bounding_box()
    assert road["height"] > 5 * row["height"]
    await square.focus()
    for key in ["ArrowDown"] * 8 + ["ArrowUp"] * 8 + ["Enter", "Shift+Tab", "Shift+Tab"]:
        await page.keyboard.press(key)
        await assert_focus_in_sight(page)
