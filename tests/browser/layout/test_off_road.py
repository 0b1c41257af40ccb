import pytest
from playwright.async_api import expect

from engines.core.match import Play
from engines.off_road.events import SectionLaid
from tests.browser.staging import asked, finished
from tests.browser.support import button

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]

GAME = "off-road"


async def test_each_phase_of_a_race_fits(stage, layout):
    table = await stage(GAME, options={"second_chances": [99] * 4, "study_seconds": 3600})
    for kind in "study", "roll_off", "roll", "guess", "second_chance", "peek", "look":
        await table.reach(asked(kind))
        await layout.check(table.page, kind)
    await table.show(you=[])
    await layout.check(table.page, "watching")
    await table.reach(finished)
    await expect(table.page.locator("#result")).to_contain_text("first car over the finish line")
    await expect(table.page.locator("#result").get_by_text("Finished")).to_have_count(1)
    await layout.check(table.page, "result")
    await button(table.page, "See the board").click()
    await layout.check(table.page, "finish")


async def test_laying_fits_and_so_does_a_peek_at_the_whole_mat(stage, layout):
    table = await stage(GAME, options={"course": "by-hand"})
    await table.reach(lambda match: len(match.state.faces) == 12)
    await layout.check(table.page, "lay")
    await table.reach(asked("peek"))
    await layout.check(table.page, "peek by hand")
    await table.end_early()
    await expect(table.page.locator("#result")).to_contain_text("The car in front wins.")


async def test_a_stored_dead_end_fits_and_asks_before_it_takes_sections_back(stage, layout):
    table = await stage(GAME, options={"course": "by-hand", "sections": 24})
    faces = ["dirt", "asphalt"] * 3 + ["oil", "dirt", "asphalt", "dirt", "dirt", "dirt"]
    laid = [SectionLaid(0, *section) for section in zip("RRLLRRLLSLSS", faces, strict=True)]
    table.match.apply(Play(1, 0, None, (), laid))
    await table.show()
    await table.page.locator(".or-finish").click()
    await expect(table.page.locator("#prompt-line")).to_contain_text("sections and finish it")
    assert not table.moves
    await layout.check(table.page, "dead end")


async def test_the_rules_fit(browsers, layout):
    await layout.check(await browsers.open(f"/games/{GAME}/rules", phone=True), "rules")
