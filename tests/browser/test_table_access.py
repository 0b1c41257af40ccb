"""Everyone can play, whatever they type and however they read."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.support import (
    api_path,
    assert_accessible,
    assert_fits,
    button,
    choose,
    moves_on,
    reaches,
    shown_seq,
    tab_to,
)
from tests.browser.support_race import SHORT, play, say

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"
NAMES = [MARKUP, "Ｗ" * 40, "שלום עולם مرحبا بالعالم", "🏎️👨‍👩‍👧‍👦🏁" * 3]


@pytest.mark.parametrize("text_size", ["100%", "200%"])
async def test_awkward_names_and_chat_stay_text_and_break_no_layout(browsers, text_size):
    host, guest = await browsers.table(
        "off-road", [NAMES[0], tuple(NAMES[1:])], options=SHORT, start=False, phone=True
    )
    await host.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    await expect(host.locator(".room-seat bdi")).to_have_text(NAMES)
    await assert_fits(host)
    await button(host, "Start").click()
    await button(host, "Ready").click()
    await expect(host.locator("#prompt")).to_contain_text("Waiting for")
    await assert_fits(host)
    assert (await host.locator("#board").bounding_box())["height"] > 740 / 2

    await say(guest, "Ｗ" * 500)
    await say(host, MARKUP)
    await expect(host.locator("#chat-lines li > bdi")).to_have_text(["Ｗ" * 500, MARKUP])
    await assert_fits(host)
    await button(host, "Close").click()
    await choose(host, "People")
    await assert_fits(host)
    await button(host, "Close").click()
    await browsers.post(host, api_path(host) + "/end", scored=True)
    await expect(host.locator("#result")).to_contain_text(MARKUP)
    await assert_fits(host)
    await expect(host.locator("img[src=x]")).to_have_count(0)


@pytest.mark.parametrize("dark", [False, True])
async def test_axe_finds_nothing_serious_around_the_board(browsers, dark):
    [ann] = await browsers.table(
        "off-road", ["Ann"], ["easy"], seats=3, options=SHORT, start=False, dark=dark
    )
    await expect(button(ann, "Copy link")).to_be_visible()
    await assert_accessible(ann)
    await button(ann, "Start").click()
    await reaches(ann, "playing")
    await say(ann, "Hello")
    await assert_accessible(ann)
    await choose(ann, "How to play")
    await expect(ann.locator("#rules h2").first).to_be_visible()
    await button(ann, "Menu").click()
    await assert_accessible(ann)
    await button(ann, "Host’s controls").click()
    await assert_accessible(ann)


async def test_a_screen_reader_hears_each_move_once_and_can_read_the_position(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await play(ann, ben, moves=3)
    await moves_on(ann, await shown_seq(ben) - 1)
    said = await ann.locator(".talk-move").last.text_content()
    # Someone arriving sends the state again, which must not be said again.
    await browsers.open(ann.url)
    await expect(ann.locator("#watchers")).to_be_visible()
    await expect(ann.locator("#announcer").get_by_text(said, exact=True)).to_have_count(1)
    await choose(ann, "Read the position")
    await expect(ann.get_by_role("dialog").locator("p")).to_contain_text("Ben")
    await expect(ann.get_by_role("dialog").locator("p")).to_be_focused()


async def test_focus_follows_the_turn(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    await tab_to(ann, button(ann, "Ready"))
    await ann.keyboard.press("Enter")
    await expect(button(ann, "Roll")).to_be_focused()


async def test_the_tab_and_a_tip_say_that_it_is_your_turn(browsers):
    ann, _ = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    tab_icon = ann.locator("link[rel=icon]")
    await expect(ann).to_have_title(re.compile("^Your turn"))
    await expect(tab_icon).to_have_attribute("href", re.compile("Your%20turn"))
    tip, board = [await ann.locator(part).bounding_box() for part in ("#tip", "#board")]
    assert tip["y"] + tip["height"] <= board["y"]
    await button(ann, "Hide the tip").click()
    await ann.reload()
    await expect(button(ann, "Ready")).to_be_visible()
    await expect(ann.locator("#tip")).to_be_hidden()
    await button(ann, "Ready").click()
    await expect(ann).to_have_title(re.compile("^Off Road Fun"))


async def test_prompts_are_read_aloud_when_asked(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    await ann.evaluate("() => { said = []; speechSynthesis.speak = (u) => said.push(u.text) }")
    await button(ann, "Menu").click()
    await ann.get_by_label("Read prompts aloud").check()
    await button(ann, "Close").click()
    await button(ann, "Ready").click()
    await expect(button(ann, "Roll")).to_be_visible()
    prompt = await ann.locator("#prompt p").text_content()
    assert (await ann.evaluate("said"))[-1].startswith(prompt)


async def test_sounds_play_until_muted(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    await ann.evaluate(
        """() => {
          window.heard = new Promise((resolve) => (OscillatorNode.prototype.start = resolve));
          OscillatorNode.prototype.stop = () => {};
        }"""
    )
    await play(ann, moves=3)
    assert await ann.evaluate("heard") >= 0
    await button(ann, "Menu").click()
    await ann.get_by_label("Sounds").uncheck()
    await button(ann, "Close").click()
    await ann.evaluate("() => { notes = 0; OscillatorNode.prototype.start = () => notes++ }")
    await play(ann, moves=1)
    assert await ann.evaluate("notes") == 0


async def test_a_reaction_is_one_tap_and_chat_survives_a_reload(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT, phone=True)
    await say(ann, "Good luck")
    await button(ann, "👍").click()
    await expect(button(ben, "Moves and chat")).to_have_attribute("data-unread", "2")
    await ben.reload()
    await expect(ben.locator("#chat-lines li > bdi")).to_have_text(["Good luck", "👍"])
    await button(ann, "Close").click()
    await choose(ann, "Host’s controls")
    await ann.get_by_role("checkbox", name="Chat").uncheck()
    await expect(button(ben, "Moves and chat")).to_be_hidden()
