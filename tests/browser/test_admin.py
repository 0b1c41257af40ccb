import pytest
from playwright.async_api import expect

from tests.browser.support import Browsers, assert_accessible, assert_fits, button
from tests.support.client import seated_table
from tests.support.server import Server

pytestmark = pytest.mark.browser


async def test_the_admin_ends_and_deletes_a_table_from_a_phone(chromium, sqlite_url):
    async with (
        Server(sqlite_url, admin_password="spare key") as server,
        Browsers(chromium, server.url) as browsers,
    ):
        await seated_table(server)
        page = await browsers.open("/admin", phone=True, lan=True)
        await assert_accessible(page)
        await page.get_by_label("Password").fill("spare key")
        await button(page, "Sign in").click()
        await page.get_by_text("End…").click()
        await assert_accessible(page)
        await assert_fits(page)
        await button(page, "Yes, end it").click()
        await expect(page.get_by_role("listitem")).to_contain_text("Finished")
        await page.get_by_text("Delete…").click()
        await button(page, "Yes, delete it").click()
        await expect(page.get_by_text("There are no tables.")).to_be_visible()
