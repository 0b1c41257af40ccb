import re
from contextlib import AsyncExitStack

import pytest

from tests.hosting.proxies import Proxy
from tests.support.client import Guest
from tests.support.server import PROJECT, Server

pytestmark = pytest.mark.slow

RECIPES = ["Caddyfile", "sub-path.Caddyfile", "nginx.conf", "sub-path.nginx.conf"]


async def guest_at(proxy):
    answer = await proxy.http.post("/api/guests", json={"name": "Red"})
    return Guest(proxy, "Red", **answer.json()), answer.headers["set-cookie"]


@pytest.mark.parametrize("recipe", RECIPES)
async def test_links_cookies_sockets_and_pages_work_through(recipe, sqlite_url, tmp_path):
    proxy = Proxy(recipe, tmp_path)
    # On a domain of its own, the server needs to be told nothing.
    public_url = f"{proxy.url}/" if proxy.root else ""
    settings = {"rate_limits": "on", "guests_per_hour": 1, "admin_password": "key"}
    settings["find_lan_address"] = "off"  # here the domain is localhost
    async with Server(sqlite_url, public_url=public_url, **settings) as node, proxy.before(node):
        http = proxy.http
        http.headers["origin"] = proxy.origin
        red, cookie = await guest_at(proxy)
        assert {"Secure", "HttpOnly", f"Path={proxy.root or '/'}"} <= set(cookie.split("; "))

        table = (await http.post("/api/tables", json={"game": "off-road", "seats": 2})).json()
        assert table["url"] == f"{proxy.url}/t/{table['id']}"
        assert (await http.get(f"/api/tables/{table['id']}/invite")).json()["url"] == table["url"]
        link = await red.call("POST", "/api/guests/me/links")
        assert link["url"].startswith(f"{proxy.url}/continue#")

        for route in ("seats", "bots", "start"):
            await red.do(table["id"], route)
        async with red.connect(table["id"], ssl=proxy.tls, origin=proxy.origin) as socket:
            assert (await socket.act(socket.my_asks[0]))["type"] == "ack"
        async with red.connect(table["id"], ssl=proxy.tls, origin="https://localhost") as socket:
            assert await socket.closed() == 4403

        signed_in = await http.post("/admin", data={"password": "key"}, follow_redirects=True)
        assert table["id"] in signed_in.text
        pages = [proxy.url, table["url"], "/games/off-road/new", "/games/off-road/rules", "/admin"]
        addresses = set()
        for path in pages:
            page = (await http.get(path, follow_redirects=True)).raise_for_status()
            addresses |= set(re.findall(r'(?:href|src|action)="(/[^"]*)"', page.text))
        assert len(addresses) > 20
        for address in addresses - {f"{proxy.root}/admin/sign-out"}:
            assert address.startswith(f"{proxy.root}/")
            if "/admin/tables/" not in address:
                (await http.get(proxy.origin + address)).raise_for_status()

        big = {"file": ("big.csv", b"x" * 2_000_000)}
        refused = await http.post("/api/games/grandstand/content", files=big)
        assert refused.json()["error"]["code"] == "bad_content"
        disguised = {"x-forwarded-for": "10.1.2.3"}
        second = await http.post("/api/guests", json={"name": "Red"}, headers=disguised)
        assert second.status_code == 429


async def test_the_compose_recipe_keeps_a_table_on_one_replica(postgres_url, tmp_path):
    proxy = Proxy("replicas.Caddyfile", tmp_path)
    settings = {"public_url": proxy.url, "trusted_proxies": "*", "metrics_token": "t"}

    async def connections(node):
        page = await node.http.get("/metrics", headers={"authorization": "Bearer t"})
        return float(re.search(r"^glovebox_connections (.*)", page.text, re.MULTILINE)[1])

    async with (
        Server(postgres_url, **settings) as one,
        Server(postgres_url, **settings) as two,
        proxy.before(one, two),
        AsyncExitStack() as sockets,
    ):
        red, _ = await guest_at(proxy)

        async def connect(table):
            await sockets.enter_async_context(red.connect(table, ssl=proxy.tls))

        table = await red.create()
        for _ in range(12):
            await connect(table)
        assert {await connections(one), await connections(two)} == {0, 12}
        for _ in range(30):
            await connect(await red.create())
        assert min(await connections(one), await connections(two)) > 0


def test_the_guide_gives_the_recipes_that_are_tested():
    guide = (PROJECT / "docs/hosting.md").read_text()
    for recipe in ("Caddyfile", "sub-path.Caddyfile", "nginx.conf"):
        assert (PROJECT / "deploy" / recipe).read_text() in guide
