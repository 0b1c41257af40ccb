"""A family's club, as they would use it."""

import re

import pytest
from playwright.async_api import expect

from engines.registry import GAMES
from tests.browser.support import api_path, button, reaches
from tests.clubs.support import GAME, Club

pytestmark = pytest.mark.browser

CLUB_PAGE = re.compile(r"/c/\w+$")


async def test_a_family_keeps_its_group_and_plays_something_else(browsers):
    ann, ben = await browsers.table(GAME, ["Ann", "Ben"], phone=True)
    await browsers.post(ann, api_path(ann) + "/end", scored=True)
    await button(ann, "Keep this group").click()
    await ann.get_by_label("The club’s name").fill("Sunday <b>Drivers")
    await button(ann, "Create the club").click()
    await expect(ann.get_by_role("heading", level=1)).to_have_text("Sunday <b>Drivers")
    await ben.get_by_role("link", name="Back to the club").last.click()
    await expect(ann.get_by_text("2 of 2 here")).to_be_visible()
    await expect(ann.locator(".club-standings tbody tr")).to_have_count(2)

    await button(ann, "Open a table").click()
    await button(ann, "Scarlet Thunder").click()
    await reaches(ann, "waiting")
    await button(ben, "Sit down").click()
    await reaches(ben, "waiting")
    await button(ann, "Start").click()
    await reaches(ben, "playing")
    await browsers.post(ann, api_path(ann) + "/end", scored=True)
    await button(ben, "Play something else").click()
    await button(ben, "Right Turn, Left Turn").click()
    await expect(ann.get_by_role("heading", level=1)).to_contain_text("Right Turn")
    await ann.get_by_role("link", name="Back to the club").click()
    await expect(ann.locator(".club-tables .club-table")).to_contain_text("Right Turn")
    await expect(ann.locator(".club-past .club-table")).to_have_count(2)
    await ann.get_by_role("link", name="Replay").last.click()
    await expect(ann.locator("#replay button").first).to_be_visible()


async def test_children_share_a_tablet_and_one_moves_to_a_phone_in_two_taps(browsers, server):
    club = await Club.of(server, 0)
    tablet = await browsers.open(f"/join/{club.code}", phone=True, hasty=True)
    await tablet.get_by_label("Your name").fill("Ann")
    await button(tablet, "Join").dblclick()
    await button(tablet, "Add someone on this device").click()
    await tablet.get_by_role("dialog").get_by_label("Name").fill("Ben")
    await tablet.keyboard.press("Enter")
    await expect(tablet.locator(".club-chip")).to_have_text(["Ann", "Ben"])
    await button(tablet, "Open a table").click()
    await button(tablet, "Off Road Fun").click()
    await button(tablet, "Seat Ben").click()
    await expect(tablet.locator(".room-seat").first).to_contain_text("Ben")

    teacher = await browsers.open_as(club.organiser, f"/c/{club.id}")
    await teacher.locator(".club-chip", has_text="Ben").click()
    await button(teacher, "New device").click()
    code = await teacher.get_by_role("dialog").locator("code").inner_text()
    phone = await browsers.open(f"/join/{code}", phone=True)
    await button(phone, "Take my place").click()
    await expect(phone.locator(".club-chip .is-you")).to_have_text("Ben")
    await phone.get_by_role("link", name="Go back").click()
    await expect(button(phone, "Stand up, Ben")).to_be_visible()


async def test_a_tournament_can_be_set_up_in_every_game_and_a_latecomer_entered(browsers, server):
    club = await Club.of(server)
    page = await browsers.open_as(club.organiser, "/")
    for game in GAMES.values():
        await page.goto(f"{browsers.url}/c/{club.id}/tournaments/new?game={game.id}")
        await page.get_by_role("radio", name="Round robin").check()
        await expect(page.locator(".contest-plan").get_by_label("Rounds")).to_be_hidden()
        if game.slow:
            await page.get_by_role("radio", name="Over days").check()
        await button(page, "Create the tournament").click()
        await expect(button(page, "Deal round 1")).to_be_visible()
        path = "/api/tournaments/" + page.url.split("/")[-1]
        made = await club.organiser.call("GET", path)
        assert (made["game"], made["format"]) == (game.id, "round-robin")
        assert made["settings"]["slow"] == bool(game.slow)
    await club.join(await server.guest("Cy"))
    await button(page, "Enter Cy").click()
    await button(page, "Deal round 1").click()
    await expect(page.get_by_text("0 of 3 seated")).to_be_visible()


async def test_open_pages_follow_a_new_link_and_a_lock(browsers, server):
    browsers.expect_error("status of 40[34]")
    club = await Club.of(server, 0)
    member, onlooker = [await browsers.open(f"/c/{club.id}") for _ in range(2)]
    await member.get_by_label("Your name").fill("Ann")
    await button(member, "Join").click()
    await expect(onlooker.get_by_text("1 of 1 here")).to_be_visible()
    club.id = (await club.organiser.call("POST", f"{club.path}/link"))["id"]
    await expect(member).to_have_url(f"{browsers.url}/c/{club.id}")
    await expect(onlooker.get_by_text("There is no club here")).to_be_visible()
    await onlooker.goto(member.url)
    await expect(button(onlooker, "Join")).to_be_visible()
    await club.set(locked=True)
    await expect(onlooker.get_by_text("This club is locked")).to_be_visible()
    await expect(member.get_by_text("Locked")).to_be_visible()
    await member.goto(browsers.url)
    await member.get_by_role("link", name="Class 4").click()
    await expect(member).to_have_url(CLUB_PAGE)
