"""A friend who taps the link gets to play, behind real proxies at their worst."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.browser.support import Browsers, api_path, assert_accessible, button, reaches
from tests.browser.support_race import DEAD_SOCKET, SHORT, finish, move, play, say, sit
from tests.browser.support_right_turn import answer, holds, officer, turn_card
from tests.hosting.proxies import NGINX_DEFAULTS, Proxy

pytestmark = pytest.mark.browser


@pytest.fixture
def through(chromium, server, tmp_path):
    """Browsers behind nginx, over plain http, where they say least about a request."""

    @asynccontextmanager
    async def opened(*mistakes):
        proxy = Proxy("nginx.conf", tmp_path, *mistakes, tls=False)
        url = proxy.url.replace("localhost", "lan.test")
        async with proxy.before(server), Browsers(chromium, url) as browsers:
            browsers.expect_error(DEAD_SOCKET)
            yield browsers

    return opened


async def new_table(browsers, game, name="Ann"):
    page = await browsers.open(f"/games/{game}/new")
    await page.get_by_label("Your name").fill(name)
    await button(page, "Create the table").click()
    await reaches(page, "waiting")
    return page


async def call(page, method, route, **body):
    """From inside the page, since only the browser knows the proxy's name."""
    await page.evaluate(
        """async ([method, path, body]) => {
          const { build } = document.documentElement.dataset;
          const { request } = await import(`/static/${build}/kit/api.js`);
          await request(method, path, body);
        }""",
        [method, api_path(page) + route, body],
    )


async def two_at_a_table(browsers, game, **options):
    ann = await new_table(browsers, game)
    await call(ann, "PATCH", "", options=options, settings={"pace": "instant"})
    link = await ann.get_by_label("Link to this table").input_value()
    assert link == ann.url
    ben = await browsers.open(link, phone=True)
    await sit(ben, "Ben")
    await button(ann, "Start").click()
    return ann, ben


@pytest.mark.parametrize(
    "mistake", [NGINX_DEFAULTS, (r"\$http_host", "$host")], ids=["defaults", "no port"]
)
async def test_a_whole_game_with_a_watcher_chat_and_a_cut_line(through, mistake):
    async with through(mistake) as browsers:
        browsers.expect_error("ERR_INTERNET_DISCONNECTED")
        ann, ben = await two_at_a_table(browsers, "off-road", **SHORT)
        watcher = await browsers.open(ann.url)
        await expect(ann.locator("#watchers")).to_have_text("1 watching")
        await say(ann, "Hello")
        await expect(watcher.locator("#chat-lines")).to_contain_text("Hello")
        await button(ann, "Ready").click()

        async def store_it_and_cut_the_line(route):
            await route.continue_(url=route.request.url)
            await ben.context.set_offline(True)

        await ben.route("**/messages?*", store_it_and_cut_the_line, times=1)
        await button(ben, "Ready").click()
        await expect(ben.locator("#banner")).to_have_text("Reconnecting…")
        await ben.context.set_offline(False)
        await expect(ben.locator("#banner")).to_be_empty()
        await play(ann, ben, moves=3)
        await expect(watcher.locator("#log li", has_text="Ben is ready.")).to_have_count(1)
        await finish(ann, ben)
        await expect(watcher.locator("#result h2")).to_contain_text("win")


async def test_a_race_is_played_by_polling_and_the_page_owns_up_to_the_lag(through):
    async with through(NGINX_DEFAULTS) as browsers:
        ann, ben = await two_at_a_table(browsers, "right-turn", round_seconds=300)
        await turn_card(ann, ben)
        await officer(ben, await answer(ben)).click()
        await holds(ann, 1, 1)
        await expect(ben.locator("#banner")).to_contain_text("slow for races")
        await button(ben, "OK").click()
        await expect(ben.locator("#banner")).to_be_empty()


async def test_a_socket_that_hangs_is_given_up_and_taken_again_once_it_works(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    works, moves = asyncio.Event(), []
    await ann.route_web_socket(
        "**/ws", lambda socket: works.is_set() and socket.connect_to_server()
    )
    ann.on("request", lambda request: "/messages" in request.url and moves.append(request))
    await ann.reload()
    assert await move(ann) and len(moves) == 1
    async with ann.expect_event("requestfailed", lambda request: "/frames" in request.url):
        works.set()
    assert await move(ann) and len(moves) == 1


@pytest.mark.parametrize("slow", [False, True])
async def test_the_socket_opens_before_the_scripts_come_and_is_kept(browsers, slow):
    [ann] = await browsers.table("grandstand", settings={"slow": slow})
    sockets, fetches, has_state = [], [], asyncio.Event()

    def watch(socket):
        sockets.append(socket)
        socket.on("framereceived", lambda frame: '"seq"' in frame and has_state.set())

    async def hold_back(route):
        await has_state.wait()
        await route.continue_()

    ann.on("websocket", watch)
    ann.on("request", lambda request: request.url.endswith("/content") and fetches.append(request))
    await ann.route("**/table/main.js", hold_back)
    await ann.reload()
    await expect(ann.locator("#prompt.is-mine")).to_contain_text("Pick a driver")
    assert (len(sockets), len(fetches)) == (1, 1)


async def test_a_page_whose_scripts_never_come_hangs_up(browsers):
    [ann] = await browsers.table("off-road", ["Ann"], ["easy"], options=SHORT)
    browsers.expect_error("ERR_FAILED|WebSocket")
    await ann.route("**/table/main.js", lambda route: route.abort())
    await ann.reload()
    await expect(ann.locator("#start-failed")).to_be_visible()
    await ann.wait_for_function("() => earlySocket.socket.readyState === WebSocket.CLOSED")


async def test_another_site_on_the_same_host_cannot_act_for_a_guest(through, server):
    async with through(NGINX_DEFAULTS) as browsers:
        browsers.expect_error("CORS|ERR_FAILED|403")
        ann = await new_table(browsers, "off-road")
        address = browsers.url + api_path(ann)
        other = await ann.context.new_page()
        await other.route(
            "**/other", lambda route: route.fulfill(content_type="text/html", body="Hi")
        )
        await other.goto(f"{server.url.replace('127.0.0.1', 'lan.test')}/other")
        await other.evaluate(
            """(url) => Promise.allSettled([{}, { "X-Glovebox-Origin": location.origin }].map(
              (headers) => fetch(url, { method: "POST", credentials: "include", headers })
            ))""",
            f"{address}/bots",
        )
        shown = (await server.http.get(api_path(ann))).json()
        assert [seat for seat in shown["seats"] if seat and seat["bot"]] == []


async def test_a_code_from_the_waiting_room_is_typed_on_the_home_page(browsers):
    browsers.expect_error("404")
    ann = await new_table(browsers, "off-road")
    code = await ann.locator(".room-code code").last.text_content()
    ben = await browsers.open("/", phone=True)
    await ben.get_by_role("link", name="I have a code").click()
    for typed in (code[:-1], code.lower().replace("-", " ")):
        await ben.get_by_label("The code from its waiting room").fill(typed)
        await button(ben, "Join").click()
        if typed == code[:-1]:
            await expect(ben.get_by_role("alert")).to_contain_text("No table or club has that code")
            await assert_accessible(ben)
    await sit(ben, "Ben")
    assert ben.url == ann.url
