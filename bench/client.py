"""What a slow phone goes through at a table."""

import asyncio
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.async_api import Page

from bench.window import Figures, summarised
from engines.registry import GAMES
from tests.browser.support import LAN_HOST, Browsers, launch_chromium
from tests.hosting.proxies import Proxy
from tests.support.client import Guest, seated_table
from tests.support.server import Server

CPU_SLOWDOWN = 4
BYTES_A_SECOND = 1_600_000 / 8
ROUND_TRIP_MS = 150
LONG_FRAME_MS = 50
PLAY_SECONDS = 12
BETWEEN_TAPS_SECONDS = 0.5
"""Longer than the pause within which the page takes a tap for a double one."""

TOUCHES = {
    "off-road": [".or-choice:not(.or-minor)", ".or-peek"],
    "road-builder": [
        ".rb-confirm:enabled",
        ".rb-site",
        ".rb-destination",
        "button.rb-tile:not(.rb-misfit)",
    ],
    "right-turn": [".rt-go", ".is-racing:has(.is-mine) .rt-place"],
    "grandstand": [
        "dialog[open] .gs-hire",
        ".gs-call .primary",
        "#page:has(#prompt.is-mine) .is-market li button",
    ],
    "scarlet-thunder": [
        '[data-key="confirm"]',
        ".st-square",
        ".st-die[data-autofocus]",
        ".st-chooser",
    ],
}
"""What a player taps in each game: the first of these that is in sight."""
OPTIONS = {"grandstand": {"drivers_each": 1, "pit_strategy": True}}
BOTS = {"right-turn": "hard"}
"""The easy one would think through most of the time that is measured."""

# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = """
const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  port2.postMessage(0);
}));
const changed = (root, isDone = () => true) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => isDone() && resolve(watcher.disconnect()));
  watcher.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
});
window.usableAt = changed(document, () => document.querySelector("#room-sit form, #seats li"))
  .then(painted);
window.taps = [];
const timeFrom = (start) => painted().then((now) => taps.push(now - start));
// A race is answered as the finger lands, so the next change after it lifts is something else.
let hasChanged, isAnswered;
addEventListener("pointerdown", () => {
  hasChanged = isAnswered = false;
  changed(document.body).then(() => { hasChanged = true; });
}, true);
addEventListener("pointerdown", ({ timeStamp }) => {
  isAnswered = hasChanged;
  if (isAnswered) timeFrom(timeStamp);
});
addEventListener("pointerup", ({ timeStamp }) => {
  if (!isAnswered) changed(document.body).then(() => timeFrom(timeStamp));
}, true);
"""
QUIET = """() => new Promise((resolve) => {
  let timeout = setTimeout(resolve, 500);
  new PerformanceObserver(() => {
    clearTimeout(timeout);
    timeout = setTimeout(resolve, 500);
  }).observe({ type: "resource" });
})"""
TIME_FRAMES = """() => {
  window.frameGaps = [];
  let last;
  requestAnimationFrame(function onFrame() {
    const now = performance.now();
    if (last) frameGaps.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  });
}"""
# Playwright's own search and checks would run on the page's thread, and count as its work.
WHERE_TO_TAP = """async (selectors) => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (const selector of selectors) {
    for (const target of document.querySelectorAll(selector)) {
      if (target.ariaBusy === "true") return null;
      const { x, y, width, height } = target.getBoundingClientRect();
      const middle = [x + width / 2, y + height / 2];
      const pressed = target.closest("[role=button]") ?? target;
      if (pressed.contains(document.elementFromPoint(...middle))) return middle;
    }
  }
}"""


async def measure(runs: int) -> dict[str, Any]:
    """Each time is [median, lowest, highest], in milliseconds."""
    with TemporaryDirectory() as folder:
        async with (
            Server(f"sqlite:///{folder}/bench.db") as server,
            Proxy("Caddyfile", Path(folder)).before(server) as caddy,
            launch_chromium() as chromium,
        ):

            async def alone(scenario: Any, *arguments: Any, url: str = server.url) -> Any:
                async with Browsers(chromium, url) as browsers:
                    return await scenario(browsers, *arguments)

            async def links(url: str, visits: int) -> list[dict[str, list[int]]]:
                """For each visit, the times to an invitation and to each game in play."""
                tables = {"invitation": ("off-road", False)} | {g: (g, True) for g in GAMES}
                times = {
                    name: [
                        await alone(_usable, server, *table, visits, url=url) for _ in range(runs)
                    ]
                    for name, table in tables.items()
                }
                return [
                    {name: _spread([run[visit] for run in all_]) for name, all_ in times.items()}
                    for visit in range(visits)
                ]

            sizes = {game: await alone(first_visit, server, game) for game in GAMES}
            # As on a home network. On localhost a service worker would fetch the page unslowed.
            first, second = await links(server.url.replace("127.0.0.1", LAN_HOST), visits=2)
            [proxied] = await links(caddy.url, visits=1)
            played = {game: [await alone(_play, game) for _ in range(runs)] for game in TOUCHES}
            return {
                "first visit, requests and bytes": sizes,
                "link to usable over HTTP/1.1, ms": first,
                "the same on a second visit, ms": second,
                "link to usable through Caddy, ms": proxied,
                "tap to response, ms": {
                    game: _spread([tap for taps, _ in all_ for tap in taps])
                    for game, all_ in played.items()
                },
                "frames in play": {
                    game: summarised([_long_frames(gaps) for _, gaps in all_])
                    for game, all_ in played.items()
                },
            }


async def first_visit(browsers: Browsers, server: Server, game: str) -> tuple[int, int]:
    """The requests and bytes from a friend's link to their board and its menu, sockets included.

    A socket's frames count as far as the first of the game. The rest depend on its dice.
    """
    table_id, host = await _table_with_room(server, game)
    page = await browsers.device(phone=True)
    sizes: list[int] = []
    tools = await page.context.new_cdp_session(page)
    tools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: requests.append(socket.url))
    frames: list[bytes] = []
    tools.on(
        "Network.webSocketFrameReceived",
        lambda frame: frames.append(frame["response"]["payloadData"].encode()),
    )
    await tools.send("Network.enable")
    await page.goto(f"{server.url}/t/{table_id}")
    # Nothing is found by its words, so that this works in any language.
    await page.locator("#room-sit input").fill("Ben")
    async with page.expect_response("**/seats"):
        await page.keyboard.press("Enter")
    await host.do(table_id, "start")
    await page.locator("#seats li").first.wait_for()
    await page.locator("#tools button").last.click()
    await page.get_by_role("dialog").wait_for()
    await page.evaluate(QUIET)
    start = [json.loads(frame).get("status") for frame in frames].index("playing")
    return len(requests), sum(sizes) + sum(map(len, frames[: start + 1]))


async def _usable(
    browsers: Browsers, server: Server, game: str, started: bool, visits: int
) -> list[float]:
    """Each visit is in a new tab and to a new table. Only the cache is kept."""
    context = (await browsers.device(phone=True, motion=True)).context
    times = []
    for _ in range(visits):
        table_id, host = await _table_with_room(server, game)
        if started:
            await host.do(table_id, "start")
        async with host.connect(table_id), await context.new_page() as page:
            await _slow_down(page)
            await page.goto(f"{browsers.url}/t/{table_id}", wait_until="commit")
            times.append(float(await page.evaluate("usableAt")))
            await page.wait_for_load_state()
    return times


async def _play(browsers: Browsers, game: str) -> tuple[list[float], list[float]]:
    """Plays against a bot. Returns how long each tap took to be painted, and each frame.

    The network stays slow, so a response within a round trip has not waited for the server.
    """
    [page] = await browsers.table(
        game,
        ["Ann"],
        [BOTS.get(game, "easy")],
        options=OPTIONS.get(game),
        settings={"pace": "fast"},
        phone=True,
        motion=True,
        hasty=True,
    )
    await page.evaluate(QUIET)
    await _slow_down(page)
    await page.evaluate(STOPWATCH)
    await page.evaluate(TIME_FRAMES)
    end = time.monotonic() + PLAY_SECONDS
    while time.monotonic() < end:
        if spot := await page.evaluate(WHERE_TO_TAP, TOUCHES[game]):
            await page.touchscreen.tap(*spot)
        await asyncio.sleep(BETWEEN_TAPS_SECONDS)
    return await page.evaluate("taps"), await page.evaluate("frameGaps")


def _long_frames(gaps: list[float]) -> Figures:
    return {
        "frames": len(gaps),
        f"over {LONG_FRAME_MS} ms": sum(gap > LONG_FRAME_MS for gap in gaps),
        "longest, ms": round(max(gaps)),
    }


async def _table_with_room(server: Server, game: str) -> tuple[str, Guest]:
    table_id, [host] = await seated_table(server, game, people=1, bots=["easy"], start=False)
    await host.call("PATCH", f"/api/tables/{table_id}", {"seats": 3})
    return table_id, host


async def _slow_down(page: Page) -> None:
    await page.add_init_script(STOPWATCH)
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    await tools.send("Network.enable")
    speeds = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
    await tools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": ROUND_TRIP_MS, **speeds}
    )


def _spread(times: list[float]) -> list[int]:
    return [round(pick(times)) for pick in (median, min, max)]
