"""Nobody loses a seat, and nobody stalls the game."""

import asyncio
import re
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.support import (
    api_path,
    assert_accessible,
    button,
    choose,
    reaches,
    shown_seq,
)
from tests.browser.support_race import DEAD_SOCKET, SHORT, join_in, move, play
from tests.support.client import Socket

pytestmark = pytest.mark.browser


def chip(page, seat):
    return page.locator(".seat-chip").nth(seat)


async def socket_of(page, server):
    [cookie] = await page.context.cookies()
    return Socket(server, api_path(page).split("/")[-1], cookie["value"])


async def test_two_tabs_both_play_the_seat(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    other_tab = await ben.context.new_page()
    await other_tab.goto(ben.url)
    await button(other_tab, "Ready").click()
    await expect(button(ben, "Ready")).to_be_hidden()
    await other_tab.close()
    await play(ann, ben, moves=4)
    await expect(chip(ann, 1)).not_to_contain_text("away")


async def test_a_move_made_offline_is_sent_when_the_network_returns(browsers):
    browsers.expect_error(DEAD_SOCKET)
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await button(ann, "Ready").click()
    await ben.context.set_offline(True)
    await expect(ben.locator("#banner")).to_have_text("Reconnecting…")
    await button(ben, "Ready").click()
    await expect(ben.locator("#prompt")).to_have_text("Ready")
    await ben.context.set_offline(False)
    await expect(ben.locator("#banner")).to_be_empty()
    await expect(ann.locator("#board").get_by_text("Keep looking")).to_be_hidden()
    assert await move(ann, ben)


async def test_a_one_use_link_continues_on_another_device(browsers):
    _, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await choose(ben, "Continue on another device")
    link = await ben.get_by_label("Your own link").input_value()
    await assert_accessible(ben)
    tablet = await browsers.open("/continue#" + link.partition("#")[2])
    await tablet.get_by_role("button").first.click()
    await button(tablet, "Ready").click()
    await expect(chip(tablet, 1)).to_contain_text("you")


async def test_the_host_gives_a_seat_back_to_someone_who_lost_their_cookie(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await ben.context.clear_cookies()
    await ben.reload()
    await join_in(ben, "Ben again")
    await choose(ann, "People")
    await button(ann, "Hand the seat to…").click()
    await assert_accessible(ann)
    await button(ann, "Keeps the seat").click()
    await expect(button(ben, "Ready")).to_be_visible()
    await expect(ann.locator("#log")).to_contain_text("Ben again")


async def test_two_people_of_one_name_can_be_told_apart(browsers):
    sam, _ = await browsers.table("off-road", ["Sam", "Sam"], options=SHORT)
    assert len(set(await sam.locator(".seat-name").all_text_contents())) == 2


async def test_a_bot_stands_in_until_the_player_is_back(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await button(ann, "Ready").click()
    await ben.goto("about:blank")
    await expect(ann.locator("#prompt")).to_contain_text("Waiting for Ben to come back.")
    await button(ann, "Stand in…").click()
    await button(ann, "Let a bot stand in").click()
    await button(ann, "Close").click()
    await expect(chip(ann, 1)).to_contain_text("bot standing in")
    await expect(button(ann, "Roll")).to_be_visible()
    await ben.goto(ann.url)
    await expect(chip(ann, 1)).not_to_contain_text("standing in")


async def test_a_spectator_stands_in_until_the_player_is_back(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    gran = await browsers.open(ann.url)
    await join_in(gran, "Gran")
    await ben.goto("about:blank")
    await choose(ann, "People")
    await button(ann, "Hand the seat to…").click()
    await button(ann, "Stands in").click()
    await expect(button(gran, "Ready")).to_be_visible()
    await ben.goto(ann.url)
    await expect(button(gran, "Ready")).to_be_hidden()
    await expect(button(ben, "Ready")).to_be_visible()


async def test_a_host_who_leaves_passes_on_the_role_and_the_seat(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], options=SHORT)
    await choose(ann, "Leave the table")
    await button(ann, "Leave").click()
    await expect(chip(ben, 0)).to_contain_text("bot")
    await expect(chip(ben, 1)).to_contain_text("host")


async def test_the_turn_clock_runs_down_and_a_bot_makes_that_move(browsers):
    clock = {"turn_seconds": 5}
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT, settings=clock)
    await expect(ann.get_by_role("timer")).to_have_text(re.compile("0:0[0-4]"))
    await expect(button(ann, "Roll")).to_be_visible()


async def test_the_turn_clock_counts_the_time_that_a_page_took_to_load(browsers):
    clock = {"turn_seconds": 600}
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT, settings=clock)
    told = asyncio.Event()
    ann.on("websocket", lambda socket: socket.on("framereceived", lambda _: told.set()))

    async def four_seconds_after_the_state(route):
        await told.wait()
        await asyncio.sleep(4)
        await route.continue_()

    await ann.route("**/board.js", four_seconds_after_the_state)
    await ann.reload()
    await expect(ann.get_by_role("timer")).to_be_visible()
    minutes, seconds = map(int, (await ann.get_by_role("timer").inner_text()).split(":"))
    assert minutes * 60 + seconds <= 596


async def test_a_table_rests_while_its_players_are_away(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    watcher = await browsers.open(ann.url)
    await reaches(watcher, "playing")
    await ann.goto("about:blank")
    await expect(watcher.locator("#banner")).to_contain_text("Resting, and waiting for Ann.")
    await ann.goto(watcher.url)
    await expect(watcher.locator("#banner")).to_be_empty()


async def test_a_shared_device_covers_a_secret_until_its_owner_looks(browsers, server):
    tablet, cy = await browsers.table("scarlet-thunder", [("Ann", "Ben"), "Cy"], phone=True)
    cover = tablet.locator("#cover")
    await expect(cover).to_contain_text("Pass to")
    await expect(tablet.locator("#board")).not_to_contain_text("You hold")
    await assert_accessible(tablet)
    await tablet.keyboard.press("Escape")
    await tablet.keyboard.press("Escape")
    await expect(cover).to_be_visible()
    await expect(cy.locator("#cover")).to_be_hidden()
    other = 1 if "Ann" in await cover.text_content() else 0
    await cover.get_by_role("button").click()
    await expect(cover).to_be_hidden()

    def is_others_turn(state):
        return any(ask["seat"] == other for ask in state["asks"])

    async with await socket_of(tablet, server) as local, await socket_of(cy, server) as remote:
        await asyncio.gather(*(each.play(Random(1), is_others_turn) for each in (local, remote)))
    await expect(cover).to_contain_text(f"Pass to {('Ann', 'Ben')[other]}")


async def test_a_spectator_can_fill_a_television(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    television = await browsers.open(ann.url)
    await television.set_viewport_size({"width": 1920, "height": 1080})
    await reaches(television, "playing")
    usual = await television.locator("#prompt").bounding_box()
    await choose(television, "Big screen")
    await television.reload()
    await reaches(television, "playing")
    assert (await television.locator("#prompt").bounding_box())["height"] > 1.5 * usual["height"]
    await expect(button(television, "Join in")).to_be_hidden()
    assert await shown_seq(television) > 0
