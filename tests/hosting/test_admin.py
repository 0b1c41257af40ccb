import re

import httpx
import pytest

from tests.conftest import BOTH_DATABASES
from tests.support.client import seated_table
from tests.support.postgres import empty_database
from tests.support.server import Server

pytestmark = pytest.mark.slow

PASSWORD, TOKEN, PASSPHRASE = "glöve box & key", "scrape-me", "open sésame"


@pytest.fixture(scope="module")
async def on_sqlite(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('admin')}/db"
    async with Server(url, admin_password=PASSWORD, metrics_token=TOKEN) as running:
        yield running
        assert "Traceback" not in running.output, running.output


@pytest.fixture(scope="module")
async def on_postgres(postgres_server):
    async with empty_database(postgres_server) as url, Server(url, admin_password=PASSWORD) as node:
        yield node


@pytest.fixture(params=BOTH_DATABASES)
def on_either(request):
    return request.getfixturevalue(f"on_{request.param}")


def browser(server, address="10.0.0.1"):
    """It keeps cookies. The server takes the tests for a proxy, and believes the address."""
    headers = {"x-forwarded-for": address}
    return httpx.AsyncClient(base_url=server.url, headers=headers, timeout=60, trust_env=False)


async def sign_in(admin, password=PASSWORD):
    return await admin.post("/admin", data={"password": password})


async def listed(admin, **search):
    page = await admin.get("/admin", params=search)
    assert page.status_code == 200
    return re.findall(r'href="/t/(\w+)"', page.text)


async def status_of(server, table):
    return (await server.http.get(f"/api/tables/{table}")).json().get("status")


async def test_there_is_no_admin_page_and_there_are_no_metrics_until_they_are_set_up(server):
    table, _ = await seated_table(server)
    for path in ("/admin", "/admin/sign-out", f"/admin/tables/{table}/delete"):
        assert (await server.http.post(path, data={"password": ""})).status_code == 404
    for path in ("/admin", "/metrics"):
        assert (await server.http.get(path)).status_code == 404
    assert await status_of(server, table) == "playing"


async def test_the_admin_lists_ends_and_deletes_tables(on_either):
    playing, (red, _) = await seated_table(on_either)
    joker = await on_either.guest("<b>Zoë 100%</b>")
    waiting = await joker.create()
    await joker.do(waiting, "seats")
    async with browser(on_either) as admin, red.connect(playing) as socket:
        assert await listed(admin) == []
        assert (await sign_in(admin)).headers["location"] == "/admin"
        assert (await listed(admin))[:2] == [waiting, playing]
        assert "&lt;b&gt;Zoë" in (await admin.get("/admin")).text
        assert waiting not in await listed(admin, status="playing")
        for text in ("zoë", "%", waiting[:6], f"{on_either.url}/t/{waiting}"):
            assert await listed(admin, find=text) == [waiting]
        assert await listed(admin, find="insiders") == []
        assert (await admin.get("/admin", params={"find": "\0"})).status_code == 422

        assert (await admin.post(f"/admin/tables/{waiting}/end")).status_code == 409
        assert (await admin.post(f"/admin/tables/{playing}/end")).status_code == 303
        assert (await socket.until(lambda state: state["result"]))["result"]["winners"] == []
        await admin.post(f"/admin/tables/{playing}/delete")
        assert await socket.closed() == 4404
        assert playing not in await listed(admin)
        await admin.post("/admin/sign-out")
        assert await listed(admin) == []


async def test_a_long_list_comes_in_pages(on_sqlite):
    guest = await on_sqlite.guest()
    made = {await guest.create() for _ in range(51)}
    async with browser(on_sqlite) as admin:
        await sign_in(admin)
        first, second = await listed(admin), await listed(admin, page=2)
    assert len(first) == 50
    assert made <= {*first, *second}


async def test_orders_need_the_password_and_our_own_page(on_sqlite):
    table, _ = await seated_table(on_sqlite)
    delete = f"/admin/tables/{table}/delete"
    async with browser(on_sqlite) as admin:
        assert (await admin.post(delete)).status_code == 403
        cookie = (await sign_in(admin)).headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert "SameSite=strict" in cookie
        for origin in ("https://elsewhere.example", "null"):
            assert (await admin.post(delete, headers={"origin": origin})).status_code == 403
        assert (await admin.get(delete)).status_code == 405
        until, signature = admin.cookies["glovebox_admin"].split(".")
        extended = {"cookie": f"glovebox_admin={int(until) + 1}.{signature}"}
        assert (await admin.post(delete, headers=extended)).status_code == 403
    assert await status_of(on_sqlite, table) == "playing"


async def test_wrong_guesses_are_limited_for_each_address_and_right_ones_are_not(on_sqlite):
    async with browser(on_sqlite, "10.0.0.2") as guesser, browser(on_sqlite) as admin:
        answers = [(await sign_in(guesser, str(n))).status_code for n in range(21)]
        assert answers == [403] * 20 + [429]
        refused = await sign_in(guesser)
        assert refused.status_code == 429
        assert "20 wrong passwords an hour" in refused.text
        made_up = {"cookie": f"glovebox_admin={10**14}.abc"}
        assert (await guesser.get("/admin", headers=made_up)).status_code == 429
        assert {(await sign_in(admin)).status_code for _ in range(25)} == {303}


async def test_metrics_need_their_token_and_count_what_happens(on_sqlite):
    async def scrape():
        page = await on_sqlite.http.get("/metrics", headers={"authorization": f"Bearer {TOKEN}"})
        samples = re.findall(r"^glovebox_(\S+) (\S+)$", page.text, re.MULTILINE)
        return {name: float(value) for name, value in samples}

    table, (red, _) = await seated_table(on_sqlite)
    assert (await on_sqlite.http.get("/metrics")).status_code == 403
    assert (await red.request("GET", "/metrics")).status_code == 403
    before = await scrape()
    async with red.connect(table) as socket:
        await socket.act(socket.my_asks[0])
        after = await scrape()
    for name in ("steps_total", "commit_seconds_count", "connections"):
        assert after[name] == before[name] + 1
    assert after['tables{status="playing"}'] >= 1
    assert (after["database_up"], after["nodes"], after["stopped_rooms"]) == (1, 1, 0)


async def test_a_passphrase_guards_making_a_table_but_not_joining_one(sqlite_url):
    async with Server(sqlite_url, create_passphrase=PASSPHRASE) as server:
        host, friend = await server.guest(), await server.guest()
        wish = {"game": "off-road", "seats": 2}
        for guess in ({}, {"passphrase": ""}, {"passphrase": "open sesame"}):
            refused = await host.request("POST", "/api/tables", wish | guess)
            assert (refused.status_code, refused.json()["error"]["code"]) == (403, "passphrase")
        table = await host.call("POST", "/api/tables", wish | {"passphrase": PASSPHRASE})
        assert await friend.do(table["id"], "seats") == {"seat": 0}
        assert PASSPHRASE not in (await server.http.get("/games/off-road/new")).text
