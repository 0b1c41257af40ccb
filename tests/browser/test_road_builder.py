import re

import pytest
from playwright.async_api import expect

from tests.browser.support import assert_accessible, assert_fits, button, choose, reaches
from tests.browser.support_road_builder import (
    GAME,
    LONGEST_GAME,
    fast_forward,
    game_over,
    make_a_move,
    map_position,
    places,
    play_until,
    press_enter_on,
    tiles_in_hand,
    tiles_on_the_map,
)

pytestmark = pytest.mark.browser

TILE = 90


@pytest.mark.parametrize(
    ("mode", "names"),
    [
        ("duel", ("Ann", "Bob")),
        ("teams", ("Ann", "Bob", "Cy", "Di")),
        ("one-against-all", ("Ann", "Bob", "Cy")),
    ],
)
async def test_a_round_is_played_by_clicking_and_written_on_the_pad(browsers, mode, names):
    (page,) = await browsers.table(GAME, [names], options={"mode": mode}, phone=True)
    second_round = page.get_by_role("button", name=re.compile(r"Round 2 of"))
    assert await play_until(page, second_round) >= {"Lay it", "Roll", "Drive"}
    await expect(tiles_on_the_map(page)).to_have_count(1)
    await second_round.click()
    first_score = page.get_by_role("dialog").get_by_role("cell").first
    await expect(first_score).to_have_text(re.compile(r"^\d+$"))


async def test_a_whole_game_by_keyboard_alone(browsers):
    (page,) = await browsers.table(GAME, [("Ann", "Bob")], options={"rounds": 1})
    await play_until(page, game_over(page), press_enter_on)
    await expect(page.locator(".rb-ending")).to_contain_text("Bob")
    await assert_accessible(page)


async def test_a_tile_is_only_tried_until_it_is_confirmed(browsers):
    ann, bob = await browsers.table(GAME, ["Ann", "Bob"], phone=True, motion=True)
    await expect(places(ann)).to_have_count(0)
    await tiles_in_hand(ann).first.tap()
    await expect(places(ann)).to_have_count(2)
    await button(ann, "Place at 1 west").tap()
    await button(ann, "Place at 1 east").tap()
    await expect(button(ann, "Turn the tile at 1 east")).to_be_visible()
    await expect(tiles_on_the_map(bob)).to_have_count(1)
    await button(ann, "Lay it").tap()
    await expect(bob.locator('[data-key="tile 1,0"]')).to_be_visible()
    await button(bob, "Roll").tap()
    await expect(bob.locator(".rb-chosen .rb-trail")).to_have_css("opacity", "1")
    await button(bob, "Drive").tap()
    await expect(tiles_in_hand(ann).first).to_be_visible()


async def test_turning_goes_round_the_legal_rotations_only(browsers, server):
    def opens_with_a_curve(state):
        view = state["view"]
        return len(view["tiles"]) == 1 and "curve" in view["builders"][0]["hand"]

    (page,) = await browsers.table(GAME, [("Ann", "Bob")], options=LONGEST_GAME)
    await fast_forward(page, server, opens_with_a_curve)
    await button(page, "Pick the curve").first.click()
    await button(page, "Place at 1 east").click()
    angles = []
    for _ in range(4):
        angles.append(await page.locator(".rb-tried > g > g").get_attribute("transform"))
        await button(page, "Turn").click()
    assert angles == ["rotate(0)", "rotate(90)"] * 2


async def test_a_tile_can_be_dragged_to_its_place(browsers):
    (page,) = await browsers.table(GAME, [("Ann", "Bob")])
    await tiles_in_hand(page).first.hover()
    await page.mouse.down()
    await page.locator(".rb-map").hover()
    await button(page, "Place at 1 west").hover()
    await page.mouse.up()
    await button(page, "Lay it").click()
    await expect(page.locator('[data-key="tile -1,0"]')).to_be_visible()


async def test_the_map_pans_zooms_and_comes_back(browsers):
    (page,) = await browsers.table(GAME, [("Ann", "Bob")])
    await tiles_in_hand(page).first.click()
    left, top, zoom = await map_position(page)
    box = await places(page).first.bounding_box()
    x, y = box["x"] + 40, box["y"] + 40
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 60, y + 30, steps=3)
    await page.mouse.up()
    assert await map_position(page) == pytest.approx([left + 60, top + 30, zoom])
    await expect(button(page, "Lay it")).to_be_disabled()
    await button(page, "Zoom out").click()
    assert (await map_position(page))[2] < zoom
    await button(page, "Show the whole road").click()
    assert await map_position(page) == pytest.approx([left, top, zoom])


async def test_a_phone_closes_in_on_a_tile_tried_on_a_long_road(browsers, server):
    def is_long(state):
        across = {tile["at"][0] for tile in state["view"]["tiles"]}
        return state["view"]["phase"] == "lay" and len(across) >= 8

    (page,) = await browsers.table(GAME, [("Ann", "Bob")], options=LONGEST_GAME, phone=True)
    await fast_forward(page, server, is_long)
    await tiles_in_hand(page).first.tap()
    whole = await map_position(page)
    count = await page.locator(".rb-count").bounding_box()
    for place in await places(page).all():
        await expect(place).to_be_in_viewport()
        assert (await place.locator(".rb-plot").bounding_box())["y"] > count["y"] + count["height"]
    await places(page).last.tap()
    assert whole[2] * TILE < 44 < (await map_position(page))[2] * TILE
    await tiles_in_hand(page).first.tap()
    assert await map_position(page) == pytest.approx(whole)


async def test_a_car_dives_into_a_tunnel_and_comes_out_of_the_chosen_one(browsers, server):
    def may_choose_a_tunnel(state):
        return any(len(hint.get("tunnels", [])) > 1 for hint in state["asks"][0]["hints"])

    (page,) = await browsers.table(GAME, [("Ann", "Bob")], options=LONGEST_GAME, motion=True)
    await fast_forward(page, server, may_choose_a_tunnel)
    way_in = page.get_by_role("button", name="Drive into the tunnel").first
    if await way_in.get_attribute("aria-pressed") == "false":
        await way_in.click()
    await button(page, "Drive").click()
    way_out = page.get_by_role("button", name="Come out on").last
    tile = (await way_out.get_attribute("aria-label")).removeprefix("Come out on ")
    await expect(page.locator(".rb-car")).to_have_css("--size", "0.5")
    await way_out.click()
    await button(page, "Come out").click()
    await expect(page.locator(".rb-car")).to_have_css("--size", "1")
    await expect(button(page, "Come out")).to_have_count(0)
    await choose(page, "Read the position")
    await expect(page.get_by_role("dialog")).to_contain_text(f"is on the middle of {tile}.")


async def test_the_focus_waits_out_the_other_players_turn(browsers):
    ann, bob = await browsers.table(GAME, ["Ann", "Bob"])
    await make_a_move(ann, press_enter_on)
    await expect(button(bob, "Roll")).to_be_visible()
    await play_until(bob, bob.locator(".rb-waiting"))
    await expect(tiles_in_hand(ann).first).to_be_focused()


async def test_players_choose_sides_in_the_waiting_room(browsers):
    ann, bob = await browsers.table(
        GAME, ["Ann", "Bob"], options={"mode": "teams"}, seats=4, start=False, phone=True
    )
    bobs_seat = ann.locator(".room-seat").filter(has_text="Bob")
    await expect(bobs_seat).to_contain_text("Team Moon")
    await button(bob, "Move here, to seat 3").click()
    await expect(bobs_seat).to_contain_text("Team Sun")
    await expect(ann.get_by_text("You need 2 more")).to_be_visible()
    for empty in (1, 0):
        await button(ann, "Add a bot").click()
        await expect(ann.get_by_text("Empty seat", exact=True)).to_have_count(empty)
    await button(ann, "Start").click()
    await reaches(bob, "playing")
    await expect(bob.locator(".rb-role").first).to_contain_text("Ann and Bob")


@pytest.mark.parametrize("device", [{"phone": True}, {"dark": True}], ids=["phone", "dark"])
async def test_axe_finds_nothing_serious_in_any_phase(browsers, server, device):
    (page,) = await browsers.table(GAME, [("Ann", "Bob")], options=LONGEST_GAME, **device)
    await tiles_in_hand(page).first.click()
    await places(page).first.click()
    await assert_accessible(page)
    for phase in ("roll", "drive", "tunnel"):
        await fast_forward(page, server, lambda state, phase=phase: state["view"]["phase"] == phase)
        await assert_accessible(page)
        await assert_fits(page)
    assert await make_a_move(page, press_enter_on) == "Come out"
