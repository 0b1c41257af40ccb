"""What one guest can make the server store, queue or compute has an end."""

import asyncio
import socket as sockets
from contextlib import AsyncExitStack

import httpx
import pytest

from tests.support.client import seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def tight(tmp_path_factory):
    """Low totals, with the rates lifted."""
    limits = {"max_table_changes": 8, "max_table_steps": 14, "max_table_chat": 3}
    url = f"sqlite:///{tmp_path_factory.mktemp('bounds') / 'glovebox.db'}"
    async with Server(url, max_options_bytes=300, max_unused_upload_bytes=1, **limits) as server:
        yield server


@pytest.fixture(scope="module")
async def slow(tmp_path_factory):
    """Low rates."""
    limits = {"changes_per_minute": 5, "chat_per_minute": 3, "max_address_downloads": 2}
    url = f"sqlite:///{tmp_path_factory.mktemp('rates') / 'glovebox.db'}"
    async with Server(url, rate_limits="on", max_address_connections=3, **limits) as server:
        yield server


def names(setting, refusal):
    error = refusal.json()["error"] if isinstance(refusal, httpx.Response) else refusal
    return f"GLOVEBOX_{setting.upper()}" in error.get("message", "")


async def test_a_table_takes_so_many_changes_and_can_still_be_played_and_ended(tight):
    table, (host, blue) = await seated_table(tight, start=False)
    answers = [
        await host.request("PATCH", f"/api/tables/{table}", {"settings": {"turn_seconds": 99 + n}})
        for n in range(8)
    ]
    assert [answer.status_code for answer in answers] == [200] * 6 + [409] * 2
    assert names("max_table_changes", answers[-1])
    await host.do(table, "start")
    async with host.connect(table) as socket:
        assert (await socket.act(socket.my_asks[0]))["type"] == "ack"
    await blue.do(table, "leave")
    await host.do(table, "end")
    await host.do(table, "rematch")


async def test_a_stranger_cannot_use_up_the_hosts_changes(tight):
    table, (host, _) = await seated_table(tight)
    path, stranger = f"/api/tables/{table}", await tight.guest()
    members = [seat["member"] for seat in (await host.call("GET", path))["seats"]]
    knocks = [await stranger.request("POST", f"{path}/knock", {"member": m}) for m in members * 5]
    assert names("max_table_changes", knocks[-1])
    await host.call("PATCH", path, {"settings": {"chat": False}})


async def test_a_table_takes_so_many_moves_and_lines_of_chat(tight):
    table, (host, _) = await seated_table(tight)
    async with host.connect(table) as socket:
        replies = []
        for _ in range(12):
            replies.append(
                await socket.act(next(a for a in socket.state["asks"] if "optional" in a))
            )
        assert [reply["type"] for reply in replies] == ["ack"] * 10 + ["error"] * 2
        assert names("max_table_steps", replies[-1])
        lines = [await socket.say("Hello") for _ in range(4)]
        assert [names("max_table_chat", line) for line in lines] == [False] * 3 + [True]
    await host.do(table, "end")


async def test_options_have_a_size(tight):
    host = await tight.guest()
    options = {"entries": [f"driver {n}" for n in range(40)]}
    body = {"game": "grandstand", "seats": 1, "options": options}
    assert names("max_options_bytes", await host.request("POST", "/api/tables", body))
    table = await host.create("grandstand", 1)
    changed = await host.request("PATCH", f"/api/tables/{table}", {"options": options})
    assert names("max_options_bytes", changed)


async def test_uploads_that_no_table_uses_have_a_total(tight):
    guest, path = await tight.guest(), "/api/games/grandstand/content"
    files = {"file": ("season.xlsx", (await tight.http.get(f"{path}/seventies/export")).content)}
    first = await guest.request("POST", path, files=files)
    assert names("max_unused_upload_bytes", await guest.request("POST", path, files=files))
    await guest.create("grandstand", 1, {"season": first.json()["id"]})
    assert (await guest.request("POST", path, files=files)).status_code == 201


async def test_changes_and_chat_have_a_rate_at_each_table(slow):
    for _ in range(2):
        table, (host, _) = await seated_table(slow)
        answers = [await host.request("POST", f"/api/tables/{table}/resume") for _ in range(5)]
        assert answers[0].is_success and names("changes_per_minute", answers[-1])
        async with host.connect(table) as socket:
            lines = [await socket.say("Hello") for _ in range(6)]
        assert lines[0]["type"] == "ack" and names("chat_per_minute", lines[-1])


async def test_an_address_has_so_many_sockets_and_downloads_open(slow):
    table, _ = await seated_table(slow)
    async with AsyncExitStack() as stack:
        opened = [await stack.enter_async_context(slow.watch(table)) for _ in range(4)]
        assert await opened[-1].closed() == 4429
        assert "MAX_ADDRESS_CONNECTIONS" in opened[-1].raw.close_reason
        async with slow.watch(table, headers={"x-forwarded-for": "192.0.2.7"}) as elsewhere:
            assert elsewhere.state
    export = "/api/games/grandstand/content/seventies/export"
    answers = await asyncio.gather(*(slow.http.get(export) for _ in range(6)))
    assert {a.is_success or names("max_address_downloads", a) for a in answers} == {True}
    assert not all(answer.is_success for answer in answers)
    assert (await slow.http.get(export)).is_success


async def test_requests_and_messages_have_a_rate_for_each_address_or_ipv6_network(sqlite_url):
    rates = {"requests_per_second": 2, "address_messages_per_second": 1}
    async with Server(sqlite_url, rate_limits="on", **rates) as server:
        table, (host, _) = await seated_table(server)
        async with host.connect(table) as socket:
            ask = {**socket.my_asks[0], "key": "passed"}
            replies = await asyncio.gather(*(socket.act(ask) for _ in range(60)))
        assert any(names("address_messages_per_second", reply) for reply in replies)

        def get(address):
            return server.http.get("/api/lobby", headers={"x-forwarded-for": address})

        answers = await asyncio.gather(*(get(f"2001:db8::{n}") for n in range(80)))
        assert any(a.status_code == 429 and names("requests_per_second", a) for a in answers)
        assert (await get("2001:db8:1::1")).is_success


async def test_a_rematch_counts_as_a_new_table_each_time_that_one_is_made(sqlite_url):
    async with Server(sqlite_url, rate_limits="on", tables_per_hour=2) as server:
        table, (host, blue) = await seated_table(server)
        assert (await host.request("POST", f"/api/tables/{table}/rematch")).status_code == 409
        await host.do(table, "end")
        again = await host.do(table, "rematch")
        assert await blue.do(table, "rematch") == again
        await host.call("DELETE", f"/api/tables/{again['id']}")
        assert names("tables_per_hour", await host.request("POST", f"/api/tables/{table}/rematch"))


@pytest.mark.parametrize("limit", ["max_queued_bytes", "max_total_queued_bytes"])
async def test_a_socket_that_is_not_read_is_dropped_by_the_bytes_that_wait(sqlite_url, limit):
    roomy = {"max_queued_bytes": 10**9, "max_total_queued_bytes": 10**9, "max_chat_length": 16_000}
    async with Server(sqlite_url, **roomy | {limit: 50_000}) as server:
        table, (host, _) = await seated_table(server, start=False)
        narrow = sockets.socket()
        narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        async with host.connect(table) as socket, server.watch(table, sock=narrow) as deaf:
            deaf.raw.transport.pause_reading()
            await socket.until(lambda state: state["watchers"]["count"] == 1)
            for _ in range(500):
                await socket.say("x" * 15_000)
                if not socket.state["watchers"]["count"]:
                    break
            await socket.until(lambda state: not state["watchers"]["count"])
            deaf.raw.transport.resume_reading()
            assert await deaf.closed() == 1013


async def test_polls_that_are_not_collected_count_towards_the_nodes_total(sqlite_url):
    async with Server(sqlite_url, max_total_queued_bytes=20_000) as server:
        table, (host, _) = await seated_table(server, start=False)
        path = f"/api/tables/{table}"
        for session in range(20):
            await server.http.get(f"{path}/frames?session={session}")
        for seconds in range(1, 5):
            await host.call("PATCH", path, {"settings": {"turn_seconds": seconds}})
        # Each that was dropped has to start afresh.
        again = [(await server.http.get(f"{path}/frames?session={n}")).json() for n in range(20)]
        assert sum("log" in frames[0] for frames in again) > 15


async def test_only_so_many_requests_wait_on_one_session(server):
    table, (host, _) = await seated_table(server)
    path = f"/api/tables/{table}"
    await host.call("GET", f"{path}/state")
    waits = [asyncio.create_task(host.request("GET", f"{path}/state?after=4")) for _ in range(17)]
    assert (await next(asyncio.as_completed(waits))).status_code == 429
    await host.do(table, "pause")
    assert sorted(answer.status_code for answer in await asyncio.gather(*waits))[-2:] == [200, 429]


async def test_a_file_that_takes_too_long_is_given_up(sqlite_url):
    async with Server(sqlite_url, max_file_seconds=0.001) as server:
        export = await server.http.get("/api/games/grandstand/content/modern/export")
        assert names("max_file_seconds", export)


async def test_a_bot_that_takes_too_long_makes_a_quick_move_instead(sqlite_url):
    async with Server(sqlite_url, max_bot_seconds=0.00001) as server:
        table, _ = await seated_table(server, "road-builder", people=0, bots=["hard"] * 2)
        async with server.watch(table) as socket:
            await socket.until(lambda state: state["seq"] > 5)
        assert "thought for too long" in server.output


async def test_a_host_header_has_a_length(server):
    table, _ = await seated_table(server)
    for path in (f"/api/tables/{table}/invite", f"/t/{table}"):
        assert (await server.http.get(path, headers={"host": "a" * 5000})).status_code == 400


CHUNKED = b"POST /api/guests HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n"


@pytest.mark.parametrize(
    ("before", "endless"),
    [
        (None, b"GET /healthz?"),
        (None, b"GET /healthz HTTP/1.1\r\nHost: a\r\nX-Long: "),
        (CHUNKED + b"Expect: 100-continue\r\n\r\n", b"0\r\nX-Long: "),
    ],
    ids=["the address", "a header", "a header after the body"],
)
async def test_headers_that_do_not_end_are_refused(server, before, endless):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    if before:
        writer.write(before)
        await reader.readuntil(b"\r\n\r\n")
    writer.write(endless.ljust(64 * 1024 + 1, b"x"))
    answer = await asyncio.wait_for(reader.read(), 30)
    writer.close()
    assert answer.startswith(b"HTTP/1.1 400")
    assert answer.endswith(b"longer than 64 KiB.")


async def test_a_request_may_have_many_cookies_and_a_connection_many_requests(server):
    async with httpx.AsyncClient(headers={"cookie": "a=" + "x" * 30_000}, trust_env=False) as http:
        for _ in range(4):
            assert (await http.get(f"{server.url}/healthz")).status_code == 200
