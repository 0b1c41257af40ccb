"""Each limit at its default where that is quick, on a server with its memory capped."""

import asyncio
import json
import resource
from contextlib import AsyncExitStack

import pytest

from tests.support.client import seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

KIB, MIB = 1024, 1024 * 1024


@pytest.fixture(scope="module")
async def capped(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('limits') / 'glovebox.db'}"
    async with Server(
        url, rate_limits="on", max_table_connections=5, silence_seconds=600
    ) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (400 * MIB, 400 * MIB))
        yield server
        assert "Traceback" not in server.output, server.output


def refusal(response):
    return response.status_code, response.json()["error"]["message"]


async def test_a_name_has_forty_characters_of_any_script(capped):
    assert (await capped.guest("🚗" * 40)).token
    status, message = refusal(await capped.http.post("/api/guests", json={"name": "字" * 41}))
    assert status == 422 and "40" in message


async def test_a_chat_message_has_five_hundred(capped):
    table, (red, _) = await seated_table(capped)
    async with red.connect(table) as socket:
        assert (await socket.say("🚗" * 500))["type"] == "ack"
        assert "500" in (await socket.say("x" * 501))["message"]


async def test_a_socket_message_has_16_kib(capped):
    table, _ = await seated_table(capped)
    async with capped.watch(table) as socket:
        assert (await socket.send("x" * 16 * KIB))["code"] == "bad_message"
        await socket.raw.send("x" * (16 * KIB + 1))
        assert await socket.closed() == 1009


async def test_a_body_has_64_kib_whether_or_not_it_says_its_length(capped):
    body = b'{"name": "Red"}'.ljust(64 * KIB)
    assert (await capped.http.post("/api/guests", content=body)).status_code == 201

    async def chunks():
        yield body
        yield b" "

    for content in (body + b" ", chunks()):
        status, message = refusal(await capped.http.post("/api/guests", content=content))
        assert status == 413 and "64 KiB" in message


async def test_an_upload_has_12_mib(capped):
    guest = await capped.guest()
    files = {"file": ("big.csv", b"x" * (12 * MIB + 1))}
    status, message = refusal(
        await guest.request("POST", "/api/games/grandstand/content", files=files)
    )
    assert status == 413 and "12 MiB" in message


async def test_json_nests_32_deep(capped):
    def nested(depth):
        return '{"name": "[[[[\\"{{", "more": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    assert (await capped.http.post("/api/guests", content=nested(32))).status_code == 201
    status, message = refusal(await capped.http.post("/api/guests", content=nested(33)))
    assert status == 400 and "32" in message


async def test_a_burst_has_a_hundred_messages(capped):
    table, _ = await seated_table(capped)
    async with capped.watch(table) as socket:
        for number in range(400):
            await socket.raw.send(json.dumps({"type": "unknown", "id": str(number)}))
        await socket.wait(lambda: len(socket.of_type("error")) >= 400)
    errors = socket.of_type("error")
    assert {error["code"] for error in errors[:99]} == {"bad_message"}
    assert any(e["code"] == "rate_limited" and "30 messages" in e["message"] for e in errors)


async def test_a_full_table_still_has_room_for_its_players(capped):
    table, (red, _) = await seated_table(capped)
    async with AsyncExitStack() as sockets:
        for _ in range(5):
            assert (await sockets.enter_async_context(capped.watch(table))).state
        assert await (await sockets.enter_async_context(capped.watch(table))).closed() == 4429
        assert (await sockets.enter_async_context(red.connect(table))).state["you"] == [0]


async def test_an_address_makes_only_so_many_guests_and_tables(sqlite_url):
    async with Server(sqlite_url, rate_limits="on", guests_per_hour=2, tables_per_hour=1) as server:
        red, _ = await server.guest(), await server.guest()
        await red.create()
        status, message = refusal(await server.http.post("/api/guests", json={"name": "Red"}))
        assert status == 429 and "2 new guests an hour" in message
        status, message = refusal(
            await red.request("POST", "/api/tables", {"game": "off-road", "seats": 2})
        )
        assert status == 429 and "an hour" in message


@pytest.mark.slow
async def test_sockets_that_connect_together_are_not_pinged_together(server):
    table, _ = await seated_table(server)
    async with AsyncExitStack() as stack:
        opening = (stack.enter_async_context(server.watch(table)) for _ in range(40))
        sockets = await asyncio.gather(*opening)

        async def second_ping(socket):
            await socket.wait(lambda: len(socket.of_type("ping")) > 1)
            return asyncio.get_running_loop().time()

        times = await asyncio.gather(*map(second_ping, sockets))
    assert max(times) - min(times) > 2


async def test_a_silent_connection_is_dropped_and_one_that_answers_pings_is_not(sqlite_url):
    async with Server(sqlite_url, silence_seconds=3) as server:
        table, _ = await seated_table(server)
        async with server.watch(table) as answering, server.watch(table, pongs=False) as silent:
            assert await silent.closed() == 4408
            await asyncio.sleep(0.5)
            assert answering.raw.close_code is None
