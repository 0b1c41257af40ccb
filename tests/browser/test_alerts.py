"""Alerts, the service worker and the key, in Chromium.

No push service can be reached, so the page subscribes to a stand-in, and what that decrypts is
handed to the real worker.
"""

import json

import pytest
from playwright.async_api import expect

from tests.browser.support import Browsers, api_path, assert_accessible, button, choose, reaches
from tests.support.push_service import PushService
from tests.support.server import Server

pytestmark = pytest.mark.browser

SUBSCRIBE = (
    """PushManager.prototype.subscribe = async (wish) => subscribeWith(wish.applicationServerKey)"""
)
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Chromium drops a notification that is asked for while it is being put up, so this waits for it.
WATCH = """() => {
  const { prototype } = ServiceWorkerRegistration;
  const show = prototype.showNotification;
  self.shown = new Promise((resolve) => {
    prototype.showNotification = async function (...details) {
      await show.apply(this, details);
      const [{ title, body }] = await this.getNotifications();
      resolve([title, body]);
    };
  });
}"""
# Only a real tap may open a window, so the last call is caught.
CLICK = """async () => {
  const [notification] = await registration.getNotifications();
  const opened = new Promise((resolve) => { clients.openWindow = resolve });
  ExtendableEvent.prototype.waitUntil = () => {};
  dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  return opened;
}"""
IPHONE = """delete window.PushManager;
Object.defineProperty(navigator, "standalone", { value: %s })"""


@pytest.fixture(scope="module")
async def push():
    async with PushService() as service:
        yield service


@pytest.fixture(scope="module")
async def server(push, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('alerts') / 'glovebox.db'}"
    async with Server(url, push_origins=push.origin) as running:
        yield running


async def turn_alerts_on(page, push):
    phones = []

    def subscribe(key):
        phones[:] = phones or [push.phone(key)]
        return phones[0].subscription

    await page.context.grant_permissions(["notifications"])
    await page.context.expose_function("subscribeWith", subscribe)
    await page.context.add_init_script(f"if (window.PushManager) {SUBSCRIBE}")
    await page.evaluate(SUBSCRIBE + ";0")
    async with page.expect_response("**/me/push"):
        await page.get_by_label("Alert me on this device").check()
    await page.keyboard.press("Escape")
    return phones[0]


async def test_a_hidden_tab_is_alerted_and_a_tap_opens_the_table(browsers, push):
    slow = {"slow": True}
    ann, ben = await browsers.table("road-builder", ["Ann", "Ben"], settings=slow, start=False)
    await button(ben, "Set up").click()
    phone, link = await turn_alerts_on(ben, push), ben.url
    await ben.evaluate(HIDE, True)
    await button(ann, "Start").click()
    await phone.has(1)

    await ben.goto(browsers.url)
    devtools, found = await ben.context.new_cdp_session(ben), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", found.append)
    await devtools.send("ServiceWorker.enable")
    while not (registrations := [each for news in found for each in news["registrations"]]):
        await ben.wait_for_timeout(50)
    [worker] = ben.context.service_workers
    await worker.evaluate(WATCH)
    message = {"origin": browsers.url, "data": json.dumps(phone.alerts[0])}
    await devtools.send(
        "ServiceWorker.deliverPushMessage",
        message | {"registrationId": registrations[0]["registrationId"]},
    )
    assert await worker.evaluate("shown") == ["Road Builder", "The game with Ann has begun."]
    assert await worker.evaluate(CLICK) == link


async def test_a_hidden_tab_at_a_live_table_notifies_through_the_worker(browsers, push):
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], start=False)
    await choose(ben, "Alerts and my key")
    await turn_alerts_on(ben, push)
    await ben.evaluate(HIDE, True)
    await ben.evaluate(WATCH)
    await button(ann, "Start").click()
    assert (await ben.evaluate("shown"))[0] == "Your turn in Off Road Fun"


async def test_offline_the_page_says_so_and_the_worker_keeps_no_files(chromium, sqlite_url):
    async with Server(sqlite_url) as server, Browsers(chromium, server.url) as browsers:
        browsers.expect_error("ERR_CONNECTION_REFUSED|fetching the script")
        page = await browsers.open("/", phone=True)
        await page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        server.kill()
        await page.goto(f"{server.url}/games/off-road/rules")
        await expect(page.get_by_role("heading")).to_have_text("You are offline")
        await assert_accessible(page)
        await server.start()
        await page.get_by_role("link").click()
        await expect(page.get_by_role("heading", level=1)).to_contain_text("Off Road Fun")
        assert await page.evaluate("caches.keys()") == []


async def test_plain_http_says_why_there_are_no_alerts(browsers):
    page = await browsers.open("/games/off-road/new", lan=True)
    await page.get_by_label("Your name").fill("Ann")
    await button(page, "Create the table").click()
    await choose(page, "Alerts and my key")
    await expect(page.get_by_role("dialog")).to_contain_text("starts with https")


async def test_an_iphone_is_shown_the_step_and_its_app_becomes_the_same_guest(browsers):
    [safari] = await browsers.table("off-road", bots=["easy"], settings={"slow": True})
    table = safari.url
    await safari.add_init_script(IPHONE % "false")
    await safari.reload()
    await choose(safari, "Alerts and my key")
    await button(safari, "Show me how").click()
    await expect(safari.get_by_role("main")).to_contain_text("Add to Home Screen")
    manifest = await safari.locator("link[rel=manifest]").get_attribute("href")
    assert "start_url" not in await (await safari.request.get(browsers.url + manifest)).json()

    app = await browsers.device(phone=True)
    await app.add_init_script(IPHONE % "true")
    for opens in table, f"{browsers.url}/":
        await app.goto(safari.url, wait_until="commit")
        await expect(app).to_have_url(opens)
    await expect(app.get_by_role("main")).to_contain_text("You play as Ann")


async def test_a_key_brings_a_guest_back_and_their_page_signs_out_and_forgets(browsers):
    slow = {"slow": True}
    [ann] = await browsers.table("off-road", bots=["easy"], settings=slow, start=False)
    await button(ann, "Set up").click()
    await button(ann, "Make my key").dblclick()
    key = await ann.get_by_label("Your Glovebox key").input_value()
    await assert_accessible(ann)
    await ann.reload()
    await reaches(ann, "waiting")
    await expect(button(ann, "Set up")).to_have_count(0)

    new = await browsers.open("/", phone=True)
    await new.get_by_role("link", name="I have a key").click()
    await new.get_by_label("Your key").fill(f" {key}.")
    await button(new, "Continue here").click()
    await new.get_by_role("link", name="Alerts, key and devices").click()
    async with new.expect_response("**/me/alerts"):
        await new.get_by_label("Quiet hours").check()
    await new.reload()
    await expect(new.get_by_label("Until")).to_have_value("08:00")
    await assert_accessible(new)
    await button(new.get_by_role("listitem").filter(has_text="Last used"), "Sign out").click()
    await expect(button(ann, "Start")).to_have_count(0)

    await button(new, "Forget me…").click()
    await button(new, "Forget me").click()
    await expect(new.get_by_role("link", name="I have a key")).to_be_visible()


async def test_a_slow_table_is_one_choice_and_starts_when_full(browsers):
    ann = await browsers.open("/games/road-builder/new", phone=True)
    await ann.get_by_label("Your name").fill("Ann")
    await ann.get_by_role("radio", name="Over days").check()
    await ann.locator("#when").get_by_label("Time for a turn").select_option("2 days")
    await ann.get_by_label("Start when full").check()
    await button(ann, "Create the table").click()
    await expect(ann.locator("#room-options")).to_contain_text("2 days a turn")
    ben = await browsers.open(ann.url, phone=True)
    await ben.get_by_label("Your name").fill("Ben")
    await button(ben, "Sit down").click()
    await reaches(ann, "playing")
    await expect(ann.locator("#clock")).to_have_text("48 h")


async def test_coming_back_shows_what_was_missed_once_and_the_next_game(browsers):
    slow = {"slow": True}
    ann, ben = await browsers.table("off-road", ["Ann", "Ben"], settings=slow)
    other = await browsers.post(ben, "/api/tables", game="off-road", seats=2, settings=slow)
    for step in "seats", "bots", "start":
        await browsers.post(ben, f"/api/tables/{other['id']}/{step}")
    await button(ben, "Ready").click()
    await expect(ben.get_by_role("link", name="Next game")).to_have_attribute(
        "href", f"/t/{other['id']}"
    )
    await button(ben, "Nudge").click()
    await expect(button(ben, "Nudge")).to_have_count(0)
    async with ben.expect_websocket():
        await ben.evaluate(HIDE, True)
    await button(ann, "Ready").click()
    await browsers.post(ann, f"{api_path(ann)}/nudge")

    await ben.evaluate(HIDE, False)
    await button(ben, "Show me").click()
    await expect(ben.get_by_role("dialog", name="While you were away")).to_contain_text(
        "Ann is ready"
    )
    await button(ben, "Watch it on the board").click()
    await expect(ben.locator("#banner")).to_be_empty()
    await ben.reload()
    await reaches(ben, "playing")
    await expect(button(ben, "Show me")).to_have_count(0)
