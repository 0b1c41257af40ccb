"""Playing Road Builder on a page, and getting quickly to a position worth looking at."""

import re
from math import dist

from playwright.async_api import expect

from tests.browser.support import api_path, moves_on, shown_seq, tab_to
from tests.support.client import Socket

GAME = "road-builder"
LONGEST_GAME = {"rounds": 10}


def tiles_in_hand(page):
    return page.locator("button.rb-tile:not(.rb-misfit)")


def places(page):
    return page.get_by_role("button", name=re.compile("^Place at"))


def tiles_on_the_map(page):
    return page.locator('.rb-map [data-key^="tile "]')


def game_over(page):
    return page.locator('#page[data-status="finished"]')


async def click(page, target):
    await target.click()


async def press_enter_on(page, target):
    await tab_to(page, target)
    await page.keyboard.press("Enter")


async def make_a_move(page, press=click):
    """Whichever move is asked for. A driver leaves if they can. Returns the move's name."""
    seq, confirm = await shown_seq(page), page.locator(".rb-confirm")
    move = await confirm.inner_text()
    if move == "Lay it":
        await press(page, tiles_in_hand(page).first)
        await press(page, places(page).first)
    elif await confirm.is_disabled():
        way_off = page.get_by_role("button", name="Drive off the road")
        anywhere = page.locator(".rb-destination")
        await press(page, (way_off if await way_off.count() else anywhere).last)
    await press(page, confirm)
    await moves_on(page, seq)
    return move


async def play_until(page, sight, press=click):
    moves = set()
    while True:
        await expect(page.locator(".rb-confirm").or_(sight).first).to_be_visible()
        if await sight.count():
            return moves
        moves.add(await make_a_move(page, press))


async def map_position(page):
    """Left, top and zoom."""
    transform = await page.locator(".rb-world").get_attribute("transform")
    return [float(number) for number in re.findall(r"-?[\d.]+", transform)]


async def fast_forward(page, server, until):
    """Plays every seat of the page's guest over a socket, making long roads with tunnels."""
    (cookie,) = await page.context.cookies()
    async with Socket(server, api_path(page).split("/")[-1], cookie["value"]) as socket:
        while True:
            state = await socket.until(lambda state: state["result"] or socket.my_asks)
            if until(state):
                break
            (ask,) = socket.my_asks
            reply = await socket.act(ask, _lingering(ask, state["view"]))
            await socket.reach(reply["seq"])
    await expect(page.locator("#page")).to_have_attribute("data-seq", str(state["seq"]))
    return state


def _lingering(ask, view):
    car = next(car["at"] for car in view["cars"] if car["status"] != "off")

    def haste(choice):
        action, hint = choice
        if action["type"] == "lay":
            gap = dist(car, [3 * along for along in action["at"]])
            return "tunnel" not in action["tile"], "straight" not in action["tile"], gap
        ends = hint.get("route", {}).get("ends")
        return ends == "off", ends != "tunnel", dist(action.get("to", car), (0, 0))

    return min(zip(ask["actions"], ask["hints"], strict=True), key=haste)[0]
