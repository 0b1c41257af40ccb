"""Lost cookies, shared tablets, and people who walk off."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.support import api_path, assert_accessible, button, choose, reaches
from tests.browser.support_race import SHORT, join_in

pytestmark = pytest.mark.browser

CLOSED = {"spectators": False, "locked": True, "chat": False}


def chip(page, seat):
    return page.locator(".seat-chip").nth(seat)


async def lose_the_cookie(page):
    await page.context.clear_cookies()
    await page.reload()


@pytest.mark.parametrize("settings", [{}, CLOSED], ids=["open", "closed"])
async def test_a_tablet_that_lost_its_cookie_asks_for_both_its_seats_back(browsers, settings):
    browsers.expect_error(r"403.*/frames\?")  # A refused socket is tried again by polling.
    ann, tablet = await browsers.table("off-road", ["Ann", ("Ben", "Cy")], options=SHORT)
    await ann.request.patch(browsers.url + api_path(ann), data={"settings": settings})
    await lose_the_cookie(tablet)
    if settings:
        await expect(tablet.get_by_text("This table is open only to its players.")).to_be_visible()
    await expect(chip(ann, 1)).to_contain_text("away")
    await button(tablet, "Get my seat back").click()
    await button(tablet, "I am Ben and Cy").click()
    code = await tablet.get_by_role("dialog").locator("code").text_content()
    await assert_accessible(tablet)
    await button(ann, "Who?").click()
    await expect(ann.get_by_role("dialog")).to_contain_text(re.compile(f"Ben and Cy.*{code}"))
    await button(ann, "Let in").click()
    for seat in (1, 2):
        await expect(chip(tablet, seat)).to_contain_text("you")


async def test_a_host_who_lost_the_cookie_can_be_refused_or_let_in_by_a_player(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT, start=False)
    await lose_the_cookie(ann)
    for verdict in ("No", "Let in"):
        await button(ann, "Get my seat back").click()
        await button(ann, "I am Ann").click()
        await button(ben, "Who?").click()
        await button(ben, verdict).click()
        if verdict == "No":
            await expect(ann.get_by_role("dialog")).to_contain_text("did not let you in")
            await button(ann.get_by_role("dialog"), "Close").click()
    await expect(button(ann, "Start")).to_be_enabled()


async def test_the_host_hands_a_tablets_seats_back_one_after_the_other(browsers):
    ann, tablet = await browsers.table("off-road", ["Ann", ("Ben", "Cy")], options=SHORT)
    await lose_the_cookie(tablet)
    await join_in(tablet, "Ben")
    await choose(ann, "People")
    for seat in (1, 2):
        await button(ann, "Hand the seat to…").first.click()
        await button(ann, "Keeps the seat").click()  # only one, so the host is not offered
        await expect(chip(tablet, seat)).to_contain_text("you")
        await expect(button(ann, "Hand the seat to…")).to_have_count(2 - seat)


async def test_removing_one_child_leaves_the_other_at_the_tablet(browsers):
    ann, tablet = await browsers.table("off-road", ["Ann", ("Ben", "Cy")], options=SHORT)
    await choose(ann, "People")
    await button(ann, "Remove Ben").click()
    await button(ann, "Remove").click()
    await expect(chip(tablet, 1)).to_contain_text("Ben’s bot")
    await expect(chip(tablet, 2)).to_contain_text("you")


@pytest.mark.slow
async def test_a_bot_is_offered_for_a_host_who_has_walked_off_and_gives_the_seat_back(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await button(ben, "Ready").click()
    await expect(ben.locator("#prompt")).to_contain_text("Ann")
    await expect(button(ben, "Stand in…")).to_be_hidden()
    await button(ben, "Stand in…").click(timeout=90_000)
    await button(ben, "Let a bot stand in").click()
    await button(ben, "Close").click()
    await expect(button(ben, "Roll")).to_be_visible()
    await button(ann, "I’m back").click()
    await expect(chip(ben, 0)).not_to_contain_text("standing in")


async def test_with_chat_off_the_moves_button_shows_the_moves_even_with_lines_unread(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT, phone=True)
    await button(ann, "Moves and chat").click()
    await button(ann, "Chat").click()
    await button(ann, "👍").click()
    await expect(button(ben, "Moves and chat")).to_have_attribute("data-unread", "1")
    await ann.request.patch(browsers.url + api_path(ann), data={"settings": {"chat": False}})
    await button(ben.locator("#tools"), "Moves").click()
    await expect(ben.locator("#log")).to_be_visible()
    await expect(ben.locator("#chat")).to_be_hidden()


async def test_someone_who_stood_up_before_the_start_is_not_told_of_cheating(browsers):
    ann, _ = await browsers.table("off-road", ["Ann", "Ben"], seats=3, start=False)
    gran = await browsers.open(ann.url)
    await gran.get_by_label("Your name").fill("Gran")
    await button(gran, "Sit down").click()
    await button(gran, "Stand up, Gran").click()
    await expect(button(gran, "Sit down")).to_be_visible()
    for order in ("start", "end"):
        await browsers.post(ann, f"{api_path(ann)}/{order}")
    await gran.goto(f"{ann.url}/dice")
    await expect(gran.locator("#verdict")).to_contain_text("The record adds up")


async def test_a_rematch_is_mentioned_to_a_latecomer_only_while_it_is_there(browsers):
    browsers.expect_error("404")
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"])
    path, link = api_path(ann), ann.url
    await ann.goto("about:blank")
    await browsers.post(ann, f"{path}/end")
    again = await browsers.post(ann, f"{path}/rematch")
    await ann.goto(link)
    await expect(button(ann, "Join the next game")).to_be_visible()
    gran = await browsers.open(link)
    await expect(button(gran, "Watch the next game")).to_be_visible()
    await ann.request.delete(f"{browsers.url}/api/tables/{again['id']}")
    await button(gran, "Watch the next game").click()
    await expect(button(gran, "Watch the next game")).to_be_hidden()
    assert gran.url == link
    await button(ann, "Join the next game").click()
    await reaches(ann, "waiting")


async def test_a_replay_counts_moves_and_not_notices_and_shows_nobody_as_away(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await button(ben, "Ready").click()
    await expect(ben.locator("#prompt")).to_contain_text("Ann")
    await ben.goto("about:blank")
    for order in ("pause", "resume", "end"):
        await browsers.post(ann, f"{api_path(ann)}/{order}")
    await ann.goto(f"{ann.url}#move=1")
    await ann.reload()
    await expect(ann.locator(".replay-caption")).to_contain_text("Move 1 of 2")
    await expect(chip(ann, 1)).not_to_contain_text("away")


async def test_the_last_player_is_told_that_leaving_ends_the_game(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"])
    await choose(ann, "Leave the table")
    await expect(ann.get_by_role("dialog")).to_contain_text("the game ends")


async def test_a_player_changes_teams_at_a_full_table(browsers):
    teams = {"mode": "teams"}
    _, ben = await browsers.table(
        "road-builder", ["Ann", "Ben"], ["easy"] * 2, options=teams, start=False
    )
    await button(ben, "Swap with Sprocket").click()
    await expect(ben.locator(".room-seat").nth(2)).to_contain_text("Ben")
