"""Collections are rare, so whatever comes and goes must be freed without one."""

import asyncio
import json
import signal
import sys
from random import Random
from time import monotonic

import pytest

from engines.registry import GAMES
from tests.hosting import garbage_probe
from tests.support.client import PATIENCE, seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow
PROBED = (sys.executable, "-m", garbage_probe.__name__)
UPGRADE = (
    b"GET /api/tables/none/ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
    b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
)
KEY = b"Sec-WebSocket-Key: " + b"A" * 22 + b"=="


async def garbage_of(server):
    """The rooms and connections that never go, or else what of ours has become garbage."""

    def reports():
        return server.output.rpartition("\n")[0].split(garbage_probe.MARK)[1:]

    give_up_at = monotonic() + PATIENCE
    while True:
        seen = len(reports())
        server.process.send_signal(signal.SIGUSR1)
        async with asyncio.timeout(PATIENCE):
            while len(reports()) == seen:
                await asyncio.sleep(0.1)
        report = json.loads(reports()[-1].splitlines()[0])
        if not report["left"] or monotonic() > give_up_at:
            return {*report["left"], *report["ours"]}


async def test_a_refused_upload_leaves_none(sqlite_url):
    limit, upload = 200_000, "/api/games/grandstand/content"

    async def of_unknown_length():
        for _ in range(3):
            yield b" " * limit

    async with Server(
        sqlite_url, command=PROBED, max_upload_bytes=limit, max_body_bytes=limit
    ) as server:
        red = await server.guest()
        await garbage_of(server)
        answers = [
            await red.request("POST", upload, files={"file": ("bad.csv", b"x" * limit)}),
            await red.request("POST", upload, files={"file": ("big.csv", b"x" * (limit + 1))}),
            await red.request("POST", upload, content=of_unknown_length()),
            await red.request("POST", "/api/guests", content=of_unknown_length()),
        ]
        assert [answer.status_code for answer in answers] == [422, 413, 413, 413]
        assert await garbage_of(server) == set()


async def test_tables_and_their_connections_leave_none(sqlite_url):
    async with Server(sqlite_url, command=PROBED, idle_room_seconds=1) as server:
        await garbage_of(server)
        await asyncio.gather(*(play_a_little_and_leave(server, game) for game in GAMES))
        table, [red, _] = await seated_table(server)
        async with red.connect(table) as player:
            await red.call("GET", f"/api/tables/{table}/frames?session=a")
            await red.call("DELETE", f"/api/tables/{table}")
            assert await player.closed() == 4404
        assert await garbage_of(server) == set()
        assert "Traceback" not in server.output


async def play_a_little_and_leave(server, game):
    table, [red] = await seated_table(server, game, people=1, bots=["easy"])
    async with red.connect(table) as player, server.watch(table) as watcher:
        await player.say("Hello")
        await player.send("not a message")
        watcher.raw.transport.abort()
        await player.play(Random(1), until=lambda state: state["seq"] > 6)
        await red.do(table, "pause")


@pytest.mark.parametrize(
    ("header", "then"),
    [
        (KEY, b"\x83\x80mask"),  # a frame of no known kind
        (b"Sec-WebSocket-Key: wrong!", b""),
        (KEY + b"\r\nLong: " + b"x" * 12_000, b""),
    ],
    ids=["frame", "key", "header"],
)
async def test_a_socket_that_breaks_the_protocol_leaves_none(sqlite_url, header, then):
    async with Server(sqlite_url, command=PROBED) as server:
        await garbage_of(server)
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(UPGRADE + header + b"\r\n\r\n")
        async with asyncio.timeout(PATIENCE):
            await reader.read(1)
            writer.write(then)
            await reader.read()
        writer.close()
        assert await garbage_of(server) == set()
