"""The dice page, on plain http, where the browser has no hashing of its own."""

import hashlib
import json
import re
import subprocess
import sys
from random import Random

import pytest
from playwright.async_api import expect

from engines.core.dice import Dice, commitment_to, dice_key
from tests.browser.support import api_path, assert_accessible, assert_fits, button, reaches
from tests.support.server import PROJECT

pytestmark = pytest.mark.browser


async def at_the_dice_page(browsers, *, ended=True):
    """Ann has played from this browser. Returns her page and the record's address."""
    page = await browsers.open("/", lan=True, phone=True)
    await button(page.locator('[data-game="off-road"]'), "Play now against a bot").click()
    await reaches(page, "playing")
    assert await page.evaluate("crypto.subtle === undefined")
    table = api_path(page)
    if ended:
        await page.evaluate("(path) => fetch(path, {method: 'POST'})", f"{table}/end")
        await reaches(page, "finished")
    await page.goto(f"{page.url}/dice")
    return page, f"{browsers.url}{table}/record"


async def shown(page, record):
    await page.unroute("**/record")
    await page.route("**/record", lambda route: route.fulfill(json=record))
    await page.reload()


def rolled_again(record, bounds=None, **changes):
    """A record whose draws follow from its seed and nonces, as a careful cheat would make it."""
    record = record | changes
    seed = bytes.fromhex(record["seed"])
    dice = Dice(dice_key(seed, record["nonces"]))
    for bound in bounds or [6] * 20:
        dice.below(bound)
    return record | {"commitment": commitment_to(seed), "steps": [{"seq": 5, "draws": dice.draws}]}


async def test_the_seal_is_shown_from_the_start(browsers):
    page, address = await at_the_dice_page(browsers, ended=False)
    table = await (await page.request.get(address.removesuffix("/record"))).json()
    await expect(page.get_by_role("status")).to_contain_text("The dice are sealed")
    await expect(page.locator("#findings")).to_contain_text(table["commitment"])
    await expect(page.get_by_role("link", name="Download the record")).to_be_hidden()


async def test_a_sound_record_convinces_its_player_and_says_less_to_others(browsers, tmp_path):
    page, address = await at_the_dice_page(browsers)
    record = await (await page.request.get(address)).json()
    draws = sum(len(step["draws"]) for step in record["steps"])
    await expect(page.get_by_role("status")).to_contain_text("Yes. The dice were fixed")
    await expect(page.locator("#findings .good")).to_contain_text(
        [record["commitment"], "same seal", record["nonces"][0], f"All {draws:,} draws"]
    )
    await assert_accessible(page)
    await assert_fits(page)

    stranger = await browsers.open(page.url, dark=True)
    await expect(stranger.get_by_role("status")).to_contain_text("The record adds up")
    await expect(stranger.locator("#findings .unknown")).to_have_count(2)
    await assert_accessible(stranger)

    example = re.search("```python(.+?)```", (PROJECT / "docs/dice.md").read_text(), re.DOTALL)[1]
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    said = subprocess.check_output([sys.executable, "-c", example, file], text=True)
    assert said == f"{draws} draws are sound\n"


async def test_each_way_of_cheating_is_caught(browsers):
    page, address = await at_the_dice_page(browsers)
    sound = await (await page.request.get(address)).json()
    one_roll_changed = rolled_again(sound)
    draws = one_roll_changed["steps"][0]["draws"]
    draws[7] = (6, (draws[7][1] + 1) % 6)
    other_seed = rolled_again(sound, seed="ab" * 32)
    cheats = {
        "Draw 8 of 20, in step 5, does not follow": one_roll_changed,
        "does not fit the seal": other_seed | {"commitment": sound["commitment"]},
        "The seal has changed": other_seed,
        "Your lucky number was left out": rolled_again(sound, nonces=["chosen", ""]),
    }
    for finding, record in cheats.items():
        await shown(page, record)
        await expect(page.get_by_role("status")).to_have_text("These dice do not check out.")
        await expect(page.locator("#findings .bad")).to_contain_text([finding])
        await expect(page.locator("#findings .good")).to_have_count(3)
    await assert_accessible(page)


async def test_a_seasons_draws_are_checked_bit_by_bit_and_charted(browsers):
    page, address = await at_the_dice_page(browsers)
    record = rolled_again(await (await page.request.get(address)).json(), [100] * 50_000)
    await page.add_init_script(
        """window.seen = new Set();
        setInterval(() => seen.add(document.querySelector("progress")?.value), 0);"""
    )
    await shown(page, record)
    await expect(page.locator("#findings")).to_contain_text("All 50,000 draws follow")
    assert await page.evaluate("seen.size") > 10, "other work had no turn during the check"

    nineties = sum(value >= 90 for _, value in record["steps"][0]["draws"])
    cells = page.get_by_role("row", name="90s").get_by_role("cell")
    await expect(cells).to_have_text([f"{nineties:,}", "5,000"])
    await assert_fits(page)


async def test_our_sha256_agrees_with_pythons_at_every_length(browsers):
    page = await browsers.open("/continue", lan=True)
    messages = [Random(length).randbytes(length) for length in (*range(200), 5000)]
    digests = await page.evaluate(
        """async (messages) => {
          const { build } = document.documentElement.dataset;
          const { sha256, toHex, fromHex } = await import(`/static/${build}/site/dice/sha256.js`);
          return messages.map((hex) => toHex(sha256(fromHex(hex))));
        }""",
        [message.hex() for message in messages],
    )
    assert digests == [hashlib.sha256(message).hexdigest() for message in messages]
