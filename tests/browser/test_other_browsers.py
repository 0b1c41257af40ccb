"""A guest follows a link and plays a whole game with the mouse, in Firefox and in WebKit.

That is Off Road Fun, unless GLOVEBOX_TEST_GAMES is "all".
"""

import os
from pathlib import Path

import pytest

from tests.browser.webdriver import firefox, webkit
from tests.hosting.support import eventually
from tests.support.client import SHORT

pytestmark = pytest.mark.browser

# What to click: the first of these that is on the screen.
CONTROLS = {
    "off-road": [".or-peek[data-autofocus]", ".or-peek", ".or-choice[data-autofocus]"],
    "road-builder": [
        ".rb-confirm",
        ".rb-destination",
        ".rb-site",
        "button.rb-tile:not(.rb-misfit)",
    ],
    "right-turn": [".rt-go", '[data-phase="calling"] .rt-officer'],
    "grandstand": [".gs-hire", "#board [data-autofocus]"],
    "scarlet-thunder": ["#board .go[data-autofocus]", "#board [data-autofocus]"],
}
GAMES = list(CONTROLS) if os.environ.get("GLOVEBOX_TEST_GAMES") == "all" else ["off-road"]
OPTIONS = {**SHORT, "grandstand": {"first_event": 1}}

LISTEN = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (...parts) => faults.push(parts.join(" "));
}"""
FIND = """(selectors) => {
  for (const selector of selectors) {
    for (const control of document.querySelectorAll(selector)) {
      if (control.matches(':disabled, [aria-busy="true"]')) continue;
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
      if (control.contains(document.elementFromPoint(...middle))) return middle;
    }
  }
}"""
RESULT_IS_STILL = "() => !document.querySelector('#result').getAnimations({ subtree: true }).length"
TEXT = "(selector) => document.querySelector(selector)?.textContent"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("browser", [firefox, webkit])
async def test_a_guest_plays_a_whole_game(server, tmp_path, browser, game):
    host = await server.guest()
    table_id = await host.create(game, 2, OPTIONS[game])
    await host.do(table_id, "bots", level="normal")

    async def click(*selectors):
        await window.click(*await eventually(lambda: window.evaluate(FIND, selectors)))

    async def text_of(selector):
        return await eventually(lambda: window.evaluate(TEXT, selector))

    async def is_seated():
        return "Ann" in await text_of("#room-seats")

    async def save(name):
        if folder := os.environ.get("GLOVEBOX_TEST_SCREENSHOTS"):
            await eventually(lambda: window.evaluate(RESULT_IS_STILL))
            file = Path(folder, f"{browser.__name__}-{game}-{name}.png")
            file.write_bytes(await window.screenshot())

    async def next_step():
        assert await window.evaluate("() => faults") == []
        is_over = await window.evaluate(TEXT, "#result h2")
        return "over" if is_over else await window.evaluate(FIND, CONTROLS[game])

    async with browser(tmp_path) as window:
        await window.goto(f"{server.url}/t/{table_id}")
        await window.evaluate(LISTEN)
        await click("#room-sit input")
        await window.evaluate("() => document.execCommand('insertText', false, 'Ann')")
        await click("#room-sit button")
        await eventually(is_seated)
        await host.do(table_id, "start")
        clicks = 0
        while (step := await eventually(next_step)) != "over":
            await window.click(*step)
            clicks += 1
            if clicks in (1, 12):
                await save("board")
        assert "Ann" in await text_of(".result-scores")
        await eventually(lambda: window.evaluate(FIND, [".result-next button"]))
        await save("result")
        assert await window.evaluate("() => faults") == []
