"""The main screens in German and in the made-up long language.

To be quick, this checks only a phone upright and turned, with text of the normal size. The other
files here check more screens, a third size and doubled text, in English.
"""

import pytest
from playwright.async_api import expect

from engines.core import Catalogue
from engines.core.fluent import LONG
from engines.core.messages import translated
from engines.registry import GAMES
from tests.browser.layout.checks import TURNED, UPRIGHT
from tests.browser.staging import NAMES, finished
from tests.browser.support import button
from tests.clubs.support import Club

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("language", ["de", LONG])]

# Options that bring more kinds of ask into one game.
OPTIONS = {
    "off-road": {"course": "by-hand", "sections": 12, "second_chances": [9] * 4},
    "grandstand": {"races": 2, "pit_strategy": True},
}
PANNED = ".rb-world"


@pytest.fixture(autouse=True)
def speaking(browsers, layout, language):
    browsers.language = language
    layout.sizes, layout.text_percents = (UPRIGHT, TURNED), (100,)


async def check(layout, page, language, name, ignore=None):
    await expect(page.locator("html")).to_have_attribute("lang", language)
    await layout.check(page, f"{language} {name}", ignore=ignore)


async def open_dialog(page, language, catalogue, label):
    """Presses the button that has this message on it."""
    words = translated(Catalogue(f"browser/{catalogue}")(label), language)
    await button(page, words).last.click()
    await expect(page.get_by_role("dialog").last).to_be_visible()


@pytest.mark.parametrize("game_id", GAMES)
async def test_each_kind_of_ask_and_the_result(stage, layout, language, game_id):
    table = await stage(game_id, options=OPTIONS.get(game_id), level="normal")
    seen = set()

    def new_asks(match):
        return [ask for ask in match.asks if ask.kind not in seen]

    while True:
        await table.reach(lambda match: finished(match) or new_asks(match))
        if finished(table.match):
            break
        ask = new_asks(table.match)[0]
        seen |= {each.kind for each in table.match.asks if each.seat == ask.seat}
        await table.show(you=[ask.seat])
        await check(layout, table.page, language, f"{game_id} {ask.kind}", PANNED)
    assert len(seen) > 1
    await check(layout, table.page, language, f"{game_id} result", PANNED)


async def test_the_waiting_room_and_the_menu(browsers, layout, language):
    [host] = await browsers.table(
        "right-turn", [tuple(NAMES[:2])], ["easy"], seats=4, start=False, phone=True
    )
    await check(layout, host, language, "waiting room")
    await open_dialog(host, language, "table", "room-options")
    await check(layout, host, language, "options")

    [host] = await browsers.table("right-turn", [NAMES[0]], ["easy"], phone=True)
    await open_dialog(host, language, "table", "panel-menu")
    await check(layout, host, language, "menu")
    await open_dialog(host, language, "table", "menu-host")
    await check(layout, host, language, "host's controls")


async def test_the_pages(browsers, server, layout, language):
    club = await Club.of(server, 3)
    await club.table(club.members[:2])
    page = await browsers.open_as(club.organiser, f"/c/{club.id}", phone=True)
    await expect(page.locator(".club-chip").first).to_be_visible()
    await check(layout, page, language, "club")
    for name, path in {
        "home": "/",
        "create": "/games/grandstand/new",
        "rules": "/games/scarlet-thunder/rules",
        "me": "/me",
    }.items():
        await page.goto(browsers.url + path, wait_until="networkidle")
        await check(layout, page, language, name)
