"""Scarlet Thunder in Chromium. The dice are the server's, so these play whatever comes up."""

import asyncio
import random
import re

import pytest
from playwright.async_api import expect

from app.web.context import COOKIE
from tests.browser.support import (
    assert_accessible,
    assert_fits,
    button,
    moves_on,
    shown_seq,
    tab_to,
)
from tests.support.client import seated_table

pytestmark = pytest.mark.browser

GAME = "scarlet-thunder"
CONFIRM = re.compile(r"^(Drive|Stay|Ram!|Fire!|Take over)$")


def in_group(page, name):
    return page.locator("#board").get_by_role("group", name=name).get_by_role("button")


def confirm_button(page):
    return page.locator("#board").get_by_role("button", name=CONFIRM)


async def asked(page):
    """Waits until this player has something to decide, or the game is over. Returns which."""
    waiting = '#board [data-autofocus]:not([aria-busy="true"]), #page[data-status="finished"]'
    await expect(page.locator(waiting).first).to_be_attached()
    return await page.locator("#page").get_attribute("data-status") == "playing"


async def click_one_control(page):
    """The next tap of a move: a vehicle, a die, a square or a target, then the confirmation."""
    confirm, squares = confirm_button(page), in_group(page, "The motorway")
    vehicles, seq = in_group(page, "Vehicles"), await shown_seq(page)
    if await confirm.count():
        await confirm.click()
        await moves_on(page, seq)
    elif await squares.count():
        await squares.last.click()
    elif await in_group(page, "Targets").count():
        await in_group(page, "Targets").last.click()
    elif await vehicles.and_(page.locator('[aria-pressed="true"]')).count():
        await in_group(page, "Dice").and_(page.locator(":enabled")).first.click()
    else:
        await vehicles.last.click()


async def play_round_one(page, on_each_screen=None):
    seen = set()
    while await asked(page) and await page.get_by_text("Round 1", exact=True).count():
        key = await page.locator("#board [data-autofocus]").get_attribute("data-key")
        if on_each_screen and (control := key.split("-")[0]) not in seen:
            seen.add(control)
            await on_each_screen(page)
        await click_one_control(page)


async def test_a_whole_round_is_played_by_clicking_as_the_traitor_and_as_a_guard(browsers):
    pages = await browsers.table(GAME, ["Ann", "Bo"], phone=True, motion=True)
    await until_round_two(pages, map(play_round_one, pages))

    log = await pages[0].locator("#log-lines").text_content()
    first_round = log.split("Round 2")[0]
    mysteron, spectrum = (
        re.search(rf"(Ann|Bo) is {role}", first_round)[1] for role in ("the traitor", "a guard")
    )
    assert {mysteron, spectrum} == {"Ann", "Bo"}
    as_mysteron, as_spectrum = first_round.split(f"{spectrum} is a guard")
    for sentence in ("takes over the", "traffic", f"{mysteron}’s armoured car", "The hostile"):
        assert sentence in as_mysteron
    assert "The Jetcopter shoots" in as_mysteron
    assert re.search("The President’s car (drives|stays)", as_spectrum)
    assert re.search(f"{spectrum}’s armoured car (drives|stays)", as_spectrum)


async def until_round_two(pages, players):
    tasks = [asyncio.ensure_future(player) for player in players]
    done, waiting = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in waiting:
        task.cancel()
    await asyncio.gather(*waiting, return_exceptions=True)
    for task in done:
        task.result()
    await expect(pages[0].locator("#log-lines")).to_contain_text("Round 2")


@pytest.mark.parametrize("device", [{"phone": True}, {"dark": True}], ids=["phone", "dark"])
async def test_each_step_of_a_move_is_accessible(browsers, device):
    (page,) = await browsers.table(GAME, bots=["normal"], **device)
    await play_round_one(page, assert_accessible)
    await assert_fits(page)


async def phone_at(browsers, server, find):
    """Plays until `find` sees something in the state. Returns it, and the table on a phone."""
    rng, found = random.Random(1), None
    while not found:
        table_id, (ann,) = await seated_table(server, GAME, 1, ["random"])
        async with ann.connect(table_id) as socket:
            found = find(await socket.play(rng, until=find))
    page = await browsers.device(phone=True)
    await page.context.add_cookies([{"name": COOKIE, "value": ann.token, "url": server.url}])
    await page.goto(f"{server.url}/t/{table_id}")
    return page, table_id, ann, found


def square_with_a_long_preview(state):
    for ask in state["asks"]:
        if ask["kind"] == "drive" and "key" in ask:
            for hint in ask["hints"]:
                if len(hint.get("shots", [])) >= 3 and not {"ram", "wrecks"} & hint.keys():
                    return hint["label"]
    return None


async def test_a_move_and_its_button_stay_in_sight_when_the_phone_is_turned(browsers, server):
    page, _, _, label = await phone_at(browsers, server, square_with_a_long_preview)
    await button(page, label).click()
    for width, height in [(740, 360), (768, 1024), (360, 640)]:
        await page.set_viewport_size({"width": width, "height": height})
        await expect(page.locator(".st-square.st-chosen")).to_be_in_viewport(ratio=0.9)
        await expect(confirm_button(page)).to_be_in_viewport(ratio=0.9)


async def test_a_shot_shows_its_odds_before_it_is_fired_and_is_rolled_against_them(browsers):
    (page,) = await browsers.table(GAME, bots=["random"], options={"boards": 12})
    while await asked(page) and not await button(page, "Fire!").count():
        await click_one_control(page)
    facts = await page.locator(".st-facts").text_content()
    need, hits = map(int, re.search(r"Hits on (\d)\+: (\d)\sin\s6", facts).groups())
    assert hits == len(range(need, 7))
    await button(page, "Fire!").click()
    await expect(page.locator("#log-lines")).to_contain_text(f"needs {need} and rolls")


async def test_a_move_is_previewed_and_can_be_changed_before_it_is_confirmed(browsers):
    (page,) = await browsers.table(GAME, bots=["random"])
    while await asked(page) and not await in_group(page, "Vehicles").count():
        await click_one_control(page)
    own = in_group(page, "Vehicles").and_(page.get_by_role("button", name="Ann’s"))
    squares, dice = in_group(page, "The motorway"), in_group(page, "Dice")

    await own.first.click()
    await dice.first.click()
    await squares.last.click()
    await expect(page.locator(".st-path")).to_be_attached()
    await expect(confirm_button(page)).to_be_visible()

    await in_group(page, "Vehicles").and_(page.locator('[aria-pressed="false"]')).first.click()
    await expect(own.first).to_have_attribute("aria-pressed", "false")
    await expect(page.locator("#log-lines")).not_to_contain_text(
        re.compile("Ann’s armoured car (drives|stays)")
    )


def square_with_one_swipe(state):
    """The label of a wreck-free square that can be reached plainly or with one side swipe."""
    squares = {}
    for ask in state["asks"]:
        if ask["kind"] == "drive" and "key" in ask:
            for action, hint in zip(ask["actions"], ask["hints"], strict=True):
                squares.setdefault((action["row"], action["lane"]), []).append((action, hint))
    for ways in squares.values():
        swipes = [action["swipe"] for action, _ in ways if "swipe" in action]
        labels = [hint["label"] for _, hint in ways if "ram" not in hint]
        if len(swipes) == len(labels) == 1 and not any("wrecks" in hint for _, hint in ways):
            return labels[0], swipes[0]
    return None


async def test_a_side_swipe_is_chosen_after_its_square(browsers, server):
    page, table_id, ann, (label, lane) = await phone_at(browsers, server, square_with_one_swipe)
    await button(page, label).click()
    await button(page, "Side swipe").click()
    await expect(page.locator(".st-facts")).to_contain_text("Ram ")
    await assert_fits(page)
    await button(page, "No swipe").click()
    await expect(button(page, "Drive")).to_be_visible()
    await button(page, "Side swipe").click()
    async with ann.connect(table_id) as socket:
        seq = socket.state["seq"]
        await button(page, "Ram!").click()
        await socket.reach(seq + 1)
        drove, rammed, *_ = socket.of_type("state")[1]["events"]
    assert (drove["type"], drove["swipe"], rammed["type"]) == ("drove", lane, "rammed")


async def test_a_game_is_finished_with_the_keyboard_alone_and_replayed(browsers):
    (page,) = await browsers.table(GAME, bots=["normal"], options={"sudden_death": True})
    following = page.locator("#board [data-autofocus]")
    await asked(page)
    await tab_to(page, following)
    while await asked(page):
        await expect(following).to_be_focused()
        seq, key = await shown_seq(page), await following.get_attribute("data-key")
        if key.startswith("square"):
            await page.keyboard.press("ArrowLeft")
            await page.keyboard.press("Enter")
            await expect(confirm_button(page)).to_be_focused()
        await page.keyboard.press("Enter")
        if key.startswith(("square", "confirm")):
            await moves_on(page, seq)
    await expect(page.locator("#result")).to_be_visible()
    await assert_accessible(page)

    # The replay holds still on the phases that pass by themselves in play.
    await button(page, "Replay").click()
    for phase in (
        "The cards are dealt",
        "The traitor is revealed",
        "A vehicle is taken over",
    ):
        await expect(page.locator(".st-caption")).to_contain_text(phase)
        await assert_accessible(page)
        await button(page, "On one move").click()
    await expect(page.locator(".st-caption")).to_contain_text("The traffic moves")
    await assert_accessible(page)
