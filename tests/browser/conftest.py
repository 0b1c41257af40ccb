import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.support import LAN_HOST, PATIENCE_MS, Browsers

# Each window would otherwise draw an address bar that nobody sees, in a process of its own. The
# flag replaces Playwright's list, so the later lines repeat what matters here from that.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,NetworkTimeServiceQuerying"
)


@pytest.fixture(scope="session")
async def chromium():
    program = os.environ.get("GLOVEBOX_TEST_CHROMIUM") or shutil.which("chromium")
    assert program, "Install chromium, or name it in GLOVEBOX_TEST_CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program,
            args=[
                f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",
                f"--disable-features={UNUSED_FEATURES}",
            ],
        )
        yield browser
        await browser.close()


@pytest.fixture
async def browsers(chromium, server):
    async with Browsers(chromium, server.url) as opened:
        yield opened
