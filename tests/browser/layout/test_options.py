"""The create page's choices, with doubled text and in a language of long words."""

import pytest
from playwright.async_api import expect

from engines.registry import GAMES
from tests.browser.layout.checks import UPRIGHT

pytestmark = pytest.mark.browser

SPILLING = """(faces) => faces.filter((face) => {
  const words = document.createRange();
  words.selectNodeContents(face);
  const [text, chip] = [words, face.parentElement].map((each) => each.getBoundingClientRect());
  return text.left < chip.left || text.right > Math.min(chip.right, innerWidth);
}).map((face) => face.textContent)"""


async def test_no_choices_words_spill_out_of_it(browsers, layout):
    page = await browsers.open("/", phone=True)
    await page.request.post(f"{browsers.url}/api/guests/language", data={"language": "de"})
    for game in GAMES:
        await page.goto(f"{browsers.url}/games/{game}/new")
        await expect(page.get_by_role("button", name="Tisch eröffnen")).to_be_enabled()
        await page.locator("details").evaluate_all("(all) => all.forEach((d) => d.open = true)")
        for percent in 100, 200:
            await layout.resize(page, UPRIGHT, percent)
            assert await page.locator(".chip span").count() > 2
            assert await page.locator(".chip span").evaluate_all(SPILLING) == [], (game, percent)
