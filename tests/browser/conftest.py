import pytest

from tests.browser.support import Browsers, launch_chromium


@pytest.fixture(scope="session")
async def chromium():
    async with launch_chromium() as browser:
        yield browser


@pytest.fixture
async def browsers(chromium, server):
    async with Browsers(chromium, server.url) as opened:
        yield opened
