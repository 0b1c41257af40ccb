"""Scarlet Thunder says why: a move is not allowed, a move matters, and the winner won."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.staging import asked, finished
from tests.browser.support import assert_accessible, button
from tests.browser.support_scarlet_thunder import (
    CLOSE_FINISH,
    GAME,
    LEVEL_FINISH,
    NO_SURVIVORS,
    RACE,
    choose_square,
    is_barred,
    with_hint,
)

pytestmark = pytest.mark.browser

NAMES = ["Ann", "Bo", "Cy", "Di"]


async def tap_vehicle(page, number):
    piece = page.locator(f"[data-key=vehicle-{number}] .st-body")
    await piece.evaluate("(piece) => piece.scrollIntoView({ block: 'center' })")
    await piece.tap(force=True)


async def test_a_close_finish_is_explained_at_every_step(stage):
    table = await stage(GAME, names=NAMES, **CLOSE_FINISH)
    page, facts = table.page, table.page.locator(".st-facts")
    await table.reach(with_hint("fatal"))
    await choose_square(table, "fatal")
    await expect(facts).to_contain_text("may kill the President! Then the game ends, and Ann wins.")

    await table.reach(is_barred)
    guards, seat = table.match.state.road.guards(), table.match.state.turn.seat
    await expect(facts).to_contain_text("Only the escort can take him over the line.")
    await expect(facts).to_contain_text(
        f"{max(guards.values())} armour near him to your {guards[seat]}"
    )

    table = await stage(GAME, names=NAMES, **LEVEL_FINISH)
    await table.reach(finished)
    page, card = table.page, table.page.locator("#result")
    await expect(card).to_contain_text("Ann drove the President over the line first, while level")
    await expect(card).to_contain_text("Level on 3 shields")
    await expect(card.locator("[data-score]")).to_have_text([f"{n} shields" for n in (3, 3, 3, 0)])
    await expect(page.locator(".st-standing")).to_have_count(0)
    await assert_accessible(page)


@pytest.mark.parametrize(
    ("game", "words"),
    [(RACE, "was first over the line"), (NO_SURVIVORS, "The Mysterons win!")],
    ids=["race", "nobody"],
)
async def test_an_ending_without_the_president_is_explained(stage, game, words):
    table = await stage(GAME, names=NAMES, **game)
    await table.reach(finished)
    await expect(table.page.locator("#result")).to_contain_text("The President was lost")
    await expect(table.page.locator("#result")).to_contain_text(words)


async def test_without_the_escort_rule_nothing_speaks_of_it_even_when_ended_early(stage):
    table = await stage(GAME, names=NAMES, options={"escort": False})
    page = table.page
    await table.reach(asked("pick"))
    await expect(page.locator("#tip")).to_contain_text("be the one who drives the President")
    await expect(page.locator("#stage")).not_to_contain_text(
        re.compile("escort", re.IGNORECASE), use_inner_text=True
    )
    await table.end_early()
    await expect(page.locator("#result")).to_contain_text("furthest up the road wins")
    await expect(page.locator(".st-caption")).to_contain_text("Ended early")


async def test_a_tap_that_offers_nothing_is_answered_and_a_die_may_come_first(stage):
    table = await stage(GAME, names=NAMES)
    page, facts = table.page, table.page.locator(".st-facts")
    await table.reach(asked("pick"))
    road, turn = table.match.state.road, table.match.state.turn
    rival = next(each for each in road.team_vehicles if each.team != turn.seat)
    await tap_vehicle(page, 0)
    await expect(facts).to_contain_text("President’s car: only the guards drive it.")
    await tap_vehicle(page, rival.id)
    kind = {"spv": "armoured car", "patrol_car": "patrol car"}[rival.kind]
    await expect(facts).to_contain_text(f"{NAMES[rival.team]}’s {kind}: not yours")

    await button(page, f"Die {turn.dice[0]}").first.tap()
    await expect(page.locator("#prompt")).to_contain_text(f"takes the {turn.dice[0]}?")
    await page.get_by_role("button", name=f"{NAMES[turn.seat]}’s patrol car").tap()
    await expect(page.locator(".st-square").first).to_be_attached()
    assert table.moves[-1]["die"] == turn.dice[0]
    await tap_vehicle(page, max(road.running, key=lambda each: each.row).id)
    await expect(facts).to_contain_text("Too far.")
    await button(page, re.compile("^Stay here")).tap()
    await expect(facts).to_contain_text("In the escort zone")
    await expect(facts).not_to_contain_text("Too far.")


async def test_a_target_is_named_by_its_owner(stage):
    table = await stage(GAME, names=NAMES)
    await table.reach(asked("jetcopter"))
    targets = table.page.get_by_role("group", name="Targets")
    await expect(targets).to_contain_text(re.compile(r"patrol car on row .*It is (Ann|Bo|Cy|Di)’s"))
    await expect(targets).not_to_contain_text("team")
