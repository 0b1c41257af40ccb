import re
from itertools import cycle

import pytest
from playwright.async_api import expect

from tests.browser.support import assert_accessible, button, moves_on, shown_seq, tab_to

pytestmark = pytest.mark.browser

SHORT = {"sections": 12}
MOVES = re.compile(r"^(Ready|Roll|Dirt|Got it|Try again|Peek at section)")


def moves(page):
    return page.locator("#board").get_by_role("button", name=MOVES)


async def my_phase(page):
    """Waits until this page may move, or the race is over."""
    asked = page.locator("#page:has(#prompt.is-mine) .or-game:not([data-phase=moving])")
    over = page.locator(".or-game[data-phase=over]")
    return await asked.or_(over).get_attribute("data-phase")


async def press(page, control):
    seq = await shown_seq(page)
    await control.click()
    await moves_on(page, seq)


async def faces(page):
    """What the page holds of each section: nothing, for one that lies face down."""
    return await page.locator(".or-section").evaluate_all(
        """all => all.map((section) => {
          const drawn = [...section.children].map((art) => art.getAttribute("href")).join();
          return drawn.match(/#(oil|wreck)/)?.[1] ?? drawn.match(/#(dirt|asphalt)/)?.[1] ?? null;
        })"""
    )


async def test_a_perfect_memory_is_never_wrong_and_drives_to_the_flag(browsers):
    (page,) = await browsers.table("off-road", bots=["easy"], options=SHORT, motion=True)
    road = await faces(page)
    assert len(road) == 12 and all(road)
    while (phase := await my_phase(page)) != "over":
        if phase == "guess":
            assert sum(map(bool, await faces(page))) <= 2
            ahead = int(await page.locator("[data-next]").get_attribute("data-next"))
            await press(page, button(page, "Dirt" if road[ahead - 1] == "dirt" else "Asphalt"))
        else:
            await press(page, moves(page).first)
    await expect(page.locator("#result")).to_be_visible()
    assert "Ann guesses wrong" not in await page.locator("body").text_content()


async def test_a_game_can_be_finished_by_keyboard_with_focus_always_on_the_move(browsers):
    (page,) = await browsers.table("off-road", bots=["hard"], options=SHORT)
    await tab_to(page, button(page, "Ready"))
    keys = cycle(["Enter", "Space"])
    while (phase := await my_phase(page)) != "over":
        await expect(moves(page).and_(page.locator(":focus"))).to_have_count(1)
        if phase == "peek":
            await moves(page).first.focus()
            await page.keyboard.press("ArrowRight")
            await expect(moves(page).nth(1)).to_be_focused()
        seq = await shown_seq(page)
        await page.keyboard.press(next(keys))
        await moves_on(page, seq)
    await expect(page.locator("#result")).to_be_visible()


async def controls(page):
    return await page.locator("#board").evaluate(
        """(board) => [...board.querySelectorAll("button, [role=button]")].map((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          const room = board.getBoundingClientRect();
          return {
            size: Math.min(right - left, bottom - top),
            inside: left >= room.left && right <= room.right && bottom <= room.bottom,
            // On the course, where a picture stands is part of it.
            picture: [...control.querySelectorAll("svg")]
              .map((art) => art.outerHTML + art.parentNode.getAttribute("transform")).join(),
          };
        })"""
    )


async def assert_a_child_could_play(page):
    """Each control is big enough to hit, and has a picture that no other has."""
    found = await controls(page)
    assert all(each["size"] >= 44 and each["inside"] and each["picture"] for each in found)
    assert len({each["picture"] for each in found}) == len(found) > 0


async def assert_large_text_cuts_nothing_off(page):
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert all(each["inside"] for each in await controls(page))
    await page.evaluate("document.documentElement.style.fontSize = ''")


async def assert_the_tip_hides_no_section(page):
    await expect(page.locator("#tip")).to_be_visible()
    await page.wait_for_function(
        """() => document.querySelector(".or-track").getBoundingClientRect().top
          >= document.querySelector("#tip").getBoundingClientRect().bottom - 4"""
    )


async def test_on_a_phone_every_phase_is_accessible_and_needs_no_reading(browsers):
    unseen = {"study", "roll_off", "roll", "guess", "second_chance", "peek", "look"}
    while unseen:
        options = {"second_chances": [9]}
        (page,) = await browsers.table("off-road", bots=["random"], options=options, phone=True)
        watcher = await browsers.open(page.url)
        while unseen and (phase := await my_phase(page)) != "over":
            if phase in unseen:
                unseen.remove(phase)
                await assert_accessible(page)
                await assert_the_tip_hides_no_section(page)
                await assert_a_child_could_play(page)
                await assert_large_text_cuts_nothing_off(page)
            if phase == "look":
                await expect(watcher.locator(".or-game")).to_have_attribute("data-phase", "look")
                mine, theirs = await faces(page), await faces(watcher)
                assert sum(map(bool, mine)) == sum(map(bool, theirs)) + 1
            await press(page, moves(page).first)


async def test_laying_a_course_taking_a_section_back_and_having_it_finished(browsers):
    ann, bob = await browsers.table(
        "off-road", ["Ann", "Bob"], options={"course": "by-hand"}, phone=True
    )
    await button(ann, "oil, 1 in the box").click()
    await expect(button(ann, "Straight, oil, 0 in the box")).to_be_disabled()
    for refused, why in (
        ("Straight, oil, 0 in the box", "That one is a curve."),
        ("Left curve, oil, 1 in the box", "That way, the road could never reach the finish."),
    ):
        await button(ann, refused).click(force=True)
        await expect(ann.locator("#prompt-line p")).to_have_text(why)
    await assert_accessible(ann)
    await assert_a_child_could_play(ann)
    await assert_large_text_cuts_nothing_off(ann)
    await press(ann, button(ann, "Right curve, oil, 1 in the box"))

    await expect(button(bob, "oil, 0 in the box")).to_be_disabled()
    await press(bob, button(bob, "Straight, dirt, 10 in the box"))
    await press(ann, button(ann, "Take one back"))
    assert await faces(ann) == ["oil"]

    await button(ann, "Finish it for us").click()
    await press(ann, button(ann, "Sure? Finish it for us"))
    await expect(button(bob, "Ready")).to_be_visible()
    road = await faces(bob)
    assert (len(road), road[0]) == (36, "oil")


async def test_the_study_clock_runs_down_and_turns_the_course_over(browsers):
    (page,) = await browsers.table("off-road", bots=["easy"], options={"study_seconds": 600})
    clock = page.locator(".or-clock")
    await expect(clock).to_have_text(re.compile(r"^\d{3}$"))
    await expect(clock).not_to_have_text(await clock.text_content())

    (page,) = await browsers.table("off-road", bots=["easy"], options={"study_seconds": 1})
    await expect(button(page, "Roll")).to_be_visible()
    assert not any(await faces(page))
