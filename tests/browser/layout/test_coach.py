"""Hints, reviews and the ladder as a player meets them, and that each screen fits."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from app.web.context import COOKIE
from tests.browser.support import api_path, assert_accessible, button, reaches
from tests.browser.support_coach import GAMES, follow_the_hand
from tests.coach.support import drive_off_road
from tests.coach.test_reviews import bots_game
from tests.support.client import SHORT, seated_table

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]

MAPS = ".rb-world"


@pytest.mark.parametrize("game", GAMES[:4])
async def test_a_hint_is_drawn_and_following_the_hand_makes_that_move(browsers, layout, game):
    (page,) = await browsers.table(game, bots=["random"], options=SHORT.get(game), phone=True)
    ask = button(page, "Hint")
    while game == "off-road" and not await ask.is_visible():
        await page.evaluate("document.querySelector('#board .or-choice:not(.or-minor)')?.click()")
        await page.wait_for_timeout(200)
    async with page.expect_response("**/hint") as answered:
        await ask.click()
    hint = await (await answered.value).json()
    await expect(page.locator("#coach")).to_contain_text(hint["text"])
    await assert_accessible(page)
    await layout.check(page, f"hint {game}", ignore=MAPS)
    while await follow_the_hand(page):
        pass
    await browsers.post(page, f"{api_path(page)}/end")
    record = await (await page.request.get(f"{browsers.url}{api_path(page)}/record")).json()
    assert [step["action"] for step in record["steps"] if step.get("key") == hint["key"]] == [
        hint["action"]
    ]


@pytest.mark.parametrize("game", GAMES)
async def test_a_review_shows_a_moment_on_the_board_and_comes_back(browsers, layout, server, game):
    options = {"cards": 21, "round_seconds": 1} if game == "right-turn" else None
    if game == "right-turn":
        table_id, (ann, _) = await seated_table(server, game, options=options)
        async with ann.connect(table_id) as socket:
            await socket.play(Random(1), until=lambda state: state["view"]["deck"] < 18)
        await ann.do(table_id, "end", scored=True)
    else:
        table_id = await bots_game(server, game, ["random", "random"])
    page = await browsers.open(f"/t/{table_id}", phone=True)
    await button(page, "Review").click()
    await expect(page.get_by_role("img", name=re.compile("was ahead for"))).to_be_visible()
    await assert_accessible(page)
    await layout.check(page, f"review {game}", ignore=MAPS)
    first = page.locator(".review-item").first
    text = await first.locator("span").inner_text()
    await first.click()
    await expect(page.locator(".replay-caption")).to_contain_text(text)
    await expect(page.locator(".coach-ring, .rt-track").first).to_be_attached()
    await layout.check(page, f"moment {game}", ignore=MAPS)
    await button(page, "Close the replay").click()
    await expect(page.get_by_role("dialog", name="How it went")).to_be_visible()


async def test_play_now_takes_a_level_and_a_win_suggests_the_next(browsers, layout, server):
    ann = await server.guest("Ann")
    page = await browsers.device(phone=True)
    await page.context.add_cookies([{"name": COOKIE, "value": ann.token, "url": server.url}])
    result = {"winners": []}
    while 0 not in result["winners"]:
        await page.goto(server.url)
        card = page.locator('[data-game="off-road"]')
        await card.get_by_role("combobox").select_option("normal")
        await card.locator("[data-play-now]").click()
        await reaches(page, "playing")
        await ann.call("PATCH", api_path(page), {"settings": {"pace": "instant"}})
        async with ann.connect(api_path(page).rpartition("/")[2]) as socket:
            assert socket.state["seats"][1]["bot"] == "normal"
            result = await drive_off_road(socket, well=True)
    await expect(button(page, "Try the hard bot")).to_be_visible()
    await layout.check(page, "result")
    await button(page, "Try the hard bot").click()
    await reaches(page, "playing")
    assert (await ann.call("GET", api_path(page)))["seats"][1]["bot"] == "hard"
    await page.goto(server.url)
    await expect(card.get_by_role("combobox")).to_have_value("hard")
    await expect(page.locator('[data-ladder="off-road"]')).to_contain_text("Won 1 of")
    await assert_accessible(page)
    await layout.check(page, "home", ignore=".game-lid")  # a picture, which may be scrolled


async def test_a_guided_game_fits(browsers, layout):
    page = await browsers.open("/games/scarlet-thunder/rules", phone=True)
    await button(page, "Learn by playing").click()
    await expect(page.locator("[data-pointed-at]")).to_be_attached()
    layout.typed = await page.locator("#seats").inner_text()
    await layout.check(page, "lesson")
