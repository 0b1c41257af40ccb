"""What a slow phone goes through at a table."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.async_api import Page

from bench.window import Figures, summarised
from engines.registry import GAMES
from tests.browser.support import Browsers, button, launch_chromium, moves_on, shown_seq
from tests.browser.support_race import next_move
from tests.hosting.proxies import Proxy
from tests.support.client import Guest, seated_table
from tests.support.server import Server

CPU_SLOWDOWN = 4
BYTES_A_SECOND = 1_600_000 / 8
ROUND_TRIP_MS = 150
LONG_FRAME_MS = 50
TAPS = 7
RACE_SECONDS = 12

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
addEventListener("pointerup", ({ timeStamp }) => {
  window.respondedIn = changed(document.querySelector("#prompt"))
    .then(painted)
    .then((now) => now - timeStamp);
}, true);
"""
QUIET = """() => new Promise((resolve) => {
  let timeout = setTimeout(resolve, 500);
  new PerformanceObserver(() => {
    clearTimeout(timeout);
    timeout = setTimeout(resolve, 500);
  }).observe({ type: "resource" });
})"""
# Each frame's length, and whether the cars were painted both in it and in the next.
FRAME_GAPS = """async (seconds) => {
  const pen = document.querySelector(".gs-track canvas").getContext("2d");
  const frames = [];
  pen.clearRect = (...area) => {
    frames.at(-1).hasCars = true;
    CanvasRenderingContext2D.prototype.clearRect.apply(pen, area);
  };
  frames.push({ at: performance.now() });
  while (frames.at(-1).at - frames[0].at < seconds * 1000) {
    frames.push({ at: await new Promise(requestAnimationFrame) });
  }
  return frames.slice(2).map((next, index) => {
    const frame = frames[index + 1];
    return [Math.round(next.at - frame.at), !!(frame.hasCars && next.hasCars)];
  });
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

            async def links(url: str) -> dict[str, list[int]]:
                tables = {"invitation": ("off-road", False)} | {g: (g, True) for g in GAMES}
                return {
                    name: _spread(
                        [await alone(_usable, server, *table, url=url) for _ in range(runs)]
                    )
                    for name, table in tables.items()
                }

            return {
                "first visit, requests and bytes": {
                    game: await alone(first_visit, server, game) for game in GAMES
                },
                "link to usable over HTTP/1.1, ms": await links(server.url),
                "link to usable through Caddy, ms": await links(caddy.url),
                "tap to response, ms": _spread(await alone(_taps)),
                "Grandstand race": summarised([await alone(_race_frames) for _ in range(runs)]),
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


async def _usable(browsers: Browsers, server: Server, game: str, started: bool) -> float:
    table_id, host = await _table_with_room(server, game)
    if started:
        await host.do(table_id, "start")
    async with host.connect(table_id):
        page = await browsers.device(phone=True, motion=True)
        await _slow_down(page)
        await page.goto(f"{browsers.url}/t/{table_id}", wait_until="commit")
        return float(await page.evaluate("usableAt"))


async def _taps(browsers: Browsers) -> list[float]:
    """The network stays slow, so a response within a round trip has not waited for the server."""
    [page] = await browsers.table("off-road", ["Ann"], ["easy"], phone=True, motion=True)
    await _slow_down(page)
    await page.reload()
    times = []
    for _ in range(TAPS):
        await page.locator("#prompt.is-mine").wait_for()
        seq = await shown_seq(page)
        await next_move(page).tap()
        times.append(await page.evaluate("respondedIn"))
        await moves_on(page, seq)
    return times


async def _race_frames(browsers: Browsers) -> Figures:
    [page] = await browsers.table(
        "grandstand",
        options={"drivers_each": 0},
        settings={"pace": "normal"},
        phone=True,
        motion=True,
    )
    await _slow_down(page)
    await button(page, "Hold").wait_for()
    gaps = await page.evaluate(FRAME_GAPS, RACE_SECONDS)
    return {
        "cars": await page.locator(".gs-row:not(.gs-heads)").count(),
        **_long_frames("moving", [gap for gap, moving in gaps if moving]),
        **_long_frames("at rest", [gap for gap, moving in gaps if not moving]),
    }


def _long_frames(cars: str, gaps: list[int]) -> Figures:
    return {
        f"{cars}: frames": len(gaps),
        f"{cars}: over {LONG_FRAME_MS} ms": sum(gap > LONG_FRAME_MS for gap in gaps),
        f"{cars}: longest, ms": max(gaps),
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
