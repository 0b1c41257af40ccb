"""Checks one screen on small phones, upright and turned, with normal and doubled text.

A game's file lists its phases and dialogs; docs/boards.md has an example. With
GLOVEBOX_TEST_SCREENSHOTS naming a folder, every screen is also
saved there, in light and dark and on a desktop too.
"""

import os
from pathlib import Path

from engines.core.fluent import MADE_UP
from tests.browser.staging import NAMES
from tests.support.made_up import unmarked_words

SCRIPT = Path(__file__).with_name("checks.js").read_text()
UPRIGHT, TURNED, TURNED_WITH_BARS, DESKTOP = (360, 640), (640, 360), (667, 331), (1280, 800)
TEXT_PERCENTS = (100, 200)
LEAST_BOARD_HEIGHT = 150
# All that is shown or read aloud, or could be. Codes, links and what people typed are left out,
# and so are the names in the lobby, where other tests leave their tables.
TEXTS = """() => [...document.querySelectorAll("title, body :not(script, style, noscript, code)")]
  .filter((element) => !element.closest("[translate=no], #lobby bdi"))
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "alt", "title", "placeholder"].map((key) => element.getAttribute(key) ?? ""),
  ])"""


class Layout:
    """Gathers faults, so that one run reports those of every screen."""

    def __init__(self, title):
        self.faults = []
        self.typed = ""  # words that the test brought, which are in no catalogue
        self.sizes, self.text_percents = (UPRIGHT, TURNED, TURNED_WITH_BARS), TEXT_PERCENTS
        self._title = title
        self._devtools = {}

    async def check(self, page, name, *, ignore=None):
        """Leaves the page upright. `ignore` selects what is reached by panning a map."""
        if await page.evaluate("document.documentElement.lang") == MADE_UP:
            plain = await uncatalogued(page, self.typed)
            self.faults += [f"{name}: {text!r} is not from a catalogue" for text in plain]
        for percent in self.text_percents:
            for size in self.sizes:
                await self.resize(page, size, percent)
                await self._save(page, name, size, percent)
                where = f"{name}, {size[0]}x{size[1]}, text {percent}%"
                self.faults += [f"{where}: {fault}" for fault in await faults_of(page, ignore)]
        if _folder():
            await self.resize(page, DESKTOP)
            await self._save(page, name, DESKTOP, 100)
        await self.resize(page, UPRIGHT)

    async def resize(self, page, size, text_percent=100):
        """Text grows as by the browser's own setting, which media queries follow too."""
        if page not in self._devtools:
            self._devtools[page] = await page.context.new_cdp_session(page)
        sizes = {"standard": 16 * text_percent // 100}
        await self._devtools[page].send("Page.setFontSizes", {"fontSizes": sizes})
        await page.set_viewport_size({"width": size[0], "height": size[1]})

    async def _save(self, page, name, size, percent):
        if not (folder := _folder()) or size == TURNED_WITH_BARS:
            return
        for scheme in ("dark", "light") if percent == 100 else ("light",):
            await page.emulate_media(color_scheme=scheme)
            file = f"{name}-{size[0]}x{size[1]}-{percent}-{scheme}.png".replace(" ", "-")
            await page.screenshot(path=Path(folder, self._title, file), caret="initial")


async def uncatalogued(page, typed=""):
    """The texts of a page in the made-up language that have a word from no catalogue."""
    texts = await page.evaluate(TEXTS)
    return sorted({text for text in texts if unmarked_words(text, " ".join([*NAMES, typed]))})


def _folder():
    return os.environ.get("GLOVEBOX_TEST_SCREENSHOTS")


async def faults_of(page, ignore=None):
    faults = await _run(page, "layoutFaults", ignore)
    if tuple(page.viewport_size.values()) == TURNED:
        height = await page.evaluate(
            "document.querySelector('[data-status=playing] #board')?.offsetHeight"
        )
        if height is not None and height < LEAST_BOARD_HEIGHT:
            faults.append(f"the board is {height} px high")
    return faults


async def assert_focus_in_sight(page):
    """For a test that plays by keyboard, where the page itself moves the focus."""
    fault = await _run(page, "focusFault")
    assert not fault, fault


async def _run(page, check, argument=None):
    checks = await page.evaluate_handle(SCRIPT)
    return await checks.evaluate(f"(checks, argument) => checks.{check}(argument)", argument)
