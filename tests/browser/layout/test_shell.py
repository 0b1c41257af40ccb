"""The screens around every board."""

import re

import pytest
from playwright.async_api import expect

from engines.core.fluent import MARK
from tests.browser.layout.checks import TURNED, UPRIGHT
from tests.browser.staging import NAMES, finished
from tests.browser.support import api_path, button, choose, reaches, toast
from tests.browser.support_race import say, sit

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]

GAME = "right-turn"  # It has the most seats.
BOARD = "#board"  # Each game's own file checks it.
LONG_NOTICE = re.sub(  # Marked, as if it came from a catalogue.
    r"\w+", rf"\g<0>{MARK}", f"{NAMES[0]} has handed the seat of {NAMES[1]} to {NAMES[2]}."
)


async def check_dialog(layout, page, name):
    await expect(page.get_by_role("dialog").last).to_be_visible()
    await layout.check(page, name)
    await button(page.get_by_role("dialog").last, "Close").click()


async def test_the_waiting_room_and_its_dialogs(browsers, layout):
    host, _ = await browsers.table(
        GAME, [NAMES[0], tuple(NAMES[1:6])], ["easy"], seats=8, start=False, phone=True
    )
    await expect(button(host, "Copy link")).to_be_visible()
    await layout.check(host, "waiting room")
    await button(host, "Options").click()
    await check_dialog(layout, host, "options")
    for item in "Invite", "Continue on another device", "Fair dice", "Leave the table":
        await choose(host, item)
        await check_dialog(layout, host, item.lower())
    guest = await browsers.open(host.url, phone=True)
    await expect(button(guest, "Sit down")).to_be_visible()
    await layout.check(guest, "invited")


async def test_the_menu_the_panel_and_the_end_of_a_game(browsers, layout):
    host, _ = await browsers.table(
        GAME, [NAMES[0], tuple(NAMES[1:])], settings={"turn_seconds": 3000}, phone=True
    )
    await toast(host, LONG_NOTICE)
    await layout.check(host, "notice", ignore=BOARD)
    await button(host, "Menu").click()
    await expect(host.get_by_role("dialog")).to_be_visible()
    await toast(host, LONG_NOTICE)
    await check_dialog(layout, host, "menu")
    for item in "People", "Read the position", "Host’s controls":
        await choose(host, item)
        await check_dialog(layout, host, item.lower())
    await say(host, NAMES[1] * 4)
    await toast(host, LONG_NOTICE)
    await layout.check(host, "chat")
    await button(host, "Rules").click()
    await expect(host.locator("#rules h2").first).to_be_visible()
    await layout.check(host, "rules")
    await button(host, "Close").click()

    await browsers.post(host, api_path(host) + "/pause")
    await expect(button(host, "Resume")).to_be_visible()
    await layout.check(host, "paused", ignore=BOARD)
    await browsers.post(host, api_path(host) + "/end", scored=True)
    await reaches(host, "finished")
    await expect(button(host, "Replay")).to_be_visible()
    await layout.check(host, "result")
    await button(host, "Replay").click()
    await expect(host.get_by_role("slider")).to_be_visible()
    await layout.check(host, "replay", ignore=BOARD)


async def test_the_way_back_to_a_seat(browsers, layout):
    host, tablet, _ = await browsers.table(
        GAME, [NAMES[0], tuple(NAMES[1:4]), NAMES[4]], phone=True
    )
    await tablet.context.clear_cookies()
    await tablet.reload()
    await expect(button(tablet, "Get my seat back")).to_be_visible()
    await layout.check(tablet, "lost", ignore=BOARD)
    await button(tablet, "Get my seat back").click()
    claim = tablet.get_by_role("button", name="I am")
    await expect(claim).to_be_visible()
    await layout.check(tablet, "who are you")
    await claim.click()
    await expect(button(host, "Who?")).to_be_visible()
    await check_dialog(layout, tablet, "knocking")
    await layout.check(host, "a knock", ignore=BOARD)
    await button(host, "Who?").click()
    await check_dialog(layout, host, "answering")


async def test_passing_a_shared_phone_and_a_long_prompt(stage, layout):
    table = await stage("scarlet-thunder")
    await table.show(you=[0, 1])
    await expect(table.page.locator("#cover")).to_be_visible()
    await layout.check(table.page, "pass the phone")
    ask = {"seat": 0, "kind": "long", "prompt": LONG_NOTICE * 2, "doing": LONG_NOTICE}
    await table.show(you=[1], asks=[ask])
    await layout.check(table.page, "long prompt", ignore=BOARD)


async def test_a_long_winners_name_hides_no_podium_and_overflows_no_prompt(stage, layout):
    table = await stage(GAME, seats=2, level="hard", names=[NAMES[1]] * 2)
    page = table.page
    await layout.resize(page, TURNED)
    await table.reach(finished, you=[])
    await expect(page.locator(".result-podium")).to_be_in_viewport(ratio=0.99)
    await layout.resize(page, TURNED, 200)
    await button(page, "See the board").click()
    await expect(button(page, "Show the result")).to_be_visible()
    line = page.locator("#prompt-line p")
    assert await line.evaluate("(line) => line.scrollHeight <= line.clientHeight")


async def test_the_first_screens_show_what_matters_without_scrolling(browsers, layout):
    host = await browsers.open(f"/games/{GAME}/new", phone=True)
    await layout.resize(host, TURNED)
    name = host.get_by_label("Your name")
    await expect(button(host, "Create the table")).to_be_enabled()
    field, foot = await name.bounding_box(), await host.locator(".form-foot").bounding_box()
    assert field["y"] + field["height"] <= foot["y"]
    await name.fill("Ann")
    await button(host, "Create the table").click()
    await expect(button(host, "Copy link")).to_be_in_viewport(ratio=0.99)

    guest = await browsers.open(host.url, phone=True)
    await layout.resize(guest, UPRIGHT)
    await sit(guest, "Ben")
    await expect(guest.locator(".room-seat", has_text="Ben")).to_be_in_viewport(ratio=0.99)
