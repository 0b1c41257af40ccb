import pytest

from tests.browser.staging import Staged
from tests.browser.support import Browsers, launch_chromium


@pytest.fixture(scope="session")
async def chromium():
    async with launch_chromium() as browser:
        yield browser


@pytest.fixture
async def browsers(chromium, server):
    async with Browsers(chromium, server.url) as opened:
        yield opened


@pytest.fixture
async def stage(browsers, server):
    """`await stage("off-road")` gives a `Staged` table."""
    tables = []

    async def open_table(game_id, **setup):
        tables.append(await Staged.open(browsers, server, game_id, **setup))
        return tables[-1]

    yield open_table
    for table in tables:
        table.close()
