import pytest
from playwright.async_api import expect

from tests.browser.layout.checks import TURNED, TURNED_WITH_BARS, UPRIGHT
from tests.browser.staging import finished
from tests.browser.support import button

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]

GAME = "right-turn"


def in_phase(phase):
    return lambda match: match.state.phase == phase


@pytest.mark.parametrize(("seats", "sharing"), [(8, 1), (8, 8), (4, 4)])
async def test_each_phase_fits(stage, layout, seats, sharing):
    table = await stage(GAME, seats=seats, options={"handicap": [12.5] * seats}, level="hard")
    for phase in "ready", "countdown", "calling", "tracing":
        await table.reach(in_phase(phase), you=list(range(sharing)))
        await layout.check(table.page, f"{phase} {sharing} of {seats}")


async def test_the_result_fits_and_explains_itself(stage, layout):
    table = await stage(GAME, level="hard")
    await table.reach(finished)
    await expect(table.page.locator("#result")).to_contain_text("The first to hold 6 cards wins.")
    await layout.check(table.page, "result")
    await button(table.page, "See the board").click()
    await layout.check(table.page, "over")


async def test_a_game_without_a_card_has_no_winner(stage):
    table = await stage(GAME, seats=2)
    await table.end_early()
    await expect(table.page.locator("#result")).to_contain_text("Nobody holds a card.")
    await expect(table.page.locator("#result .is-winner")).to_have_count(0)


async def test_the_rules_fit(browsers, layout):
    await layout.check(await browsers.open(f"/games/{GAME}/rules", phone=True), "rules")


async def test_practice_fits_without_scrolling(browsers, layout):
    page = await browsers.open(f"/games/{GAME}/practice", phone=True)
    await expect(page.locator(".rt-finger")).to_be_visible()
    await layout.check(page, "practice")
    for size in TURNED, TURNED_WITH_BARS, UPRIGHT:
        await layout.resize(page, size)
        await page.evaluate("scrollTo(0, 0)")
        for part in ".rt-card", ".rt-circle", ".rt-coach p", ".rt-lessons":
            await expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    await page.keyboard.type("1234567")  # One of them is right.
    await expect(button(page, "Next card")).to_be_enabled()
    await layout.check(page, "practice solved")
