"""Picking a language, hearing it, and keyboards that are not QWERTY."""

import pytest
from playwright.async_api import expect

from engines.core import Catalogue
from engines.core.messages import translated
from tests.browser.support import button, reaches
from tests.browser.support_right_turn import UNHURRIED, answer, holds, turn_card

pytestmark = pytest.mark.browser

# What the top row gives without Shift.
AZERTY = "&é\"'(-è"
VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class {};
speechSynthesis.getVoices = () => [{ lang: "en-US", default: true }, { lang: "fr-FR" }];
speechSynthesis.speak = (speech) => spoken.push([speech.lang, speech.voice.lang]);
localStorage.setItem("glovebox:read-aloud", "true")"""


async def test_changing_language_in_mid_game_redraws_the_log_and_changes_the_voice(browsers):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"])
    begins = Catalogue("server")("game-begins")
    await ann.add_init_script(VOICES)
    await button(ann, "Menu").click()
    await ann.get_by_role("dialog").get_by_label("Language").select_option("Français")
    await expect(ann.locator("html")).to_have_attribute("lang", "fr")
    await reaches(ann, "playing")
    await expect(ann.locator("#log")).to_contain_text(translated(begins, "fr"))
    await expect(ann.locator("#log")).not_to_contain_text("sits down")
    await expect(ben.locator("#log")).to_contain_text(begins)
    await ann.wait_for_function("() => spoken.length")
    assert await ann.evaluate("spoken[0]") == ["fr", "fr-FR"]

    await ann.goto(browsers.url)
    await ann.locator("[data-language]").select_option("English")
    await expect(ann.get_by_role("heading", name="Pick a game")).to_be_visible()


async def test_a_call_is_made_from_the_top_row_of_a_french_keyboard(browsers):
    ann, ben = await browsers.table("right-turn", ["Ann", "Ben"], options=UNHURRIED)
    await turn_card(ann, ben)
    place = await answer(ann)
    devtools = await ann.context.new_cdp_session(ann)
    press = {"type": "keyDown", "key": AZERTY[place], "code": f"Digit{place + 1}"}
    await devtools.send("Input.dispatchKeyEvent", press)
    await holds(ann, 0, 1)
