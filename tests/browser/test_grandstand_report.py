import pytest
from playwright.async_api import expect

from tests.engines.grandstand.sheets.files import EVENTS, workbook

pytestmark = pytest.mark.browser

A4_ON_ITS_SIDE = {"width": 1062, "height": 733}  # inside the margins


async def test_the_longest_race_prints_whole(browsers, server):
    host = await server.guest()
    file = workbook(
        drivers=f"name,grade\n{'W' * 40},A",
        events=f"{EVENTS}Long,Oval,speedway,600,900,60,50,60,0,99,0,99",
    )
    upload = await host.request("POST", "/api/games/grandstand/content", files={"file": file})
    table = await host.create("grandstand", 1, {"season": upload.json()["id"], "drivers_each": 0})
    await host.do(table, "seats")
    await host.do(table, "start")
    async with host.connect(table) as socket:
        ask = next(ask for ask in socket.state["asks"] if ask["kind"] == "control")
        await socket.act(ask, {"type": "skip_race"})
        await socket.until(lambda state: state["result"])

    page = await browsers.open(f"/t/{table}/reports/race-1")
    await page.emulate_media(media="print")
    await page.set_viewport_size(A4_ON_ITS_SIDE)
    headings = page.locator(".broad th")
    await expect(headings.filter(has_text="Driver")).to_have_count(3)
    turns = [text for text in await headings.all_inner_texts() if text.isdigit()]
    assert turns == [str(turn) for turn in range(1, 61)]
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
