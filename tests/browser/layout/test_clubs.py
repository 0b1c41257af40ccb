"""Every screen of a club and its tournaments."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.layout.checks import TURNED
from tests.browser.staging import NAMES
from tests.browser.support import api_path, assert_accessible, button, reaches
from tests.clubs.support import GAME, Club, play_out

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("made_up")]


async def named_club(server, people):
    club = await Club.of(server, 0)
    for name in NAMES[:people]:
        await club.join(await server.guest(name))
    return club


async def check_dialog(layout, page, name):
    await expect(page.get_by_role("dialog").last).to_be_visible()
    await layout.check(page, name)
    await page.keyboard.press("Escape")


async def test_a_clubs_page(browsers, server, layout):
    layout.typed = "Class 4"
    page = await browsers.open("/clubs/new", phone=True)
    await layout.check(page, "new club")
    club = await named_club(server, 4)
    await page.goto(f"{browsers.url}/c/{club.id}")
    await expect(button(page, "Join")).to_be_visible()
    await layout.check(page, "joining")

    pair = club.members[:2]
    await play_out(await club.table(pair), [club.guests[member] for member in pair], Random(1))
    await club.guests[pair[0]].do(await club.table(), "end", scored=True)
    await club.table(pair)
    await club.table(club.members[3:], "right-turn", start=False)
    await club.set(shows_ratings=True)
    await club.organiser.call("POST", f"{club.path}/organisers", {"member": pair[0]})
    page = await browsers.open_as(club.guests[pair[0]], f"/c/{club.id}", phone=True)
    await expect(page.locator(".club-chart")).to_be_visible()
    await layout.check(page, "club")
    await assert_accessible(page)
    for name in ("Run the club", "Open a table"):
        await button(page, name).click()
        await check_dialog(layout, page, name.lower())
    await page.locator(".club-chip").nth(1).click()
    await expect(page.get_by_role("columnheader", name="Against")).to_be_visible()
    await layout.check(page, "member")
    await button(page, "New device").click()
    await expect(page.get_by_role("dialog")).to_have_count(2)
    await check_dialog(layout, page, "new device")


async def test_a_tournaments_screen(browsers, server, layout):
    layout.typed = "Class 4"
    club = await named_club(server, 5)
    page = await browsers.open_as(
        club.organiser, f"/c/{club.id}/tournaments/new?game={GAME}", phone=True
    )
    await expect(button(page, "Create the tournament")).to_be_enabled()
    await layout.check(page, "new tournament")
    for kind in ("swiss", "knockout"):
        contest = await club.tournament(kind, rounds=1)
        await page.goto(f"{browsers.url}/tournaments/{contest.id}")
        if kind == "swiss":
            await expect(page.locator(".club-plate")).to_be_visible()
            await layout.check(page, "gathering")
        first, *others = await contest.deal()
        await contest.come(first)
        await expect(page.locator(".screen-table.is-playing")).to_be_visible()
        await layout.check(page, f"{kind} round")
        await assert_accessible(page)
        if kind == "knockout":
            await contest.do("end")
        else:
            await contest.come(*others)
            await expect(button(page, "End the round")).to_be_in_viewport()
            await layout.check(page, "all playing")
            await layout.resize(page, TURNED)
            await page.evaluate("scrollTo(0, 0)")
            await expect(button(page, "End the round")).to_be_in_viewport()
            await button(page, "End the round").click()
            await button(page.get_by_role("dialog"), "End the round").click()
            await expect(page.locator(".club-podium")).to_be_visible()
            await layout.check(page, "podium")
    await button(page, "More").click()
    await check_dialog(layout, page, "more")


async def test_what_a_finished_table_offers(browsers, layout):
    page, _ = await browsers.table(GAME, NAMES[:2], phone=True)
    await browsers.post(page, api_path(page) + "/end", scored=True)
    await reaches(page, "finished")
    for name in ("Keep this group", "Play something else"):
        await button(page, name).click()
        await check_dialog(layout, page, name.lower())
    await layout.check(page, "result")
