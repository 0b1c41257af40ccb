"""A second tap in the same place does nothing, and nothing else is held back."""

import re
import time

import pytest
from playwright.async_api import expect

from tests.browser.staging import asked, offered
from tests.browser.support import api_path, button

pytestmark = pytest.mark.browser

DOUBLE, DELIBERATE = 0.3, 0.45
SEATS = [0, 1]


class Finger:
    """Real touches that carry their own times, so that a slow machine makes them no later."""

    def __init__(self, page):
        self._page, self._now, self._spot = page, time.time(), None

    async def tap(self, target, after=DELIBERATE):
        await target.scroll_into_view_if_needed()
        box = await target.bounding_box()
        self._spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        await self.again(after)

    async def again(self, after):
        devtools = await self._page.context.new_cdp_session(self._page)
        await self._page.evaluate(
            """() => { window.landed = new Promise((done) =>
              addEventListener("pointerup", () => setTimeout(done, 100), true)) }"""
        )
        for kind, points, wait in ("touchStart", [self._spot], after), ("touchEnd", [], 0.05):
            self._now += wait
            touch = {"type": kind, "touchPoints": points, "timestamp": self._now}
            await devtools.send("Input.dispatchTouchEvent", touch)
        await self._page.evaluate("landed")


def named(page, start):
    return page.locator("#board").get_by_role("button", name=re.compile(f"^({start})")).first


async def at(stage, game, moment, you=None, **options):
    table = await stage(game, seats=2, options=options, names=["Ann", "Ben"], hasty=True)
    await table.reach(moment, you)
    return table, Finger(table.page)


async def moves_made(table):
    await table.settled()
    return len(table.moves)


def lays_third(match):
    return asked("lay")(match) and len(match.game.public(match.state).course.bends) >= 3


@pytest.mark.parametrize(
    ("game", "options", "moment", "name"),
    [
        ("off-road", {}, offered(type="ready"), "Ready"),
        ("off-road", {}, asked("roll"), "Roll"),
        ("off-road", {"second_chances": [9, 9]}, asked("second_chance"), "Try again"),
        ("off-road", {"course": "by-hand"}, lays_third, "Take one back"),
    ],
    ids=["ready", "roll", "try again", "back"],
)
async def test_a_double_tap_makes_one_move(stage, game, options, moment, name):
    table, finger = await at(stage, game, moment, SEATS, **options)
    await finger.tap(named(table.page, name))
    assert await moves_made(table) == 1
    await finger.again(DOUBLE)
    assert await moves_made(table) == 1
    # The same tap, once there has been time to look, does press something.
    await finger.again(DELIBERATE)
    assert await moves_made(table) == 2


async def test_a_double_tap_does_not_answer_its_own_question(stage):
    table, finger = await at(stage, "off-road", lays_third, course="by-hand")
    await finger.tap(named(table.page, "Finish"))
    await finger.again(DOUBLE)
    assert await moves_made(table) == 0
    await finger.again(DELIBERATE)
    assert await moves_made(table) == 1


async def test_a_double_tap_pits_one_car(stage):
    def has_two_cars_to_call(match):
        return sum(ask.kind == "pit" and ask.seat == 0 for ask in match.asks) > 1

    table, finger = await at(
        stage, "grandstand", has_two_cars_to_call, [0], pit_strategy=True, drivers_each=2
    )
    await finger.tap(named(table.page, "Pit"))
    await finger.again(DOUBLE)
    assert await moves_made(table) == 1
    await finger.again(DELIBERATE)
    assert await moves_made(table) == 2


async def test_a_double_tap_on_drive_does_not_fire(stage):
    def has_one_shot(match):
        return asked("drive")(match) and any(
            len(hint.get("shots", [])) == 1 and len(hint.keys() & {"ram", "wrecks", "edge"}) == 0
            for hint in match.asks[0].hints
        )

    table, finger = await at(stage, "scarlet-thunder", has_one_shot)
    hint = next(
        hint
        for hint in table.match.asks[0].hints
        if len(hint.get("shots", [])) == 1 and not hint.keys() & {"ram", "wrecks", "edge"}
    )
    await finger.tap(button(table.page, hint["label"]))
    await finger.tap(named(table.page, "Drive$|Stay$"))
    await expect(button(table.page, "Fire!")).to_be_visible()
    await finger.again(DOUBLE)
    assert await moves_made(table) == 1
    await finger.again(DELIBERATE)
    assert table.moves[await moves_made(table) - 1]["type"] == "shoot"


async def test_a_double_tap_neither_lifts_the_cover_nor_shuts_a_dialog(stage):
    table, finger = await at(stage, "scarlet-thunder", asked("mysteronise"), SEATS)
    page, cover = table.page, table.page.locator("#cover")
    uncover = cover.get_by_role("button")
    await finger.tap(uncover)
    await expect(cover).to_be_hidden()
    mysteron = table.match.asks[0].seat
    await table.reach(lambda match: match.asks and match.asks[0].seat != mysteron, SEATS)
    await finger.tap(uncover, after=DOUBLE)
    await expect(cover).to_be_visible()
    await finger.again(DELIBERATE)
    await expect(cover).to_be_hidden()

    await finger.tap(button(page, "Menu"))
    await expect(page.get_by_role("dialog")).to_be_visible()
    await finger.again(DOUBLE)
    await expect(page.get_by_role("dialog")).to_be_visible()
    # As Android's Back does, with no key and no tap.
    await page.get_by_role("dialog").evaluate("(dialog) => dialog.requestClose()")
    await expect(page.get_by_role("dialog")).to_be_hidden()


async def test_a_tap_elsewhere_and_the_keyboard_are_never_held_back(stage):
    table, finger = await at(stage, "off-road", lays_third, SEATS, course="by-hand")
    await finger.tap(named(table.page, "Take one back"))
    await table.settled()
    await finger.tap(table.page.locator(".or-way.is-open").first, after=0.05)
    assert await moves_made(table) == 2
    await named(table.page, "Take one back").press("Enter")
    assert await moves_made(table) == 3


async def test_a_call_in_a_race_counts_however_soon_it_follows_a_tap(stage):
    table, finger = await at(stage, "right-turn", lambda match: True, [0])
    officer = table.page.locator(".rt-officer").first
    await finger.tap(officer)
    await table.reach(asked("call"), [0])
    await finger.tap(officer, after=0.05)
    await table.settled()
    assert table.moves[-1]["type"] == "call"


async def test_a_control_that_is_meant_to_be_drummed_on_takes_every_tap(browsers):
    [page] = await browsers.table("off-road", bots=["easy"], phone=True, hasty=True)
    await button(page, "Ready").press("Enter")
    await expect(button(page, "Roll")).to_be_visible()
    await browsers.post(page, api_path(page) + "/end", scored=False)
    await button(page, "Replay").press("Enter")
    finger = Finger(page)
    await finger.tap(button(page, "On one move"))
    await expect(page.locator(".replay-caption")).to_contain_text("Move 1 of")
    await finger.again(DOUBLE)
    await expect(page.locator(".replay-caption")).to_contain_text("Move 2 of")
