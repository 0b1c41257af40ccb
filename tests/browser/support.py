"""Real browsers at a real server. Any console error fails the test that caused it."""

import asyncio
import os
import re
import secrets
import shutil
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from playwright.async_api import async_playwright, expect

LAN_HOST = "lan.test"
PATIENCE_MS = 45_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Each window would otherwise draw an address bar that nobody sees, in a process of its own. The
# flag replaces Playwright's list, so the later lines repeat what matters here from that.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,NetworkTimeServiceQuerying"
)
# Tests click again sooner than anyone could read the screen, which the page would take for a double
# tap. This dates each lifting of the finger a second back, as if they had looked first.
UNHURRIED = """addEventListener("pointerup", (event) => {
  Object.defineProperty(event, "timeStamp", { value: event.timeStamp - 1000 });
}, true)"""


@asynccontextmanager
async def launch_chromium():
    program = os.environ.get("GLOVEBOX_TEST_CHROMIUM") or shutil.which("chromium")
    assert program, "Install chromium, or name it in GLOVEBOX_TEST_CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    flags = [
        f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        f"--disable-features={UNUSED_FEATURES}",
    ]
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=program, args=flags) as browser,
    ):
        yield browser


class Browsers:
    def __init__(self, chromium, url):
        self.url = url
        self.language = "en-GB"
        self._chromium = chromium
        self._contexts = []
        self._errors = []
        # Chromium lets a test past a self-made certificate, but not a service worker.
        self._expected = ["SSL certificate error"] if url.startswith("https://localhost:") else []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        errors = [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]
        for context in self._contexts:
            # Chromium has been seen never to answer this. The context then goes with the browser.
            with suppress(TimeoutError):
                await asyncio.wait_for(context.close(), PATIENCE_MS / 1000)
        assert not errors, "\n".join(errors)

    def expect_error(self, pattern):
        """Chromium itself logs every refused request and failed socket."""
        self._expected.append(pattern)

    async def device(self, *, phone=False, motion=False, dark=False, hasty=False):
        """A blank page with cookies of its own. Only a `hasty` one can make a double tap."""
        context = await self._chromium.new_context(
            **(PHONE if phone else DESKTOP),
            reduced_motion="no-preference" if motion else "reduce",
            locale=self.language,
            color_scheme="dark" if dark else "light",
            ignore_https_errors=self.url.startswith("https://localhost:"),
        )
        self._contexts.append(context)
        if not hasty:
            await context.add_init_script(UNHURRIED)
        context.set_default_timeout(PATIENCE_MS)
        context.on(
            "weberror", lambda fault: self._errors.append(fault.error.stack or fault.error.message)
        )
        context.on("console", self._hear)
        return await context.new_page()

    def _hear(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")

    async def open(self, path, *, lan=False, **device):
        """A new visitor. With `lan`, the origin is not a secure one."""
        page = await self.device(**device)
        address = path if "://" in path else self.url + path
        await page.goto(address.replace("127.0.0.1", LAN_HOST) if lan else address)
        return page

    async def open_as(self, guest, path, **device):
        """For a guest who was made through the API."""
        page = await self.device(**device)
        cookie = {"name": "glovebox_guest", "value": guest.token, "url": self.url}
        await page.context.add_cookies([cookie])
        await page.goto(self.url + path)
        return page

    async def table(
        self,
        game,
        humans=("Ann",),
        bots=(),
        *,
        options=None,
        settings=None,
        seats=None,
        start=True,
        **device,
    ):
        """A page for each of `humans`, the host's first. A tuple of names shares one device."""
        groups = [(names,) if isinstance(names, str) else names for names in humans]
        pages = [await self.device(**device) for _ in groups]
        for page, names in zip(pages, groups, strict=True):
            await self.post(page, "/api/guests", name=names[0])
        made = await self.post(
            pages[0],
            "/api/tables",
            game=game,
            seats=seats or sum(map(len, groups)) + len(bots),
            options=options or {},
            settings={"pace": "instant", **(settings or {})},
        )
        path = f"/api/tables/{made['id']}"
        for page, names in zip(pages, groups, strict=True):
            for name in names:
                nonce = secrets.token_hex(8)
                await self.post(page, f"{path}/seats", name=name, nonce=nonce, another=True)
            await page.goto(f"{self.url}/t/{made['id']}")
            await reaches(page, "waiting")
        for level in bots:
            await self.post(pages[0], f"{path}/bots", level=level)
        if start:
            await self.post(pages[0], f"{path}/start")
            for page in pages:
                await expect(page.locator("#board > *").first).to_be_attached()
        return pages

    async def post(self, page, path, /, **body):
        """Calls the API as that page's guest."""
        response = await page.request.post(self.url + path, data=body)
        assert response.ok, await response.text()
        return await response.json()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def api_path(page):
    return "/api/tables/" + re.search(r"/t/([\w-]+)", page.url)[1]


async def reaches(page, status):
    await expect(page.locator("#page")).to_have_attribute("data-status", status)


async def shown_seq(page):
    """The step that is on the screen, its animation over."""
    return int(await page.locator("#page").get_attribute("data-seq"))


async def moves_on(page, seq):
    await expect(page.locator("#page")).not_to_have_attribute("data-seq", str(seq))


async def shell_module(page, path):
    """The address of a second copy of a part of the bundle, which opens no second connection."""
    session = 'export const part = (id) => document.getElementById(id), page = part("page");'
    await page.route(
        "**/table/connection/session.js",
        lambda route: route.fulfill(content_type="text/javascript", body=session),
    )
    main = await page.locator('script[src$="/main.js"]').get_attribute("src")
    return main.replace("main.js", path)


async def toast(page, text):
    await page.evaluate(
        "async ([widgets, text]) => (await import(widgets)).toast(text)",
        [await shell_module(page, "widgets/widgets.js"), text],
    )


async def choose(page, item):
    await button(page, "Menu").click()
    await button(page.get_by_role("dialog"), item).click()


async def tab_to(page, target):
    for _ in range(200):
        if await target.evaluate_all("all => all.includes(document.activeElement)"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


async def assert_accessible(page):
    await page.evaluate(AXE.read_text() + ";0")
    # Preloading copies imported style sheets into <style> elements, which our CSP refuses.
    found = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    faults = [
        f"{fault['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for fault in found["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not faults, "\n".join(faults)


async def assert_fits(page):
    """Nothing scrolls sideways, and no control outside the board is pushed off the screen."""
    spilling = await page.evaluate(
        """() => [...document.querySelectorAll("html, body, body :not(#board *, svg *)")]
          .filter((element) => {
            const { left, right, width } = element.getBoundingClientRect();
            const { overflowX } = getComputedStyle(element);
            const scrolls = element.matches("html") || overflowX === "auto";
            if (scrolls && element.scrollWidth > element.clientWidth + 1) return true;
            const mustShow = element.matches("button, input, a, h2, p, li, .card");
            return mustShow && width > 1 && (left < -1 || right > innerWidth + 1)
              && !element.closest(".visually-hidden");
          })
          .map((element) => element.outerHTML.slice(0, 160))"""
    )
    assert not spilling, "\n".join(spilling)
