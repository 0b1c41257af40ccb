"""Anything malformed gets a clear error, never a 500, and changes nothing."""

import json
from random import Random

import pytest

from engines.registry import GAMES
from tests.support.client import act_message, seated_table

ODD_VALUES = [
    None,
    True,
    -1,
    2**31,
    10**30,
    1.5,
    1e308,
    "",
    " ",
    "\0",
    "\ud800",
    "x" * 900,
    "=1",
    [],
    [[]],
    {},
    {"": {}},
]
BROKEN_JSON = [
    b"{",
    b"[]",
    b"null",
    b'"x"',
    b"\xff\xfe",
    b'{"name": NaN}',
    b'{"a": 1e999}',
    b"[" * 5000,
    b'{"a":"\xff"}',
]

TABLE_ROUTES = {
    "seats": {"seat": 0, "name": "Red", "nonce": "abc", "another": True},
    "bots": {"seat": 0, "level": "easy"},
    "move": {"seat": 0, "to": 1},
    "hand-over": {"seat": 1, "member": "m", "stand_in": True},
    "remove": {"seat": 3, "member": "m"},
    "host": {"member": "m"},
    "leave": {"seat": 3},
}


def mutations(body):
    return [json.dumps({**body, name: odd}).encode() for name in body for odd in ODD_VALUES]


def assert_clear(response):
    if not response.is_success:
        assert 400 <= response.status_code < 500, (response.request.content, response.text)
        error = response.json()["error"]
        assert error["code"] and 0 < len(error["message"]) < 400


@pytest.mark.slow
async def test_odd_bodies(either_server):
    table, (host, _) = await seated_table(either_server)
    before = await host.call("GET", f"/api/tables/{table}")
    routes = {f"/api/tables/{table}/{route}": body for route, body in TABLE_ROUTES.items()} | {
        "/api/guests": {"name": "Red"},
        "/api/guests/claim": {"secret": "x"},
        "/api/guests/me/links": {"table": "x"},
        "/api/tables": {
            "game": "off-road",
            "seats": 2,
            "options": {},
            "settings": {},
            "passphrase": "",
        },
    }
    for path, body in routes.items():
        for content in (*mutations(body), *BROKEN_JSON):
            seq = before["seq"]
            response = await host.request("POST", path, content=content)
            assert_clear(response)
            before = await host.call("GET", f"/api/tables/{table}")
            assert response.is_success or before["seq"] == seq


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_odd_options_are_refused_or_give_a_table_that_works(server, game):
    host = await server.guest()
    for name in (*GAMES[game].options.model_fields, "x" * 900):
        for odd in (*ODD_VALUES, 0, [-1], [10**30], ["\0"]):
            body = {"game": game, "seats": 2, "options": {name: odd}}
            response = await host.request("POST", "/api/tables", content=json.dumps(body))
            assert_clear(response)
            if response.is_success:
                table = response.json()["id"]
                await host.do(table, "seats")
                await host.do(table, "bots")
                started = await host.request("POST", f"/api/tables/{table}/start")
                assert started.is_success or started.json()["error"]["code"] == "cannot_start", body


async def test_odd_settings_name_their_cause(server):
    host = await server.guest()
    for settings, cause in [
        ({"pace": "slow"}, "pace"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"chat": "no"}, "chat"),
    ]:
        response = await host.request(
            "POST", "/api/tables", {"game": "off-road", "seats": 2, "settings": settings}
        )
        assert response.status_code == 422
        assert cause in response.json()["error"]["message"]


async def test_odd_addresses(either_server):
    table, (host, _) = await seated_table(either_server)
    await host.do(table, "end")
    for path in (
        "/api/tables/%00",
        "/api/tables/" + "a" * 20,
        "/api/nothing",
        "/api/games/%00/content",
        "/api/games/off-road/content",
        "/api/games/grandstand/content/%00",
        "/api/games/grandstand/content/modern/export?sheet=%00",
        f"/api/tables/{table}/replay?from=x",
        f"/api/tables/{table}/replay?limit=-1",
        f"/api/tables/{table}/reports/%00",
        "/static/x/..%2Fpyproject.toml",
        "/static/x/%00",
    ):
        response = await host.request("GET", path)
        assert not response.is_success, path
        assert_clear(response)
    for headers in (
        {},
        {"content-type": "multipart/form-data"},
        {"content-type": "multipart/form-data; boundary=x"},
    ):
        response = await host.request(
            "POST", "/api/games/grandstand/content", content=b"--x\r\n\xff", headers=headers
        )
        assert not response.is_success
        assert_clear(response)


async def test_odd_frames_leave_the_connection_open_and_the_table_as_it_was(either_server):
    table, (red, _) = await seated_table(either_server)
    rng = Random(1)
    async with red.connect(table) as socket:
        good = act_message(socket.my_asks[0])
        spoiled = {**good, "action": {"type": "no such thing"}, "reaction_ms": 1}
        frames = [
            *mutations(spoiled),
            *mutations({"type": "chat", "id": "", "text": ""}),
            *BROKEN_JSON,
        ]
        text = json.dumps(spoiled).encode()
        for _ in range(200):
            at = rng.randrange(len(text))
            frames.append(
                text[:at] + rng.randbytes(rng.randrange(3)) + text[at + rng.randrange(9) :]
            )
        for frame in (b"binary", *(frame.decode(errors="replace") for frame in frames)):
            reply = await socket.send(frame)
            assert reply["code"] in ("bad_message", "illegal", "stale", "not_your_seat"), frame
            assert reply["message"]
        assert await socket.send(good) == {"type": "ack", "id": good["id"], "seq": 5}


async def test_another_site_can_neither_post_nor_listen(server):
    table, (host, _) = await seated_table(server)
    for origin in ("https://elsewhere.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        response = await host.request(
            "POST", f"/api/tables/{table}/end", headers={"origin": origin}
        )
        assert response.status_code == 403
        async with host.connect(table, origin=origin) as socket:
            assert (await socket.closed(), socket.frames) == (4403, [])
    async with host.connect(table, origin=server.url) as socket:
        assert socket.state["status"] == "playing"
    async with server.watch("a" * 20) as socket:
        assert await socket.closed() == 4404
    policy = (await server.http.get(f"/t/{table}")).headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
