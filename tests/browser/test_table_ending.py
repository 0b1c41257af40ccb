"""The result, another go and the replay."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.support import api_path, assert_accessible, assert_fits, button, reaches
from tests.browser.support_race import SHORT, finish, play

pytestmark = pytest.mark.browser


async def end(browsers, host):
    await browsers.post(host, api_path(host) + "/end", scored=True)
    await expect(host.locator("#result")).to_be_visible()


async def test_everyone_lands_at_one_rematch_with_fresh_nonces_and_the_tally(browsers):
    ann, ben, cy = pages = await browsers.table("off-road", ["Ann", "Ben", "Cy"], options=SHORT)
    watcher = await browsers.open(ann.url)
    await play(*pages, moves=4)
    await end(browsers, ann)
    await assert_accessible(ann)
    old = api_path(ann)
    await expect(button(ben, "Another go")).to_be_visible()
    await asyncio.gather(
        *(button(page, "Another go").dispatch_event("click") for page in pages[:2])
    )
    for page in (*pages, watcher):
        await reaches(page, "waiting")
    assert {api_path(page) for page in (ben, cy, watcher)} == {api_path(ann)} != {old}
    await expect(ann.locator("#prompt")).to_contain_text("Everyone is here.")
    await expect(ann.locator("#room-seats")).to_contain_text("1 win")

    await button(ann, "Start").click()
    await reaches(ann, "playing")
    await end(browsers, ann)
    before, after = [
        await (await ann.request.get(f"{browsers.url}{path}/record")).json()
        for path in (old, api_path(ann))
    ]
    winners = before["result"]["winners"] + after["result"]["winners"]
    await expect(ann.get_by_label("Wins so far").locator("b")).to_have_text(
        [str(winners.count(seat)) for seat in range(3)]
    )
    assert after["seed"] != before["seed"]
    assert all(after["nonces"])
    assert len({*before["nonces"], *after["nonces"]}) == 6


@pytest.mark.parametrize("motion", [True, False])
async def test_a_win_brings_confetti_unless_motion_is_reduced(browsers, motion):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT, motion=motion)
    await reaches(ann, "playing")
    await ann.evaluate(
        """() => {
          window.added = [];
          new MutationObserver(([{ addedNodes }]) => added.push(addedNodes[0]?.className))
            .observe(document.querySelector("#stage"), { childList: true });
        }"""
    )
    await end(browsers, ann)
    await expect(ann.locator("#result")).to_be_focused()
    assert ("result-confetti" in await ann.evaluate("added")) == motion


async def test_a_finished_game_is_stepped_scrubbed_played_linked_and_downloaded(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["hard"], options=SHORT, phone=True)
    await finish(ann)
    final_scores = await ann.locator(".seat-status").all_text_contents()
    await button(ann, "Replay").click()
    caption, slider = ann.locator(".replay-caption"), ann.get_by_role("slider")
    await expect(caption).to_contain_text("Move 0 of")
    await expect(ann.locator(".seat-status")).to_have_text(["13 to go", "13 to go"])
    await assert_accessible(ann)
    await assert_fits(ann)

    await button(ann, "On one move").click()
    await expect(caption).to_contain_text("Move 1 of")
    await button(ann, "Play").click()
    await expect(caption).to_contain_text(re.compile(r"Move [3-9] of"))
    await slider.press("End")
    await expect(ann.locator(".seat-status")).to_have_text(final_scores)
    await slider.fill("9")
    await button(ann, "Back one move").click()
    await expect(caption).to_contain_text("Move 8 of")

    await button(ann, "Copy a link to this move").click()
    friend = await browsers.open(ann.url)
    await expect(friend.locator(".replay-caption")).to_have_text(await caption.text_content())

    async with ann.expect_download() as download:
        await ann.get_by_role("link", name="Download the record").click()
    record = json.loads((await (await download.value).path()).read_text())
    assert record["players"][0] == "Ann"
    await button(ann, "Close the replay").click()
    await expect(ann.locator("#result")).to_be_visible()
    await expect(ann.locator(".seat-status")).to_have_text(final_scores)
